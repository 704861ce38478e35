#include "support/reference.h"

bool ref_is_hole(const Reference *world, int cell) {
    return world->puzzle->givens[cell] == HOLE;
}

int ref_cell_after(const Reference *world, int cell, long long rows, long long columns) {
    long long row = cell / world->width + rows, column = cell % world->width + columns;
    while (world->wraps_columns && (row < 0 || row >= world->height))
        row += row < 0 ? world->height : -world->height;
    while (world->wraps_rows && (column < 0 || column >= world->width))
        column += column < 0 ? world->width : -world->width;
    if (row < 0 || row >= world->height || column < 0 || column >= world->width)
        return -1;
    return (int)(row * world->width + column);
}

static const int rows_of[] = {-1, 1, 0, 0}, columns_of[] = {0, 0, -1, 1};

/* In the order of `--format line`. */
int ref_edge(const Reference *world, int cell, int direction) {
    const int height = world->height, width = world->width, cells = world->cell_count;
    const int row = cell / width, column = cell % width;
    if (world->edges == EDGES_AROUND_CELLS)
        return direction <= DIRECTION_DOWN
                   ? cells + (row + (direction == DIRECTION_DOWN)) * width + column
                   : cells + (height + 1) * width + row * (width + 1) + column +
                         (direction == DIRECTION_RIGHT);
    const int other = ref_cell_after(world, cell, rows_of[direction], columns_of[direction]);
    if (other < 0)
        return -1;
    const int across = world->wraps_rows ? width : width - 1;
    if (direction >= DIRECTION_LEFT)
        return cells + row * across + (direction == DIRECTION_RIGHT ? column : other % width);
    return cells + height * across + (direction == DIRECTION_DOWN ? cell : other);
}

static void add(CellList *list, int cell) {
    list->cells[list->count++] = cell;
}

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
        add(&list, *cell);
    for (int i = 0; placement != ON_CELLS && i < world->cell_count; i++) {
        const int cell = runs_back ? world->cell_count - 1 - i : i;
        if (belongs_to_clue(world, clue, cell))
            add(&list, cell);
    }
    return list;
}

const Clue *ref_clue_at(const Reference *world, int kind, int cell) {
    FOR_EACH (const Clue, clue, world->puzzle->clues) {
        if (clue->kind != kind)
            continue;
        const CellList list = ref_clue_cells(world, clue);
        for (int i = 0; i < list.count; i++)
            if (list.cells[i] == cell)
                return clue;
    }
    return NULL;
}

static void add_once(const Reference *world, CellList *list, int cell) {
    for (int i = 0; i < list->count; i++)
        if (list->cells[i] == cell)
            return;
    if (cell >= 0 && !ref_is_hole(world, cell))
        add(list, cell);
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

static void add_area(const Spot *spot, CellList *list) {
    CellList area = {0};
    add_once(spot->world, &area, spot->cell);
    for (int i = 0; i < area.count; i++)
        for (int way = 0; way < DIRECTIONS; way++) {
            const int next =
                ref_cell_after(spot->world, area.cells[i], rows_of[way], columns_of[way]);
            if (next >= 0 && spot->grid[next] == spot->grid[spot->cell])
                add_once(spot->world, &area, next);
        }
    for (int i = 0; i < area.count; i++)
        add_once(spot->world, list, area.cells[i]);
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

/* True if it is one ray. */
static bool add_move(const RefMove *move, const Spot *spot, CellList *list) {
    static const char *const sides[] = {"up", "down", "left", "right"};
    for (int way = 0; way < DIRECTIONS; way++) {
        if (is(move->word, sides[way])) {
            add_ray(move, spot, rows_of[way], columns_of[way], list);
            return true;
        }
        const int edge = is(move->word, "linked") ? ref_edge(spot->world, spot->cell, way) : -1;
        if (edge >= 0 && spot->grid[edge] == 1)
            add_step(spot, rows_of[way], columns_of[way], list);
    }
    const Maybe rows = move->rows ? read_node(move->rows, spot) : (Maybe){0};
    const Maybe columns = move->rows ? read_node(move->columns, spot) : (Maybe){0};
    if (rows.exists && columns.exists && is(move->word, "step"))
        add_step(spot, rows.number, columns.number, list);
    else if (rows.exists && columns.exists)
        add_ray(move, spot, rows.number, columns.number, list);
    else if (is(move->word, "area"))
        add_area(spot, list);
    else
        add_pattern(move, spot, list);
    return is(move->word, "ray");
}

CellList ref_reach(const RefMove *moves, int count, const Spot *spot) {
    CellList list = {0};
    if (is(moves->word, "before")) {
        list = *spot->drawn_from;
        list.count = spot->index;
        return list;
    }
    bool is_one_ray = count == 1;
    for (int i = 0; i < count; i++)
        is_one_ray &= add_move(&moves[i], spot, &list);
    if (!is_one_ray)
        sort_ints(list.cells, list.count);
    return list;
}

static int add_rectangles(const Reference *world, int height, int width, bool are_tiles,
                          CellList *groups) {
    int count = 0;
    for (int corner = 0; corner < world->cell_count; corner++) {
        if (ref_cell_after(world, corner, height - 1, width - 1) < 0 ||
            (are_tiles && (corner / world->width % height || corner % world->width % width)))
            continue;
        groups[count] = (CellList){0};
        for (int i = 0; i < height * width; i++)
            add_once(world, &groups[count], ref_cell_after(world, corner, i / width, i % width));
        count++;
    }
    return count;
}

static bool share_diagonal(const Reference *world, int cell, int other, int slope) {
    for (int distance = -world->cell_count; distance <= world->cell_count; distance++)
        if (ref_cell_after(world, cell, distance, distance * slope) == other)
            return true;
    return false;
}

static int add_diagonals(const Reference *world, bool are_main, CellList *groups) {
    int count = 0;
    for (int slope = -1; slope <= 1; slope += 2)
        for (int cell = 0; cell < world->cell_count; cell++) {
            CellList list = {0};
            bool is_wanted = !are_main || cell == (slope > 0 ? 0 : world->width - 1);
            for (int other = 0; other < world->cell_count; other++)
                if (share_diagonal(world, cell, other, slope)) {
                    is_wanted &= other >= cell;
                    add_once(world, &list, other);
                }
            if (is_wanted)
                groups[count++] = list;
        }
    return count;
}

int ref_groups(const Reference *world, RefShape shape, CellList groups[MOST_GROUPS]) {
    const char *word = shape.word;
    if (is(word, "row") || is(word, "column") || is(word, "grid"))
        return add_rectangles(world, is(word, "row") ? 1 : world->height,
                              is(word, "column") ? 1 : world->width, true, groups);
    if (is(word, "box") || is(word, "window"))
        return add_rectangles(world, shape.first, shape.second, is(word, "box"), groups);
    if (is(word, "run")) {
        const int count = add_rectangles(world, 1, shape.first, false, groups);
        return count + add_rectangles(world, shape.first, 1, false, groups + count);
    }
    if (!is(word, "region"))
        return add_diagonals(world, is(word, "main_diagonal"), groups);
    for (int region = 0; region < world->puzzle->region_count; region++) {
        groups[region] = (CellList){0};
        for (int cell = 0; cell < world->cell_count; cell++)
            if (world->puzzle->regions[cell] == region)
                add_once(world, &groups[region], cell);
    }
    return world->puzzle->region_count;
}
