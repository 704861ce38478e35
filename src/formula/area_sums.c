/* A sum over an area adds up weights times membership. Sharing an area is symmetric, so where few
 * cells have a weight, as when each area must hold one clue, it is their areas that are defined. */
#include "formula/area_sums.h"

#include "formula/areas.h"

enum { MOST_TINY_RADIUS = 3 };

typedef struct {
    const Term *term;
    Ints cells;      /* whose weight may not be 0 */
    long long least; /* of any cell that is no hole */
    bool are_fixed;
} Weights;

typedef struct {
    AreaSum sum;
    Range bounds;
    int guard, constraint;
} AreaBound;

typedef struct AreaSums {
    Areas *areas;
    VECTOR(Weights) weights; /* by term */
    VECTOR(AreaBound) waiting;
    Ints literals;
} AreaSums;

static AreaSums *area_sums(Lowering *lowering) {
    if (!lowering->area_sums) {
        lowering->area_sums = NEW(lowering->scope, AreaSums);
        lowering->area_sums->areas = areas_new(lowering);
    }
    return lowering->area_sums;
}

static Weights weights_of(Lowering *lowering, const Term *term) {
    AreaSums *sums = area_sums(lowering);
    while (sums->weights.count <= term->id)
        PUSH(lowering->scope, sums->weights, (Weights){0});
    Weights *weights = &sums->weights.items[term->id];
    if (weights->term)
        return *weights;
    *weights = (Weights){term, {0}, LLONG_MAX, true};
    for (int cell = 0; cell < term->operand_count; cell++) {
        const Range range = term->operands[cell]->range;
        weights->are_fixed &= range.least == range.most;
        if (range.least != 0 || range.most != 0)
            PUSH(lowering->scope, weights->cells, cell);
        if (range.least < weights->least && site_given(lowering->model, cell) != HOLE)
            weights->least = range.least;
    }
    return *weights;
}

static bool implies(const Formula *formula, int guard, int literal) {
    if (guard == literal)
        return true;
    if (is_constant(guard) || guard > 0 || definition_of(formula, -guard) == NO_DEFINITION)
        return false;
    const Primitive *gate = &formula->primitives.items[definition_of(formula, -guard)];
    for (int i = 0; gate->kind == PRIMITIVE_CLAUSE && i < gate->clause.count; i++)
        if (gate->clause.items[i] == -literal)
            return true;
    return false;
}

/* What the cell holds wherever the guard does, or ANY_SYMBOL. */
static int symbol_under(const Lowering *lowering, int cell, int guard) {
    for (int symbol = 0; symbol < lowering->model->symbols.count; symbol++) {
        const int literal = site_literal(lowering->formula, cell, symbol);
        if (literal == TRUE_LITERAL || implies(lowering->formula, guard, literal))
            return symbol;
    }
    return ANY_SYMBOL;
}

/* An area that is asked about. */
typedef struct {
    int root, symbol, radius;
} AreaQuery;

static Pair symbols_of(const Lowering *lowering, AreaQuery query) {
    return query.symbol == ANY_SYMBOL ? (Pair){0, lowering->model->symbols.count - 1}
                                      : (Pair){query.symbol, query.symbol};
}

static Membership membership_of(Lowering *lowering, AreaQuery query, int symbol) {
    return define_area(area_sums(lowering)->areas, query.root, symbol, query.radius);
}

static int define_member(Lowering *lowering, AreaQuery query, int cell) {
    if (cell == query.root)
        return TRUE_LITERAL;
    const Pair symbols = symbols_of(lowering, query);
    Ints *literals = &area_sums(lowering)->literals;
    literals->count = 0;
    for (int symbol = symbols.first; symbol <= symbols.second; symbol++)
        PUSH(lowering->scope, *literals,
             member_literal(membership_of(lowering, query, symbol), cell));
    return literals->count == 1 ? literals->items[0]
                                : define_or(lowering, literals->items, literals->count);
}

static void add_weight(Lowering *lowering, Linear *result, const Term *weight, int member) {
    if (member == FALSE_LITERAL || (is_fixed(weight) && weight->range.least == 0))
        return;
    if (is_fixed(weight)) {
        linear_add(lowering, result, weight->range.least, number_of_literal(lowering, member));
        return;
    }
    const Number *number = lower_to_number(lowering, weight);
    Alternative *alternatives = NEW_ARRAY(lowering->scope, Alternative, number->count + 1);
    int zero = FALSE_LITERAL, count = 0;
    for (int i = 0; i < number->count; i++) {
        const Alternative way = number->alternatives[i];
        if (way.value == 0)
            zero = way.literal;
        else
            alternatives[count++] =
                (Alternative){way.value, define_and(lowering, LITERALS(member, way.literal))};
    }
    alternatives[count++] = (Alternative){0, define_or(lowering, LITERALS(-member, zero))};
    linear_add(lowering, result, 1, number_of(lowering, alternatives, count));
}

