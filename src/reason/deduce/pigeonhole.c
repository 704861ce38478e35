/* Hall sets. Some groups that share no place need n symbols between them, and all their places lie
 * in other groups that have room for only n. Then that room is spoken for, and those have none
 * left for their remaining places. With room for fewer than n, there is no solution.
 *
 * Regions within rows are of this form. So are Sudoku's pointing pairs and fish and, since a cell
 * is a group with room for one symbol, its naked and hidden subsets. */
#include "reason/deduce/deduce.h"

enum { MOST_FAMILIES = 16, MOST_GROUPS = 24, MOST_VISITS = 20000, CELL_KIND = -1 };

/* Limits of one kind and direction, no two of which share a variable. */
typedef struct {
    int kind;
    bool is_lower;
    Ints limits;
    int *owners; /* for each variable, or NO_LIMIT */
} Family;

typedef struct Families {
    Family items[MOST_FAMILIES];
    int count;
    bool *taken; /* for each limit: it is in the sets at hand, or has been tried there */
    Ints tried;
} Families;

typedef struct {
    Deducer *deducer;
    const Family *demand, *supply;
    int size, visits;
    bool wants_contradiction;
} Search;

static bool can_join(const Family *family, const Limit *limit, int kind) {
    if (family->kind != kind || family->is_lower != limit->is_lower)
        return false;
    for (int i = 0; i < limit->size; i++)
        if (family->owners[limit->literals[i] / 2] != NO_LIMIT)
            return false;
    return true;
}

static void join_family(Deducer *deducer, int limit, int kind) {
    Families *families = deducer->families;
    const Limit *joining = limit_at(deducer->trail, limit);
    int index = 0;
    while (index < families->count && !can_join(&families->items[index], joining, kind))
        index++;
    if (index == MOST_FAMILIES)
        return;
    Family *family = &families->items[index];
    if (index == families->count) {
        *family = (Family){.kind = kind, .is_lower = joining->is_lower};
        family->owners =
            new_filled_ints(deducer->scope, deducer->theory->variables.count, NO_LIMIT);
        families->count++;
    }
    PUSH(deducer->scope, family->limits, limit);
    for (int i = 0; i < joining->size; i++)
        family->owners[joining->literals[i] / 2] = limit;
}

static void find_families(Deducer *deducer) {
    const Theory *theory = deducer->theory;
    deducer->families = NEW(deducer->scope, Families);
    deducer->families->taken = NEW_ARRAY(deducer->scope, bool, theory->limits.count);
    for (int limit = 0; limit < theory->limits.count; limit++) {
        const Limit *own = &theory->limits.items[limit];
        if (own->premise == NO_PREMISE)
            join_family(deducer, limit, CELL_KIND);
        else if (deducer->trail->active[limit] && own->kind == LIMIT_COUNT &&
                 own->guard == ALWAYS_TRUE && is_group(premise_at(theory, own->premise)))
            join_family(deducer, limit, (int)premise_at(theory, own->premise)->group->kind);
    }
}

/* Adds the supplies that cover its places. False if there are none, or too many. */
static bool cover(Search *search, int demand, int *room) {
    Deducer *deducer = search->deducer;
    Ints *supplies = &deducer->found.supplies;
    const Limit *covered = limit_at(deducer->trail, demand);
    for (int i = 0; i < covered->size; i++) {
        if (!is_open(deducer->trail, covered->literals[i]))
            continue;
        const int supply = search->supply->owners[covered->literals[i] / 2];
        if (supply != NO_LIMIT && deducer->families->taken[supply])
            continue;
        if (supply == NO_LIMIT || supplies->count == search->size)
            return false;
        PUSH(deducer->scope, *supplies, supply);
        deducer->families->taken[supply] = true;
        *room += limit_room(deducer->trail, supply);
    }
    return true;
}

static void release(Families *families, Ints *limits, int kept) {
    while (limits->count > kept)
        families->taken[limits->items[--limits->count]] = false;
}

static bool rule_out_the_rest(Search *search) {
    Deducer *deducer = search->deducer;
    FOR_EACH (const int, supply, deducer->found.supplies) {
        const Limit *full = limit_at(deducer->trail, *supply);
        for (int i = 0; i < full->size; i++)
            if (is_open(deducer->trail, full->literals[i]) &&
                !has_int(deducer->found.demands, search->demand->owners[full->literals[i] / 2]))
                PUSH(deducer->scope, deducer->found.literals, negation(full->literals[i]));
    }
    return deducer->found.literals.count > 0;
}

