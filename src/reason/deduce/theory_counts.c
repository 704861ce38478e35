/* Amounts as limits: at most one upper and one lower for each symbol of a group. */
#include "formula/operators/operators.h"
#include "reason/deduce/builder.h"

static void add_symbol_limits(Builder *builder, const Group *group, int symbol, int guard) {
    const Range bounds = {builder->bounds[symbol].least, builder->bounds[symbol].most};
    builder->counted.count = 0;
    for (int i = 0; (bounds.least > 0 || bounds.most < group->size) && i < group->size; i++)
        PUSH(builder->scope, builder->counted,
             literal_of(builder->theory, group->cells[i], symbol));
    if (builder->counted.count == group->size)
        add_count(builder, builder->counted, bounds, guard);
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

/* `centre` is the symbol in the cell that the group is around, or ANY_SYMBOL. */
static void add_tests(Builder *builder, const Constraint *tests, int test_count, int centre) {
    const Theory *theory = builder->theory;
    const Group *group = tests->group;
    const int count = theory->model->symbols.count;
    for (int symbol = 0; symbol < count; symbol++) {
        builder->bounds[symbol] = (Bounds){0, group->size};
        for (int i = 0; i < test_count; i++) {
            const Amount amount = amount_of(tests[i].test), *test = &amount;
            if (test->symbol == EACH_SYMBOL ||
                symbol == (test->symbol == SAME_SYMBOL ? centre : test->symbol))
                narrow(builder, symbol, test->least, test->most);
        }
    }
    const int guard = centre >= 0 ? literal_of(theory, group->index, centre) : ALWAYS_TRUE;
    if (theory->binary) {
        const Bounds other = builder->bounds[1 - theory->featured];
        narrow(builder, theory->featured, group->size - other.most, group->size - other.least);
        add_symbol_limits(builder, group, theory->featured, guard);
        return;
    }
    tighten(builder, group->size);
    for (int symbol = 0; symbol < count; symbol++)
        add_symbol_limits(builder, group, symbol, guard);
}

void add_counts(Builder *builder, const Constraint *constraints, int count) {
    const int when = amount_of(constraints->test).when;
    bool uses_same = false;
    for (int i = 0; i < count; i++)
        uses_same |= amount_of(constraints[i].test).symbol == SAME_SYMBOL;
    if (!uses_same || when != ANY_SYMBOL)
        add_tests(builder, constraints, count, when);
    else
        for (int centre = 0; centre < builder->theory->model->symbols.count; centre++)
            add_tests(builder, constraints, count, centre);
}
