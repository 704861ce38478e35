/* The statements. */
#include "support/reference.h"

static bool uses_value(const Reference *world, const Node *node, int kind, bool is_each,
                       unsigned at_clue);

static bool move_uses_value(const Reference *world, const RefMove *move, int kind, bool is_each,
                            unsigned at_clue) {
    for (int i = 0; i < move->part_count && !move->test; i++)
        if (move_uses_value(world, &move->parts[i], kind, is_each, at_clue))
            return true;
    return uses_value(world, move->rows, kind, is_each, at_clue) ||
           uses_value(world, move->columns, kind, is_each, at_clue) ||
           uses_value(world, move->until, kind, is_each, at_clue << 1) ||
           uses_value(world, move->where, kind, is_each, at_clue << 1);
}

/* Bit n of `at_clue` says that the cell n levels out is the clue's own. */
static bool uses_value(const Reference *world, const Node *node, int kind, bool is_each,
                       unsigned at_clue) {
    if (!node || node->sense == sense_count_each || node->sense == sense_other)
        return false;
    if (node->sense == sense_clue && is(node->word, "value") && node->number == kind)
        return world->placements.items[kind] != ON_CELL || (at_clue & 1);
    const unsigned by_shift[] = {at_clue >> 1 | 1U << 31, at_clue,
                                 at_clue << 1 | (is_each && !node->move.word)};
    for (int i = 0; i < MOST_KIDS; i++)
        if (uses_value(world, node->kids[i], kind, is_each, by_shift[node->shifts[i] + 1]))
            return true;
    return move_uses_value(world, &node->move, kind, is_each, at_clue);
}

static bool passes(const Node *const tests[2], const Spot *spot, const Clue *clue) {
    for (int i = 0; i < 2 && tests[i]; i++) {
        const bool is_left_out =
            clue && clue->value_count == 0 &&
            uses_value(spot->world, tests[i], clue->kind, spot->clue != NULL, ~0U);
        if (!is_left_out && !read_node(tests[i], spot).number)
            return false;
    }
    return true;
}

static Spot top_of(const RefGroup *group, const Spot *spot) {
    return (Spot){spot->world,  spot->grid,  spot->for_value,    spot->for_side,
                  &group->list, group->clue, .cell = group->cell};
}

static int count_failing(const RefGroups *which, const Node *const tests[2], const Spot *spot,
                         int *count) {
    RefGroup groups[MOST_GROUPS];
    int failing = 0;
    *count = ref_groups(spot, which, groups);
    for (int i = 0; i < *count; i++) {
        const Spot top = top_of(&groups[i], spot);
        failing += !passes(tests, &top, top.clue);
    }
    return failing;
}

Maybe sense_count_each(const Node *node, const Spot *spot) {
    int count;
    const int failing = count_failing(&node->groups, node->kids, spot, &count);
    return just(count - failing);
}

static bool each_passes(const RefStatement *statement, const Spot *spot) {
    for (int i = 0, count; i < 2 && statement->groups[i].word; i++)
        if (count_failing(&statement->groups[i], statement->tests, spot, &count) > 0)
            return false;
    return true;
}

static bool leads_to(const RefStatement *statement, Spot from, const CellList *to) {
    for (int i = 0; i < from.group->count; i++) {
        from.cell = from.group->cells[i];
        const CellList reached = ref_reach(statement->moves, move_count(statement), &from);
        for (int j = 0; j < reached.count; j++)
            if (has_cell(to, reached.cells[j]))
                return true;
    }
    return false;
}

static bool each_two_pass(const RefStatement *statement, const Spot *spot) {
    RefGroup groups[MOST_GROUPS];
    const int count = ref_groups(spot, statement->groups, groups);
    for (int i = 0; i < count; i++)
        for (int j = 0; j < count; j++) {
            Spot first = top_of(&groups[i], spot);
            const Spot second = top_of(&groups[j], spot);
            first.second = &second;
            if (i != j && (!move_count(statement) || leads_to(statement, first, second.group)) &&
                !passes(statement->tests, &first, first.clue))
                return false;
        }
    return true;
}

static bool all_around_pass(const RefStatement *statement, Spot spot) {
    const Node *subject = statement->subjects[0];
    const bool is_clue = subject && subject->sense == sense_clue;
    for (spot.cell = 0; spot.cell < spot.world->cell_count; spot.cell++) {
        if ((ref_is_hole(spot.world, spot.cell) && !is_clue) ||
            (subject && !read_node(subject, &spot).number))
            continue;
        const Clue *clue =
            is_clue ? ref_clue_at(spot.world, (int)subject->number, spot.cell) : NULL;
        const CellList reached = ref_reach(statement->moves, move_count(statement), &spot);
        Spot top = spot;
        top.group = &reached;
        if (!passes(statement->tests, &top, clue))
            return false;
    }
    return true;
}