static bool add_demand(Search *search, int demand, int need, int room);

/* Tries each demand that could use the room left over. */
static bool add_neighbour(Search *search, int need, int room) {
    Deducer *deducer = search->deducer;
    Families *families = deducer->families;
    const int tried = families->tried.count;
    bool found = false;
    for (int i = 0; !found && i < deducer->found.supplies.count; i++) {
        const Limit *supply = limit_at(deducer->trail, deducer->found.supplies.items[i]);
        for (int j = 0; !found && j < supply->size; j++) {
            const int demand = search->demand->owners[supply->literals[j] / 2];
            if (demand != NO_LIMIT && is_open(deducer->trail, supply->literals[j]) &&
                !families->taken[demand])
                found = add_demand(search, demand, need, room);
        }
    }
    release(families, &families->tried, tried);
    return found;
}

/* The demand stays taken, so that the caller's later sets, which lack it, are all new. */
static bool add_demand(Search *search, int demand, int need, int room) {
    Deducer *deducer = search->deducer;
    Deduction *found = &deducer->found;
    const int supplies = found->supplies.count, own_need = limit_need(deducer->trail, demand);
    PUSH(deducer->scope, deducer->families->tried, demand);
    deducer->families->taken[demand] = true;
    if (own_need <= 0 || ++search->visits > MOST_VISITS)
        return false;
    need += own_need;
    PUSH(deducer->scope, found->demands, demand);
    if (cover(search, demand, &room)) {
        if (need > room ||
            (need == room && !search->wants_contradiction && rule_out_the_rest(search)))
            return true;
        if ((need < room || search->wants_contradiction) &&
            found->demands.count < search->size + search->wants_contradiction &&
            add_neighbour(search, need, room))
            return true;
    }
    found->demands.count--;
    release(deducer->families, &found->supplies, supplies);
    return false;
}

static bool search_in_families(Search *search) {
    Families *families = search->deducer->families;
    Deduction *deduction = &search->deducer->found;
    bool found = false;
    deduction->demands.count = deduction->supplies.count = 0;
    for (int i = 0; !found && i < search->demand->limits.count; i++) {
        search->visits = min_int(search->visits, MOST_VISITS - search->size * search->size);
        found = add_demand(search, search->demand->limits.items[i], 0, 0);
    }
    release(families, &families->tried, 0);
    FOR_EACH (const int, supply, deduction->supplies)
        families->taken[*supply] = false;
    return found;
}

/* The last families come first: regions and boxes are where players look. */
static bool search_at_size(Deducer *deducer, int size, bool wants_contradiction) {
    const Families *families = deducer->families;
    check_stop(deducer->scope);
    for (int i = families->count - 1; i >= 0; i--)
        for (int j = 0; families->items[i].is_lower && j < families->count; j++) {
            Search search = {deducer, &families->items[i], &families->items[j], size,
                             .wants_contradiction = wants_contradiction};
            if (!search.supply->is_lower && search_in_families(&search))
                return true;
        }
    return false;
}

static bool search_up_to(Deducer *deducer, int most, bool wants_contradiction) {
    Deduction *found = &deducer->found;
    if (!deducer->families)
        find_families(deducer);
    int size = 1;
    while (size <= most && !search_at_size(deducer, size, wants_contradiction))
        size++;
    if (size > most)
        return false;
    found->technique = TECHNIQUE_PIGEONHOLE;
    sort_distinct(&found->literals);
    sort_distinct(&found->demands);
    sort_distinct(&found->supplies);
    FOR_EACH (const int, demand, found->demands)
        support_add_reason(deducer->support, *demand);
    FOR_EACH (const int, supply, found->supplies)
        support_add_reason(deducer->support, *supply);
    return true;
}

bool deduce_by_pigeonhole(Deducer *deducer, int size) {
    return search_up_to(deducer, size, false);
}

bool deduce_overcrowding(Deducer *deducer) {
    return !is_broken(deducer->trail) && search_up_to(deducer, MOST_GROUPS, true);
}
