#include "reason/deduce/deduce.h"

void support_clear(Support *support) {
    FOR_EACH (const int, premise, support->premises)
        support->roles[*premise] = ROLE_NONE;
    support->premises.count = support->earlier.count = support->links.count = 0;
    support->facts.count = 0;
}

static void name_premise(Support *support, int premise, Role role) {
    if (premise == NO_PREMISE || support->roles[premise] >= role)
        return;
    if (support->roles[premise] == ROLE_NONE)
        PUSH(support->scope, support->premises, premise);
    support->roles[premise] = role;
}

/* Only what was true before a literal can be the reason for it. */
static void reach(Support *support, int literal, int before, Role role) {
    const Trail *trail = support->trail;
    const int variable = literal / 2;
    if (literal == ALWAYS_TRUE || !trail->truth[literal] || trail->places[variable] >= before)
        return;
    if (role == ROLE_LEADING && trail->places[variable] < trail->settled &&
        !is_auxiliary(trail->theory, literal))
        PUSH(support->scope, support->facts, literal);
    if (support->visits[variable] == support->visit)
        return;
    support->visits[variable] = support->visit;
    PUSH(support->scope, support->pending, literal);
}

static void reach_reason(Support *support, int reason, int before, Role role) {
    const Cut *cut = cut_at(support->trail, reason);
    name_premise(support, premise_of(support->trail, reason), role);
    if (cut) {
        FOR_EACH (const int, premise, cut->others)
            name_premise(support, *premise, role);
        FOR_EACH (const int, literal, cut->reasons)
            reach(support, *literal, before, role);
        return;
    }
    const Limit *used = limit_at(support->trail, reason);
    if (used->forbids_crossing)
        name_premise(support, used->partner, role);
    reach(support, used->guard, before, role);
    for (int i = 0; i < used->size; i++)
        reach(support, used->literals[i], before, role);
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
            reach_reason(support, reason, place,
                         supposed || is_auxiliary(theory, literal) ? ROLE_LEADING
                                                                   : ROLE_BACKGROUND);
        else if (reason == BY_GIVEN)
            name_premise(support, theory->given_premises[literal_site(theory, literal)],
                         ROLE_BACKGROUND);
        else if (reason == BY_STEP)
            PUSH(support->scope, support->earlier, literal);
    }
}

void support_add_reason(Support *support, int reason) {
    support->visit++;
    support->links.count = 0;
    reach_reason(support, reason, support->trail->length, ROLE_LEADING);
    walk_back(support);
}

static void reach_site(Support *support, int site) {
    const Trail *trail = support->trail;
    const Theory *theory = trail->theory;
    if (trail->grid[site] >= 0)
        reach(support, literal_of(theory, site, trail->grid[site]), trail->length, ROLE_BACKGROUND);
    else
        for (int i = theory->first_variables[site]; i < theory->first_variables[site + 1]; i++)
            reach(support, negation(2 * i), trail->length, ROLE_BACKGROUND);
}

void support_add_premise(Support *support, int premise) {
    const Theory *theory = support->trail->theory;
    const Premise *about = premise_at(theory, premise);
    support->visit++;
    name_premise(support, premise, ROLE_LEADING);
    FOR_EACH (const int, site, about->sites)
        reach_site(support, *site);
    for (int site = 0; about->constraints.count > 0 && site < theory->model->site_count; site++)
        if (has_variables(theory, site))
            reach_site(support, site);
    walk_back(support);
}
