#include "count/problem.h"

#include "formula/lowering.h"
#include "solve/optimum.h"

static const Linear *lower_score(Scope *scope, const Formula *formula) {
    const Objective *objective = &formula->model->objective;
    const Linear *value = lower_linear(formula->lowering, objective->term);
    const int sign = objective->maximizes ? 1 : -1;
    Linear *score = NEW(scope, Linear);
    score->constant = sign * value->constant;
    FOR_EACH (const Addend, addend, value->addends)
        PUSH(scope, score->addends, (Addend){sign * addend->coefficient, addend->number});
    return score;
}

const Problem *problem_new(Scope *scope, const Model *model, Question question) {
    /* Ties leave so few free cells that a sweep can compare whole lines, as primitives. */
    const bool keeps_record = !question.images;
    const FormulaOptions options = {.presolve = PRESOLVE_UNITS,
                                    .compares_totals = true,
                                    .leaves_out_distinct = keeps_record,
                                    .ignores_objective = true};
    const Formula *formula = formula_new(scope, model, &options);
    Problem *problem = NEW(scope, Problem);
    *problem = (Problem){model, question, .formula = formula};
    const Profiles profiles = find_profiles(scope, formula);
    problem->measures = profiles.measures;
    problem->rows = profiles.rows;
    problem->columns = profiles.columns;
    problem->rows.distinct &= keeps_record;
    problem->columns.distinct &= keeps_record;
    problem->only_lines = profiles.say_all && keeps_record;
    problem->lines_possible = profiles.are_possible;
    problem->impossible = formula->domains.impossible || !profiles.are_possible;
    formula->lowering->constraint = NO_CONSTRAINT;
    if (has_open_objective(model) && !problem->impossible)
        problem->score = lower_score(scope, formula);
    if (question.by && !problem->impossible)
        problem->by = lower_linear(formula->lowering, question.by);
    problem->needs = formula->kinds |
                     (problem->rows.distinct || problem->columns.distinct ? NEEDS_DISTINCT : 0) |
                     (model->site_count > model->cell_count ? NEEDS_EDGES : 0) |
                     (has_open_objective(model) ? NEEDS_SCORE : 0) | (question.by ? NEEDS_BY : 0);
    return problem;
}

static bool gives_only_whole_lines(const Side *side) {
    for (int line = 0; line < side->lines.count; line++)
        if (given_count(side, line) % side->lines.length != 0)
            return false;
    return true;
}

bool has_clues(const Problem *problem) {
    const Puzzle *puzzle = problem->model->puzzle;
    return puzzle->regions || puzzle->clues.count > 0 ||
           !(gives_only_whole_lines(&problem->rows) || gives_only_whole_lines(&problem->columns));
}
