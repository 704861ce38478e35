#include "deduce/support.h"

Support *support_new(Scope *scope, const Trail *trail) {
    Support *support = NEW(scope, Support);
    *support = (Support){.scope = scope, .trail = trail};
    support->roles = NEW_ARRAY(scope, Role, trail->theory->premises.count);
    support->visits = NEW_ARRAY(scope, long long, trail->theory->variable_count);
    return support;
}

void support_clear(Support *support) {
    FOR_EACH (const int, premise, support->premises)
        support->roles[*premise] = ROLE_NONE;
    support->premises.count = support->steps.count = support->links.count = 0;
}

static void name_premise(Support *support, int premise, Role role) {
    if (premise == NO_PREMISE || support->roles[premise] >= role)
        return;
    if (support->roles[premise] == ROLE_NONE)
        PUSH(support->scope, support->premises, premise);
    support->roles[premise] = role;
}

/* Only what was true before a literal can be the reason for it. */
static void reach(Support *support, int literal, int before) {
    const Trail *trail = support->trail;
    const int variable = literal / 2;
    if (literal == trail->theory->always || !trail->truth[literal] ||
        trail->places[variable] >= before || support->visits[variable] == support->visit)
        return;
    support->visits[variable] = support->visit;
    PUSH(support->scope, support->pending, literal);
}

static void reach_limit(Support *support, int limit, int before, Role role) {
    const Limit *used = limit_at(support->trail, limit);
    name_premise(support, used->premise, role);
    reach(support, used->guard, before);
    for (int i = 0; i < used->size; i++)
        reach(support, used->literals[i], before);
}

static void walk_back(Support *support) {
    const Trail *trail = support->trail;
    const Theory *theory = trail->theory;
    while (support->pending.count > 0) {
        const int literal = support->pending.items[--support->pending.count];
        const int place = trail->places[literal / 2], reason = trail->reasons[literal / 2];
        const bool supposed = place >= trail->settled;
        if (supposed)
            PUSH(support->scope, support->links, place);
        if (reason >= 0)
            reach_limit(support, reason, place, supposed ? ROLE_LEADING : ROLE_BACKGROUND);
        else if (reason == BY_GIVEN)
            name_premise(support, theory->given_premises[literal_cell(theory, literal)],
                         ROLE_BACKGROUND);
        else if (reason <= BY_STEP)
            PUSH(support->scope, support->steps, BY_STEP - reason);
    }
}

void support_add_limit(Support *support, int limit) {
    support->visit++;
    reach_limit(support, limit, support->trail->length, ROLE_LEADING);
    walk_back(support);
}

static void reach_cell(Support *support, int cell) {
    const Trail *trail = support->trail;
    const Theory *theory = trail->theory;
    if (trail->grid[cell] >= 0)
        reach(support, literal_of(theory, cell, trail->grid[cell]), trail->length);
    else if (trail->grid[cell] == UNDECIDED)
        for (int symbol = 0; symbol < theory->model->symbols.count; symbol++)
            reach(support, negation(literal_of(theory, cell, symbol)), trail->length);
}

void support_add_premise(Support *support, int premise) {
    Scope *scratch = scope_open(support->scope);
    const Ints cells = premise_cells(scratch, support->trail->theory, premise);
    support->visit++;
    name_premise(support, premise, ROLE_LEADING);
    FOR_EACH (const int, cell, cells)
        reach_cell(support, *cell);
    walk_back(support);
    scope_close(scratch);
}

void support_add_contradiction(Support *support) {
    support->links.count = 0;
    if (support->trail->broken_limit != NO_LIMIT)
        support_add_limit(support, support->trail->broken_limit);
    else
        support_add_premise(support, support->trail->broken_pair);
}
