/* A sum over an area adds up weights times membership. Sharing an area is symmetric, so where few
 * cells have a weight, as when each area must hold one clue, it is their areas that are defined. */
#include "formula/areas/membership.h"

#include <stdlib.h>

enum { GATE_DEPTH = 3, UNKNOWN = 0 };

const Weights *weights_of(Lowering *lowering, const Term *term) {
    Areas *areas = areas_of(lowering);
    while (areas->weights.count <= term->id)
        PUSH(lowering->scope, areas->weights, NULL);
    if (areas->weights.items[term->id])
        return areas->weights.items[term->id];
    long long *values = NEW_ARRAY(lowering->scope, long long, term->operand_count);
    Weights *weights = NEW(lowering->scope, Weights);
    *weights = (Weights){values, LLONG_MAX, .are_fixed = true, .is_size = true};
    for (int cell = 0; cell < term->operand_count; cell++) {
        const Range range = term->operands[cell]->range;
        if (site_given(lowering->model, cell) == HOLE)
            continue;
        values[cell] = range.least;
        weights->least = range.least < weights->least ? range.least : weights->least;
        weights->are_fixed &= range.least == range.most;
        weights->is_size &= range.least == 1 && range.most == 1;
        if (range.least != 0 || range.most != 0)
            PUSH(lowering->scope, weights->weighty, cell);
    }
    return areas->weights.items[term->id] = weights;
}

bool relax(Lowering *lowering) {
    lowering->has_relaxed |= lowering->relaxes_areas;
    return lowering->relaxes_areas;
}

/* The constant that a literal comes to if the cell holds the symbol, or UNKNOWN. */
static int value_if(const Formula *formula, int literal, SiteSymbol held, int depth) {
    const int sign = literal < 0 ? -1 : 1, variable = abs(literal);
    if (is_constant(literal))
        return literal;
    if (variable < formula->first_selector) {
        const SiteSymbol meaning = variable_meaning(formula, variable);
        if (meaning.site != held.site)
            return UNKNOWN;
        return sign * (meaning.symbol == held.symbol ? TRUE_LITERAL : FALSE_LITERAL);
    }
    if (depth == 0 || definition_of(formula, variable) == NO_DEFINITION)
        return UNKNOWN;
    const Primitive *gate = &formula->primitives.items[definition_of(formula, variable)];
    if (gate->kind != PRIMITIVE_CLAUSE)
        return UNKNOWN;
    int any = FALSE_LITERAL;
    FOR_EACH (const int, input, gate->clause)
        any = max_int(any, value_if(formula, *input, held, depth - 1));
    return sign * any;
}

bool follows_from(const Formula *formula, int literal, int cell, int symbol) {
    return value_if(formula, literal, (SiteSymbol){cell, symbol}, GATE_DEPTH) == TRUE_LITERAL;
}

int symbol_under(const Lowering *lowering, int cell, int guard) {
    int only = ANY_SYMBOL;
    for (int symbol = 0; symbol < lowering->model->symbols.count; symbol++) {
        if (site_literal(lowering->formula, cell, symbol) == FALSE_LITERAL ||
            follows_from(lowering->formula, -guard, cell, symbol))
            continue;
        if (only != ANY_SYMBOL)
            return ANY_SYMBOL;
        only = symbol;
    }
    return only;
}

/* An area that is asked about. */
typedef struct {
    int root, symbol, radius;
} AreaQuery;

static Pair symbols_of(const Lowering *lowering, AreaQuery query) {
    return query.symbol == ANY_SYMBOL ? (Pair){0, lowering->model->symbols.count - 1}
                                      : (Pair){query.symbol, query.symbol};
}

static int define_member(Lowering *lowering, AreaQuery query, int cell) {
    if (cell == query.root)
        return TRUE_LITERAL;
    const Pair symbols = symbols_of(lowering, query);
    Ints *literals = &areas_of(lowering)->literals;
    literals->count = 0;
    for (int symbol = symbols.first; symbol <= symbols.second; symbol++)
        PUSH(lowering->scope, *literals,
             member_literal(define_area(lowering, query.root, symbol, query.radius), cell));
    return literals->count == 1 ? literals->items[0]
                                : define_or(lowering, literals->items, literals->count);
}

