/* Connected parts: of cells, of lines, and of a division into pieces. */
#include "support/reference.h"

static void add_point(Parts *parts, int point) {
    parts->part[point] = parts->part[point] ? parts->part[point] : point + 1;
}

static void join(Parts *parts, int a, int b) {
    add_point(parts, a);
    add_point(parts, b);
    const int kept = parts->part[a], lost = parts->part[b];
    parts->has_cycle |= kept == lost;
    for (int i = 0; i < MOST_POINTS; i++)
        parts->part[i] = parts->part[i] == lost ? kept : parts->part[i];
    parts->degree[a]++;
    parts->degree[b]++;
}

Parts parts_of_cells(const Spot *spot, const CellList *cells, const RefMove *moves, int count) {
    Parts parts = {0};
    bool is_joined[MOST_CELLS][MOST_CELLS] = {0};
    Spot from = *spot;
    from.outer = NULL;
    for (int i = 0; i < cells->count; i++) {
        from.cell = cells->cells[i];
        add_point(&parts, from.cell);
        CellList reached = ref_reach(moves, count, &from);
        for (int way = 0; count == 0 && way < DIRECTIONS; way++)
            add_cell(&reached, ref_cell_beside(spot->world, from.cell, way));
        for (int j = 0; j < reached.count; j++) {
            const int to = reached.cells[j];
            if (to == from.cell || !has_cell(cells, to) || is_joined[to][from.cell])
                continue;
            is_joined[from.cell][to] = true;
            join(&parts, from.cell, to);
        }
    }
    return parts;
}

/* Where lines cross, the vertical one passes through a second point of that cell. */
static int point_on_line(const Spot *spot, int site, int end) {
    const Reference *world = spot->world;
    const int point = world->sites[site].points[end];
    const bool passes_over = world->lines_cross && ref_lines_at(spot, point) == 4 &&
                             world->line_of[point][end ? DIRECTION_UP : DIRECTION_DOWN] == site;
    return point + (passes_over ? MOST_CELLS : 0);
}

Parts parts_of_lines(const Spot *spot) {
    Parts parts = {0};
    for (int site = spot->world->first_line; site < spot->world->first_border; site++)
        if (spot->grid[site] > 0)
            join(&parts, point_on_line(spot, site, 0), point_on_line(spot, site, 1));
    return parts;
}

Parts parts_of_pieces(const Spot *spot) {
    const Reference *world = spot->world;
    Parts parts = {0};
    for (int cell = 0; cell < world->cell_count; cell++)
        if (!ref_is_hole(world, cell))
            add_point(&parts, cell);
    for (int site = world->first_border; site < world->site_count; site++)
        if (spot->grid[site] == 0)
            join(&parts, world->sites[site].cells[0], world->sites[site].cells[1]);
    return parts;
}

static Parts parts_of_symbols(const Spot *spot) {
    Parts parts = {0};
    for (int cell = 0; cell < spot->world->cell_count; cell++)
        for (int way = 0; way < DIRECTIONS && spot->grid[cell] != HOLE; way++) {
            const int other = ref_cell_beside(spot->world, cell, way);
            add_point(&parts, cell);
            if (other > cell && spot->grid[other] == spot->grid[cell])
                join(&parts, cell, other);
        }
    return parts;
}

Parts drawn_parts(const Spot *spot, const char *word, const RefMove *area) {
    if (!is(word, "area"))
        return is(word, "piece") ? parts_of_pieces(spot) : parts_of_lines(spot);
    if (!area->test)
        return parts_of_symbols(spot);
    const CellList cells = ref_cells_where(area->test, *spot);
    return parts_of_cells(spot, &cells, area->parts, area->part_count);
}

/* A part has the number of one of its points, from 1. */
int count_parts(const Parts *parts) {
    int count = 0;
    for (int point = 0; point < MOST_POINTS; point++)
        count += parts->part[point] == point + 1;
    return count;
}

int list_parts(const Parts *parts, CellList lists[MOST_POINTS]) {
    int count = 0;
    for (int part = 1; part <= MOST_POINTS; part++) {
        if (parts->part[part - 1] != part)
            continue;
        lists[count].count = 0;
        for (int cell = 0; cell < MOST_CELLS; cell++)
            if (parts->part[cell] == part || parts->part[cell + MOST_CELLS] == part)
                add_cell(&lists[count], cell);
        count++;
    }
    return count;
}
