
#include "reason/generate/draft.h"
#include "solve/solve.h"

/* How many drafts to try for one that needs no givens: many more once one has come close. */
enum { FEW_DRAFTS = 8, MANY_DRAFTS = 100 };
enum { HELD_EFFORT = 16 };

static Draft make_draft(Scope *scope, const PuzzleSpec *spec, Random *random) {
    Draft draft = first_draft(scope, spec, random);
    if (has_clues_or_edges(spec)) {
        settle_clues(scope, &draft);
        cut_into_cages(scope, &draft);
    } else if (has_loose_regions(spec)) {
        reshape_regions(scope, &draft);
    }
    return draft;
}

static int count_givens(const Draft *draft) {
    int count = 0;
    for (int site = 0; site < draft->spec->bare->site_count; site++)
        count += draft->givens.given[site];
    return count;
}

static int drafts_worth_trying(const Draft *best) {
    const int givens = count_givens(best);
    const Model *bare = best->spec->bare;
    if (givens > 0 && has_clues_or_edges(best->spec))
        return 2 * givens < bare->site_count ? FEW_DRAFTS : 1;
    if (givens == 0 || !has_loose_regions(best->spec))
        return 1;
    return givens <= 2 + bare->cell_count / 50 ? MANY_DRAFTS : FEW_DRAFTS;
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

Answer generate_puzzle(Scope *scope, const PuzzleSpec *spec, uint64_t seed) {
    Random random = {seed};
    Draft draft;
    const Remainder left = finish_draft(scope, spec, &random, &draft);
    if (spec->wishes.keeping == KEEP_NUMBER && left.count != spec->wishes.number)
        return (Answer){0};
    const Puzzle *puzzle = draft_puzzle(scope, &draft, true);
    const Answer answer = prove_unique(scope, ground(scope, spec->stated, &spec->settings, puzzle));
    if (spec->wishes.difficulty &&
        (int)grade_puzzle(scope, answer.model, answer.grid) != spec->wishes.difficulty)
        return (Answer){0};
    return answer;
}
