/* Amounts as limits. Those on a premise's own group come to at most one upper and one lower limit
 * for each symbol and condition. Those on other cells have no name, and so are told as clauses. */
#include "reason/deduce/builder.h"

/* Amounts that count the same cells. */
typedef struct {
    Builder *builder;
    StatedAmounts amounts;
    const int *cells;
    int size;
    LimitKind kind;
} Counts;

static void add_symbol_limits(const Counts *counts, int symbol, int guard) {
    Builder *builder = counts->builder;
    const Range bounds = {builder->bounds[symbol].least, builder->bounds[symbol].most};
    if (bounds.least <= 0 && bounds.most >= counts->size)
        return;
    builder->counted.count = 0;
    for (int i = 0; i < counts->size; i++)
        PUSH(builder->scratch, builder->counted,
             literal_of(builder->theory, counts->cells[i], symbol));
    add_count(builder, counts->kind, builder->counted, bounds, guard);
}

static void narrow(Builder *builder, int symbol, int least, int most) {
    builder->bounds[symbol] = bounds_meet(builder->bounds[symbol], (Bounds){least, most});
}

/* A group's symbols add up to its size, so `all different` can mean one of each. Bounds that
 * cannot add up are left as the user wrote them, to be quoted. */
static void tighten(Builder *builder, int size) {
    const int count = builder->theory->model->symbols.count;
    Bounds *bounds = builder->bounds, all = {0, 0};
    for (int symbol = 0; symbol < count; symbol++) {
        if (bounds[symbol].least > bounds[symbol].most)
            return;
        all = (Bounds){all.least + bounds[symbol].least, all.most + bounds[symbol].most};
    }
    for (int symbol = 0; all.least <= size && size <= all.most && symbol < count; symbol++) {
        const Bounds part = tightened_part(bounds[symbol], all, (Bounds){size, size});
        narrow(builder, symbol, part.least, bounds[symbol].least > 0 ? part.most : size);
    }
}

static bool has_condition(const Amount *amount, int when) {
    return amount->symbol == SAME_SYMBOL && amount->when == ANY_SYMBOL ? when != ANY_SYMBOL
                                                                       : amount->when == when;
}

/* `when` is the symbol in the centre, or ANY_SYMBOL for the amounts that always apply. */
static void add_condition(const Counts *counts, int when) {
    Builder *builder = counts->builder;
    const Theory *theory = builder->theory;
    const int count = theory->model->symbols.count;
    int guard = NO_LITERAL;
    FOR_EACH (const StatedAmount, each, counts->amounts) {
        const Amount *amount = &each->amount;
        if (!has_condition(amount, when))
            continue;
        for (int symbol = 0; symbol < count; symbol++) {
            if (guard == NO_LITERAL)
                builder->bounds[symbol] = (Bounds){0, counts->size};
            if (amount->symbol == EACH_SYMBOL ||
                symbol == (amount->symbol == SAME_SYMBOL ? when : amount->symbol))
                narrow(builder, symbol, amount->least, amount->most);
        }
        guard = when == ANY_SYMBOL ? ALWAYS_TRUE : literal_of(theory, amount->centre, when);
    }
    if (guard == NO_LITERAL)
        return;
    if (theory->binary) {
        const Bounds other = builder->bounds[1 - theory->featured];
        narrow(builder, theory->featured, counts->size - other.most, counts->size - other.least);
        add_symbol_limits(counts, theory->featured, guard);
        return;
    }
    tighten(builder, counts->size);
    for (int symbol = 0; symbol < count; symbol++)
        add_symbol_limits(counts, symbol, guard);
}

static void add_conditions(const Counts *counts) {
    add_condition(counts, ANY_SYMBOL);
    for (int when = 0; when < counts->builder->theory->model->symbols.count; when++)
        add_condition(counts, when);
}

bool counts_group(Builder *builder, const Amount *amount, const Group *group) {
    const bool is_of_one_cell =
        group->size == 1 &&
        (group->kind == GROUP_CELL || (group->kind == GROUP_CLUE && !builder->theory->binary));
    if (amount->size != group->size || group->varies || is_of_one_cell ||
        (amount->centre != NO_SITE &&
         (group->kind != GROUP_AROUND || amount->centre != group->index)))
        return false;
    int shared = 0;
    builder->mark++;
    for (int i = 0; i < group->size; i++)
        builder->marks[group->cells[i]] = builder->mark;
    for (int i = 0; i < amount->size; i++)
        shared += builder->marks[amount->cells[i]] == builder->mark;
    return shared == group->size;
}

void add_counts(Builder *builder, StatedAmounts amounts) {
    const Group *group = builder->premise.group;
    StatedAmounts *own = &builder->own_amounts;
    own->count = 0;
    FOR_EACH (const StatedAmount, each, amounts)
        if (counts_group(builder, &each->amount, group))
            PUSH(builder->scratch, *own, *each);
    add_conditions(&(Counts){builder, *own, group->cells, group->size, LIMIT_COUNT});
    FOR_EACH (StatedAmount, each, amounts)
        if (own->count < amounts.count && !counts_group(builder, &each->amount, group))
            add_conditions(&(Counts){builder, (StatedAmounts){each, 1, 1}, each->amount.cells,
                                     each->amount.size, LIMIT_CLAUSE});
}
