/* What a test on an area says of its sums. Clauses for it would span the grid for every cell, so
 * instead the test is evaluated with a sum held to part of its range, to see which values it
 * forbids. Whatever else it says is left to the solver. */
#include "reason/deduce/builder.h"

#include "base/table.h"
#include "formula/operators/operators.h"

struct AreaTerms {
    bool *is_examined, *reads_areas; /* by term */
    int *weights;                    /* by term: 0 until it is met, then its index plus 1 */
    int *grid;                       /* blank between probes */
    Evaluation evaluation;
};

static AreaTerms *area_terms(Builder *builder) {
    if (builder->area_terms)
        return builder->area_terms;
    Scope *scope = builder->scope;
    const Model *model = builder->theory->model;
    const int count = terms_count(model->terms);
    int *grid = model_givens(scope, model);
    for (int site = 0; site < model->site_count; site++)
        grid[site] = min_int(grid[site], UNDECIDED);
    builder->area_terms = NEW(scope, AreaTerms);
    *builder->area_terms =
        (AreaTerms){NEW_ARRAY(scope, bool, count), NEW_ARRAY(scope, bool, count),
                    NEW_ARRAY(scope, int, count), grid, evaluation_new(scope, model, grid)};
    return builder->area_terms;
}

bool reads_areas(Builder *builder, const Term *term) {
    AreaTerms *known = area_terms(builder);
    if (!known->is_examined[term->id]) {
        bool reads = is_area_sum(term) || is_same_area(term);
        for (int i = 0; !reads && i < term->operand_count; i++)
            reads = reads_areas(builder, term->operands[i]);
        known->is_examined[term->id] = true;
        known->reads_areas[term->id] = reads;
    }
    return known->reads_areas[term->id];
}

enum { VARYING = -1 };

/* Their index among the theory's; or VARYING unless they are fixed, and none is negative. */
static int add_weights(Builder *builder, const Term *weights) {
    int *known = &builder->area_terms->weights[weights->id];
    if (*known != 0)
        return *known - 1;
    for (int cell = 0; cell < weights->operand_count; cell++)
        if (!is_fixed(weights->operands[cell]) || weights->operands[cell]->range.least < 0)
            return VARYING;
    long long *values = NEW_ARRAY(builder->scope, long long, weights->operand_count);
    bool is_size = true;
    for (int cell = 0; cell < weights->operand_count; cell++) {
        values[cell] = weights->operands[cell]->range.least;
        is_size &= values[cell] == has_variables(builder->theory, cell);
    }
    PUSH(builder->scope, builder->theory->weights, (Weights){values, is_size});
    *known = builder->theory->weights.count;
    return *known - 1;
}

static void forget(Evaluation *evaluation, const Term *term) {
    if (!evaluation->is_known[term->id])
        return;
    evaluation->is_known[term->id] = false;
    for (int i = 0; i < term->operand_count; i++)
        forget(evaluation, term->operands[i]);
}

static bool forbids(Evaluation *evaluation, const Term *test, const Term *sum, Range values) {
    evaluation->ranges[sum->id] = values;
    evaluation->is_known[sum->id] = true;
    const bool is_false = evaluate_term(evaluation, test).most == 0;
    forget(evaluation, test);
    evaluation->is_known[sum->id] = false;
    return is_false;
}

/* Bisects from each end. */
static Range allowed_sums(Evaluation *evaluation, const Term *test, const Term *sum) {
    Range allowed = sum->range;
    for (long long high = sum->range.most + 1; allowed.least < high;) {
        const long long middle = allowed.least + (high - allowed.least) / 2;
        if (forbids(evaluation, test, sum, (Range){allowed.least, middle}))
            allowed.least = middle + 1;
        else
            high = middle;
    }
    for (long long low = sum->range.least - 1; low < allowed.most;) {
        const long long middle = allowed.most - (allowed.most - low) / 2;
        if (forbids(evaluation, test, sum, (Range){middle, allowed.most}))
            allowed.most = middle - 1;
        else
            low = middle;
    }
    return allowed;
}

static void bound_sum(Builder *builder, const Term *test, const Term *sum) {
    Theory *theory = builder->theory;
    AreaTerms *known = builder->area_terms;
    const int cell = (int)sum->constants[0];
    if (sum->operands[0]->range.most > INT_MAX || !has_variables(theory, cell))
        return;
    const int weights = add_weights(builder, sum->operands[0]);
    for (int symbol = 0; weights != VARYING && symbol < theory->model->symbols.count; symbol++) {
        check_stop(builder->scope);
        known->grid[cell] = symbol;
        const Range allowed = allowed_sums(&known->evaluation, test, sum);
        if (allowed.least > sum->range.least || allowed.most < sum->range.most)
            PUSH(builder->scope, theory->area_bounds,
                 (AreaBound){theory->premises.count, cell, symbol, weights, allowed});
    }
    known->grid[cell] = UNDECIDED;
}

static void bound_sums_in(Builder *builder, const Term *test, const Term *part, Table *seen) {
    const int known = (int)seen->count;
    if (!reads_areas(builder, part) || table_intern(seen, &(Word){(Word)part->id}) < known)
        return;
    if (is_area_sum(part))
        bound_sum(builder, test, part);
    else
        for (int i = 0; i < part->operand_count; i++)
            bound_sums_in(builder, test, part->operands[i], seen);
}

void add_area_bounds(Builder *builder, const Term *test) {
    Table seen = table_new(builder->scope, 1, 0);
    bound_sums_in(builder, test, test, &seen);
    table_release(&seen);
}
