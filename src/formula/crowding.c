#include "formula/crowding.h"

#include "base/wide.h"
#include "formula/conflicts.h"

/* A group with more open cells is rarely crowded by one cell, and slow to examine. A probe looks
 * only at those with so many for each symbol that they need. */
enum { MOST_OPEN = 14, OPEN_PER_NEED_IN_PROBE = 2, MOST_MEMBERS = 64 };

/* Some of a group's cells, a bit for each. */
typedef Word Members;

typedef struct {
    int cell;
    Members touched; /* those that it conflicts with */
} Neighbour;

typedef struct {
    int tally;
    int settled_open, seen_open; /* when it was last examined outside a probe; and at all */
    Ints cells;                  /* that were open at the start */
    Members *touched;            /* for each of those; null until the group is first examined */
    VECTOR(Neighbour) neighbours;
    Word *beside; /* for each word of neighbours and each member, those that conflict with it */
} Quota;

typedef struct {
    Scope *scope;
    Propagator *propagator;
    const Domains *domains;
    const Spare *spares;
    int symbol;
    const Conflicts *conflicts;
    VECTOR(Quota) quotas;
    long long passes;
    Members *touched; /* scratch, for each cell of the grid; all 0 between uses */
} Crowding;

static void find_neighbours(Crowding *crowding, Quota *quota) {
    RESERVE(crowding->scope, quota->neighbours, 4 * quota->cells.count);
    for (int i = 0; i < quota->cells.count; i++)
        FOR_EACH (const int, cell, crowding->conflicts->neighbours[quota->cells.items[i]]) {
            if (!crowding->touched[*cell])
                PUSH(crowding->scope, quota->neighbours, (Neighbour){*cell, 0});
            crowding->touched[*cell] |= (Members)1 << i;
        }
    quota->touched = NEW_ARRAY(crowding->scope, Members, quota->cells.count);
    for (int i = 0; i < quota->cells.count; i++)
        quota->touched[i] = crowding->touched[quota->cells.items[i]];
    const int size = quota->cells.count;
    quota->beside =
        NEW_ARRAY(crowding->scope, Word, words_for_bits(quota->neighbours.count) * size);
    for (int i = 0; i < quota->neighbours.count; i++) {
        Neighbour *neighbour = &quota->neighbours.items[i];
        neighbour->touched = crowding->touched[neighbour->cell];
        crowding->touched[neighbour->cell] = 0;
        for (Members rest = neighbour->touched; rest; rest &= rest - 1)
            quota->beside[i / WORD_BITS * size + __builtin_ctzll(rest)] |= (Word)1 << i % WORD_BITS;
    }
}

/* Members of which no two conflict, as many as are wanted; or none if there is no room. */
static Members find_room(const Quota *quota, Members members, int wanted) {
    if (wanted == 1)
        return members & -members;
    for (Members rest; (rest = members & (members - 1)); members = rest) {
        const Members others =
            find_room(quota, rest & ~quota->touched[__builtin_ctzll(members)], wanted - 1);
        if (others)
            return others | (members & ~rest);
    }
    return 0;
}

static bool is_open(const Crowding *crowding, int cell) {
    return domains_place(crowding->domains, cell, crowding->symbol) == PLACE_OPEN;
}

/* Of one word's worth of the neighbours, those that conflict with any of these members. */
static Word neighbours_of(const Quota *quota, int word, Members members) {
    const Word *beside = quota->beside + word * quota->cells.count;
    Word found = 0;
    for (; members; members &= members - 1)
        found |= beside[__builtin_ctzll(members)];
    return found;
}

/* Only a cell that touches every filling can take all the room, so each that is found clears some
 * suspects. A member that holds the symbol touches none of the others that are left, so it counts.
 */
