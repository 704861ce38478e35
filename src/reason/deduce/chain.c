/* Failed literals: supposes one thing, and follows what that forces to a contradiction.
 *
 * A supposition takes the same course as before until something is settled that shares a limit with
 * a literal that it set, so its outcome is kept until then. */
#include "reason/deduce/deduce.h"

#include <limits.h>

/* A link is harder to follow than any number of groups are to look at. */
enum { LINK_COST = 100, NO_CHAIN = INT_MAX, UNTRIED = -1, MOST_REMEMBERED = 1 << 21 };

typedef struct {
    int literal, next; /* a list, which ends at 0 */
} Dependent;

/* For one bound on the links. */
typedef struct ChainCache {
    struct ChainCache *next;
    int most_links;
    int *costs;            /* for each literal of a site */
    int *first_dependents; /* for each variable, the suppositions that came to it */
    VECTOR(Dependent) dependents;
    int *limits_seen; /* for each limit, the length of the trail when it last changed */
    int seen;         /* so many of the trail's literals */
} ChainCache;

static int site_literal_count(const Theory *theory) {
    return 2 * theory->first_variables[theory->model->site_count];
}

static void forget_all(const Deducer *deducer, ChainCache *cache) {
    for (int literal = 0; literal < site_literal_count(deducer->theory); literal++)
        cache->costs[literal] = UNTRIED;
    for (int variable = 0; variable < deducer->theory->variables.count; variable++)
        cache->first_dependents[variable] = 0;
    cache->dependents.count = 0;
    PUSH(deducer->scope, cache->dependents, (Dependent){0});
    cache->seen = deducer->trail->length;
}

static void forget_dependents(ChainCache *cache, int literal) {
    int *first = &cache->first_dependents[literal / 2];
    for (; *first != 0; *first = cache->dependents.items[*first].next)
        cache->costs[cache->dependents.items[*first].literal] = UNTRIED;
}

static void forget_changed(const Trail *trail, ChainCache *cache) {
    for (; cache->seen < trail->length; cache->seen++) {
        const int positive = trail->literals[cache->seen] & ~1;
        forget_dependents(cache, positive);
        for (int i = trail->watch_starts[positive]; i < trail->watch_starts[positive + 2]; i++) {
            const int index = trail->watches[i].limit;
            if (cache->limits_seen[index] == trail->length)
                continue;
            cache->limits_seen[index] = trail->length;
            const Limit *limit = limit_at(trail, index);
            forget_dependents(cache, limit->guard);
            for (int j = 0; j < limit->size; j++)
                forget_dependents(cache, limit->literals[j]);
        }
    }
}

static ChainCache *current_cache(Deducer *deducer, int most_links) {
    const Theory *theory = deducer->theory;
    ChainCache *cache = deducer->chain_caches;
    while (cache && cache->most_links != most_links)
        cache = cache->next;
    if (!cache) {
        cache = NEW(deducer->scope, ChainCache);
        *cache = (ChainCache){.next = deducer->chain_caches,
                              .most_links = most_links,
                              .costs = NEW_ARRAY(deducer->scope, int, site_literal_count(theory)),
                              .first_dependents =
                                  NEW_ARRAY(deducer->scope, int, theory->variables.count),
                              .limits_seen = NEW_ARRAY(deducer->scope, int, theory->limits.count)};
        deducer->chain_caches = cache;
    }
    if (cache->dependents.count == 0 || cache->dependents.count >= MOST_REMEMBERED)
        forget_all(deducer, cache);
    forget_changed(deducer->trail, cache);
    return cache;
}

static void add_dependent(Scope *scope, ChainCache *cache, int reached, int supposed) {
    if (cache->dependents.count >= MOST_REMEMBERED)
        return;
    PUSH(scope, cache->dependents, (Dependent){supposed, cache->first_dependents[reached / 2]});
    cache->first_dependents[reached / 2] = cache->dependents.count - 1;
}

