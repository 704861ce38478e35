#include "app/commands/explain.h"
#include "app/commands/explain_report.h"
#include "app/run/batch.h"
#include "count/verdict.h"
#include "formula/symbol_symmetry.h"
#include "solve/guess.h"

#include <string.h>

/* The marks need not repeat the givens. */
static const int *add_marks(Scope *scope, const Model *model, const Puzzle *marks) {
    int *progress = model_givens(scope, model);
    for (int site = 0; site < model->site_count; site++) {
        const int mark = site < model->cell_count ? marks->givens[site]
                         : marks->edges           ? marks->edges[site - model->cell_count]
                                                  : UNDECIDED;
        if (mark >= 0 && progress[site] != HOLE)
            progress[site] = mark;
    }
    return progress;
}

/* `marks` may be null. */
static void report_hint(Scope *scope, const Request *request, Report *report, const Puzzle *puzzle,
                        const Puzzle *marks) {
    const Answer answer = solve_to_explain(scope, request, report, puzzle);
    const Explanation hint =
        give_hint(scope, &answer, marks ? add_marks(scope, answer.model, marks) : NULL);
    report_explanation(scope, request, report, &hint);
}

static Puzzle *without_lines(Scope *scope, const Puzzle *puzzle) {
    Puzzle *bare = puzzle_copy(scope, puzzle);
    bare->edges = NULL;
    return bare;
}

static Puzzle *without_givens(Scope *scope, const Puzzle *puzzle) {
    Puzzle *bare = without_lines(scope, puzzle);
    for (int cell = 0; cell < puzzle_cell_count(bare); cell++)
        if (bare->givens[cell] != HOLE)
            bare->givens[cell] = UNDECIDED;
    return bare;
}

static bool has_givens(const Puzzle *puzzle) {
    for (int cell = 0; cell < puzzle_cell_count(puzzle); cell++)
        if (puzzle->givens[cell] >= 0)
            return true;
    return false;
}

static bool is_unique(Scope *parent, const Request *request, const Puzzle *puzzle) {
    Scope *scope = scope_open(parent);
    const Verdict verdict = solve_guessing(scope, request->rules, &request->settings, puzzle,
                                           &(SolveOptions){0}, solve_by_best_engine)
                                .verdict;
    scope_close(scope);
    return verdict == VERDICT_UNIQUE;
}

/* Marks may be wrong, so they settle a parameter only if the regions alone do not. */
static bool givens_settle_parameters(Scope *scope, const Request *request, const Puzzle *puzzle,
                                     const Puzzle *bare) {
    return open_parameters(scope, request->rules, &request->settings, puzzle).count > 0 &&
           !is_unique(scope, request, bare) && is_unique(scope, request, puzzle);
}

/* Whether the givens are a player's marks: the clues decide the puzzle without them, or the regions
 * could be all the clues there are. Where symbols can trade names, as in a jigsaw Sudoku, some
 * givens must be clues. */
static bool givens_are_marks(Scope *scope, const Request *request, const Puzzle *puzzle) {
    if (!has_givens(puzzle))
        return false;
    const Puzzle *bare = without_givens(scope, puzzle);
    if (puzzle->clues.count > 0)
        return is_unique(scope, request, bare);
    if (!request->rules->uses_regions)
        return false;
    const Model *model = ground(scope, request->rules, &request->settings, bare);
    return interchangeable_symbols(scope, model).count == 0 &&
           !givens_settle_parameters(scope, request, puzzle, bare);
}

/* Lines are always a player's. */
static void hint_at_puzzle(Scope *scope, const Request *request, Report *report,
                           const Puzzle *puzzle, void *data) {
    (void)data;
    if (givens_are_marks(scope, request, puzzle))
        report_hint(scope, request, report, without_givens(scope, puzzle), puzzle);
    else
        report_hint(scope, request, report, without_lines(scope, puzzle),
                    puzzle->edges ? puzzle : NULL);
}

static const Puzzle *read_marks_for(Scope *scope, const Request *request, Report *report,
                                    const Puzzle *puzzle) {
    const Inputs inputs = {request->inputs.items + 1, 1, 0};
    Feed *feed = feed_open(scope, inputs, request_expectation(request), NEW(scope, Options));
    const Arrival *marks = feed_next_solution(feed, scope, puzzle);
    const Arrival *second = marks->failure ? marks : feed_next_solution(feed, scope, puzzle);
    if (second && second->failure)
        fail_with(scope, second->failure);
    if (second)
        fail_at(scope, second->puzzle->position, "a second grid begins here; give one at a time");
    report_reading(request, report, marks);
    return marks->puzzle;
}

static void require_same_puzzle(Scope *scope, const Puzzle *puzzle, const Puzzle *marks) {
    for (int cell = 0; cell < puzzle_cell_count(puzzle); cell++) {
        const int mark = marks->givens[cell];
        if ((mark != UNDECIDED && (mark == HOLE) != (puzzle->givens[cell] == HOLE)) ||
            (puzzle->regions && marks->regions && puzzle->regions[cell] != marks->regions[cell]))
            fail_at(scope, marks->position, "these marks belong to another puzzle: see %s",
                    cell_name(scope, puzzle->width, cell));
    }
}

static void run_hint(Scope *scope, const Request *request, Report *report) {
    const Inputs inputs = request->inputs;
    if (inputs.count > 2)
        fail(scope, STATUS_BAD_INPUT, "hint takes a puzzle, and perhaps the marks made on it");
    if (inputs.count < 2) {
        run_batch(scope, request, report, &(Batch){.work = hint_at_puzzle, .parallel = true});
        return;
    }
    if (strcmp(inputs.items[0].name, "-") == 0 && strcmp(inputs.items[1].name, "-") == 0)
        fail(scope, STATUS_BAD_INPUT, "only one of the puzzle and its marks can be `-`");
    const Puzzle *puzzle = read_one_puzzle(scope, request, report, &inputs.items[0]);
    const Puzzle *marks = read_marks_for(scope, request, report, puzzle);
    require_same_puzzle(scope, puzzle, marks);
    report_hint(scope, request, report, puzzle, marks);
}

gridlaw_status gridlaw_hint(gridlaw *context) {
    static const Command command = {
        .name = "hint", .takes_rules = true, .formats = EXPLANATION_FORMATS, .run = run_hint};
    return run_command(context, &command);
}
