#include "formula/crowding.h"

#include "formula/conflicts.h"

#include <stdint.h>

/* A larger group is rarely crowded by one cell, and slow to examine. */
enum { LARGEST_GROUP = 14 };

/* Some of a group's cells, a bit for each. */
typedef uint32_t Members;

typedef struct {
    Domains *domains;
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

static void examine(Crowding *crowding, const Conflicts *conflicts, const Tally *tally) {
    const Members all = ((Members)1 << tally->size) - 1;
    int count = 0;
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
            !has_room(crowding, tally->cells, all & ~crowding->touched[cell], tally->least))
            domains_rule_out(crowding->domains, cell, tally->symbol);
    }
    for (int i = 0; i < count; i++)
        crowding->touched[crowding->touching[i]] = 0;
}

void propagate_crowding(Scope *scope, const Model *model, Domains *domains, Tallies *tallies) {
    /* With more symbols, the clauses for single groups already make such steps cheap. */
    if (model->symbols.count != 2 || tallies->count == 0 || domains->impossible)
        return;
    Scope *scratch = scope_open(scope);
    const Conflicts *conflicts =
        conflicts_new(scratch, model->cell_count, tallies, tallies->items[0].symbol);
    Crowding crowding = {domains, NEW_ARRAY(scratch, Members, model->cell_count),
                         NEW_ARRAY(scratch, int, model->cell_count)};
    while (!domains->impossible && conflicts->edge_count > 0) {
        for (int i = 0; i < tallies->count; i++) {
            const Tally *tally = &tallies->items[i];
            check_stop_at(scope, i);
            if (tally->when_cell == ALWAYS && tally->least > 0 && tally->size <= LARGEST_GROUP)
                examine(&crowding, conflicts, tally);
        }
        if (!domains->changed)
            break;
        propagate(scope, domains, tallies);
    }
    scope_close(scratch);
}
