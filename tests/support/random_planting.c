#include "support/random_parts.h"

static void flip(int *grid, int site) {
    if (site >= 0 && grid[site] != HOLE)
        grid[site] = !grid[site];
}

static void clear_lines(Drawer *drawer) {
    for (int site = drawer->world->first_line; site < drawer->world->first_border; site++)
        drawer->planted[site] = drawer->planted[site] == HOLE ? HOLE : 0;
}

/* The rim of a few squares is often one loop. */
static void plant_rims(Drawer *drawer) {
    const Reference *world = drawer->world;
    clear_lines(drawer);
    for (int cell = 0; cell < world->cell_count; cell++) {
        const int opposite = ref_cell_after(world, cell, 1, 1);
        const bool is_between = world->edges == EDGES_BETWEEN_CELLS;
        if ((is_between && opposite < 0) || one_in(drawer, 3))
            continue;
        for (int way = 0; way < DIRECTIONS; way++) {
            const bool is_back = way == DIRECTION_UP || way == DIRECTION_LEFT;
            flip(drawer->planted, world->line_of[is_between && is_back ? opposite : cell][way]);
        }
    }
}

/* A line that is not drawn yet, or -1. */
static int draw_line_from(Drawer *drawer, int point) {
    const Reference *world = drawer->world;
    int chosen = -1;
    for (int site = world->first_line, seen = 0; site < world->first_border; site++) {
        const int *ends = world->sites[site].points;
        if (drawer->planted[site] == 0 && (ends[0] == point || ends[1] == point) &&
            one_in(drawer, ++seen))
            chosen = site;
    }
    return chosen;
}

/* It goes on until it meets a line. For a loop it keeps what it closed, and otherwise stops short.
 */
static void plant_walk(Drawer *drawer, bool is_loop) {
    const Spot spot = planted_spot(drawer);
    int points[MOST_POINTS] = {draw(drawer, spot.world->cell_count)}, sites[MOST_POINTS];
    if (ref_lines_at(&spot, points[0]) > 0)
        return;
    for (int i = 0; (sites[i] = draw_line_from(drawer, points[i])) >= 0; i++) {
        const RefSite *line = &spot.world->sites[sites[i]];
        const int next = points[i + 1] = line->points[line->points[0] == points[i]];
        const bool meets = ref_lines_at(&spot, next) > 0;
        if (is_loop || !meets)
            drawer->planted[sites[i]] = is_loop ? 1 : 1 + draw(drawer, line->choices - 1);
        for (int j = 0; is_loop && meets && points[j] != next; j++)
            drawer->planted[sites[j]] = 0;
        if (meets || (!is_loop && one_in(drawer, 5)))
            return;
    }
}

static void plant_lines(Drawer *drawer) {
    const int features = drawer->features;
    if (sometimes(drawer, WITH_CONNECTION | WITH_LINE_KINDS, 2)) {
        clear_lines(drawer);
        plant_walk(drawer, true);
    } else if (features & (WITH_DRAWN | WITH_GRAPHS) && !one_in(drawer, 3)) {
        clear_lines(drawer);
        for (int i = draw(drawer, 4); i >= 0; i--)
            plant_walk(drawer, false);
    } else if (features & WITH_CONNECTION) {
        plant_rims(drawer);
    }
}

static bool is_free(const Reference *world, const int *pieces, int cell) {
    return cell >= 0 && !ref_is_hole(world, cell) && !pieces[cell];
}

static void plant_rectangle(Drawer *drawer, int *pieces, int corner) {
    const Reference *world = drawer->world;
    const int high = 1 + draw(drawer, min_int(3, world->height - corner / world->width));
    const int wide = 1 + draw(drawer, min_int(3, world->width - corner % world->width));
    for (int i = 0; i < high * wide; i++)
        if (!is_free(world, pieces, corner + i / wide * world->width + i % wide))
            return;
    for (int i = 0; i < high * wide; i++)
        pieces[corner + i / wide * world->width + i % wide] = corner + 1;
}

static void plant_blob(Drawer *drawer, int *pieces, int first, int size) {
    CellList blob = {{first}, 1};
    pieces[first] = first + 1;
    for (int tries = 0; tries < 40 && blob.count < size; tries++) {
        const int from = blob.cells[draw(drawer, blob.count)];
        const int next = ref_cell_beside(drawer->world, from, draw(drawer, DIRECTIONS));
        if (is_free(drawer->world, pieces, next)) {
            pieces[next] = first + 1;
            add_cell(&blob, next);
        }
    }
}

static void plant_pieces(Drawer *drawer) {
    const Reference *world = drawer->world;
    const int style = draw(drawer, 6);
    int pieces[MOST_CELLS] = {0};
    for (int cell = 0; cell < world->cell_count; cell++)
        while (is_free(world, pieces, cell))
            if (style < 2)
                plant_rectangle(drawer, pieces, cell);
            else
                plant_blob(drawer, pieces, cell, style < 5 ? style : 1 + draw(drawer, 8));
    for (int site = world->first_border; site < world->site_count; site++) {
        const int *cells = world->sites[site].cells;
        if (drawer->planted[site] != HOLE)
            drawer->planted[site] = pieces[cells[0]] != pieces[cells[1]];
    }
}

static RefGroups draw_favoured(Drawer *drawer) {
    const Reference *world = drawer->world;
    const bool has_paths = world->edges == EDGES_BETWEEN_CELLS;
    if (world->has_pieces && !(has_paths && one_in(drawer, 3)))
        return (RefGroups){.word = "piece"};
    if (has_paths)
        return (RefGroups){.word = "path"};
    RefGroups areas = {"area", .area = {.word = "area"}};
    if (!world->has_symbols)
        areas.area.test = draw_target(drawer, &(Place){.has_cell = true}, 0);
    else if (!one_in(drawer, 4))
        areas.area.test = symbol_target(drawer, world->symbol_count - 1);
    return areas;
}

/* Each of the favoured groups comes to lie in one region. */
static void plant_regions(Drawer *drawer) {
    Puzzle *puzzle = drawer->world->puzzle;
    int *regions = COPY_ARRAY(drawer->scope, puzzle->regions, drawer->world->cell_count);
    const Spot spot = planted_spot(drawer);
    RefGroup groups[MOST_GROUPS];
    for (int i = ref_groups(&spot, &drawer->favoured, groups) - 1; i >= 0; i--)
        for (int j = 0; j < groups[i].list.count; j++)
            regions[groups[i].list.cells[j]] = regions[groups[i].list.cells[0]];
    puzzle_set_regions(drawer->scope, puzzle, regions);
}

void plant_groups(Drawer *drawer) {
    if (drawer->world->edges)
        plant_lines(drawer);
    if (drawer->world->has_pieces)
        plant_pieces(drawer);
    if (!(drawer->features & WITH_DRAWN))
        return;
    /* There are no clues yet, and no groups for a move to favour. */
    const int features = drawer->features;
    drawer->features &= ~(WITH_CLUES | WITH_DRAWN | WITH_FUNCTIONS);
    drawer->favoured = draw_favoured(drawer);
    drawer->features = features;
    if (features & WITH_REGIONS && !one_in(drawer, 4))
        plant_regions(drawer);
}
