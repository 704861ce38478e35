#include "app/commands/commands.h"
#include "count/best.h"
#include "formula/symbol_symmetry.h"

/* The marks need not repeat the givens. */
static const int *add_marks(Scope *scope, const Model *model, const Puzzle *marks) {
    int *progress = model_givens(scope, model);
    for (int site = 0; site < model->site_count; site++) {
        const int mark = puzzle_given(marks, site);
        if (mark >= 0 && progress[site] != HOLE)
            progress[site] = mark;
    }
    return progress;
}

/* `marks` may be null. */
static void report_hint(Scope *scope, const Request *request, Report *report, const Puzzle *puzzle,
                        const Puzzle *marks) {
    const Answer answer = solve_with_guess(scope, request, report, puzzle, NULL);
    const Explanation hint =
        give_hint(scope, &answer, marks ? add_marks(scope, answer.model, marks) : NULL);
    report_explanation(scope, request, report, &hint);
}

static bool is_unique(Scope *parent, const Request *request, const Puzzle *puzzle) {
    Scope *scope = scope_open(parent);
    const Verdict verdict = solve_guessing(scope, request->rules, &request->settings, puzzle,
                                           &(SolveOptions){0}, solve_by_best_engine)
                                .answer.verdict;
    scope_close(scope);
    return verdict == VERDICT_UNIQUE;
}

/* Whether the givens are a player's marks: the clues decide the puzzle without them, or the regions
 * could be all the clues there are. Where symbols can trade names, as in a jigsaw Sudoku, some
 * givens must be clues. */
static bool givens_are_marks(Scope *scope, const Request *request, const Puzzle *puzzle) {
    const Puzzle *bare = without_marks(scope, puzzle);
    if (puzzle->clues.count > 0)
        return is_unique(scope, request, bare);
    if (!request->rules->uses_regions)
        return false;
    const Model *model = ground(scope, request->rules, &request->settings, bare);
    /* Marks may be wrong, so they settle a parameter only if the regions alone do not. */
    return interchangeable_symbols(scope, model).count == 0 &&
           (open_parameters(scope, request->rules, &request->settings, puzzle).count == 0 ||
            is_unique(scope, request, bare) || !is_unique(scope, request, puzzle));
}

/* Lines are a player's too. But under an objective every given has a say in which grids are best,
 * so none can be called wrong for differing from the best grid without it. */
static void hint_at_puzzle(Scope *scope, const Request *request, Report *report,
                           const Arrival *arrival) {
    const Puzzle *puzzle = arrival->puzzle;
    Puzzle *unlined = puzzle_copy(scope, puzzle);
    unlined->edges = NULL;
    if (request->rules->objective)
        report_hint(scope, request, report, puzzle, NULL);
    else if (has_marks(unlined) && givens_are_marks(scope, request, puzzle))
        report_hint(scope, request, report, without_marks(scope, puzzle), puzzle);
    else
        report_hint(scope, request, report, unlined, puzzle->edges ? puzzle : NULL);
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

void run_hint(Scope *scope, const Request *request, Report *report) {
    if (request->inputs.count < 2) {
        run_batch(scope, request, report, (Batch){.work = hint_at_puzzle});
        return;
    }
    const Puzzle *puzzle = read_one(scope, request, report, NULL);
    const Puzzle *marks = read_one(scope, request, report, puzzle);
    require_same_puzzle(scope, puzzle, marks);
    report_hint(scope, request, report, puzzle, marks);
}
