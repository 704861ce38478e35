#include "reason/generate/draft.h"
#include "solve/solve.h"

#include <string.h>

/* How many drafts to try for one that needs no givens: many more once one has come close. */
enum { FEW_DRAFTS = 8, MANY_DRAFTS = 100 };
enum { HELD_EFFORT = 16, MOST_RIVALS = 8 };

/* Where regions came first, any solution of theirs will do, and each frees other cells to move. */
static void reshape_around_rivals(Scope *scope, Draft *draft) {
    for (int i = 0; i < MOST_RIVALS && count_givens(draft) > 0; i++) {
        Scope *own = scope_open(scope);
        pick_solution(own, draft, draft_model(own, draft, false), UNDECIDED);
        give_everything(draft);
        reshape_regions(own, draft);
        scope_close(own);
    }
}

static Draft make_draft(Scope *scope, const PuzzleSpec *spec, Random *random) {
    if (spec->task == TASK_THIN)
        return skeleton_draft(scope, spec, random);
    Draft draft = first_draft(scope, spec, random);
    if (has_clues_or_edges(spec)) {
        settle_clues(scope, &draft);
        cut_into_cages(scope, &draft);
    } else if (has_spare_cells(spec)) {
        reshape_regions(scope, &draft);
        if (!spec->quota_says_all && !spec->solution)
            reshape_around_rivals(scope, &draft);
    }
    return draft;
}

static int drafts_worth_trying(const Draft *best) {
    const int givens = count_givens(best);
    const PuzzleSpec *spec = best->spec;
    const bool draws_regions = spec->rules->uses_regions && !spec->skeleton->regions;
    const bool has_no_choice =
        (spec->solution || (has_clues_or_edges(spec) && adds_no_clue(best))) &&
        !spec->has_fixtures && !draws_regions;
    if (givens == 0 || spec->task == TASK_THIN || has_no_choice)
        return 1;
    if (has_clues_or_edges(spec))
        return (spec->tagging ? 5 : 2) * givens < spec->bare->site_count ? FEW_DRAFTS : 1;
    if (!has_spare_cells(spec))
        return 1;
    return givens <= 2 + spec->bare->cell_count / 50 ? MANY_DRAFTS : FEW_DRAFTS;
}

static Draft best_draft(Scope *scope, const PuzzleSpec *spec, Random *random) {
    Draft best = make_draft(scope, spec, random);
    for (int tried = 1; tried < drafts_worth_trying(&best); tried++) {
        Scope *own = scope_open(scope);
        const Draft other = make_draft(own, spec, random);
        if (count_givens(&other) < count_givens(&best))
            best = other;
        else
            scope_close(own);
    }
    return best;
}

Answer prove_unique(Scope *scope, const Model *model) {
    const Answer answer = solve_model(scope, model, &(SolveOptions){0});
    if (answer.verdict != VERDICT_UNIQUE)
        fail(scope, STATUS_INTERNAL,
             "gridlaw's generator made a faulty puzzle: its verdict is `%s`",
             verdict_word(answer.verdict));
    return answer;
}

/* A clue that only keeps up the grade is needless to a strict eye, so one that comes close to
 * having none is worth more tries. */
static Remainder finish_draft(Scope *scope, const PuzzleSpec *spec, Random *random, Draft *best) {
    *best = best_draft(scope, spec, random);
    Remainder least = thin_draft(scope, best);
    for (int tried = 1; least.held > 0 && tried * least.held < HELD_EFFORT; tried++) {
        Draft other = best_draft(scope, spec, random);
        const Remainder left = thin_draft(scope, &other);
        if (left.held < least.held) {
            *best = other;
            least = left;
        }
    }
    return least;
}

static bool meets_wishes(Scope *scope, const PuzzleSpec *spec, Random *random, Draft *draft) {
    if (spec->task == TASK_FILL) {
        *draft = first_draft(scope, spec, random);
        return fill_draft(scope, draft);
    }
    const Remainder left = finish_draft(scope, spec, random, draft);
    return spec->wishes.keeping != KEEP_NUMBER || left.count == spec->wishes.number;
}

Answer generate_puzzle(Scope *scope, const PuzzleSpec *spec, uint64_t seed) {
    Random random = {seed};
    Draft draft;
    if (!meets_wishes(scope, spec, &random, &draft))
        return (Answer){0};
    const Puzzle *puzzle = draft_puzzle(scope, &draft, true);
    const Answer answer = prove_unique(scope, ground(scope, spec->stated, &spec->settings, puzzle));
    if (spec->solution &&
        memcmp(answer.grid, spec->solution, (size_t)spec->bare->site_count * sizeof(int)) != 0)
        fail(scope, STATUS_INTERNAL, "gridlaw's generator made a puzzle with another solution");
    if (spec->wishes.difficulty &&
        (int)grade_puzzle(scope, answer.model, answer.grid) != spec->wishes.difficulty)
        return (Answer){0};
    return answer;
}
