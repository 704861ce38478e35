/* The cells of a clue, and those that a move reaches. */
#include "support/reference.h"

static bool belongs_to_clue(const Reference *world, const Clue *clue, int cell) {
    const int row = cell / world->width, column = cell % world->width;
    const int corner_row = clue->place / (world->width + 1);
    const int corner_column = clue->place % (world->width + 1);
    switch (world->placements.items[clue->kind]) {
    case ON_CORNER:
        return (row == corner_row || row == corner_row - 1) &&
               (column == corner_column || column == corner_column - 1);
    case ON_REGION:
        return world->puzzle->regions[cell] == world->puzzle->regions[clue->place];
    case ON_SIDE:
        return clue->place == (clue->side <= DIRECTION_DOWN ? column : row);
    case ON_GRID:
        return true;
    default:
        return cell == clue->place;
    }
}

CellList ref_clue_cells(const Reference *world, const Clue *clue) {
    const Placement placement = world->placements.items[clue->kind];
    const bool runs_back =
        placement == ON_SIDE && (clue->side == DIRECTION_DOWN || clue->side == DIRECTION_RIGHT);
    CellList list = {0};
    FOR_EACH (const int, cell, clue->cells)
        add_cell(&list, *cell);
    for (int i = 0; placement != ON_CELLS && i < world->cell_count; i++) {
        const int cell = runs_back ? world->cell_count - 1 - i : i;
        if (belongs_to_clue(world, clue, cell))
            add_cell(&list, cell);
    }
    return list;
}

const Clue *ref_clue_at(const Reference *world, int kind, int cell) {
    FOR_EACH (const Clue, clue, world->puzzle->clues) {
        if (clue->kind != kind)
            continue;
        const CellList list = ref_clue_cells(world, clue);
        if (has_cell(&list, cell))
            return clue;
    }
    return NULL;
}

static void add_once(const Reference *world, CellList *list, int cell) {
    if (cell >= 0 && !ref_is_hole(world, cell) && !has_cell(list, cell))
        add_cell(list, cell);
}

static void add_all(const Reference *world, CellList *list, CellList more) {
    for (int i = 0; i < more.count; i++)
        add_once(world, list, more.cells[i]);
}

CellList ref_all_cells(const Reference *world) {
    CellList list = {0};
    for (int cell = 0; cell < world->cell_count; cell++)
        if (!ref_is_hole(world, cell))
            add_cell(&list, cell);
    return list;
}

CellList ref_cells_where(const Node *condition, Spot spot) {
    CellList list = {0};
    spot.outer = NULL;
    for (spot.cell = 0; spot.cell < spot.world->cell_count; spot.cell++)
        if (!ref_is_hole(spot.world, spot.cell) && read_node(condition, &spot).number)
            add_cell(&list, spot.cell);
    return list;
}

static void add_step(const Spot *spot, long long rows, long long columns, CellList *list) {
    const int cell = ref_cell_after(spot->world, spot->cell, rows, columns);
    if (cell != spot->cell || (rows == 0 && columns == 0))
        add_once(spot->world, list, cell);
}

static void add_ray(const RefMove *move, const Spot *spot, long long rows, long long columns,
                    CellList *list) {
    Spot at = *spot;
    at.outer = spot;
    for (int distance = 1;; distance++) {
        at.cell = ref_cell_after(spot->world, spot->cell, distance * rows, distance * columns);
        if (at.cell < 0 || at.cell == spot->cell || ref_is_hole(spot->world, at.cell) ||
            (move->until && read_node(move->until, &at).number))
            return;
        add_once(spot->world, list, at.cell);
    }
}

static void add_along(const Spot *spot, int direction, CellList *list) {
    for (int cell = spot->cell; ref_lines_toward(spot, cell, direction);) {
        cell = ref_cell_beside(spot->world, cell, direction);
        if (cell == spot->cell)
            return;
        add_once(spot->world, list, cell);
    }
}

/* A cell outside the areas is taken in for a moment, to see which of them it would join. */
static void add_drawn(const RefMove *move, const Spot *spot, CellList *list) {
    Parts parts;
    CellList members = {0};
    if (move->test) {
        CellList cells = members = ref_cells_where(move->test, *spot);
        if (!has_cell(&cells, spot->cell))
            add_cell(&cells, spot->cell);
        parts = parts_of_cells(spot, &cells, move->parts, move->part_count);
    } else {
        parts = drawn_parts(spot, move->word, move);
    }
    CellList lists[MOST_POINTS];
    for (int i = list_parts(&parts, lists) - 1; i >= 0; i--)
        for (int j = 0; j < lists[i].count && has_cell(&lists[i], spot->cell); j++)
            if (!move->test || has_cell(&members, lists[i].cells[j]))
                add_once(spot->world, list, lists[i].cells[j]);
}

