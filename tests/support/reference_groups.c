/* The groups that `each` runs over. */
#include "support/reference.h"

static void add_unless_hole(const Reference *world, CellList *list, int cell) {
    if (!ref_is_hole(world, cell))
        add_cell(list, cell);
}

static int add_rectangles(const Reference *world, int height, int width, bool are_tiles,
                          RefGroup *groups) {
    int count = 0;
    for (int corner = 0; corner < world->cell_count; corner++) {
        if (ref_cell_after(world, corner, height - 1, width - 1) < 0 ||
            (are_tiles && (corner / world->width % height || corner % world->width % width)))
            continue;
        groups[count] = (RefGroup){0};
        for (int i = 0; i < height * width; i++)
            add_unless_hole(world, &groups[count].list,
                            ref_cell_after(world, corner, i / width, i % width));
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

static int add_diagonals(const Reference *world, bool are_main, RefGroup *groups) {
    int count = 0;
    for (int slope = -1; slope <= 1; slope += 2)
        for (int cell = 0; cell < world->cell_count; cell++) {
            RefGroup group = {0};
            bool is_wanted = !are_main || cell == (slope > 0 ? 0 : world->width - 1);
            for (int other = 0; is_wanted && other < world->cell_count; other++)
                if (share_diagonal(world, cell, other, slope)) {
                    is_wanted = other >= cell;
                    add_unless_hole(world, &group.list, other);
                }
            if (is_wanted)
                groups[count++] = group;
        }
    return count;
}

static int add_regions(const Reference *world, RefGroup *groups) {
    for (int region = 0; region < world->puzzle->region_count; region++) {
        groups[region] = (RefGroup){0};
        for (int cell = 0; cell < world->cell_count; cell++)
            if (world->puzzle->regions[cell] == region)
                add_cell(&groups[region].list, cell);
    }
    return world->puzzle->region_count;
}

static int add_cells(const Reference *world, RefGroup *groups) {
    const CellList all = ref_all_cells(world);
    for (int i = 0; i < all.count; i++)
        groups[i] = (RefGroup){.list = {{all.cells[i]}, 1}, .cell = all.cells[i]};
    return all.count;
}

static int add_clues(const Reference *world, int kind, RefGroup *groups) {
    int count = 0;
    FOR_EACH (const Clue, clue, world->puzzle->clues) {
        if (clue->kind != kind)
            continue;
        const CellList list = ref_clue_cells(world, clue);
        groups[count] = (RefGroup){.clue = clue, .cell = clue->place};
        for (int i = 0; i < list.count; i++)
            add_unless_hole(world, &groups[count].list, list.cells[i]);
        count++;
    }
    return count;
}

static int add_drawn(const Spot *spot, const RefGroups *which, RefGroup *groups) {
    const Parts parts = drawn_parts(spot, which->word, &which->area);
    CellList lists[MOST_POINTS];
    const int count = list_parts(&parts, lists);
    for (int i = 0; i < count; i++)
        groups[i] = (RefGroup){.list = lists[i]};
    return count;
}

static int add_whole_groups(const Spot *spot, const RefGroups *which, RefGroup *groups) {
    const Reference *world = spot->world;
    const char *word = which->word;
    if (is(word, "row") || is(word, "column") || is(word, "grid"))
        return add_rectangles(world, is(word, "row") ? 1 : world->height,
                              is(word, "column") ? 1 : world->width, true, groups);
    if (is(word, "box") || is(word, "window"))
        return add_rectangles(world, which->first, which->second, is(word, "box"), groups);
    if (is(word, "run")) {
        const int count = add_rectangles(world, 1, which->first, false, groups);
        return count + add_rectangles(world, which->first, 1, false, groups + count);
    }
    if (is(word, "diagonal") || is(word, "main_diagonal"))
        return add_diagonals(world, is(word, "main_diagonal"), groups);
    if (is(word, "clue"))
        return add_clues(world, which->first, groups);
    return is(word, "region") ? add_regions(world, groups)
           : is(word, "cell") ? add_cells(world, groups)
                              : add_drawn(spot, which, groups);
}

int ref_groups(const Spot *spot, const RefGroups *which, RefGroup groups[MOST_GROUPS]) {
    const int count = add_whole_groups(spot, which, groups);
    if (!which->where)
        return count;
    const bool are_single =
        is(which->word, "cell") ||
        (is(which->word, "clue") && spot->world->placements.items[which->first] == ON_CELL);
    Spot at = *spot;
    at.outer = NULL;
    int kept = 0;
    for (int i = 0; i < count; i++) {
        RefGroup group = groups[i];
        at.cell = group.cell;
        if (are_single && !read_node(which->where, &at).number)
            continue;
        group.list.count = 0;
        for (int j = 0; j < groups[i].list.count; j++) {
            at.cell = groups[i].list.cells[j];
            if (read_node(which->where, &at).number)
                add_cell(&group.list, at.cell);
        }
        groups[kept++] = group;
    }
    return kept;
}
