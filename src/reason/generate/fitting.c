/* Nothing here knows what a clue means. It proposes places and values, and the checker says which
 * cells are at fault. */
#include "reason/generate/draft.h"

#include "model/checker.h"

#include <string.h>

/* Returns a measure of the faults, which is 0 if there are none. */
static int mark_faults(Scope *outer, const Draft *draft, bool *is_at_fault) {
    Scope *scope = scope_open(outer);
    const Model *model = draft_model(scope, draft, false);
    const Violations faults = check_grid(scope, model, draft->givens.solution, INT_MAX);
    memset(is_at_fault, 0, (size_t)model->cell_count * sizeof *is_at_fault);
    int measure = faults.count;
    FOR_EACH (const Violation, fault, faults) {
        const Group *group = fault->constraint ? fault->constraint->group : NULL;
        if (group && group->kind == GROUP_DRAWN)
            is_at_fault[group->index] = true;
        else
            FOR_EACH (const int, site, fault->cells)
                is_at_fault[cell_of_site(model, *site)] = true;
    }
    for (int cell = 0; cell < model->cell_count; cell++)
        measure += is_at_fault[cell];
    scope_close(scope);
    return measure;
}

/* A fixture stays if there are fewer faults with it, or as many but elsewhere: a rule on the whole
 * grid may name only its first. */
static bool try_fixture(Scope *scope, Draft *draft, const Clue *place, bool *is_at_fault,
                        int *faults) {
    const size_t size = (size_t)draft->spec->bare->cell_count * sizeof(bool);
    bool *would_be = NEW_ARRAY(scope, bool, size);
    add_fixture(scope, draft, place->kind, place->place);
    const int left = mark_faults(scope, draft, would_be);
    const bool stays = left < *faults || (left == *faults && !would_be[place->place] &&
                                          memcmp(would_be, is_at_fault, size) != 0);
    draft->clues.count -= !stays;
    if (stays) {
        *faults = left;
        memcpy(is_at_fault, would_be, size);
    }
    scope_release(scope, would_be, size);
    return stays;
}

void place_fixtures(Scope *scope, Draft *draft) {
    const PuzzleSpec *spec = draft->spec;
    Clues places = {0};
    for (int kind = 0; kind < spec->rules->clue_kinds.count; kind++) {
        const Clues own = is_scattered(spec, kind) ? places_for(scope, draft, kind) : (Clues){0};
        FOR_EACH (const Clue, place, own)
            PUSH(scope, places, *place);
    }
    bool *is_at_fault = NEW_ARRAY(scope, bool, spec->bare->cell_count);
    const int *order = shuffled_numbers(scope, draft->random, places.count);
    int faults = places.count > 0 ? mark_faults(scope, draft, is_at_fault) : 0;
    /* Cells at fault come first. The rounds end when one passes without a new fixture. */
    for (int i = 0, end = 2 * places.count; i < end && faults > 0; i++) {
        const Clue *place = &places.items[order[i % places.count]];
        if ((i >= places.count || is_at_fault[place->place]) && !is_crowded(draft, place->place) &&
            try_fixture(scope, draft, place, is_at_fault, &faults))
            end = max_int(end, i + places.count);
    }
}

static void set_value(Scope *scope, Clue *clue, long long value) {
    clue->values = COPY_ARRAY(scope, &value, 1);
    clue->value_count = 1;
}

/* At both ends, and at every so many cells between. */
static void tag_paths(Scope *scope, Draft *draft, int kind, int spacing) {
    const bool rises = draft->spec->roles[kind].tagging == TAGS_RISE;
    const Paths paths = list_paths(scope, draft);
    const int *names = shuffled_numbers(scope, draft->random, paths.count);
    for (int index = 0; index < paths.count; index++) {
        const Ints path = paths.items[index];
        const bool is_reversed = random_below(draft->random, 2);
        for (int i = 0; i < path.count; i++) {
            if (i % spacing != 0 && i + 1 < path.count)
                continue;
            add_fixture(scope, draft, kind, path.items[is_reversed ? path.count - 1 - i : i]);
            set_value(scope, &draft->clues.items[draft->clues.count - 1],
                      1 + (rises ? i : names[index]));
        }
    }
}

/* Each rising tag that is to go takes a model of its own, so there are few from the start. */
enum { WIDEST_SPACING = 3, SPACING_DECISIONS = 5000 };

