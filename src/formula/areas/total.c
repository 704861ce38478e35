/* Where every area of a symbol holds just one seed, and each seed's area has a known size, the
 * sizes add up to the symbol's total. Beside the others, that total says the same as the largest
 * size. If it leaves few cells for other symbols, it is much the shorter count, and the stronger.
 */
#include "formula/areas/membership.h"

typedef struct {
    long long cells;
    const ComponentBound *largest;
} AreaTotal;

static bool needs_one_seed(const Lowering *lowering, const Scale *seeds, int symbol) {
    const Weights *weights = seeds->weights;
    for (int cell = 0; cell < lowering->model->cell_count; cell++) {
        const Burden *own = &seeds->of_nodes[cell];
        const int holds = narrowed_literal(lowering, cell, symbol);
        if (holds != FALSE_LITERAL && own->lower->bounds.least < 1)
            return false;
        if (weights->values[cell] > 0 && holds != FALSE_LITERAL &&
            (holds != TRUE_LITERAL || weights->values[cell] != 1 || own->upper->bounds.most != 1))
            return false;
    }
    return weights->are_fixed;
}

/* False if a seed's area may have several sizes. */
static bool add_sizes(const Lowering *lowering, const Scale *seeds, const Scale *sizes, int symbol,
                      AreaTotal *total) {
    *total = (AreaTotal){0, NULL};
    FOR_EACH (const int, seed, seeds->weights->weighty) {
        const Burden *own = &sizes->of_nodes[*seed];
        const long long size = own->upper->bounds.most;
        if (narrowed_literal(lowering, *seed, symbol) == FALSE_LITERAL)
            continue;
        if (own->lower->bounds.least != size || size > lowering->model->cell_count)
            return false;
        total->cells += size;
        if (!total->largest || size > total->largest->bounds.most)
            total->largest = own->upper;
    }
    return total->largest != NULL;
}

static bool find_total(const Lowering *lowering, int symbol, AreaTotal *total) {
    const BoundedNetwork *cells = lowering->areas->cells[symbol];
    FOR_EACH (const Scale, seeds, cells->scales)
        FOR_EACH (const Scale, sizes, cells->scales)
            if (sizes->weights->is_size && needs_one_seed(lowering, seeds, symbol) &&
                add_sizes(lowering, seeds, sizes, symbol, total))
                return true;
    return false;
}

const ComponentBound *require_area_total(Lowering *lowering, int symbol) {
    AreaTotal total;
    if (!find_total(lowering, symbol, &total))
        return NULL;
    const int count = lowering->model->cell_count;
    Ints open = {0};
    for (int cell = 0; cell < count; cell++) {
        const int holds = narrowed_literal(lowering, cell, symbol);
        total.cells -= holds == TRUE_LITERAL;
        if (!is_constant(holds))
            PUSH(lowering->scope, open, cell);
    }
    if (open.count - total.cells >= total.largest->bounds.most)
        return NULL;
    order_compactly(lowering->scope, open, lowering->model->width);
    Linear sum = {0};
    FOR_EACH (const int, cell, open)
        linear_add_literal(lowering, &sum, narrowed_literal(lowering, *cell, symbol));
    lowering->constraint = total.largest->premise;
    require_within(lowering, TRUE_LITERAL, &sum, (Range){total.cells, total.cells});
    return total.largest;
}
