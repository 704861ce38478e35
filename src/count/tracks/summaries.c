/* Stocks form a commutative monoid. Two of them are alike if, whatever is added to both, both may
 * close or neither may, and both are counted or neither is. The classes are the summaries, and
 * Moore's refinement finds them. So `length = 5` needs six or seven, however it is spelt. */
#include "count/tracks/tracks.h"

#include <string.h>

enum { MOST_STOCKS = 4096, MOST_PARTS = 128, MOST_SUMMARIES = 256 };

SumSpace space_new(Scope *scope, Ints caps) {
    SumSpace space = {scope, caps, 1, interner_new(scope)};
    FOR_EACH (const int, cap, caps)
        space.size = min_int(space.size * (*cap + 1), MOST_POINTS + 1);
    bool points[MOST_POINTS + 1];
    for (int verdict = ALL_POINTS; verdict <= NO_POINTS; verdict++) {
        memset(points, verdict == ALL_POINTS, sizeof points);
        intern(&space.verdicts, points, (size_t)space.size);
    }
    return space;
}

static int stride_of(const SumSpace *space, int sum) {
    int stride = 1;
    for (int i = 0; i < sum; i++)
        stride *= space->caps.items[i] + 1;
    return stride;
}

int point_value(const SumSpace *space, int point, int sum) {
    return point / stride_of(space, sum) % (space->caps.items[sum] + 1);
}

int point_along(const SumSpace *space, int sum, long long value) {
    const int cap = space->caps.items[sum];
    return stride_of(space, sum) * (value < cap ? (int)value : cap);
}

static bool has_point(const SumSpace *space, int verdict, int point) {
    return space->verdicts.keys.items[verdict].bytes[point];
}

Stock joint_stock(SumSpace *space, Stock one, Stock other) {
    Stock joint = {0, one.verdict == ALL_POINTS ? other.verdict : one.verdict};
    for (int sum = 0; sum < space->caps.count; sum++)
        joint.point += point_along(
            space, sum, point_value(space, one.point, sum) + point_value(space, other.point, sum));
    if (other.verdict == ALL_POINTS || other.verdict == joint.verdict)
        return joint;
    bool points[MOST_POINTS];
    for (int point = 0; point < space->size; point++)
        points[point] =
            has_point(space, one.verdict, point) && has_point(space, other.verdict, point);
    return (Stock){joint.point, intern(&space->verdicts, points, (size_t)space->size)};
}

static int number_stock(Table *table, Stock stock) {
    return table_intern(table, (const Word[]){(Word)stock.point, (Word)stock.verdict});
}

static Stock stock_at(const Table *table, int index) {
    const Word *key = table_key(table, (size_t)index);
    return (Stock){(int)key[0], (int)key[1]};
}

/* The first stocks are the parts that all others are made of. */
typedef struct {
    Table stocks;
    int parts, count;
    Ints next; /* for each stock and part */
    int *classes;
} Monoid;

enum { EMPTY_STOCK, DOOMED_STOCK };

static bool close_monoid(SumSpace *space, Monoid *monoid) {
    Table *stocks = &monoid->stocks;
    monoid->parts = (int)stocks->count;
    for (int i = 0; i < (int)stocks->count; i++) {
        check_stop(space->scope);
        if (stocks->count > MOST_STOCKS || monoid->parts > MOST_PARTS)
            return false;
        for (int part = 0; part < monoid->parts; part++) {
            const Stock joint = joint_stock(space, stock_at(stocks, i), stock_at(stocks, part));
            PUSH(space->scope, monoid->next, number_stock(stocks, joint));
        }
    }
    monoid->count = (int)stocks->count;
    return true;
}

/* Returns the number of classes. The empty stock is a part, so a class is only ever split. */
static int refine(Scope *scope, Monoid *monoid) {
    Table signatures = table_new(scope, monoid->parts, 0);
    int *finer = NEW_ARRAY(scope, int, monoid->count);
    Word signature[MOST_PARTS];
    size_t known;
    do {
        check_stop(scope);
        known = signatures.count;
        table_reset(&signatures, monoid->parts, 0, 0);
        for (int i = 0; i < monoid->count; i++) {
            for (int part = 0; part < monoid->parts; part++)
                signature[part] =
                    (Word)monoid->classes[monoid->next.items[i * monoid->parts + part]];
            finer[i] = table_intern(&signatures, signature);
        }
        memcpy(monoid->classes, finer, (size_t)monoid->count * sizeof *finer);
    } while (signatures.count > known && signatures.count <= MOST_SUMMARIES);
    return (int)signatures.count;
}

static int summary_of(Monoid *monoid, Stock stock) {
    const int own = monoid->classes[number_stock(&monoid->stocks, stock)];
    return own == monoid->classes[DOOMED_STOCK] ? DOOMED : own;
}

const Summaries *summaries_new(SumSpace *space, const Stock *stocks, int count, int counted,
                               int *summaries) {
    Scope *scope = space->scope;
    Monoid monoid = {.stocks = table_new(scope, 2, 0)};
    number_stock(&monoid.stocks, (Stock){0, ALL_POINTS});
    number_stock(&monoid.stocks, (Stock){0, NO_POINTS});
    for (int i = 0; i < count; i++)
        number_stock(&monoid.stocks, stocks[i]);
    if (!close_monoid(space, &monoid))
        return NULL;
    monoid.classes = NEW_ARRAY(scope, int, monoid.count);
    for (int i = 0; i < monoid.count; i++) {
        const Stock stock = stock_at(&monoid.stocks, i);
        if (has_point(space, stock.verdict, stock.point))
            monoid.classes[i] = 1 + has_point(space, counted, stock.point);
    }
    const int size = refine(scope, &monoid);
    if (size > MOST_SUMMARIES)
        return NULL;
    Stock *examples = NEW_ARRAY(scope, Stock, size);
    for (int i = 0; i < monoid.count; i++)
        examples[monoid.classes[i]] = stock_at(&monoid.stocks, i);
    int *merged = NEW_ARRAY(scope, int, size *size);
    bool *may_close = NEW_ARRAY(scope, bool, size), *is_counted = NEW_ARRAY(scope, bool, size);
    for (int i = 0; i < size; i++) {
        may_close[i] = has_point(space, examples[i].verdict, examples[i].point);
        is_counted[i] = has_point(space, counted, examples[i].point);
        for (int j = 0; j < size; j++)
            merged[i * size + j] =
                summary_of(&monoid, joint_stock(space, examples[i], examples[j]));
    }
    for (int i = 0; i < count; i++)
        summaries[i] = summary_of(&monoid, stocks[i]);
    return COPY_ARRAY(scope, (&(Summaries){size, merged, may_close, is_counted}), 1);
}
