/* Hill climbing. Around a site that the clues leave in doubt, a step picks the solution, the
 * fixtures and the tags afresh, as far as they are free, and reads the clues again. It stands
 * unless more sites are then in doubt. */
#include "reason/generate/draft.h"

#include <string.h>

/* The spare steps are those that may pass without a new fewest. */
enum { MOST_DECISIONS = 20000, SPARE_STEPS = 40, SPARE_STEPS_WITH_TAGS = 12, WIDEST_REACH = 3 };

typedef struct {
    Scope *scope; /* of all that it holds of its own */
    Draft draft;
    Ints doubtful;
} Candidate;

static void find_doubtful(Candidate *candidate) {
    Draft *draft = &candidate->draft;
    const int site_count = draft->spec->bare->site_count;
    draft->clues = read_all_clues(candidate->scope, draft);
    memset(draft->givens.given, 0, (size_t)site_count * sizeof(bool));
    RESERVE(candidate->scope, candidate->doubtful, site_count);
    Scope *scope = scope_open(candidate->scope);
    Oracle *oracle = oracle_new(scope, draft_model(scope, draft, false), MOST_DECISIONS);
    if (!oracle_find_doubtful(oracle, draft->givens, &candidate->doubtful)) {
        candidate->doubtful.count = 0;
        for (int site = 0; site < site_count; site++)
            if (can_be_given(draft, site))
                PUSH(candidate->scope, candidate->doubtful, site);
    }
    scope_close(scope);
}

static Candidate copy_of(Scope *outer, const Draft *draft) {
    const int site_count = draft->spec->bare->site_count;
    Candidate copy = {scope_open(outer), *draft, {0}};
    copy.draft.givens = (Givens){COPY_ARRAY(copy.scope, draft->givens.solution, site_count),
                                 NEW_ARRAY(copy.scope, bool, site_count)};
    return copy;
}

/* Near the centre, one of the draft's fixtures moves, goes or comes. */
static void nudge_fixture(Scope *scope, Draft *draft, int centre, int reach) {
    const PuzzleSpec *spec = draft->spec;
    const int kind = random_below(draft->random, spec->rules->clue_kinds.count);
    if (!is_scattered(spec, kind) || spec->wishes.symmetry)
        return;
    Ints near = {0};
    for (int i = spec->skeleton->clues.count; i < draft->clues.count; i++)
        if (draft->clues.items[i].kind == kind &&
            steps_between(spec->bare, draft->clues.items[i].place, centre) <= reach)
            PUSH(scope, near, i);
    if (near.count > 0 && random_below(draft->random, 3) > 0)
        draft->clues.items[near.items[random_below(draft->random, near.count)]] =
            draft->clues.items[--draft->clues.count];
    const Clues places = places_for(scope, draft, kind);
    const int *order = shuffled_numbers(scope, draft->random, places.count);
    for (int i = 0; i < places.count; i++) {
        const int cell = places.items[order[i]].place;
        if (steps_between(spec->bare, cell, centre) < reach && !is_crowded(draft, cell)) {
            add_fixture(scope, draft, kind, cell);
            return;
        }
    }
}

static void forget_tags(Draft *draft, int centre, int reach) {
    for (int i = 0; i < draft->clues.count; i++)
        if (is_open_tag(draft, i) &&
            steps_between(draft->spec->bare, draft->clues.items[i].place, centre) < reach)
            draft->clues.items[i].value_count = 0;
}

/* False if nothing changed, or the result has no solution. */
static bool vary_around(Candidate *candidate, int site) {
    Scope *scope = candidate->scope;
    Draft *draft = &candidate->draft;
    const PuzzleSpec *spec = draft->spec;
    const Model *bare = spec->bare;
    const int centre = cell_of_site(bare, site);
    const int reach = 1 + random_below(draft->random, WIDEST_REACH);
    for (int other = 0; other < bare->site_count; other++)
        draft->givens.given[other] = can_be_given(draft, other) &&
                                     steps_between(bare, cell_of_site(bare, other), centre) > reach;
    draft->clues = standing_clues(scope, draft, true);
    const bool is_nudged = spec->has_fixtures && (spec->solution || random_below(draft->random, 2));
    if (is_nudged)
        nudge_fixture(scope, draft, centre, reach);
    forget_tags(draft, centre, reach);
    const int *old = COPY_ARRAY(scope, draft->givens.solution, bare->site_count);
    if (!spec->solution &&
        pick_solution(scope, draft, draft_model(scope, draft, true), UNDECIDED) != SAT_SATISFIABLE)
        return false;
    if (!is_nudged &&
        memcmp(old, draft->givens.solution, (size_t)bare->site_count * sizeof *old) == 0)
        return false;
    return fit_tags(scope, draft) && (!spec->solution || keeps_its_solution(scope, draft));
}

static Candidate climb(Scope *scope, Candidate best) {
    Random *random = best.draft.random;
    const int spare = best.draft.spec->tagging ? SPARE_STEPS_WITH_TAGS : SPARE_STEPS;
    for (int patience = spare; patience > 0 && best.doubtful.count > 0; patience--) {
        Candidate next = copy_of(scope, &best.draft);
        const int site = best.doubtful.items[random_below(random, best.doubtful.count)];
        const bool has_changed = vary_around(&next, site);
        if (has_changed)
            find_doubtful(&next);
        if (!has_changed || next.doubtful.count > best.doubtful.count) {
            scope_close(next.scope);
            continue;
        }
        patience = next.doubtful.count < best.doubtful.count ? spare : patience;
        scope_close(best.scope);
        best = next;
    }
    return best;
}

void settle_clues(Scope *scope, Draft *draft) {
    const PuzzleSpec *spec = draft->spec;
    bool has_cages = false;
    for (int kind = 0; kind < spec->rules->clue_kinds.count; kind++)
        has_cages |= is_cage(spec, kind);
    if (has_cages || spec->rules->clue_kinds.count == 0 ||
        (spec->bare->symbols.count > 2 && !spec->has_holes)) {
        draft->clues = read_all_clues(scope, draft);
        return;
    }
    Candidate first = copy_of(scope, draft);
    find_doubtful(&first);
    const bool can_vary = spec->has_fixtures || (!spec->solution && !adds_no_clue(&first.draft));
    const Candidate best = can_vary ? climb(scope, first) : first;
    *draft = best.draft;
    FOR_EACH (const int, site, best.doubtful)
        draft->givens.given[*site] = true;
    if (!is_easy_enough(scope, draft))
        give_everything(draft);
}
