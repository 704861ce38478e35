#include "support/random_parts.h"

#include <stdlib.h>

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
    if (clue->kind == LIST_CLUE && runs > 0 && sometimes(drawer, WITH_LISTS, 3))
        values[draw(drawer, runs)] = ANY_ENTRY;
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
    clue->place = placement == ON_GRID ? 0 : clue->place;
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

static void add_clue(Drawer *drawer, Clue clue) {
    if (clue.kind == CELL_CLUE && drawer->features & WITH_SIDES)
        clue.way = one_in(drawer, 3) ? offset_of_side(draw(drawer, 9))
                                     : offset_of_direction(draw(drawer, DIRECTIONS));
    PUSH(drawer->scope, drawer->world->puzzle->clues, clue);
}

static void declare(Drawer *drawer, int kind, Placement placement) {
    static const char *const words[] = {"cell", "corner", "region", "side", "cells", "grid"};
    PUSH(drawer->scope, drawer->world->placements, placement);
    text_format(&drawer->declarations, "clue c%d on %s%s\n", kind, words[placement],
                kind == CELL_CLUE && drawer->features & WITH_SIDES ? " pointing" : "");
}

/* One in each of the favoured groups, with its size. */
static void plant_anchors(Drawer *drawer) {
    const Spot spot = planted_spot(drawer);
    RefGroup groups[MOST_GROUPS];
    for (int i = ref_groups(&spot, &drawer->favoured, groups) - 1; i >= 0; i--) {
        const CellList *list = &groups[i].list;
        const long long size = list->count;
        const Clue clue = {
            CELL_CLUE, list->cells[one_in(drawer, 2) ? 0 : draw(drawer, list->count)],
            .values = COPY_ARRAY(drawer->scope, &size, 1), .value_count = !one_in(drawer, 5)};
        if (!ref_clue_at(spot.world, CELL_CLUE, clue.place))
            add_clue(drawer, clue);
    }
}

/* On one, two or four cells in the middle of each of the favoured groups, or else of each row. */
static void plant_dots(Drawer *drawer) {
    const Spot spot = planted_spot(drawer);
    const RefGroups rows = {.word = "row"};
    const int width = spot.world->width;
    RefGroup groups[MOST_GROUPS];
    for (int i = ref_groups(&spot, drawer->favoured.word ? &drawer->favoured : &rows, groups) - 1;
         i >= 0; i--) {
        const CellList *list = &groups[i].list;
        const int first = list->cells[0], last = list->cells[max_int(0, list->count - 1)];
        Clue clue = {.kind = DOT_CLUE};
        for (int j = 0; j < list->count; j++) {
            const int cell = list->cells[j];
            if (abs(2 * (cell / width) - first / width - last / width) <= 1 &&
                abs(2 * (cell % width) - first % width - last % width) <= 1)
                PUSH(drawer->scope, clue.cells, cell);
        }
        if (clue.cells.count == 0 || clue.cells.count == 3)
            continue;
        clue.place = clue.cells.items[0];
        add_clue(drawer, clue);
    }
}

static ShapeCells shape_of(Drawer *drawer, const CellList *list) {
    const int width = drawer->world->width, top = list->cells[0] / width;
    int left = width;
    for (int i = 0; i < list->count; i++)
        left = min_int(left, list->cells[i] % width);
    ShapeCells shape = {0};
    for (int i = 0; i < list->count; i++)
        PUSH(drawer->scope, shape,
             (Offset){list->cells[i] / width - top, list->cells[i] % width - left});
    return shape;
}

