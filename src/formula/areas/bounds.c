/* Bounds that are required of sums over areas. Those that follow from what one cell holds are the
 * formula's bounds on components, which presolve, cuts and deduction read. */
#include "formula/areas/membership.h"
#include "formula/graph/presolve.h"
#include "formula/operators/summands.h"

enum { MOST_TINY_RADIUS = 3 };

typedef struct AreaBound {
    AreaSum sum;
    Range bounds;
    int guard, constraint;
} AreaBound;

static ComponentBound on_symbol(Lowering *lowering, AreaBound bound, int symbol) {
    return (ComponentBound){.premise = bound.constraint,
                            .root = bound.sum.cell,
                            .symbol = symbol,
                            .weights = weights_of(lowering, bound.sum.weights),
                            .bounds = bound.bounds,
                            .is_limit = bound.bounds.most < bound.sum.range.most};
}

static bool only_grows(Lowering *lowering, AreaSum sum) {
    return weights_of(lowering, sum.weights)->least >= 0 &&
           sum.weights->range.most < MOST_MAGNITUDE;
}

static void note_component_bounds(Lowering *lowering, AreaBound bound) {
    Formula *formula = lowering->formula;
    Areas *areas = areas_of(lowering);
    const int cell = bound.sum.cell;
    for (int symbol = 0; symbol < areas->domains.symbol_count; symbol++) {
        if (narrowed_literal(lowering, cell, symbol) == FALSE_LITERAL ||
            !follows_from(formula, bound.guard, cell, symbol))
            continue;
        const ComponentBound noted = on_symbol(lowering, bound, symbol);
        PUSH(lowering->scope, formula->component_bounds, noted);
        add_component_bound(areas->cells[symbol], COPY_ARRAY(lowering->scope, &noted, 1));
        areas->has_size_limit[cell] |= noted.is_limit && noted.weights->least > 0;
    }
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
    if (only_grows(lowering, sum))
        note_component_bounds(lowering, bound);
    if (relax(lowering))
        return;
    if (lowering->has_area_bounds)
        lower_bound(lowering, bound);
    else
        PUSH(lowering->scope, areas_of(lowering)->waiting, bound);
}

int define_area_sum_within(Lowering *lowering, AreaSum sum, Range bounds) {
    if (relax(lowering)) {
        const AreaBound bound = {sum, bounds, new_choice(lowering), lowering->constraint};
        PUSH(lowering->scope, areas_of(lowering)->chosen, bound);
        return bound.guard;
    }
    Linear linear = {0};
    add_bounded_sum(lowering, sum, bounds, TRUE_LITERAL, &linear);
    return define_within(lowering, &linear, bounds);
}

/* Widens the hull if the literal chooses a bound on its sum, or on any if it has none yet. */
static bool widen(const Areas *areas, AreaBound *hull, int literal) {
    FOR_EACH (const AreaBound, bound, areas->chosen) {
        if (bound->guard != literal)
            continue;
        if (!hull->sum.weights)
            *hull = *bound;
        if (bound->sum.cell != hull->sum.cell || bound->sum.weights != hull->sum.weights)
            return false;
        if (bound->bounds.least < hull->bounds.least)
            hull->bounds.least = bound->bounds.least;
        if (bound->bounds.most > hull->bounds.most)
            hull->bounds.most = bound->bounds.most;
        return true;
    }
    return false;
}

void bound_area_choices(Lowering *lowering, int first_primitive) {
    Areas *areas = areas_of(lowering);
    for (int i = first_primitive, end = lowering->formula->primitives.count; i < end; i++) {
        const Primitive primitive = lowering->formula->primitives.items[i];
        if (primitive.kind != PRIMITIVE_CLAUSE || primitive.defines)
            continue;
        AreaBound hull = {0};
        areas->literals.count = 0;
        PUSH(lowering->scope, areas->literals, primitive.guard);
        FOR_EACH (const int, literal, primitive.clause)
            if (!widen(areas, &hull, *literal))
                PUSH(lowering->scope, areas->literals, -*literal);
        if (hull.sum.weights)
            require_area_sum_within(
                lowering, hull.sum, hull.bounds,
                define_and(lowering, areas->literals.items, areas->literals.count));
    }
    areas->chosen.count = 0;
}