static bool is_link(const Trail *trail, int place) {
    const int literal = trail->literals[place];
    return place > trail->settled && !is_auxiliary(trail->theory, literal) &&
           (is_placement(trail->theory, literal) || cut_at(trail, trail->reasons[literal / 2]));
}

static int chain_cost(const Deducer *deducer, int most_links) {
    const Support *support = deducer->support;
    int links = 0, groups = 0;
    FOR_EACH (const int, place, support->links)
        links += is_link(deducer->trail, *place);
    FOR_EACH (const int, premise, support->premises)
        groups += support->roles[*premise] == ROLE_LEADING &&
                  is_group(premise_at(deducer->theory, *premise));
    return links > most_links ? NO_CHAIN : links * LINK_COST + groups;
}

/* Leaves the supposition on the trail. Each link takes a round to clear the way for it, and one to
 * place it. */
static int suppose(Deducer *deducer, int literal, int most_links) {
    trail_set(deducer->trail, literal, BY_CHOICE);
    if (trail_follow(deducer->trail, 2 * most_links + 1))
        return NO_CHAIN;
    support_clear(deducer->support);
    support_add_reason(deducer->support, deducer->trail->broken);
    return chain_cost(deducer, most_links);
}

static void try_literal(Deducer *deducer, ChainCache *cache, int literal) {
    Trail *trail = deducer->trail;
    cache->costs[literal] = suppose(deducer, literal, cache->most_links);
    for (int place = trail->settled; place < trail->length; place++)
        add_dependent(deducer->scope, cache, trail->literals[place], literal);
    FOR_EACH (const int, open, trail->looked_at)
        add_dependent(deducer->scope, cache, *open, literal);
    trail_undo(trail, trail->settled);
}

static bool is_worth_supposing(const Deducer *deducer, int literal) {
    const Theory *theory = deducer->theory;
    if (!is_open(deducer->trail, literal) || !literal_decides(theory, literal))
        return false;
    return !deducer->forced ||
           deducer->forced[literal_site(theory, literal)] != literal_symbol(theory, literal);
}

/* False if the chain has since been lost, which a cut far away can bring about. */
static bool record_chain(Deducer *deducer, int literal, int most_links) {
    Trail *trail = deducer->trail;
    Deduction *found = &deducer->found;
    const bool fails = suppose(deducer, literal, most_links) != NO_CHAIN;
    if (fails) {
        found->technique = TECHNIQUE_CHAIN;
        found->reason = trail->broken;
        PUSH(deducer->scope, found->literals, negation(literal));
        sort_distinct(&deducer->support->links);
        FOR_EACH (const int, place, deducer->support->links) {
            const int forced = trail->literals[*place];
            PUSH(deducer->scope, found->supposed, forced);
            if (is_link(trail, *place))
                PUSH(deducer->scope, found->links,
                     (Consequence){forced, trail->reasons[forced / 2]});
        }
    }
    trail_undo(trail, trail->settled);
    return fails;
}

static int cheapest_literal(Deducer *deducer, ChainCache *cache) {
    int best = NO_LITERAL, best_cost = NO_CHAIN, tried = 0;
    for (int literal = 0; literal < site_literal_count(deducer->theory); literal++) {
        if (cache->costs[literal] >= best_cost || !is_worth_supposing(deducer, literal))
            continue;
        if (cache->costs[literal] == UNTRIED) {
            if (++tried % 16 == 0)
                check_stop(deducer->scope);
            try_literal(deducer, cache, literal);
        }
        if (cache->costs[literal] < best_cost) {
            best = literal;
            best_cost = cache->costs[literal];
        }
    }
    return best;
}

bool deduce_by_chain(Deducer *deducer, int size) {
    ChainCache *cache = current_cache(deducer, size);
    for (;;) {
        const int best = cheapest_literal(deducer, cache);
        if (best == NO_LITERAL || record_chain(deducer, best, size))
            return best != NO_LITERAL;
        cache->costs[best] = NO_CHAIN;
    }
}
