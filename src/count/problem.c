#include "count/engine.h"

#include "count/tracks/tracks.h"
#include "formula/symbol_symmetry.h"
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

/* Null if it was to have tracks, and a sweep would not take those. */
static Problem *lower_problem(Scope *scope, const Model *model, Question question,
                              bool with_tracks) {
    /* Ties leave so few free cells that a sweep can compare whole lines, as primitives. */
    const bool compares_lines = !question.images;
    const FormulaOptions options = {.presolve = question.is_strip ? PRESOLVE_NONE : PRESOLVE_UNITS,
                                    .compares_totals = !question.is_strip,
                                    .leaves_out_distinct = compares_lines,
                                    .ignores_objective = true};
    const Term *number = has_open_objective(model) ? model->objective.term : question.by;
    Tracks *tracks = NEW(scope, Tracks);
    const Formula *formula = with_tracks
                                 ? formula_with_tracks(scope, model, &options, number, tracks)
                                 : formula_new(scope, model, &options);
    if (!formula)
        return NULL;
    Problem *problem = NEW(scope, Problem);
    *problem =
        (Problem){model, question, formula, tracks, .impossible = formula->domains.impossible};
    if (!question.is_strip)
        find_profiles(scope, problem);
    problem->rows.distinct &= compares_lines;
    problem->columns.distinct &= compares_lines;
    problem->only_lines &= compares_lines && !with_tracks;
    formula->lowering->constraint = NO_CONSTRAINT;
    if (has_open_objective(model) && !problem->impossible)
        problem->score = lower_score(scope, formula);
    if (question.by && !problem->impossible)
        problem->by = lower_linear(formula->lowering, question.by);
    cover_primitives(scope, formula, tracks);
    FOR_EACH (Track, track, tracks->list)
        track->has_two_at_most |= track->has_borders && !question.is_strip &&
                                  3 * piece_sizes(model, track).least > model->cell_count;
    problem->needs = formula->kinds | (with_tracks ? NEEDS_TRACKS : 0) |
                     (problem->rows.distinct || problem->columns.distinct ? NEEDS_DISTINCT : 0) |
                     (model->site_count > model->cell_count ? NEEDS_EDGES : 0) |
                     (has_open_objective(model) ? NEEDS_SCORE : 0) | (question.by ? NEEDS_BY : 0);
    return with_tracks && tracks->misfit ? NULL : problem;
}

/* Pieces up to these sizes have so few shapes that a tiling is quicker than a track. */
enum { LARGEST_TILE = 5, LARGEST_RECTANGLE = 64 };

static bool may_be_tiled(const Problem *tracked) {
    const bool has_rectangles = tracked->needs & PRIMITIVE_BIT(PRIMITIVE_LAZY);
    const int largest =
        min_int(has_rectangles ? LARGEST_RECTANGLE : LARGEST_TILE, tracked->model->cell_count / 2);
    FOR_EACH (const Track, track, tracked->tracks->list)
        if (track->has_borders && piece_sizes(tracked->model, track).most <= largest)
            return true;
    return false;
}

const Problem *problem_new(Scope *scope, const Model *model, Question question) {
    Scope *own = scope_open(scope);
    const Problem *tracked = lower_problem(own, model, question, true);
    if (!tracked)
        scope_close(own);
    else if (!may_be_tiled(tracked))
        return tracked;
    const Problem *plain = lower_problem(scope, model, question, false);
    return tracked && (!plain->tracks->tiling || plain->tracks->misfit) ? tracked : plain;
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

/* Take m cells that must all differ. Renaming the q symbols maps the solutions with any one filling
 * of those cells onto those with any other, so all q (q-1) ... (q-m+1) fillings have as many. */

/* Of two as large, the one that a sweep finishes first. */
static bool is_better_group(const Tally *tally, const Tally *best) {
    return tally->size > best->size ||
           (tally->size == best->size && tally->size > 0 &&
            tally->cells[tally->size - 1] < best->cells[best->size - 1]);
}

/* What holds of one symbol holds of all, so "at most one" of any says that the cells differ. */
static Tally largest_group_that_differs(const Problem *problem, const int *first_cell) {
    Tally best = {.cells = first_cell, .size = 1};
    FOR_EACH (const Tally, tally, problem->formula->stated)
        if (tally->when_cell == ALWAYS && tally->most == 1 &&
            tally->size <= problem->model->symbols.count && is_better_group(tally, &best))
            best = *tally;
    return best;
}

const Problem *fix_symbol_names(Scope *scope, const Problem *problem, mpz_ptr factor) {
    const Model *model = problem->model;
    mpz_set_ui(factor, 1);
    int first_cell = 0;
    while (first_cell < model->cell_count && model->puzzle->givens[first_cell] == HOLE)
        first_cell++;
    if (problem->question.by || first_cell == model->cell_count ||
        interchangeable_symbols(scope, model).count < model->symbols.count)
        return problem;
    const Tally group = largest_group_that_differs(problem, &first_cell);
    Puzzle *puzzle = puzzle_copy(scope, model->puzzle);
    for (int i = 0; i < group.size; i++) {
        puzzle->givens[group.cells[i]] = i;
        mpz_mul_ui(factor, factor, (unsigned long)(model->symbols.count - i));
    }
    Model *fixed = COPY_ARRAY(scope, model, 1);
    fixed->puzzle = puzzle;
    return problem_new(scope, fixed, problem->question);
}
