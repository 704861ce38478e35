/* Looks at sets of so many groups that bear on each other, those with the least left open first,
 * for something that all their fillings agree on. */
#include "base/random.h"
#include "reason/deduce/deduce.h"

#include <stdlib.h>

enum {
    MOST_FILLED_GROUPS = 4,
    MOST_OPEN_GROUPS = 1024,
    MOST_LISTED_SETS = 40000,
    MOST_EXAMINED_SETS = 1500,
    MEMORY_SLOTS = 1 << 13,
};

/* Remembers the sets that had nothing to say, until one of their groups changes. */
typedef struct CaseCache {
    uint64_t barren[MEMORY_SLOTS];
    bool looks_outside; /* so a change elsewhere may matter too */
} CaseCache;

typedef struct {
    int weight;
    short members[MOST_FILLED_GROUPS];
} Set;

typedef struct {
    Scope *scope;
    Deducer *deducer;
    VECTOR(OpenGroup) groups;
    uint64_t *states; /* of each group, hashed */
    bool *touching;   /* for each two groups */
    bool *taken;
    Ints tried;
    int size;
    VECTOR(Set) sets;
} Survey;

/* A local limit that only forbids has had its whole effect once the singles are taken. */
static bool looks_outside_groups(const Theory *theory) {
    FOR_EACH (const Limit, limit, theory->limits)
        if (limit->premise != NO_PREMISE && limit->most > 0 &&
            !is_major(premise_at(theory, limit->premise)))
            return true;
    return theory->connections.count > 0 || theory->area_bounds.count > 0;
}

static int compare_groups(const void *left, const void *right) {
    const OpenGroup *a = left, *b = right;
    return a->literals.count != b->literals.count ? a->literals.count - b->literals.count
                                                  : b->premise - a->premise;
}

static void find_open_groups(Survey *survey) {
    const Trail *trail = survey->deducer->trail;
    for (int premise = 0; premise < trail->theory->premises.count; premise++) {
        if (!trail->allowed[premise] || !is_major(premise_at(trail->theory, premise)))
            continue;
        const OpenGroup group = open_group(survey->scope, trail, premise);
        if (group.literals.count > 0 && group.literals.count <= MOST_OPEN_VARIABLES &&
            survey->groups.count < MOST_OPEN_GROUPS)
            PUSH(survey->scope, survey->groups, group);
    }
    if (survey->groups.count > 0)
        qsort(survey->groups.items, (size_t)survey->groups.count, sizeof(OpenGroup),
              compare_groups);
    survey->states = NEW_ARRAY(survey->scope, uint64_t, survey->groups.count);
    for (int i = 0; i < survey->groups.count; i++) {
        const OpenGroup *group = &survey->groups.items[i];
        const int outside = survey->deducer->case_cache->looks_outside ? trail->length : 0;
        survey->states[i] = hash_add(hash_add(0, (uint64_t)group->premise), (uint64_t)outside);
        FOR_EACH (const int, literal, group->literals)
            survey->states[i] = hash_add(survey->states[i], (uint64_t)*literal);
    }
}

/* Stamps the variables that share a local limit with this literal. */
static void stamp_neighbours(const Trail *trail, int literal, int *stamps, int stamp) {
    for (int i = trail->watch_starts[literal]; i < trail->watch_starts[literal + 1]; i++) {
        const Limit *limit = limit_at(trail, trail->watches[i].limit);
        if (!trail->active[trail->watches[i].limit] || limit->kind == LIMIT_CLAUSE)
            continue;
        stamps[limit->guard / 2] = stamp;
        for (int j = 0; (!trail->watches[i].counts || limit->most > 0) && j < limit->size; j++)
            stamps[limit->literals[j] / 2] = stamp;
    }
}

