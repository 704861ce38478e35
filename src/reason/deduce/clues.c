/* What one clue leaves possible, or two that lie together: their fillings, with the counts that
 * cross them heeded only within their own sites. The same goes for any premise that has clauses. */
#include "reason/deduce/deduce.h"

enum { NOT_LISTED = -1, MOST_OPEN_IN_PAIRS = 16 };

/* The premises that have changed since they were last looked at, alone or in pairs. */
typedef struct ClueAgenda {
    Ints premises;
    int *open_counts; /* for each premise on the list, its open variables; or NOT_LISTED */
    int seen;         /* so many of the trail's literals */
    Fence fence;
} ClueAgenda;

typedef struct {
    Scope *scope;
    Deducer *deducer;
    ClueAgenda *agenda;
} ClueSearch;

static bool is_fillable(const Trail *trail, int index) {
    if (index == NO_PREMISE || !trail->allowed[index])
        return false;
    const Premise *premise = premise_at(trail->theory, index);
    return premise->group && premise->constraints.count == 0 &&
           (has_clue(premise) || premise->has_clauses);
}

/* Those that speak of the variable; and with `across_points`, of a line that it meets. */
static void add_premises_at(const ClueSearch *search, int literal, bool across_points,
                            Ints *found) {
    const Trail *trail = search->deducer->trail;
    const int positive = literal & ~1;
    for (int i = trail->watch_starts[positive]; i < trail->watch_starts[positive + 2]; i++) {
        const Limit *limit = limit_at(trail, trail->watches[i].limit);
        if (is_fillable(trail, limit->premise) &&
            (found->count == 0 || found->items[found->count - 1] != limit->premise))
            PUSH(search->scope, *found, limit->premise);
        for (int j = 0; across_points && limit->kind == LIMIT_DEGREE && !trail->watches[i].counts &&
                        j < limit->size;
             j++)
            add_premises_at(search, limit->literals[j], false, found);
    }
}

static void list_premise(const ClueSearch *search, int premise) {
    ClueAgenda *agenda = search->agenda;
    if (agenda->open_counts[premise] == NOT_LISTED)
        PUSH(search->deducer->scope, agenda->premises, premise);
    agenda->open_counts[premise] =
        open_group(search->scope, search->deducer->trail, premise).literals.count;
}

static void open_agenda(const ClueSearch *search) {
    Scope *scope = search->deducer->scope;
    const Trail *trail = search->deducer->trail;
    const int count = trail->theory->premises.count;
    *search->agenda = (ClueAgenda){.open_counts = new_filled_ints(scope, count, NOT_LISTED),
                                   .seen = trail->length,
                                   .fence = {NEW_ARRAY(scope, bool, trail->theory->variables.count),
                                             NEW_ARRAY(scope, bool, count), false}};
    for (int premise = 0; premise < count; premise++)
        if (is_fillable(trail, premise))
            list_premise(search, premise);
}

static void update_agenda(const ClueSearch *search) {
    const Trail *trail = search->deducer->trail;
    Ints changed = {0};
    while (search->agenda->seen < trail->length)
        add_premises_at(search, trail->literals[search->agenda->seen++], true, &changed);
    sort_distinct(&changed);
    FOR_EACH (const int, premise, changed)
        list_premise(search, *premise);
}

/* The one with the least left open. */
static int take_premise(ClueAgenda *agenda) {
    int *best = agenda->premises.items;
    FOR_EACH (int, premise, agenda->premises)
        if (agenda->open_counts[*premise] < agenda->open_counts[*best])
            best = premise;
    const int taken = *best;
    *best = agenda->premises.items[--agenda->premises.count];
    agenda->open_counts[taken] = NOT_LISTED;
    return taken;
}

static void set_fence(const ClueSearch *search, const OpenGroup *group, bool is_inside) {
    const Premise *premise = premise_at(search->deducer->theory, group->premise);
    Fence *fence = &search->agenda->fence;
    fence->premises[group->premise] = is_inside;
    FOR_EACH (const int, literal, group->literals)
        fence->variables[*literal / 2] = is_inside;
    for (int i = 0; i < premise->auxiliary_count; i++)
        fence->variables[premise->first_auxiliary + i] = is_inside;
    search->deducer->trail->fence = is_inside ? fence : NULL;
}

static bool fill(const ClueSearch *search, const OpenGroup *groups, int count, bool stands_alone) {
    search->agenda->fence.stands_alone = stands_alone;
    search->deducer->found.literals.count = 0;
    support_clear(search->deducer->support);
    return deduce_from_fillings(search->deducer, groups, count);
}

static bool examine(const ClueSearch *search, const OpenGroup *groups, int count) {
    const Ints *literals = &search->deducer->found.literals;
    for (int i = 0; i < count; i++)
        set_fence(search, &groups[i], true);
    const bool found = fill(search, groups, count, false);
    /* What crosses the groups is left out of the reason, if as much follows without it. */
    const int concluded = literals->count, first = concluded > 0 ? literals->items[0] : NO_LITERAL;
    if (found && !(fill(search, groups, count, true) && literals->count == concluded &&
                   (concluded == 0 || literals->items[0] == first)))
        fill(search, groups, count, false);
    for (int i = 0; i < count; i++)
        set_fence(search, &groups[i], false);
    return found;
}

static bool examine_pairs(const ClueSearch *search, OpenGroup first) {
    Ints partners = {0};
    for (int i = 0; first.literals.count < MOST_OPEN_IN_PAIRS && i < first.literals.count; i++)
        add_premises_at(search, first.literals.items[i], true, &partners);
    sort_distinct(&partners);
    FOR_EACH (const int, partner, partners) {
        const OpenGroup pair[] = {first,
                                  open_group(search->scope, search->deducer->trail, *partner)};
        if (*partner != first.premise && pair[1].literals.count > 0 &&
            first.literals.count + pair[1].literals.count <= MOST_OPEN_IN_PAIRS &&
            examine(search, pair, 2)) {
            list_premise(search, first.premise);
            return true;
        }
    }
    return false;
}

bool deduce_by_clues(Deducer *deducer, int size) {
    ClueAgenda **agenda = &deducer->clue_agendas[size - 1];
    if (!*agenda)
        *agenda = NEW(deducer->scope, ClueAgenda);
    const ClueSearch search = {scope_open(deducer->scope), deducer, *agenda};
    (search.agenda->open_counts ? update_agenda : open_agenda)(&search);
    bool found = false;
    while (!found && search.agenda->premises.count > 0) {
        const OpenGroup group =
            open_group(search.scope, deducer->trail, take_premise(search.agenda));
        deducer->found.premise = group.premise;
        if (group.literals.count > 0 && group.literals.count <= MOST_OPEN_VARIABLES)
            found = size == 1 ? examine(&search, &group, 1) : examine_pairs(&search, group);
    }
    deducer->found.technique = TECHNIQUE_PREMISE;
    scope_close(search.scope);
    return found;
}
