#include "support/random_parts.h"

enum { MOST_FILLINGS = 4096 };

/* The side of a cell needs one cell, and every other site all of its cells. */
static bool is_possible(const Reference *world, int site) {
    const bool is_side = world->edges == EDGES_AROUND_CELLS && site >= world->first_line &&
                         site < world->first_border;
    int cells = 0;
    for (int i = 0; i < 2; i++)
        cells +=
            world->sites[site].cells[i] >= 0 && !ref_is_hole(world, world->sites[site].cells[i]);
    return cells >= 2 - is_side;
}

static int choices_at(const Reference *world, int site) {
    return world->sites[site].choices;
}

static double count_fillings(const Reference *world, const int *givens) {
    double count = 1;
    for (int site = 0; site < world->site_count; site++)
        count *= !givens || givens[site] == UNDECIDED ? choices_at(world, site) : 1;
    return count;
}

/* The moves after `lines between cells`, and their steps. The first three suit a torus. */
static const struct {
    const char *text;
    int count;
    Offset steps[6];
} line_moves[] = {
    {"", 2, {{0, 1}, {1, 0}}},
    {" by king", 4, {{0, 1}, {1, -1}, {1, 0}, {1, 1}}},
    {" by step(-1, 1), step(0, -1), step(1, -1)", 2, {{0, 1}, {1, -1}}},
    {" by knight", 4, {{1, -2}, {1, 2}, {2, -1}, {2, 1}}},
    {" by step(0, 2), orthogonal", 3, {{0, 1}, {0, 2}, {1, 0}}},
};

static void draw_line_kind(Drawer *drawer) {
    Reference *world = drawer->world;
    const bool wraps = world->wraps_rows || world->wraps_columns;
    int moves = 0;
    world->most_lines = 1;
    if (world->edges && drawer->features & WITH_LINE_KINDS) {
        const int kind = draw(drawer, 9);
        world->edges = kind < 6   ? EDGES_BETWEEN_CELLS
                       : kind < 8 ? EDGES_ACROSS_CELLS
                                  : EDGES_AROUND_CELLS;
        world->lines_cross = kind < 2 && world->height >= 3 && world->width >= 3;
        world->most_lines += kind == 2 || kind == 3;
        if (kind >= 3 && kind < 6)
            moves = 1 + draw(drawer, wraps ? 2 : COUNT_OF(line_moves) - 1);
    }
    world->steps = line_moves[moves].steps;
    world->step_count = line_moves[moves].count;
}

static void draw_layers(Drawer *drawer) {
    Reference *world = drawer->world;
    world->layer_count = drawer->features & WITH_LAYERS ? 1 + one_in(drawer, 4) : 0;
    for (int i = 0; i < world->layer_count; i++) {
        RefLayer *layer = &world->layers[i];
        layer->symbol_count = 2 + one_in(drawer, 3);
        layer->has_names = one_in(drawer, 2);
        layer->first_number = layer->has_names ? 0 : draw(drawer, 3);
    }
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
    if (world->edges && sometimes(drawer, WITH_DRAWN, 2))
        world->edges = EDGES_BETWEEN_CELLS;
    world->has_pieces = features & WITH_PIECES;
    world->has_symbols = (!world->edges && !world->has_pieces) || one_in(drawer, 2);
    world->symbol_count = !world->has_symbols ? 1 : one_in(drawer, 2) ? 2 : 2 + draw(drawer, 4);
    world->has_names = world->has_symbols && one_in(drawer, 2);
    world->first_number = world->has_symbols && !world->has_names ? draw(drawer, 3) : 0;
    draw_line_kind(drawer);
    draw_layers(drawer);
    ref_lay_out(world);
    return (world->height > 1 || one_in(drawer, 6)) && count_fillings(world, NULL) > 1 &&
           (features & WITH_GIVENS || count_fillings(world, NULL) <= MOST_FILLINGS);
}

static void declare_lines(const Reference *world, Text *text) {
    static const char *const words[] = {"", "between", "around", "across"};
    text_format(text, "lines %s cells", words[world->edges]);
    for (int i = 0; i < COUNT_OF(line_moves); i++)
        text_add(text, world->steps == line_moves[i].steps ? line_moves[i].text : "");
    text_add(text, world->most_lines > 1 ? " up to two\n"
                   : world->lines_cross  ? " crossing\n"
                                         : "\n");
}

/* A layer is `k` and its number, and its symbols are `u`, `v` or `w` and that number. */
static void declare_layer(const RefLayer *layer, int index, Text *text) {
    text_format(text, "layer k%d", index);
    for (int i = 0; layer->has_names && i < layer->symbol_count; i++)
        text_format(text, "%s %c%d \"%c\"", i ? "," : "", 'u' + i, index, 'U' + i);
    if (!layer->has_names)
        text_format(text, " %d..%d", layer->first_number,
                    layer->first_number + layer->symbol_count - 1);
    text_add(text, "\n");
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
        declare_lines(world, text);
    for (int i = 0; i < world->layer_count; i++)
        declare_layer(&world->layers[i], i, text);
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
        puzzle->givens[edge] = is_possible(world, edge) ? UNDECIDED : HOLE;
}

/* Only rules that look at walls may have them. */
static void draw_walls(Drawer *drawer) {
    const Reference *world = drawer->world;
    Walls *walls = &world->puzzle->walls;
    walls->right = NEW_ARRAY(drawer->scope, bool, world->cell_count);
    walls->below = NEW_ARRAY(drawer->scope, bool, world->cell_count);
    for (int cell = 0; cell < world->cell_count; cell++) {
        walls->right[cell] = (cell + 1) % world->width && one_in(drawer, 4);
        walls->below[cell] = cell + world->width < world->cell_count && one_in(drawer, 4);
    }
    text_add(&drawer->declarations, "each cell: 1 = 1 or wall(up)\n");
}

int *draw_filling(Drawer *drawer) {
    const Reference *world = drawer->world;
    int *grid = COPY_ARRAY(drawer->scope, world->puzzle->givens, world->site_count);
    for (int site = 0; site < world->site_count; site++)
        if (grid[site] == UNDECIDED)
            grid[site] = draw(drawer, choices_at(world, site));
    return grid;
}

static void draw_givens(Drawer *drawer) {
    const Reference *world = drawer->world;
    Puzzle *puzzle = world->puzzle;
    const int *order = shuffled_numbers(drawer->scope, &drawer->random, world->site_count);
    const int most = MOST_FILLINGS >> (2 + draw(drawer, 5));
    for (int i = 0; count_fillings(world, puzzle->givens) > most; i++)
        if (choices_at(world, order[i]) > 1)
            puzzle->givens[order[i]] = drawer->planted[order[i]];
    if (world->site_count == world->cell_count)
        return;
    puzzle->edges = COPY_ARRAY(drawer->scope, puzzle->givens + world->cell_count,
                               world->site_count - world->cell_count);
    for (int i = 0; i < world->site_count - world->cell_count; i++)
        puzzle->edges[i] = puzzle->edges[i] == HOLE ? UNDECIDED : puzzle->edges[i];
}

void draw_puzzle(Drawer *drawer) {
    while (!draw_board(drawer))
        ;
    declare_board(drawer);
    draw_holes_and_regions(drawer);
    if (drawer->features & WITH_WALLS)
        draw_walls(drawer);
    drawer->planted = draw_filling(drawer);
    plant_groups(drawer);
    if (drawer->features & WITH_GIVENS)
        draw_givens(drawer);
    if (drawer->features & WITH_CLUES)
        draw_clues(drawer);
}
