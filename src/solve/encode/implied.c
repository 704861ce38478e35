#include "solve/encode/implied.h"

#include "base/limits.h"
#include "solve/encode/linear.h"
#include "solve/encode/running_count.h"
#include "solve/encode/tallies.h"

/* They are optional, so they stop well before the formula's limit. */
enum { MOST_LITERALS = MAX_FORMULA_SIZE / 20, LARGEST_TOTAL = 64 };

/* Each symbol needs sums of its own, and with many they cost more than they gain. */
enum { MOST_SYMBOLS = 4 };

typedef VECTOR(const Tally *) TallyList;

/* The exact tallies of one symbol. */
typedef struct {
    int symbol;
    int open_count;                    /* of cells that may yet hold it */
    int open_in_line[2][MAX_SIDE];     /* by axis */
    const Tally *of_line[2][MAX_SIDE]; /* the one on just those cells, or null */
    TallyList lines, others;
} Exacts;

static bool is_whole_line(const Model *model, const Exacts *exacts, const Tally *tally, Axis axis) {
    const int line = line_of(model, axis, tally->cells[0]);
    for (int i = 1; i < tally->size; i++)
        if (line_of(model, axis, tally->cells[i]) != line)
            return false;
    return tally->size == exacts->open_in_line[axis][line];
}

static void sort_tally(Scope *scope, const Model *model, Exacts *exacts, const Tally *tally) {
    TallyList *list = &exacts->others;
    for (Axis axis = BY_ROW; axis <= BY_COLUMN; axis++)
        if (is_whole_line(model, exacts, tally, axis)) {
            exacts->of_line[axis][line_of(model, axis, tally->cells[0])] = tally;
            list = &exacts->lines;
        }
    PUSH(scope, *list, tally);
}

static Exacts *find_exacts(Scope *scope, const Encoding *encoding, int symbol) {
    const Model *model = encoding->model;
    Exacts *exacts = NEW(scope, Exacts);
    exacts->symbol = symbol;
    for (int cell = 0; cell < model->cell_count; cell++)
        if (domains_place(&encoding->formula->domains, cell, symbol) == PLACE_OPEN) {
            exacts->open_count++;
            exacts->open_in_line[BY_ROW][line_of(model, BY_ROW, cell)]++;
            exacts->open_in_line[BY_COLUMN][line_of(model, BY_COLUMN, cell)]++;
        }
    FOR_EACH (const Tally, tally, encoding->formula->tallies)
        if (tally->symbol == symbol && tally->size > 0 && is_exact(tally) &&
            tally->least <= LARGEST_TOTAL)
            sort_tally(scope, model, exacts, tally);
    return exacts;
}

static bool has_space(const Encoding *encoding) {
    check_stop(encoding->cnf->scope);
    return encoding->cnf->literals.count < MOST_LITERALS;
}

static void add_band(Encoding *encoding, const Tally *a, const Tally *b, Axis along) {
    const Ints cells = merge_cells(encoding->cnf->scope, a->cells, a->size, b->cells, b->size);
    const int total = a->least + b->least;
    const Tally band = {cells.items, cells.count, a->symbol, total, total, ALWAYS, 0};
    RunningCount count = running_count_plan(encoding, &band, along);
    /* With room to spare, or with no fewer places than cells, a band tells nothing new. */
    if (2 * count.room <= 3 * total + 1 && 2 * count.room < band.size + 2)
        running_count_encode(encoding, &count);
}

static void add_bands(Encoding *encoding, const Exacts *exacts) {
    for (Axis axis = BY_ROW; axis <= BY_COLUMN; axis++)
        for (int line = 0; line + 1 < MAX_SIDE; line++) {
            const Tally *const *pair = &exacts->of_line[axis][line];
            if (pair[0] && pair[1] && has_space(encoding))
                add_band(encoding, pair[0], pair[1], axis == BY_ROW ? BY_COLUMN : BY_ROW);
        }
}

