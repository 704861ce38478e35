/* Tallies with no cell in common, such as the rows, bound the total of their symbol. The rows, the
 * columns and the rest must all agree on it. So 20 rows with one each cannot fill 21 columns, and
 * n rows with at most one hold exactly one if the grid holds n. A SAT solver takes exponential
 * time to find either. */
#include "formula/totals.h"

#include "model/bounds.h"

static const GroupKind tilings[] = {GROUP_GRID, GROUP_ROW, GROUP_COLUMN, GROUP_REGION, GROUP_BOX};
enum { TILING_COUNT = COUNT_OF(tilings), WHOLE_GRID = 0 };

/* Tallies of one kind of group. Those of one symbol have no cell in common. */
typedef struct {
    Ints members;
    Bounds *totals; /* for each symbol */
} Family;

/* Boxes of two sizes overlap, so the first to claim a cell keeps it. */
static bool claim_cells(const Tally *tally, const int **owners) {
    if (owners[tally->cells[0]] == tally->cells)
        return true;
    for (int i = 0; i < tally->size; i++)
        if (owners[tally->cells[i]])
            return false;
    for (int i = 0; i < tally->size; i++)
        owners[tally->cells[i]] = tally->cells;
    return true;
}

static Ints find_members(Scope *scope, const Model *model, const Tallies *tallies, const int *kinds,
                         GroupKind kind) {
    const int **owners = NEW_ARRAY(scope, const int *, model->cell_count);
    Ints members = {0};
    for (int i = 0; i < tallies->count; i++) {
        const Tally *tally = &tallies->items[i];
        if (kinds[i] >> kind & 1 && tally->size > 0 && tally->least <= tally->most &&
            claim_cells(tally, owners))
            PUSH(scope, members, i);
    }
    return members;
}

/* A cell outside all the members may hold anything. */
static void add_up(const Model *model, const Tallies *tallies, const Family *family) {
    int filled = 0;
    for (int cell = 0; cell < model->cell_count; cell++)
        filled += model->puzzle->givens[cell] != HOLE;
    for (int symbol = 0; symbol < model->symbols.count; symbol++)
        family->totals[symbol] = (Bounds){0, filled};
    FOR_EACH (const int, member, family->members) {
        const Tally *tally = &tallies->items[*member];
        family->totals[tally->symbol].least += tally->least;
        family->totals[tally->symbol].most -= tally->size - tally->most;
    }
}

static Bounds agreed_total(const Family *families, int count, int symbol) {
    Bounds agreed = families->totals[symbol];
    for (const Family *family = families + 1; family < families + count; family++)
        agreed = bounds_meet(agreed, family->totals[symbol]);
    return agreed;
}

/* A member holds the total, less what the others hold. It may be in several families, so this
 * reads its bounds from `before`, which the totals were added up from. */
static void tighten(Tally *tally, const Tally *before, Bounds own, Bounds agreed) {
    const Bounds tight = tightened_part((Bounds){before->least, before->most}, own, agreed);
    tally->least = max_int(tally->least, min_int(tight.least, tally->size + 1));
    tally->most = min_int(tally->most, max_int(tight.most, -1));
}

static bool tighten_all(Scope *scope, const Family *families, Tallies *tallies) {
    const Tally *before = COPY_ARRAY(scope, tallies->items, tallies->count);
    bool possible = true;
    for (const Family *family = families; family < families + TILING_COUNT; family++)
        FOR_EACH (const int, member, family->members) {
            Tally *tally = &tallies->items[*member];
            tighten(tally, &before[*member], family->totals[tally->symbol],
                    agreed_total(families, TILING_COUNT, tally->symbol));
            possible &= tally->least <= tally->most;
        }
    return possible;
}

static void drop_implied_grids(const Family *families, Tallies *tallies, const int *kinds) {
    int kept = 0;
    for (int i = 0; i < tallies->count; i++) {
        const Tally *tally = &tallies->items[i];
        if (kinds[i] == 1 << GROUP_GRID) {
            const Bounds implied = agreed_total(families + 1, TILING_COUNT - 1, tally->symbol);
            if (tally->least <= implied.least && implied.most <= tally->most)
                continue;
        }
        tallies->items[kept++] = *tally;
    }
    tallies->count = kept;
}

/* Where every family gives the same totals, as in most puzzles, there is nothing to learn. */
static bool families_differ(const Model *model, const Family *families) {
    for (int symbol = 0; symbol < model->symbols.count; symbol++) {
        const Bounds agreed = agreed_total(families, TILING_COUNT, symbol);
        for (const Family *family = families; family < families + TILING_COUNT; family++)
            if (family->members.count > 0 && (family->totals[symbol].least != agreed.least ||
                                              family->totals[symbol].most != agreed.most))
                return true;
    }
    return false;
}

void tighten_by_totals(Scope *scope, const Model *model, Tallies *tallies, const int *kinds) {
    Family families[TILING_COUNT];
    int present = 0;
    for (int i = 0; i < tallies->count; i++)
        present |= kinds[i];
    for (int i = 0; i < TILING_COUNT; i++) {
        families[i] = (Family){present >> tilings[i] & 1
                                   ? find_members(scope, model, tallies, kinds, tilings[i])
                                   : (Ints){0},
                               NEW_ARRAY(scope, Bounds, model->symbols.count)};
        add_up(model, tallies, &families[i]);
    }
    if (families_differ(model, families) && !tighten_all(scope, families, tallies))
        return;
    if (families[WHOLE_GRID].members.count == 0)
        return;
    for (int i = 0; i < TILING_COUNT; i++)
        add_up(model, tallies, &families[i]);
    drop_implied_grids(families, tallies, kinds);
}