static bool examine(Crowding *crowding, Quota *quota, int needed) {
    if (!quota->touched)
        find_neighbours(crowding, quota);
    Members open = 0;
    for (int i = quota->cells.count - 1; i >= 0; i--)
        open = 2 * open + is_open(crowding, quota->cells.items[i]);
    const Members first = find_room(quota, open, needed);
    if (!first) {
        propagator_refute(crowding->propagator);
        return true;
    }
    bool found = false;
    for (int word = 0; word * WORD_BITS < quota->neighbours.count; word++) {
        Word suspects = neighbours_of(quota, word, first);
        while (suspects) {
            const Neighbour neighbour =
                quota->neighbours.items[word * WORD_BITS + __builtin_ctzll(suspects)];
            suspects &= suspects - 1;
            if (!is_open(crowding, neighbour.cell))
                continue;
            const Members room = find_room(quota, open & ~neighbour.touched, needed);
            if (room)
                suspects &= neighbours_of(quota, word, room);
            else
                propagator_rule_out(crowding->propagator, neighbour.cell, crowding->symbol);
            found |= !room;
        }
    }
    return found;
}

static long long find_crowded(void *data, bool is_probe) {
    Crowding *crowding = data;
    const int open_per_need = is_probe ? OPEN_PER_NEED_IN_PROBE : MOST_OPEN;
    long long steps = 0;
    FOR_EACH (Quota, quota, crowding->quotas)
        quota->seen_open = quota->settled_open;
    for (bool found = true; found && !crowding->domains->impossible;) {
        found = false;
        check_stop_at(crowding->scope, crowding->passes++);
        steps += crowding->quotas.count;
        FOR_EACH (Quota, quota, crowding->quotas) {
            const Spare spare = crowding->spares[quota->tally];
            const int open = spare_open(spare), needed = spare_needed(spare);
            const int most = min_int(MOST_OPEN, open_per_need * needed);
            if (open > most || open == quota->seen_open || needed <= 0 ||
                crowding->domains->impossible)
                continue;
            quota->seen_open = open;
            quota->settled_open = is_probe ? quota->settled_open : open;
            found |= examine(crowding, quota, needed);
            steps += quota->neighbours.count;
        }
    }
    return steps;
}

static void list_quotas(Crowding *crowding, const Tallies *tallies) {
    for (int index = 0; index < tallies->count; index++) {
        const Tally *tally = &tallies->items[index];
        const Spare spare = crowding->spares[index];
        if (spare_needed(spare) <= 0 || spare_open(spare) > MOST_MEMBERS ||
            (tally->when_cell != ALWAYS && domains_place(crowding->domains, tally->when_cell,
                                                         tally->when_symbol) != PLACE_CERTAIN))
            continue;
        Quota quota = {.tally = index};
        RESERVE(crowding->scope, quota.cells, spare_open(spare));
        for (int i = 0; i < tally->size; i++)
            if (is_open(crowding, tally->cells[i]))
                PUSH(crowding->scope, quota.cells, tally->cells[i]);
        PUSH(crowding->scope, crowding->quotas, quota);
    }
}

Inference crowding_new(Scope *scope, Propagator *propagator, const Domains *domains,
                       const Tallies *tallies) {
    /* With more symbols, the clauses for single groups already make such steps cheap. */
    if (domains->symbol_count != 2 || tallies->count == 0 || domains->impossible)
        return (Inference){0};
    const Tallies open = open_tallies(scope, domains, tallies);
    Crowding *crowding = NEW(scope, Crowding);
    *crowding = (Crowding){scope,
                           propagator,
                           domains,
                           propagator_spares(propagator),
                           tallies->items[0].symbol,
                           .touched = NEW_ARRAY(scope, Members, domains->cell_count)};
    crowding->conflicts = conflicts_new(scope, domains->cell_count, &open, crowding->symbol);
    if (crowding->conflicts->edge_count == 0)
        return (Inference){0};
    list_quotas(crowding, tallies);
    return (Inference){.infer = find_crowded, .data = crowding};
}
