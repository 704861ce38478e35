/* What one clue leaves possible: its fillings, with other premises heeded only as far as they bear
 * on its own sites. The same goes for any premise that has clauses. */
#include "deduce/fillings.h"

enum { NOT_LISTED = -1 };

/* The premises that have changed since they were last looked at. */
typedef struct ClueAgenda {
    Ints premises;
    int *open_counts; /* for each premise on the list, its open variables; or NOT_LISTED */
    int *counted_at;  /* the length of the trail at that count, plus 1 */
    int seen;         /* so many of the trail's literals */
    bool *fence;
    Fillings fillings;
} ClueAgenda;

static void list_premise(Scope *scratch, Deducer *deducer, int index) {
    ClueAgenda *agenda = deducer->clue_agenda;
    const Trail *trail = deducer->trail;
    if (index == NO_PREMISE || agenda->counted_at[index] == trail->length + 1)
        return;
    const Premise *premise = &deducer->theory->premises.items[index];
    if (!trail->allowed[index] || !premise->group || premise->constraints.count > 0 ||
        (!has_clue(premise) && premise->sites.count == 0))
        return;
    if (agenda->open_counts[index] == NOT_LISTED)
        PUSH(deducer->scope, agenda->premises, index);
    agenda->open_counts[index] = open_group(scratch, trail, index).literals.count;
    agenda->counted_at[index] = trail->length + 1;
}

static void open_agenda(Scope *scratch, Deducer *deducer) {
    const Theory *theory = deducer->theory;
    ClueAgenda *agenda = deducer->clue_agenda = NEW(deducer->scope, ClueAgenda);
    agenda->open_counts = new_filled_ints(deducer->scope, theory->premises.count, NOT_LISTED);
    agenda->counted_at = NEW_ARRAY(deducer->scope, int, theory->premises.count);
    agenda->fence = NEW_ARRAY(deducer->scope, bool, theory->variables.count);
    agenda->fillings = (Fillings){.deducer = deducer, .group_count = 1};
    agenda->fillings.is_agreed = NEW_ARRAY(deducer->scope, bool, literal_count(theory));
    for (int premise = 0; premise < theory->premises.count; premise++)
        list_premise(scratch, deducer, premise);
}

static void update_agenda(Scope *scratch, Deducer *deducer) {
    const Trail *trail = deducer->trail;
    for (int *seen = &deducer->clue_agenda->seen; *seen < trail->length; ++*seen) {
        const int positive = trail->literals[*seen] & ~1;
        for (int i = trail->watch_starts[positive]; i < trail->watch_starts[positive + 2]; i++)
            list_premise(scratch, deducer, limit_at(trail, trail->watches[i].limit)->premise);
    }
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

static void set_fence(const Deducer *deducer, const OpenGroup *group, bool is_inside) {
    const Premise *premise = &deducer->theory->premises.items[group->premise];
    bool *fence = deducer->clue_agenda->fence;
    FOR_EACH (const int, literal, group->literals)
        fence[*literal / 2] = is_inside;
    for (int i = 0; i < premise->auxiliary_count; i++)
        fence[premise->first_auxiliary + i] = is_inside;
    deducer->trail->fence = is_inside ? fence : NULL;
}

static bool examine(Scope *scratch, Deducer *deducer, int premise) {
    const OpenGroup group = open_group(scratch, deducer->trail, premise);
    if (group.literals.count == 0 || group.literals.count > MOST_OPEN_VARIABLES)
        return false;
    check_stop(scratch);
    Fillings *fillings = &deducer->clue_agenda->fillings;
    fillings->groups[0] = &group;
    set_fence(deducer, &group, true);
    const bool found = deduce_from_fillings(fillings);
    set_fence(deducer, &group, false);
    fillings->groups[0] = NULL;
    return found;
}

bool deduce_by_clue(Deducer *deducer, int size) {
    (void)size;
    Scope *scratch = scope_open(deducer->scope);
    if (!deducer->clue_agenda)
        open_agenda(scratch, deducer);
    update_agenda(scratch, deducer);
    bool found = false;
    while (!found && deducer->clue_agenda->premises.count > 0) {
        deducer->found.premise = take_premise(deducer->clue_agenda);
        found = examine(scratch, deducer, deducer->found.premise);
    }
    deducer->found.technique = TECHNIQUE_PREMISE;
    scope_close(scratch);
    return found;
}
