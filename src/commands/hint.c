#include "commands/explain.h"
#include "commands/explain_report.h"
#include "formula/symbol_symmetry.h"
#include "run/batch.h"
#include "solve/guess.h"

#include <string.h>

static void report_hint(Scope *scope, const Request *request, Report *report, const Puzzle *puzzle,
                        const int *progress) {
    const Answer answer = solve_to_explain(scope, request, report, puzzle);
    const Explanation hint = give_hint(scope, &answer, progress);
    report_explanation(scope, request, report, &hint);
}

/* The puzzle without its givens, if the regions could be all the clues there are; or null. Where
 * symbols can trade names, as in a jigsaw Sudoku, some givens must be clues. */
static const Puzzle *bare_puzzle(Scope *scope, const Request *request, const Puzzle *puzzle) {
    if (!request->rules->uses_regions)
        return NULL;
    Puzzle *bare = puzzle_copy(scope, puzzle);
    for (int cell = 0; cell < puzzle_cell_count(bare); cell++)
        if (bare->givens[cell] != HOLE)
            bare->givens[cell] = UNDECIDED;
    const Model *model = ground(scope, request->rules, &request->settings, bare);
    return interchangeable_symbols(scope, model).count == 0 ? bare : NULL;
}

static bool is_unique(Scope *parent, const Request *request, const Puzzle *puzzle) {
    Scope *scope = scope_open(parent);
    const Verdict verdict =
        solve_guessing(scope, request->rules, &request->settings, puzzle, &(SolveOptions){0})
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

static void hint_at_puzzle(Scope *scope, const Request *request, Report *report,
                           const Puzzle *puzzle, void *data) {
    (void)data;
    const Puzzle *bare = bare_puzzle(scope, request, puzzle);
    if (bare && !givens_settle_parameters(scope, request, puzzle, bare))
        report_hint(scope, request, report, bare, puzzle->givens);
    else
        report_hint(scope, request, report, puzzle, NULL);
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

/* The marks need not repeat the givens. */
static const int *add_marks(Scope *scope, const Puzzle *puzzle, const Puzzle *marks) {
    int *progress = COPY_ARRAY(scope, puzzle->givens, puzzle_cell_count(puzzle));
    for (int cell = 0; cell < puzzle_cell_count(puzzle); cell++) {
        const int mark = marks->givens[cell];
        if ((mark != UNDECIDED && (mark == HOLE) != (progress[cell] == HOLE)) ||
            (puzzle->regions && marks->regions && puzzle->regions[cell] != marks->regions[cell]))
            fail_at(scope, marks->position, "these marks belong to another puzzle: see %s",
                    cell_name(scope, puzzle->width, cell));
        if (mark != UNDECIDED)
            progress[cell] = mark;
    }
    return progress;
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
    report_hint(scope, request, report, puzzle, add_marks(scope, puzzle, marks));
}

gridlaw_status gridlaw_hint(gridlaw *context) {
    static const Command command = {
        .name = "hint", .takes_rules = true, .formats = EXPLANATION_FORMATS, .run = run_hint};
    return run_command(context, &command);
}
