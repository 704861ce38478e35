#include "count/problem.h"

#include "base/random.h"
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
    const bool compares_lines = !question.images;
    const FormulaOptions options = {.presolve = PRESOLVE_UNITS,
                                    .compares_totals = true,
                                    .leaves_out_distinct = compares_lines,
                                    .ignores_objective = true};
    const Formula *formula = formula_new(scope, model, &options);
    Problem *problem = NEW(scope, Problem);
    *problem =
        (Problem){model, question, .formula = formula, .impossible = formula->domains.impossible};
    find_profiles(scope, problem);
    problem->rows.distinct &= compares_lines;
    problem->columns.distinct &= compares_lines;
    problem->only_lines &= compares_lines;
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

static uint64_t hash_ints(uint64_t hash, const int *items, int count) {
    for (int i = 0; i < count; i++)
        hash = hash_add(hash, (uint64_t)items[i]);
    return hash;
}

uint64_t model_fingerprint(Scope *scope, const Model *model, bool in_order) {
    const Geometry *geometry = &model->geometry;
    const int outline[] = {model->height, model->width, geometry->wraps_rows,
                           geometry->wraps_columns};
    uint64_t hash = hash_ints(0, outline, COUNT_OF(outline));
    FOR_LAYERS (layer, geometry) {
        const int own[] = {(int)layer->kind,      layer->on_corners,
                           layer->step.rows,      layer->step.columns,
                           layer->symbols->count, layer->symbols->first_number};
        hash = hash_ints(hash, own, COUNT_OF(own));
    }
    hash = hash_ints(hash, model_givens(scope, model), model->site_count);
    uint64_t *known = NEW_ARRAY(scope, uint64_t, terms_count(model->terms));
    FOR_EACH (const Constraint, constraint, model->constraints) {
        check_stop_at(scope, constraint - model->constraints.items);
        const uint64_t own = term_hash(constraint->test, known);
        hash = in_order ? hash_add(hash, own) : hash + hash_add(0, own);
    }
    return hash;
}
