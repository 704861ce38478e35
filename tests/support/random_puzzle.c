#include "support/random_parts.h"

enum { MOST_FILLINGS = 4096 };

static bool is_edge_possible(const Reference *world, int edge) {
    int cells = 0;
    for (int cell = 0; cell < world->cell_count; cell++)
        for (int way = 0; way < DIRECTIONS; way++)
            cells += !ref_is_hole(world, cell) && ref_edge(world, cell, way) == edge;
    return cells >= (world->edges == EDGES_BETWEEN_CELLS ? 2 : 1);
}

static int choices_at(const Reference *world, int site) {
    return site < world->cell_count ? world->symbol_count : 2;
}

static int count_edges(const Reference *world) {
    const int height = world->height, width = world->width;
    if (world->edges == EDGES_AROUND_CELLS)
        return (height + 1) * width + height * (width + 1);
    return world->edges
               ? height * (width - !world->wraps_rows) + (height - !world->wraps_columns) * width
               : 0;
}

static double count_fillings(const Reference *world, const int *givens) {
    double count = 1;
    for (int site = 0; site < world->site_count; site++)
        count *= !givens || givens[site] == UNDECIDED ? choices_at(world, site) : 1;
    return count;
}

/* False if there would be too many grids to try. */
static bool draw_board(Drawer *drawer) {
    Reference *world = drawer->world;
    const int features = drawer->features;
    *world = (Reference){.height = 1 + draw(drawer, 4), .width = 2 + draw(drawer, 4)};
    world->cell_count = world->height * world->width;
    world->wraps_rows = features & WITH_WRAP && world->width >= 3 && !one_in(drawer, 4);
    world->wraps_columns = features & WITH_WRAP && world->height >= 3 && !one_in(drawer, 4);
    world->edges = features & WITH_LINES ? (EdgeKind)(1 + draw(drawer, 2)) : EDGES_NONE;
    world->has_symbols = !world->edges || one_in(drawer, 2);
    world->symbol_count = !world->has_symbols ? 1 : one_in(drawer, 2) ? 2 : 2 + draw(drawer, 4);
    world->has_names = world->has_symbols && one_in(drawer, 2);
    world->first_number = world->has_symbols && !world->has_names ? draw(drawer, 3) : 0;
    world->site_count = world->cell_count + count_edges(world);
    return (world->height > 1 || one_in(drawer, 6)) &&
           (features & WITH_GIVENS || count_fillings(world, NULL) <= MOST_FILLINGS);
}

static void declare_board(Drawer *drawer) {
    const Reference *world = drawer->world;
    Text *text = &drawer->declarations;
    for (int i = 0; world->has_names && i < world->symbol_count; i++)
        text_format(text, "%s %c \"%c\"", i ? "," : "symbols", 'p' + i, 'P' + i);
    if (world->has_symbols && !world->has_names)
        text_format(text, "symbols %d..%d", world->first_number,
                    world->first_number + world->symbol_count - 1);
    text_add(text, "\nparam two = 2\n");
    if (world->edges)
        text_format(text, "lines %s cells\n",
                    world->edges == EDGES_AROUND_CELLS ? "around" : "between");
    text_add(text, world->wraps_rows ? "wrap rows\n" : "");
    text_add(text, world->wraps_columns ? "wrap columns\n" : "");
}

static void draw_holes_and_regions(Drawer *drawer) {
    Reference *world = drawer->world;
    Puzzle *puzzle = puzzle_new(drawer->scope, world->height, world->width, (Position){0});
    /* The givens of cells and edges lie side by side, as in a grid. */
    puzzle->givens = new_filled_ints(drawer->scope, world->site_count, UNDECIDED);
    world->puzzle = puzzle;
    int regions[MOST_CELLS];
    for (int cell = 0; cell < world->cell_count; cell++) {
        if (drawer->features & WITH_HOLES && cell > 0 && one_in(drawer, 6))
            puzzle->givens[cell] = HOLE;
        regions[cell] =
            ref_is_hole(world, cell) ? HOLE : draw(drawer, min_int(3, world->cell_count));
    }
    if (drawer->features & WITH_REGIONS)
        puzzle_set_regions(drawer->scope, puzzle, regions);
    for (int edge = world->cell_count; edge < world->site_count; edge++)
        puzzle->givens[edge] = is_edge_possible(world, edge) ? UNDECIDED : HOLE;
}

int *draw_filling(Drawer *drawer) {
    const Reference *world = drawer->world;
    int *grid = COPY_ARRAY(drawer->scope, world->puzzle->givens, world->site_count);
    for (int site = 0; site < world->site_count; site++)
        if (grid[site] == UNDECIDED)
            grid[site] = draw(drawer, choices_at(world, site));
    return grid;
}

static void flip(int *grid, int edge) {
    if (edge >= 0 && grid[edge] != HOLE)
        grid[edge] = !grid[edge];
}

/* The rim of a few squares is often one loop, which chance would hardly give. */
static void plant_rims(Drawer *drawer) {
    const Reference *world = drawer->world;
    int *grid = drawer->planted;
    for (int edge = world->cell_count; edge < world->site_count; edge++)
        grid[edge] = grid[edge] == HOLE ? HOLE : 0;
    for (int cell = 0; cell < world->cell_count; cell++) {
        const int opposite = ref_cell_after(world, cell, 1, 1);
        const bool is_between = world->edges == EDGES_BETWEEN_CELLS;
        if ((is_between && opposite < 0) || one_in(drawer, 3))
            continue;
        for (int way = 0; way < DIRECTIONS; way++) {
            const bool is_back = way == DIRECTION_UP || way == DIRECTION_LEFT;
            flip(grid, ref_edge(world, is_between && is_back ? opposite : cell, way));
        }
    }
}