static bool is_loop(const Spot *spot) {
    const Parts parts = parts_of_lines(spot);
    for (int point = 0; point < MOST_POINTS; point++)
        if (parts.part[point] && parts.degree[point] != 2)
            return false;
    for (int site = spot->world->first_line; site < spot->world->first_border; site++)
        if (spot->grid[site] > 1)
            return false;
    return count_parts(&parts) == 1;
}

static Parts parts_in(const RefStatement *statement, const Spot *spot) {
    if (!statement->subjects[0])
        return parts_of_lines(spot);
    const CellList cells = ref_cells_where(statement->subjects[0], *spot);
    return parts_of_cells(spot, &cells, statement->moves, move_count(statement));
}

/* No border lies inside a piece. */
static bool is_division(const Spot *spot) {
    const Reference *world = spot->world;
    const Parts parts = parts_of_pieces(spot);
    for (int site = world->first_border; site < world->site_count; site++) {
        const int *cells = world->sites[site].cells;
        if (spot->grid[site] == 1 && parts.part[cells[0]] == parts.part[cells[1]])
            return false;
    }
    return true;
}

typedef struct {
    CellList choices[MOST_CELLS];
    bool is_wanted[MOST_CELLS], is_tried[MOST_CELLS];
    int suitor[MOST_CELLS]; /* from 1 */
} Pairing;

static bool find_partner(Pairing *pairing, int cell) {
    for (int i = 0; i < pairing->choices[cell].count; i++) {
        const int other = pairing->choices[cell].cells[i];
        if (!pairing->is_wanted[other] || pairing->is_tried[other])
            continue;
        pairing->is_tried[other] = true;
        if (!pairing->suitor[other] || find_partner(pairing, pairing->suitor[other] - 1)) {
            pairing->suitor[other] = cell + 1;
            return true;
        }
    }
    return false;
}

static bool pair_off(const RefStatement *statement, Spot spot) {
    const CellList suitors = ref_cells_where(statement->subjects[0], spot);
    const CellList wanted = ref_cells_where(statement->subjects[1], spot);
    Pairing pairing = {0};
    for (int i = 0; i < wanted.count; i++)
        pairing.is_wanted[wanted.cells[i]] = true;
    for (int i = 0; i < suitors.count; i++) {
        spot.cell = suitors.cells[i];
        pairing.choices[spot.cell] = ref_reach(statement->moves, 1, &spot);
        memset(pairing.is_tried, 0, sizeof pairing.is_tried);
        if (!find_partner(&pairing, spot.cell))
            return false;
    }
    return suitors.count == wanted.count;
}

static bool are_rows_distinct(const Spot *spot) {
    const int width = spot->world->width;
    for (int row = 0; row < spot->world->height; row++)
        for (int other = 0; other < row; other++)
            if (!memcmp(spot->grid + row * width, spot->grid + other * width,
                        (size_t)width * sizeof(int)))
                return false;
    return true;
}

Maybe ref_objective(const Reference *world, const RefStatement *statement, const int *grid) {
    const CellList group = ref_all_cells(world);
    return read_node(statement->subjects[0], &(Spot){world, grid, .group = &group});
}

static bool holds_at(const RefStatement *statement, Spot spot) {
    const char *word = statement->word;
    if (is(word, "each"))
        return each_passes(statement, &spot);
    if (is(word, "each two"))
        return each_two_pass(statement, &spot);
    if (is(word, "around"))
        return all_around_pass(statement, spot);
    if (is(word, "connected") || is(word, "acyclic")) {
        const Parts parts = parts_in(statement, &spot);
        return is(word, "acyclic") ? !parts.has_cycle : count_parts(&parts) <= 1;
    }
    if (is(word, "loop"))
        return is_loop(&spot);
    if (is(word, "pieces"))
        return is_division(&spot);
    if (is(word, "match"))
        return pair_off(statement, spot);
    if (is(word, "distinct"))
        return are_rows_distinct(&spot);
    return ref_objective(spot.world, statement, spot.grid).exists;
}

bool ref_obeys(const Reference *world, const RefStatement *statement, const int *grid) {
    const CellList group = ref_all_cells(world);
    for (int value = statement->for_first; value <= statement->for_last; value++)
        for (int side = 0; side < (statement->is_for_sides ? DIRECTIONS : 1); side++)
            if (!holds_at(statement, (Spot){world, grid, value, (Direction)side, .group = &group}))
                return false;
    return true;
}