static void find_touching(Survey *survey) {
    const Trail *trail = survey->deducer->trail;
    const int count = survey->groups.count;
    int *stamps = new_filled_ints(survey->scope, trail->theory->variables.count, -1);
    survey->touching = NEW_ARRAY(survey->scope, bool, count *count);
    for (int i = 0; i < count; i++) {
        check_stop(survey->scope);
        FOR_EACH (const int, literal, survey->groups.items[i].literals) {
            stamps[*literal / 2] = i;
            stamp_neighbours(trail, *literal, stamps, i);
            stamp_neighbours(trail, negation(*literal), stamps, i);
        }
        for (int j = 0; j < count; j++)
            FOR_EACH (const int, literal, survey->groups.items[j].literals)
                survey->touching[i * count + j] |= stamps[*literal / 2] == i;
    }
}

static bool touches(const Survey *survey, const Set *set, int members, int group) {
    for (int i = 0; i < members; i++)
        if (survey->touching[set->members[i] * survey->groups.count + group])
            return true;
    return members == 0;
}

/* A group stays taken after its turn, so that no set is listed twice. */
static void list_sets(Survey *survey, Set set, int members) {
    if (members == survey->size) {
        PUSH(survey->scope, survey->sets, set);
        return;
    }
    const int tried = survey->tried.count;
    for (int i = 0; i < survey->groups.count && survey->sets.count < MOST_LISTED_SETS; i++) {
        if (survey->taken[i] || !touches(survey, &set, members, i))
            continue;
        survey->taken[i] = true;
        PUSH(survey->scope, survey->tried, i);
        Set larger = set;
        larger.members[members] = (short)i;
        larger.weight += survey->groups.items[i].literals.count;
        list_sets(survey, larger, members + 1);
    }
    while (survey->tried.count > tried)
        survey->taken[survey->tried.items[--survey->tried.count]] = false;
}

static int compare_sets(const void *left, const void *right) {
    const Set *a = left, *b = right;
    int order = a->weight - b->weight;
    for (int i = 0; order == 0 && i < MOST_FILLED_GROUPS; i++)
        order = a->members[i] - b->members[i];
    return order;
}

static bool examine(const Survey *survey, const Set *set) {
    CaseCache *cache = survey->deducer->case_cache;
    uint64_t state = 0;
    OpenGroup groups[MOST_FILLED_GROUPS];
    for (int i = 0; i < survey->size; i++) {
        groups[i] = survey->groups.items[set->members[i]];
        state += survey->states[set->members[i]];
    }
    uint64_t *slot = &cache->barren[state % MEMORY_SLOTS];
    if (*slot != state && deduce_from_fillings(survey->deducer, groups, survey->size))
        return true;
    *slot = state;
    return false;
}

static bool examine_sets(Survey *survey) {
    if (survey->size > 1)
        find_touching(survey);
    survey->taken = NEW_ARRAY(survey->scope, bool, survey->groups.count);
    list_sets(survey, (Set){0}, 0);
    if (survey->sets.count > 0)
        qsort(survey->sets.items, (size_t)survey->sets.count, sizeof(Set), compare_sets);
    for (int i = 0; i < min_int(survey->sets.count, MOST_EXAMINED_SETS); i++)
        if (examine(survey, &survey->sets.items[i]))
            return true;
    return false;
}

static bool some_group_needs_several(const Trail *trail) {
    for (int limit = 0; limit < trail->theory->limits.count; limit++)
        if (limit_at(trail, limit)->is_lower && limit_need(trail, limit) > 1)
            return true;
    return false;
}

/* Where every group needs just one more symbol, a chain says the same more plainly. */
bool deduce_by_cases(Deducer *deducer, int size) {
    if (!deducer->case_cache) {
        deducer->case_cache = NEW(deducer->scope, CaseCache);
        deducer->case_cache->looks_outside = looks_outside_groups(deducer->theory);
    }
    if (size > 1 && !deducer->case_cache->looks_outside &&
        !some_group_needs_several(deducer->trail))
        return false;
    Survey survey = {.scope = scope_open(deducer->scope), .deducer = deducer, .size = size};
    find_open_groups(&survey);
    heed_major_premises(deducer->trail, false);
    const bool found = examine_sets(&survey);
    heed_major_premises(deducer->trail, true);
    scope_close(survey.scope);
    deducer->found.technique = TECHNIQUE_CASES;
    return found;
}