static void space_tags(Scope *scope, Draft *draft, int kind) {
    const int before = draft->clues.count;
    const Wishes *wishes = &draft->spec->wishes;
    for (int spacing = wishes->keeping == KEEP_FEWEST ? WIDEST_SPACING : 1;; spacing--) {
        tag_paths(scope, draft, kind, spacing);
        if (spacing == 1 ||
            (keeps_its_solution(scope, draft) &&
             is_surely_unique(scope, draft, SPACING_DECISIONS) && is_easy_enough(scope, draft)))
            return;
        draft->clues.count = before;
    }
}

static void add_tags(Scope *scope, Draft *draft, int kind) {
    const Tagging tagging = draft->spec->roles[kind].tagging;
    for (int i = 0; i < draft->clues.count; i++)
        if (draft->clues.items[i].kind == kind &&
            (tagging != TAGS_FILL_GRID || !is_in_skeleton(draft, i)))
            return;
    if (tagging == TAGS_RISE)
        space_tags(scope, draft, kind);
    if (tagging == TAGS_NAME_PATHS)
        tag_paths(scope, draft, kind, INT_MAX);
    const Clues places = tagging == TAGS_FILL_GRID ? places_for(scope, draft, kind) : (Clues){0};
    FOR_EACH (const Clue, place, places)
        add_fixture(scope, draft, kind, place->place);
}

/* Each round tries a value for every bare tag at once, and takes back the new ones that are at
 * fault. Now and then an older one goes too, since it may have left another no value at all. */
enum { SPARE_ROUNDS_PER_VALUE = 12, ODDS_OF_EVICTION = 3, ODDS_OF_WAITING = 3 };

static bool settle_tags(Scope *scope, Draft *draft, Ints open) {
    const Model *bare = draft->spec->bare;
    int highest = max_int(bare->height, bare->width);
    FOR_EACH (const Clue, clue, draft->spec->skeleton->clues)
        if (draft->spec->roles[clue->kind].tagging && clue->value_count > 0 &&
            clue->values[0] <= bare->cell_count)
            highest = max_int(highest, (int)clue->values[0]);
    bool *is_at_fault = NEW_ARRAY(scope, bool, bare->cell_count);
    if (mark_faults(scope, draft, is_at_fault) > 0)
        return false;
    int *born = new_filled_ints(scope, draft->clues.count, -1);
    for (int round = 0, fewest = INT_MAX, end = 1; round < end; round++) {
        bool is_complete = true;
        int bare_count = 0;
        FOR_EACH (const int, index, open) {
            Clue *tag = &draft->clues.items[*index];
            bare_count += tag->value_count == 0;
            if (tag->value_count == 0 && random_below(draft->random, ODDS_OF_WAITING) > 0) {
                set_value(scope, tag, 1 + random_below(draft->random, highest));
                born[*index] = round;
            }
            is_complete &= tag->value_count > 0;
        }
        end = bare_count < fewest ? round + SPARE_ROUNDS_PER_VALUE * highest : end;
        fewest = min_int(fewest, bare_count);
        if (mark_faults(scope, draft, is_at_fault) == 0 && is_complete)
            return true;
        FOR_EACH (const int, index, open)
            if (is_at_fault[draft->clues.items[*index].place] &&
                (born[*index] == round ||
                 random_below(draft->random, ODDS_OF_EVICTION * highest) == 0))
                draft->clues.items[*index].value_count = 0;
    }
    return false;
}

bool fit_tags(Scope *scope, Draft *draft) {
    for (int kind = 0; kind < draft->spec->rules->clue_kinds.count; kind++)
        if (draft->spec->roles[kind].tagging && may_add(draft->spec, kind))
            add_tags(scope, draft, kind);
    Ints open = {0};
    for (int i = 0; i < draft->clues.count; i++)
        if (is_open_tag(draft, i))
            PUSH(scope, open, i);
    return open.count == 0 || settle_tags(scope, draft, open);
}

void close_up_tags(Scope *scope, Draft *draft) {
    Draft closed = *draft;
    closed.clues = copy_clues(scope, draft->clues);
    bool has_changed = false;
    FOR_EACH (Clue, tag, closed.clues) {
        if (draft->spec->roles[tag->kind].tagging != TAGS_RISE || tag->value_count == 0)
            continue;
        int rank = 1;
        FOR_EACH (const Clue, other, draft->clues)
            rank += other->kind == tag->kind && other->value_count > 0 &&
                    other->values[0] < tag->values[0];
        has_changed |= rank != tag->values[0];
        set_value(scope, tag, rank);
    }
    if (has_changed && keeps_its_solution(scope, &closed) &&
        is_surely_unique(scope, &closed, NO_DECISION_LIMIT))
        *draft = closed;
}
