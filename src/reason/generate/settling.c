/* Hill climbing. A step picks the solution afresh around a site that the clues leave in doubt, and
 * reads the clues again. It stands unless more sites are then in doubt. */
#include "reason/generate/draft.h"

#include <stdlib.h>
#include <string.h>

/* The spare steps are those that may pass without a new fewest. */
enum { MOST_DECISIONS = 20000, SPARE_STEPS = 40, WIDEST_REACH = 3 };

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

static int cell_of_site(const Model *model, int site) {
    if (site < model->cell_count)
        return site;
    const Pair cells = edge_cells(&model->geometry, site);
    return cells.first == NO_SITE ? cells.second : cells.first;
}

/* False if nothing changed. */
static bool pick_again_around(Candidate *candidate, int site) {
    Draft *draft = &candidate->draft;
    const Model *bare = draft->spec->bare;
    const int centre = cell_of_site(bare, site), width = bare->width;
    const int reach = 1 + random_below(draft->random, WIDEST_REACH);
    for (int other = 0; other < bare->site_count; other++) {
        const int cell = cell_of_site(bare, other);
        draft->givens.given[other] =
            can_be_given(draft, other) &&
            abs(cell / width - centre / width) + abs(cell % width - centre % width) > reach;
    }
    const Clues before = draft->clues;
    draft->clues = (Clues){0};
    FOR_EACH (const Clue, clue, before)
        if (draft->spec->roles[clue->kind].is_fixture ||
            draft->spec->roles[clue->kind].stands_on_hole)
            PUSH(candidate->scope, draft->clues,
                 (Clue){.kind = clue->kind, .place = clue->place, .way = clue->way});
    const int *old = COPY_ARRAY(candidate->scope, draft->givens.solution, bare->site_count);
    pick_solution(candidate->scope, draft, draft_model(candidate->scope, draft, true), UNDECIDED);
    return memcmp(old, draft->givens.solution, (size_t)bare->site_count * sizeof *old) != 0;
}

static Candidate climb(Scope *scope, Candidate best) {
    Random *random = best.draft.random;
    for (int patience = SPARE_STEPS; patience > 0 && best.doubtful.count > 0; patience--) {
        Candidate next = copy_of(scope, &best.draft);
        const int site = best.doubtful.items[random_below(random, best.doubtful.count)];
        const bool has_changed = pick_again_around(&next, site);
        if (has_changed)
            find_doubtful(&next);
        if (!has_changed || next.doubtful.count > best.doubtful.count) {
            scope_close(next.scope);
            continue;
        }
        patience = next.doubtful.count < best.doubtful.count ? SPARE_STEPS : patience;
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
    const Candidate best = climb(scope, first);
    *draft = best.draft;
    FOR_EACH (const int, site, best.doubtful)
        draft->givens.given[*site] = true;
    if (!is_easy_enough(scope, draft))
        give_everything(draft);
}