static void add_own_area(Lowering *lowering, AreaQuery query, const Term *weights, Linear *result) {
    Scope *scope = scope_open(lowering->scope);
    Table seen = table_new(scope, 1, 0);
    const Pair symbols = symbols_of(lowering, query);
    for (int symbol = symbols.first; symbol <= symbols.second; symbol++) {
        const Membership area = membership_of(lowering, query, symbol);
        for (int i = 0; i < area.count; i++) {
            const int cell = area.members[i].cell;
            const size_t known = seen.count;
            if ((size_t)table_intern(&seen, &(Word){(Word)cell}) == known)
                add_weight(lowering, result, weights->operands[cell],
                           define_member(lowering, query, cell));
        }
    }
    scope_close(scope);
}

/* With positive weights, an area of more cells than this radius holds is past the bounds. */
static int radius_needed(AreaSum sum, Weights weights, Range bounds) {
    if (weights.least <= 0)
        return ANY_RADIUS;
    const long long enough = bounds.most >= sum.most ? bounds.least - 1 : bounds.most;
    return enough < 0                            ? 0
           : enough / weights.least < ANY_RADIUS ? (int)(enough / weights.least)
                                                 : ANY_RADIUS;
}

/* Wherever the guard holds, the result is within the bounds just if the sum is. */
static void add_sum(Lowering *lowering, AreaSum sum, Range bounds, int guard, Linear *result) {
    const Weights weights = weights_of(lowering, sum.weights);
    const AreaQuery own = {sum.cell, symbol_under(lowering, sum.cell, guard),
                           radius_needed(sum, weights, bounds)};
    if (own.radius < ANY_RADIUS || has_size_limit(area_sums(lowering)->areas, sum.cell) ||
        2 * weights.cells.count > lowering->model->cell_count) {
        add_own_area(lowering, own, sum.weights, result);
        return;
    }
    check_stop(lowering->scope);
    FOR_EACH (const int, cell, weights.cells)
        add_weight(lowering, result, sum.weights->operands[*cell],
                   define_member(lowering, (AreaQuery){*cell, own.symbol, ANY_RADIUS}, sum.cell));
}

int define_same_area(Lowering *lowering, int cell, int other) {
    const Areas *areas = area_sums(lowering)->areas;
    const bool turns = !has_size_limit(areas, cell) && has_size_limit(areas, other);
    return define_member(lowering, (AreaQuery){turns ? other : cell, ANY_SYMBOL, ANY_RADIUS},
                         turns ? cell : other);
}

void add_area_sum(Lowering *lowering, AreaSum sum, Linear *result) {
    add_sum(lowering, sum, (Range){sum.most, sum.most}, TRUE_LITERAL, result);
}

int define_area_sum_within(Lowering *lowering, AreaSum sum, Range bounds) {
    Linear linear = {0};
    add_sum(lowering, sum, bounds, TRUE_LITERAL, &linear);
    return define_within(lowering, &linear, bounds);
}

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
    add_sum(lowering, bound.sum, bound.bounds, bound.guard, &linear);
    require_within(lowering, bound.guard, &linear, bound.bounds);
}

void require_area_sum_within(Lowering *lowering, AreaSum sum, Range bounds, int guard) {
    const AreaBound bound = {sum, bounds, guard, lowering->constraint};
    if (guard == FALSE_LITERAL)
        return;
    AreaFact fact;
    if (as_fact(lowering, bound, &fact))
        add_area_fact(area_sums(lowering)->areas, fact);
    if (lowering->has_area_bounds)
        lower_bound(lowering, bound);
    else
        PUSH(lowering->scope, area_sums(lowering)->waiting, bound);
}

static bool can_apply(const AreaSums *sums, const AreaFact *fact) {
    return fact->symbol == ANY_SYMBOL ||
           narrowed_literal(sums->areas, fact->cell, fact->symbol) != FALSE_LITERAL;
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
static void lower_presolved_bounds(Lowering *lowering, AreaSums *sums) {
    AreaFacts *lazy = NEW(lowering->scope, AreaFacts);
    const Domains *domains = narrow_areas(sums->areas);
    int *easy_choices = COPY_ARRAY(lowering->scope, domains->choices, domains->cell_count);
    AreaFact fact;
    FOR_EACH (const AreaBound, bound, sums->waiting)
        if (suits_cuts(lowering, *bound, &fact) && can_apply(sums, &fact))
            easy_choices[fact.cell]--;
    FOR_EACH (const AreaBound, bound, sums->waiting) {
        const bool is_lazy = suits_cuts(lowering, *bound, &fact) && easy_choices[fact.cell] > 0;
        if (can_apply(sums, &fact) && is_lazy)
            PUSH(lowering->scope, *lazy, fact);
        else if (can_apply(sums, &fact))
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
    AreaSums *sums = lowering->area_sums;
    lowering->has_area_bounds = true;
    lowering->constraint = NO_CONSTRAINT;
    if (sums && lowering->formula->presolve == PRESOLVE_FULL)
        lower_presolved_bounds(lowering, sums);
    else if (sums)
        FOR_EACH (const AreaBound, bound, sums->waiting)
            lower_bound(lowering, *bound);
}