/* Decides what cells it can, and adds those as clauses. */
static void narrow(Lowering *lowering, Areas *areas) {
    bool limits_a_size = false;
    for (int cell = 0; cell < areas->domains.cell_count; cell++)
        limits_a_size |= areas->has_size_limit[cell];
    if (!limits_a_size)
        return;
    areas->domains = presolve_components(lowering->scope, lowering->formula, areas->cells);
    if (areas->domains.impossible)
        require_clause(lowering, TRUE_LITERAL, NULL, 0);
    for (int cell = 0; cell < areas->domains.cell_count; cell++)
        for (int symbol = 0; symbol < areas->domains.symbol_count; symbol++)
            if (narrowed_literal(lowering, cell, symbol) == FALSE_LITERAL)
                require_clause(lowering, TRUE_LITERAL,
                               LITERALS(-site_literal(lowering->formula, cell, symbol)));
}

static bool can_apply(const Lowering *lowering, AreaBound bound) {
    const int symbol = symbol_under(lowering, bound.sum.cell, bound.guard);
    return bound.guard != FALSE_LITERAL &&
           (symbol == ANY_SYMBOL ||
            narrowed_literal(lowering, bound.sum.cell, symbol) != FALSE_LITERAL);
}

/* Whether it is no more than a bound on the size of one symbol's area, which is not tiny. */
static bool suits_cuts(Lowering *lowering, AreaBound bound) {
    const Weights *weights = weights_of(lowering, bound.sum.weights);
    const int radius = radius_needed(bound.sum, weights, bound.bounds);
    const int symbol = symbol_under(lowering, bound.sum.cell, bound.guard);
    return symbol != ANY_SYMBOL &&
           bound.guard == site_literal(lowering->formula, bound.sum.cell, symbol) &&
           only_grows(lowering, bound.sum) && weights->are_fixed && radius > MOST_TINY_RADIUS &&
           radius < ANY_RADIUS;
}

/* It still shapes its root's territory, which is safe because clauses close every way out. */
static void drop_bound(Lowering *lowering, const ComponentBound *needless) {
    if (!needless)
        return;
    FOR_EACH (AreaBound, bound, areas_of(lowering)->waiting)
        if (bound->sum.cell == needless->root && bound->constraint == needless->premise &&
            weights_of(lowering, bound->sum.weights) == needless->weights &&
            bound->bounds.least <= needless->bounds.most &&
            bound->bounds.most >= needless->bounds.most)
            bound->guard = FALSE_LITERAL;
}

/* An area that a cell can do without is better checked in each assignment than spelt out for every
 * cell and symbol. Where each choice needs one, as in a tiling, cuts alone would grope about. */
static void lower_presolved_bounds(Lowering *lowering, Areas *areas) {
    ComponentBounds *lazy = NEW(lowering->scope, ComponentBounds);
    narrow(lowering, areas);
    for (int symbol = 0; symbol < areas->domains.symbol_count && !areas->domains.impossible;
         symbol++)
        drop_bound(lowering, require_area_total(lowering, symbol));
    int *easy_choices =
        COPY_ARRAY(lowering->scope, areas->domains.choices, areas->domains.cell_count);
    FOR_EACH (const AreaBound, bound, areas->waiting)
        if (can_apply(lowering, *bound) && suits_cuts(lowering, *bound))
            easy_choices[bound->sum.cell]--;
    FOR_EACH (const AreaBound, bound, areas->waiting) {
        const int cell = bound->sum.cell;
        if (!can_apply(lowering, *bound))
            continue;
        if (suits_cuts(lowering, *bound) && easy_choices[cell] > 0)
            PUSH(lowering->scope, *lazy,
                 on_symbol(lowering, *bound, symbol_under(lowering, cell, bound->guard)));
        else
            lower_bound(lowering, *bound);
    }
    if (lazy->count == 0)
        return;
    lowering->constraint = lazy->items[0].premise;
    add_primitive(lowering,
                  (Primitive){PRIMITIVE_COMPONENT_BOUNDS, .guard = TRUE_LITERAL, .bounds = lazy},
                  (1LL + DIRECTIONS) * lazy->count);
}

void lower_area_bounds(Lowering *lowering) {
    Areas *areas = lowering->areas;
    lowering->has_area_bounds = true;
    lowering->constraint = NO_CONSTRAINT;
    if (!areas || areas->waiting.count == 0)
        return;
    if (lowering->formula->presolve == PRESOLVE_FULL)
        lower_presolved_bounds(lowering, areas);
    else
        FOR_EACH (const AreaBound, bound, areas->waiting)
            lower_bound(lowering, *bound);
}
