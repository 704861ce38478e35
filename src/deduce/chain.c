/* Failed literals: supposes one thing, and follows what that forces to a contradiction. */
#include "deduce/deduce.h"

#include <limits.h>

/* A link is harder to follow than any number of groups are to look at. */
enum { LINK_COST = 100, NO_CHAIN = INT_MAX };

static bool is_link(const Trail *trail, int place) {
    return place > trail->settled && is_placement(trail->theory, trail->literals[place]);
}

static int chain_cost(const Deducer *deducer, int most_links) {
    const Support *support = deducer->support;
    int links = 0, groups = 0;
    FOR_EACH (const int, place, support->links)
        links += is_link(deducer->trail, *place);
    FOR_EACH (const int, premise, support->premises)
        groups += support->roles[*premise] == ROLE_LEADING &&
                  is_major(&deducer->theory->premises.items[*premise]);
    return links > most_links ? NO_CHAIN : links * LINK_COST + groups;
}

/* Leaves the supposition on the trail. Each link takes a round to clear the way for it, and one to
 * place it. */
static int suppose(Deducer *deducer, int literal, int most_links) {
    trail_set(deducer->trail, literal, BY_CHOICE);
    if (trail_follow(deducer->trail, 2 * most_links + 1))
        return NO_CHAIN;
    support_clear(deducer->support);
    support_add_contradiction(deducer->support);
    return chain_cost(deducer, most_links);
}

static bool is_worth_supposing(const Deducer *deducer, int literal) {
    const Theory *theory = deducer->theory;
    if (!is_open(deducer->trail, literal) || !literal_decides(theory, literal))
        return false;
    return !deducer->forced ||
           deducer->forced[literal_cell(theory, literal)] != literal_symbol(theory, literal);
}

static void record_chain(Deducer *deducer, int literal, int most_links) {
    Trail *trail = deducer->trail;
    Deduction *found = &deducer->found;
    suppose(deducer, literal, most_links);
    found->technique = TECHNIQUE_CHAIN;
    found->limit = trail->broken_limit;
    found->pair = trail->broken_pair;
    PUSH(deducer->scope, found->literals, negation(literal));
    sort_distinct(&deducer->support->links);
    FOR_EACH (const int, place, deducer->support->links)
        if (is_link(trail, *place))
            PUSH(deducer->scope, found->links,
                 (Link){trail->literals[*place], trail->reasons[trail->literals[*place] / 2]});
    trail_undo(trail, trail->settled);
}

bool deduce_by_chain(Deducer *deducer, int size) {
    int best = NO_LITERAL, best_cost = NO_CHAIN, tried = 0;
    for (int literal = 0; literal < deducer->theory->always; literal++) {
        if (!is_worth_supposing(deducer, literal))
            continue;
        if (++tried % 16 == 0)
            check_stop(deducer->scope);
        const int cost = suppose(deducer, literal, size);
        trail_undo(deducer->trail, deducer->trail->settled);
        if (cost < best_cost) {
            best = literal;
            best_cost = cost;
        }
    }
    if (best != NO_LITERAL)
        record_chain(deducer, best, size);
    return best != NO_LITERAL;
}