/* The connected parts that the last symbol has among the cells, in any order. */
static void plant_list(Drawer *drawer, Clue clue, CellList cells) {
    const Spot spot = planted_spot(drawer);
    CellList kept = {0}, lists[MOST_POINTS];
    for (int i = 0; i < cells.count; i++)
        if (spot.grid[cells.cells[i]] == spot.world->symbol_count - 1)
            add_cell(&kept, cells.cells[i]);
    const Parts parts = parts_of_cells(&spot, &kept, NULL, 0);
    const int count = list_parts(&parts, lists);
    const int *order = shuffled_numbers(drawer->scope, &drawer->random, count);
    long long *values = NEW_ARRAY(drawer->scope, long long, count + 1);
    ShapeCells *shapes = NEW_ARRAY(drawer->scope, ShapeCells, count + 1);
    for (int i = 0; i < count; i++) {
        values[i] = one_in(drawer, 6) ? ANY_ENTRY : lists[order[i]].count;
        if (values[i] != ANY_ENTRY)
            shapes[i] = shape_of(drawer, &lists[order[i]]);
    }
    clue.values = values;
    clue.value_count = one_in(drawer, 12) ? 0 : max_int(1, count);
    clue.shapes = clue.kind == BANK_CLUE && count > 0 && clue.value_count > 0 ? shapes : NULL;
    add_clue(drawer, clue);
}

/* Only a clue that some rule compares with a list may be one. */
static void declare_list(Drawer *drawer, int kind, const char *word) {
    text_format(&drawer->declarations, "each c%d: 1 = 1 or %s(1 = 1) = c%d\n", kind, word, kind);
}

static void plant_lists(Drawer *drawer) {
    const Reference *world = drawer->world;
    Spot spot = planted_spot(drawer);
    declare(drawer, RING_CLUE, ON_CELL);
    declare_list(drawer, RING_CLUE, "runs");
    for (spot.cell = 0; spot.cell < world->cell_count; spot.cell++)
        if (one_in(drawer, 5))
            plant_list(drawer, (Clue){RING_CLUE, .place = spot.cell},
                       ref_reach(&(RefMove){.word = "king"}, 1, &spot));
    const int last = world->wraps_rows || world->wraps_columns ? FLEET_CLUE : BANK_CLUE;
    for (int kind = FLEET_CLUE; kind <= last; kind++) {
        declare(drawer, kind, ON_GRID);
        declare_list(drawer, kind, kind == BANK_CLUE ? "shapes" : "runs");
        if (!one_in(drawer, 8))
            plant_list(drawer, (Clue){.kind = kind}, ref_all_cells(world));
    }
}

static void scatter_clues(Drawer *drawer, int kind, int style) {
    for (int i = draw(drawer, 5); i > 0; i--) {
        Clue clue = {.kind = kind};
        if (!place_clue(drawer, &clue))
            continue;
        draw_values(drawer, &clue, style);
        add_clue(drawer, clue);
    }
}

void draw_clues(Drawer *drawer) {
    for (int kind = 0; kind < DOT_CLUE; kind++) {
        Placement placement = kind == LIST_CLUE   ? ON_SIDE
                              : kind == CELL_CLUE ? ON_CELL
                                                  : (Placement)draw(drawer, 5);
        placement =
            placement == ON_REGION && !drawer->world->puzzle->regions ? ON_CELLS : placement;
        if (kind > CELL_CLUE && sometimes(drawer, WITH_LISTS, 6))
            placement = ON_GRID;
        if (kind > CELL_CLUE && drawer->world->edges > EDGES_BETWEEN_CELLS &&
            sometimes(drawer, WITH_LINE_KINDS, 2))
            placement = ON_CORNER;
        declare(drawer, kind, placement);
        if (kind == CELL_CLUE && drawer->favoured.word && !one_in(drawer, 4))
            plant_anchors(drawer);
        else
            scatter_clues(drawer, kind, placement == ON_CELL ? 2 : draw(drawer, 3));
    }
    declare_list(drawer, LIST_CLUE, "runs");
    if (drawer->features & (WITH_SHAPES | WITH_LISTS)) {
        declare(drawer, DOT_CLUE, ON_CELLS);
        plant_dots(drawer);
    }
    if (drawer->features & WITH_LISTS)
        plant_lists(drawer);
}