void add_weight(Lowering *lowering, Linear *result, const Term *weight, int member) {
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

static int count_sums(const Term *term, const Operator *of_weights, bool *is_seen) {
    if (is_seen[term->id])
        return 0;
    is_seen[term->id] = true;
    int count = term->operand_count == 1 && term->operands[0]->op == of_weights;
    for (int i = 0; i < term->operand_count; i++)
        count += count_sums(term->operands[i], of_weights, is_seen);
    return count;
}

/* Areas without a bound cost the square of the grid. The sums of one rule cost much alike, so the
 * first few show when all would pass the limit several times over, long before they do. */
static void require_room_for_rule(Lowering *lowering, const Term *weights) {
    enum { SAMPLE = MAX_FORMULA_SIZE / 100, MARGIN = 3 };
    const Model *model = lowering->model;
    const Rule *rule = lowering->constraint == NO_CONSTRAINT
                           ? NULL
                           : model->constraints.items[lowering->constraint].rule;
    Areas *areas = areas_of(lowering);
    SumsCost *cost = &areas->cost;
    if (!rule || rule != cost->rule)
        *cost = (SumsCost){rule, .first_size = areas->size};
    const long long spent = areas->size - cost->first_size;
    if (spent > SAMPLE && cost->total == 0) {
        bool *is_seen = NEW_ARRAY(lowering->scope, bool, terms_count(model->terms));
        FOR_EACH (const Constraint, constraint, model->constraints)
            if (constraint->rule == rule)
                cost->total += count_sums(constraint->test, weights->op, is_seen);
    }
    const long long forecast = spent / max_int(cost->lowered++, 1) * cost->total;
    if (forecast / MARGIN > MAX_FORMULA_SIZE)
        require_formula_size(lowering->scope, model, forecast);
}

static void add_own_area(Lowering *lowering, AreaQuery query, const Term *weights, Linear *result) {
    require_room_for_rule(lowering, weights);
    Scope *scope = scope_open(lowering->scope);
    Table seen = table_new(scope, 1, 0);
    const Pair symbols = symbols_of(lowering, query);
    for (int symbol = symbols.first; symbol <= symbols.second; symbol++) {
        const Membership area = define_area(lowering, query.root, symbol, query.radius);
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

int radius_needed(AreaSum sum, const Weights *weights, Range bounds) {
    if (weights->least <= 0)
        return ANY_RADIUS;
    const long long enough = bounds.most >= sum.range.most ? bounds.least - 1 : bounds.most;
    return enough < 0                             ? 0
           : enough / weights->least < ANY_RADIUS ? (int)(enough / weights->least)
                                                  : ANY_RADIUS;
}

void add_bounded_sum(Lowering *lowering, AreaSum sum, Range bounds, int guard, Linear *result) {
    const Weights *weights = weights_of(lowering, sum.weights);
    const AreaQuery own = {sum.cell, symbol_under(lowering, sum.cell, guard),
                           radius_needed(sum, weights, bounds)};
    if (own.radius < ANY_RADIUS || areas_of(lowering)->has_size_limit[sum.cell] ||
        2 * weights->weighty.count > lowering->model->cell_count) {
        add_own_area(lowering, own, sum.weights, result);
        return;
    }
    check_stop(lowering->scope);
    FOR_EACH (const int, cell, weights->weighty)
        add_weight(lowering, result, sum.weights->operands[*cell],
                   define_member(lowering, (AreaQuery){*cell, own.symbol, ANY_RADIUS}, sum.cell));
}

int define_same_area(Lowering *lowering, int cell, int other) {
    if (relax(lowering))
        return new_choice(lowering);
    const bool *has_size_limit = areas_of(lowering)->has_size_limit;
    const bool turns = !has_size_limit[cell] && has_size_limit[other];
    return define_member(lowering, (AreaQuery){turns ? other : cell, ANY_SYMBOL, ANY_RADIUS},
                         turns ? cell : other);
}

/* In binary, with a last digit that makes up the range. */
void add_any_number(Lowering *lowering, Range range, Linear *result) {
    result->constant += range.least;
    for (long long most = 0, digit; range.least + most < range.most; most += digit) {
        digit = range.least + most < range.most - most ? most + 1 : range.most - range.least - most;
        linear_add(lowering, result, digit, number_of_literal(lowering, new_choice(lowering)));
    }
}

void add_area_sum(Lowering *lowering, AreaSum sum, Linear *result) {
    if (relax(lowering))
        add_any_number(lowering, sum.range, result);
    else
        add_bounded_sum(lowering, sum, (Range){sum.range.most, sum.range.most}, TRUE_LITERAL,
                        result);
}
