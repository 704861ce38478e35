#include "formula/areas/bounds.h"

enum { MOST_TINY_RADIUS = 3 };

typedef struct AreaBound {
    AreaSum sum;
    Range bounds;
    int guard, constraint;
} AreaBound;

/* False if the bound has some other condition, or a weight may be negative. */
static bool as_fact(Lowering *lowering, AreaBound bound, AreaFact *fact) {
    const int cell = bound.sum.cell, symbol = symbol_under(lowering, cell, bound.guard);
    *fact = (AreaFact){.cell = cell,
                       .symbol = symbol,
                       .weights = bound.sum.weights,
                       .least_weight = weights_of(lowering, bound.sum.weights).least,
                       .bounds = bound.bounds,
                       .is_limit = bound.bounds.most < bound.sum.most,
                       .constraint = bound.constraint};
    return fact->least_weight >= 0 &&
           (bound.guard == TRUE_LITERAL ||
            (symbol != ANY_SYMBOL && bound.guard == site_literal(lowering->formula, cell, symbol)));
}

static void lower_bound(Lowering *lowering, AreaBound bound) {
    Linear linear = {0};
    lowering->constraint = bound.constraint;
    add_bounded_sum(lowering, bound.sum, bound.bounds, bound.guard, &linear);
    require_within(lowering, bound.guard, &linear, bound.bounds);
}

void require_area_sum_within(Lowering *lowering, AreaSum sum, Range bounds, int guard) {
    const AreaBound bound = {sum, bounds, guard, lowering->constraint};
    if (guard == FALSE_LITERAL)
        return;
    AreaFact fact;
    if (as_fact(lowering, bound, &fact))
        add_area_fact(areas_of(lowering), fact);
    if (lowering->has_area_bounds)
        lower_bound(lowering, bound);
    else
        PUSH(lowering->scope, lowering->area_bounds, bound);
}

static bool can_apply(Lowering *lowering, const AreaFact *fact) {
    return fact->symbol == ANY_SYMBOL ||
           narrowed_literal(areas_of(lowering), fact->cell, fact->symbol) != FALSE_LITERAL;
}

/* Whether it is a fact on the size of one symbol's area, which is not tiny. */
static bool suits_cuts(Lowering *lowering, AreaBound bound, AreaFact *fact) {
    const Weights weights = weights_of(lowering, bound.sum.weights);
    const int radius = radius_needed(bound.sum, weights, bound.bounds);
    return as_fact(lowering, bound, fact) && fact->symbol != ANY_SYMBOL && weights.are_fixed &&
           radius > MOST_TINY_RADIUS && radius < ANY_RADIUS;
}

/* An area that a cell can do without is better checked in each assignment than spelt out for every
 * cell and symbol. Where each choice needs one, as in a tiling, cuts alone would grope about. */
static void lower_presolved_bounds(Lowering *lowering) {
    AreaFacts *lazy = NEW(lowering->scope, AreaFacts);
    const Domains *domains = narrow_areas(areas_of(lowering));
    int *easy_choices = COPY_ARRAY(lowering->scope, domains->choices, domains->cell_count);
    AreaFact fact;
    FOR_EACH (const AreaBound, bound, lowering->area_bounds)
        if (suits_cuts(lowering, *bound, &fact) && can_apply(lowering, &fact))
            easy_choices[fact.cell]--;
    FOR_EACH (const AreaBound, bound, lowering->area_bounds) {
        const bool is_lazy = suits_cuts(lowering, *bound, &fact) && easy_choices[fact.cell] > 0;
        if (can_apply(lowering, &fact) && is_lazy)
            PUSH(lowering->scope, *lazy, fact);
        else if (can_apply(lowering, &fact))
            lower_bound(lowering, *bound);
    }
    if (lazy->count == 0)
        return;
    lowering->constraint = lazy->items[0].constraint;
    add_primitive(lowering,
                  (Primitive){.kind = PRIMITIVE_AREA_FACTS, .guard = TRUE_LITERAL, .facts = lazy},
                  (1LL + DIRECTIONS) * lazy->count);
}

void lower_area_bounds(Lowering *lowering) {
    lowering->has_area_bounds = true;
    lowering->constraint = NO_CONSTRAINT;
    if (lowering->area_bounds.count > 0 && lowering->formula->presolve == PRESOLVE_FULL)
        lower_presolved_bounds(lowering);
    else
        FOR_EACH (const AreaBound, bound, lowering->area_bounds)
            lower_bound(lowering, *bound);
}
