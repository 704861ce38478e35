#include "formula/crowding.h"

#include "formula/conflicts.h"

#include <stdint.h>

/* A larger group is rarely crowded by one cell, and slow to examine. */
enum { LARGEST_GROUP = 14 };

/* Some of a group's cells, a bit for each. */
typedef uint32_t Members;

typedef struct {
    Propagator *propagator;
    const Domains *domains;
    Members *touched; /* for each cell of the grid, the members that it conflicts with */
    int *touching;    /* the cells for which that is not 0 */
} Crowding;

/* Whether `wanted` of the members are free of conflicts with one another. */
static bool has_room(const Crowding *crowding, const int *cells, Members members, int wanted) {
    if (wanted == 1)
        return members != 0;
    for (int left = __builtin_popcount(members); left >= wanted; left--) {
        const int cell = cells[__builtin_ctz(members)];
        members &= members - 1;
        if (has_room(crowding, cells, members & ~crowding->touched[cell], wanted - 1))
            return true;
    }
    return false;
}

/* Returns whether it ruled anything out. */
static bool examine(Crowding *crowding, const Conflicts *conflicts, const Tally *tally) {
    const Members all = ((Members)1 << tally->size) - 1;
    int count = 0;
    bool found = false;
    for (int i = 0; i < tally->size; i++)
        FOR_EACH (const int, neighbour, conflicts->neighbours[tally->cells[i]]) {
            if (!crowding->touched[*neighbour])
                crowding->touching[count++] = *neighbour;
            crowding->touched[*neighbour] |= (Members)1 << i;
        }
    /* A member that holds the symbol touches none of the others that are left, so it counts. */
    for (int i = 0; i < count; i++) {
        const int cell = crowding->touching[i];
        if (domains_place(crowding->domains, cell, tally->symbol) == PLACE_OPEN &&
            !has_room(crowding, tally->cells, all & ~crowding->touched[cell], tally->least)) {
            propagator_rule_out(crowding->propagator, cell, tally->symbol);
            found = true;
        }
    }
    for (int i = 0; i < count; i++)
        crowding->touched[crowding->touching[i]] = 0;
    return found;
}

/* `last_size` is how many open cells it had when it was last examined. */
static bool examine_if_changed(Crowding *crowding, const Conflicts *conflicts, Tally tally,
                               int *last_size) {
    if (tally.when_cell != ALWAYS &&
        domains_place(crowding->domains, tally.when_cell, tally.when_symbol) != PLACE_CERTAIN)
        return false;
    int cells[LARGEST_GROUP], size = 0;
    for (int i = 0; i < tally.size; i++) {
        const Place place = domains_place(crowding->domains, tally.cells[i], tally.symbol);
        tally.least -= place == PLACE_CERTAIN;
        if (place == PLACE_OPEN && size == LARGEST_GROUP)
            return false;
        if (place == PLACE_OPEN)
            cells[size++] = tally.cells[i];
    }
    if (tally.least <= 0 || size == *last_size)
        return false;
    tally.cells = cells;
    tally.size = *last_size = size;
    return examine(crowding, conflicts, &tally);
}

void propagate_crowding(Scope *scope, Propagator *propagator, const Domains *domains,
                        const Tallies *tallies) {
    /* With more symbols, the clauses for single groups already make such steps cheap. */
    if (domains->symbol_count != 2 || tallies->count == 0 || domains->impossible)
        return;
    Scope *scratch = scope_open(scope);
    const Tallies open = open_tallies(scratch, domains, tallies);
    const Conflicts *conflicts =
        conflicts_new(scratch, domains->cell_count, &open, tallies->items[0].symbol);
    Crowding crowding = {propagator, domains, NEW_ARRAY(scratch, Members, domains->cell_count),
                         NEW_ARRAY(scratch, int, domains->cell_count)};
    int *last_sizes = NEW_ARRAY(scratch, int, open.count);
    for (bool found = conflicts->edge_count > 0; found;) {
        found = false;
        for (int i = 0; i < open.count && !domains->impossible; i++) {
            check_stop_at(scope, i);
            if (open.items[i].least > 0)
                found |= examine_if_changed(&crowding, conflicts, open.items[i], &last_sizes[i]);
        }
    }
    scope_close(scratch);
}