/* False unless the cell is an end of a plain path. */
static bool walk_path(const Spot *spot, CellList *list) {
    CellList walk = {{spot->cell}, 1};
    for (int i = 0; i < walk.count; i++) {
        const CellList linked = ref_linked(spot, walk.cells[i]);
        if (linked.count == 0 || linked.count > (i == 0 ? 1 : 2))
            return false;
        add_all(spot->world, &walk, linked);
    }
    *list = walk;
    return true;
}

static void add_own_group(const char *word, const Spot *spot, CellList *list) {
    const Reference *world = spot->world;
    const int width = world->width, *regions = world->puzzle->regions;
    for (int cell = 0; cell < world->cell_count; cell++)
        if (is(word, "row")      ? cell / width == spot->cell / width
            : is(word, "column") ? cell % width == spot->cell % width
                                 : is(word, "grid") || regions[cell] == regions[spot->cell])
            add_once(world, list, cell);
}

static void add_joined(int kind, const Spot *spot, CellList *list) {
    FOR_EACH (const Clue, clue, spot->world->puzzle->clues) {
        const CellList own = clue->kind == kind ? ref_clue_cells(spot->world, clue) : (CellList){0};
        for (int i = 0; i < own.count && has_cell(&own, spot->cell); i++)
            if (own.cells[i] != spot->cell)
                add_once(spot->world, list, own.cells[i]);
    }
}

static void add_pattern(const RefMove *move, const Spot *spot, CellList *list) {
    const char *word = move->word;
    for (int rows = -2; rows <= 2; rows++)
        for (int columns = -2; columns <= 2; columns++) {
            const int square = rows * rows + columns * columns;
            if ((square == 1 && (is(word, "orthogonal") || is(word, "king"))) ||
                (square == 2 && is(word, "king")) || (square == 5 && is(word, "knight")))
                add_step(spot, rows, columns, list);
            if ((square == 1 && (is(word, "rook") || is(word, "queen"))) ||
                (square == 2 && (is(word, "bishop") || is(word, "queen"))))
                add_ray(move, spot, rows, columns, list);
        }
}

/* A step, a ray or a line, by a side or by two numbers. */
static void add_straight(const RefMove *move, const Spot *spot, CellList *list) {
    const Maybe first = read_node(move->side ? move->side : move->rows, spot);
    const Maybe second = move->side ? first : read_node(move->columns, spot);
    if (!first.exists || !second.exists)
        return;
    const long long rows = move->side ? offset_of_side(first.number).rows : first.number;
    const long long columns = move->side ? offset_of_side(first.number).columns : second.number;
    if (is(move->word, "along"))
        add_along(spot, direction_of_side(first), list);
    else if (is(move->word, "step"))
        add_step(spot, rows, columns, list);
    else
        add_ray(move, spot, rows, columns, list);
}

static CellList reach_by(const RefMove *move, const Spot *spot) {
    const char *word = move->word;
    CellList list = {0};
    if (is(word, "("))
        return ref_reach(move->parts, move->part_count, spot);
    if (is(word, "before")) {
        list = *spot->drawn_from;
        list.count = spot->index;
        return list;
    }
    if (move->side || move->rows) {
        add_straight(move, spot, &list);
        return list;
    }
    if (is(word, "path") && walk_path(spot, &list))
        return list;
    if (is(word, "area") || is(word, "piece") || is(word, "path"))
        add_drawn(move, spot, &list);
    else if (is(word, "row") || is(word, "column") || is(word, "region") || is(word, "grid"))
        add_own_group(word, spot, &list);
    else if (is(word, "joined"))
        add_joined(move->kind, spot, &list);
    else if (is(word, "linked"))
        list = ref_linked(spot, spot->cell);
    else if (is(word, "along"))
        for (int way = 0; way < DIRECTIONS; way++)
            add_along(spot, way, &list);
    else
        add_pattern(move, spot, &list);
    sort_ints(list.cells, list.count);
    return list;
}

CellList ref_reach(const RefMove *moves, int count, const Spot *spot) {
    CellList list = {0};
    Spot at = *spot;
    at.outer = spot;
    for (const RefMove *move = moves; count > 0 && move < moves + count; move++) {
        const CellList reached = reach_by(move, spot);
        for (int i = 0; i < reached.count; i++) {
            at.cell = reached.cells[i];
            if (!move->where || read_node(move->where, &at).number)
                add_once(spot->world, &list, at.cell);
        }
    }
    if (count > 1)
        sort_ints(list.cells, list.count);
    return list;
}