/* Returns how many cells it added. */
static int take_disjoint(Scope *scope, const TallyList *tallies, bool *covered, TallyList *taken) {
    int cell_count = 0;
    FOR_EACH (const Tally *, tally, *tallies)
        if (cover_if_disjoint(*tally, covered)) {
            cell_count += (*tally)->size;
            PUSH(scope, *taken, *tally);
        }
    return cell_count;
}

/* Tallies that hold each open cell once, or none. A region may happen to be a whole line. */
static TallyList find_partition(Scope *scope, const Model *model, const Exacts *exacts) {
    bool *covered = NEW_ARRAY(scope, bool, model->cell_count);
    TallyList parts = {0};
    int cell_count = take_disjoint(scope, &exacts->others, covered, &parts);
    if (parts.count < 2)
        return (TallyList){0};
    cell_count += take_disjoint(scope, &exacts->lines, covered, &parts);
    return cell_count == exacts->open_count ? parts : (TallyList){0};
}

/* Parts that lie side by side along a split should meet early in its sum. */
static int *order_along(Scope *scope, const Model *model, const TallyList *parts, Axis along) {
    int *order = NEW_ARRAY(scope, int, parts->count);
    for (int part = 0; part < parts->count; part++) {
        const Tally *tally = parts->items[part];
        int sum = 0;
        for (int i = 0; i < tally->size; i++)
            sum += line_of(model, along, tally->cells[i]);
        order[part] = 4 * sum / tally->size * parts->count + part;
    }
    sort_ints(order, parts->count);
    for (int i = 0; i < parts->count; i++)
        order[i] %= parts->count;
    return order;
}

static void add_splits_across(Scope *scope, Encoding *encoding, const Exacts *exacts,
                              const TallyList *parts, Axis axis) {
    for (int line = 0; line < MAX_SIDE; line++)
        if (exacts->open_in_line[axis][line] > 0 && !exacts->of_line[axis][line])
            return;
    const int *order =
        order_along(scope, encoding->model, parts, axis == BY_ROW ? BY_COLUMN : BY_ROW);
    RunningCount *counts = NEW_ARRAY(scope, RunningCount, parts->count);
    for (int i = 0; i < parts->count; i++) {
        if (!has_space(encoding))
            return;
        counts[i] = running_count_plan(encoding, parts->items[order[i]], axis);
        running_count_encode(encoding, &counts[i]);
    }
    Unary *terms = NEW_ARRAY(scope, Unary, parts->count);
    for (int line = 0, total = 0; line < MAX_SIDE; line++) {
        if (!exacts->of_line[axis][line] || !has_space(encoding))
            continue;
        total += exacts->of_line[axis][line]->least;
        int unsettled = total, term_count = 0;
        for (int i = 0; i < parts->count; i++) {
            const Unary held = running_count_at(&counts[i], line);
            if (held.least == held.most)
                unsettled -= held.least;
            else
                terms[term_count++] = held;
        }
        unary_sum(encoding->cnf, encoding->methods.cardinality, terms, term_count,
                  (SumBounds){unsettled, unsettled, false});
    }
}

static void add_splits(Scope *scope, Encoding *encoding, const Exacts *exacts) {
    const TallyList parts = find_partition(scope, encoding->model, exacts);
    for (Axis axis = BY_ROW; axis <= BY_COLUMN && parts.count > 0; axis++)
        add_splits_across(scope, encoding, exacts, &parts, axis);
}

void encode_implied(Encoding *encoding) {
    FOR_EACH (const int, sum, encoding->sums_without_adders)
        if (has_space(encoding))
            encode_with_adders(encoding, &encoding->formula->primitives.items[*sum]);
    encoding->sums_without_adders.count = 0;
    const int symbol_count = encoding->model->symbols.count;
    if (symbol_count == 1 || symbol_count > MOST_SYMBOLS)
        return;
    for (int symbol = 0; symbol < symbol_count; symbol++) {
        Scope *scratch = scope_open(encoding->cnf->scope);
        const Exacts *exacts = find_exacts(scratch, encoding, symbol);
        add_bands(encoding, exacts);
        add_splits(scratch, encoding, exacts);
        scope_close(scratch);
    }
}