static void draw_givens(Drawer *drawer) {
    const Reference *world = drawer->world;
    Puzzle *puzzle = world->puzzle;
    const int *order = shuffled_numbers(drawer->scope, &drawer->random, world->site_count);
    const int most = MOST_FILLINGS >> (2 + draw(drawer, 5));
    for (int i = 0; count_fillings(world, puzzle->givens) > most; i++)
        if (choices_at(world, order[i]) > 1)
            puzzle->givens[order[i]] = drawer->planted[order[i]];
    if (!world->edges)
        return;
    puzzle->edges = COPY_ARRAY(drawer->scope, puzzle->givens + world->cell_count,
                               world->site_count - world->cell_count);
    for (int i = 0; i < world->site_count - world->cell_count; i++)
        puzzle->edges[i] = puzzle->edges[i] == HOLE ? UNDECIDED : puzzle->edges[i];
}

/* Often what the planted grid has: the runs of its last symbol, how many of that, or its sum. */
static void draw_values(Drawer *drawer, Clue *clue, int style) {
    const Reference *world = drawer->world;
    const CellList list = ref_clue_cells(world, clue);
    long long *values = NEW_ARRAY(drawer->scope, long long, MOST_CELLS);
    int runs = 0;
    for (int i = 0, previous = 0; i < list.count; i++) {
        const int symbol = drawer->planted[list.cells[i]];
        const bool is_last = symbol == world->symbol_count - 1;
        if (symbol == HOLE)
            continue;
        runs += is_last && !previous;
        previous = is_last;
        if (clue->kind == LIST_CLUE && is_last)
            values[runs - 1]++;
        else if (clue->kind != LIST_CLUE)
            values[0] += style == 0 ? is_last : world->first_number + symbol;
    }
    if (clue->kind != LIST_CLUE && style > 1)
        values[0] = draw(drawer, 4);
    clue->values = values;
    clue->value_count = one_in(drawer, 5) ? 0 : clue->kind == LIST_CLUE ? max_int(runs, 1) : 1;
}

/* False if the place has a clue of that kind already, or can have none. */
static bool place_clue(Drawer *drawer, Clue *clue) {
    const Reference *world = drawer->world;
    const Placement placement = world->placements.items[clue->kind];
    clue->side = placement == ON_SIDE ? (Direction)draw(drawer, DIRECTIONS) : DIRECTION_UP;
    clue->place = draw(drawer, placement == ON_CORNER ? (world->height + 1) * (world->width + 1)
                               : placement != ON_SIDE ? world->cell_count
                               : clue->side <= DIRECTION_DOWN ? world->width
                                                              : world->height);
    const int *order = shuffled_numbers(drawer->scope, &drawer->random, world->cell_count);
    for (int i = placement == ON_CELLS ? draw(drawer, min_int(4, world->cell_count)) : -1; i >= 0;
         i--)
        PUSH(drawer->scope, clue->cells, order[i]);
    if (placement == ON_REGION)
        return !ref_is_hole(world, clue->place) && !ref_clue_at(world, clue->kind, clue->place);
    FOR_EACH (const Clue, other, world->puzzle->clues)
        if (other->kind == clue->kind && other->place == clue->place && other->side == clue->side)
            return false;
    return true;
}

static void draw_clues(Drawer *drawer) {
    static const char *const words[] = {"cell", "corner", "region", "side", "cells"};
    Reference *world = drawer->world;
    for (int kind = 0; kind < 4; kind++) {
        Placement placement = kind == LIST_CLUE   ? ON_SIDE
                              : kind == CELL_CLUE ? ON_CELL
                                                  : (Placement)draw(drawer, 5);
        placement = placement == ON_REGION && !world->puzzle->regions ? ON_CELLS : placement;
        PUSH(drawer->scope, world->placements, placement);
        text_format(&drawer->declarations, "clue c%d on %s\n", kind, words[placement]);
        const int style = placement == ON_CELL ? 2 : draw(drawer, 3);
        for (int i = draw(drawer, 5); i > 0; i--) {
            Clue clue = {.kind = kind};
            if (!place_clue(drawer, &clue))
                continue;
            draw_values(drawer, &clue, style);
            PUSH(drawer->scope, world->puzzle->clues, clue);
        }
    }
    /* Only a clue that some rule compares with `runs` may be a list. */
    text_format(&drawer->declarations, "each c%d: 1 = 1 or runs(1 = 1) = c%d\n", LIST_CLUE,
                LIST_CLUE);
}

void draw_puzzle(Drawer *drawer) {
    while (!draw_board(drawer))
        ;
    declare_board(drawer);
    draw_holes_and_regions(drawer);
    drawer->planted = draw_filling(drawer);
    if (drawer->world->edges && drawer->features & WITH_CONNECTION)
        plant_rims(drawer);
    if (drawer->features & WITH_GIVENS)
        draw_givens(drawer);
    if (drawer->features & WITH_CLUES)
        draw_clues(drawer);
}
