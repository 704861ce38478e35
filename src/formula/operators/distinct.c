/* No two rows are equal, or no two columns. A hole equals only a hole. */
#include "formula/lines.h"
#include "formula/operators/operators.h"

static Lines lines_of(const Model *model, const Term *term) {
    return term->constants[0] ? model_columns(model) : model_rows(model);
}

/* Whether they are equal: never, perhaps or surely. */
static Range compare_lines(const Evaluation *evaluation, const Lines *lines, Pair pair) {
    Range equal = {1, 1};
    for (int place = 0; place < lines->length; place++) {
        const int a = evaluate_site(evaluation, line_cell(lines, pair.first, place));
        const int b = evaluate_site(evaluation, line_cell(lines, pair.second, place));
        if (a == UNDECIDED || b == UNDECIDED)
            return (Range){0, 1};
        if (a != b)
            return (Range){0, 0};
    }
    return equal;
}

static Range evaluate(Evaluation *evaluation, const Term *term) {
    const Lines lines = lines_of(evaluation->model, term);
    Range holds = {evaluation->grid != NULL, 1};
    for (int first = 0; first < lines.count && evaluation->grid; first++)
        for (int second = first + 1; second < lines.count; second++) {
            const Range equal = compare_lines(evaluation, &lines, (Pair){first, second});
            holds = (Range){holds.least && !equal.most, holds.most && !equal.least};
        }
    return holds;
}

static void find_faults(Evaluation *evaluation, const Term *term, int limit, Faults *faults) {
    Scope *scope = evaluation->scope;
    const Lines lines = lines_of(evaluation->model, term);
    for (int first = 0; first < lines.count; first++)
        for (int second = first + 1; second < lines.count && faults->count < limit; second++) {
            if (!compare_lines(evaluation, &lines, (Pair){first, second}).least)
                continue;
            Fault fault = {format_string(scope, "%ss %d and %d", lines.noun, first + 1, second + 1),
                           "are equal",
                           {0}};
            for (int place = 0; place < lines.length; place++) {
                PUSH(scope, fault.sites, line_cell(&lines, first, place));
                PUSH(scope, fault.sites, line_cell(&lines, second, place));
            }
            PUSH(scope, *faults, fault);
        }
}

static bool may_be_equal(const Formula *formula, int a, int b) {
    for (int symbol = 0; symbol < formula->model->symbols.count; symbol++)
        if (site_literal(formula, a, symbol) != FALSE_LITERAL &&
            site_literal(formula, b, symbol) != FALSE_LITERAL)
            return true;
    return site_given(formula->model, a) == HOLE && site_given(formula->model, b) == HOLE;
}

static void require_difference(Lowering *lowering, const Lines *lines, Pair pair, int guard,
                               int *clause) {
    for (int place = 0; place < lines->length; place++)
        if (!may_be_equal(lowering->formula, line_cell(lines, pair.first, place),
                          line_cell(lines, pair.second, place)))
            return;
    for (int place = 0; place < lines->length; place++)
        clause[place] = -cells_equal(lowering, line_cell(lines, pair.first, place),
                                     line_cell(lines, pair.second, place));
    require_clause(lowering, guard, clause, lines->length);
}

static void require(Lowering *lowering, const Term *term, int guard) {
    const Model *model = lowering->model;
    if (lowering->leaves_out_distinct)
        return;
    const Lines lines = lines_of(model, term);
    const long long others = (model->distinct_rows ? model->height - 1 : 0) +
                             (model->distinct_columns ? model->width - 1 : 0);
    require_formula_size(lowering->scope, model,
                         4 * others * model->cell_count * model->symbols.count);
    int *clause = NEW_ARRAY(lowering->scope, int, lines.length);
    for (int first = 0; first < lines.count; first++)
        for (int second = first + 1; second < lines.count; second++)
            if (term->constants[0] || !lowering->is_ordered_row[first] ||
                !lowering->is_ordered_row[second])
                require_difference(lowering, &lines, (Pair){first, second}, guard, clause);
}

static const Term *image(const Mover *mover, const Term *term, const Term **operands) {
    (void)operands;
    return term_distinct(mover->terms, term->constants[0] != mover->motion->swaps_sides);
}

static const Operator distinct = {.name = "distinct",
                                  .image = image,
                                  .ignores_layout = true,
                                  .ignores_names = true,
                                  .evaluate = evaluate,
                                  .find_faults = find_faults,
                                  .require = require};

const Term *term_distinct(Terms *terms, bool of_columns) {
    return term_make(
        terms, (Term){.op = &distinct, .constant_count = 1, .constants = &(long long){of_columns}});
}
