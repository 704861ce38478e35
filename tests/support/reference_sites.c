/* The sites of an answer, in the order of `--format line`, and the ways between cells. */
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

Offset offset_of_direction(int direction) {
    static const Offset offsets[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    return offsets[direction];
}

long long side_of_offset(Offset offset) {
    return 3 * (offset.rows + 1) + offset.columns + 1;
}

Offset offset_of_side(long long side) {
    return (Offset){(int)side / 3 - 1, (int)side % 3 - 1};
}

int direction_of_side(Maybe side) {
    for (int direction = 0; side.exists && direction < DIRECTIONS; direction++)
        if (side_of_offset(offset_of_direction(direction)) == side.number)
            return direction;
    return -1;
}

int ref_cell_beside(const Reference *world, int cell, int direction) {
    const Offset step = offset_of_direction(direction);
    return ref_cell_after(world, cell, step.rows, step.columns);
}

static int add_site(Reference *world, RefSite site) {
    world->sites[world->site_count] = site;
    return world->site_count++;
}

/* The cells are before and after the line, which is their side, or leads from one to the other. */
static void note_line(Reference *world, int site, Direction onward) {
    const int *cells = world->sites[site].cells;
    if (cells[0] >= 0)
        world->line_of[cells[0]][onward] = site;
    if (cells[1] >= 0)
        world->line_of[cells[1]][onward - 1] = site;
}

static void add_steps(Reference *world, Offset step, int choices, bool are_lines) {
    for (int cell = 0; cell < world->cell_count; cell++) {
        const int other = ref_cell_after(world, cell, step.rows, step.columns);
        if (other < 0)
            continue;
        const int site = add_site(world, (RefSite){choices, {cell, other}, {cell, other}});
        if (are_lines && step.rows * step.rows + step.columns * step.columns == 1)
            note_line(world, site, step.rows ? DIRECTION_DOWN : DIRECTION_RIGHT);
    }
}

static int cell_within(const Reference *world, int row, int column) {
    const bool is_inside = row >= 0 && row < world->height && column >= 0 && column < world->width;
    return is_inside ? row * world->width + column : -1;
}

static void add_sides(Reference *world, bool are_upright) {
    const int stride = world->width + 1;
    for (int row = 0; row < world->height + !are_upright; row++)
        for (int column = 0; column < world->width + are_upright; column++) {
            const int corner = row * stride + column;
            const RefSite side = {2,
                                  {cell_within(world, row - !are_upright, column - are_upright),
                                   cell_within(world, row, column)},
                                  {corner, corner + (are_upright ? stride : 1)}};
            note_line(world, add_site(world, side), are_upright ? DIRECTION_RIGHT : DIRECTION_DOWN);
        }
}

static void add_diagonals(Reference *world, bool rise) {
    for (int cell = 0; cell < world->cell_count; cell++) {
        const int top_left = cell + cell / world->width, bottom_left = top_left + world->width + 1;
        add_site(world, (RefSite){2, {cell, cell}, {top_left + rise, bottom_left + !rise}});
    }
}

void ref_lay_out(Reference *world) {
    memset(world->line_of, -1, sizeof world->line_of);
    add_steps(world, (Offset){0, 0}, world->symbol_count, false);
    for (int i = 0; i < world->layer_count; i++)
        add_steps(world, (Offset){0, 0}, world->layers[i].symbol_count, false);
    world->first_line = world->site_count;
    for (int i = 0; world->edges == EDGES_BETWEEN_CELLS && i < world->step_count; i++)
        add_steps(world, world->steps[i], world->most_lines + 1, true);
    for (int i = 0; i < 2 && world->edges > EDGES_BETWEEN_CELLS; i++)
        (world->edges == EDGES_AROUND_CELLS ? add_sides : add_diagonals)(world, i);
    world->first_border = world->site_count;
    for (int i = 0; i < 2 && world->has_pieces; i++)
        add_steps(world, (Offset){i, !i}, 2, false);
}

int ref_lines_toward(const Spot *spot, int cell, int direction) {
    const int site = direction < 0 ? -1 : spot->world->line_of[cell][direction];
    return site < 0 || spot->grid[site] == HOLE ? 0 : spot->grid[site];
}

int ref_lines_at(const Spot *spot, int point) {
    const Reference *world = spot->world;
    int count = 0;
    for (int site = world->first_line; site < world->first_border; site++)
        for (int end = 0; end < 2 && spot->grid[site] > 0; end++)
            count += world->sites[site].points[end] == point ? spot->grid[site] : 0;
    return count;
}

CellList ref_linked(const Spot *spot, int cell) {
    const Reference *world = spot->world;
    CellList list = {0};
    for (int site = world->first_line; site < world->first_border; site++)
        for (int end = 0; end < 2 && spot->grid[site] > 0; end++)
            if (world->sites[site].cells[end] == cell)
                add_cell(&list, world->sites[site].cells[!end]);
    return list;
}
