/* The words about the form of a group, and those that compare it with a clue's list. */
#include "support/reference.h"

typedef struct {
    int top, bottom, left, right;
} Box;

static Box box_around(const CellList *list, int width) {
    Box box = {MOST_CELLS, 0, MOST_CELLS, 0};
    for (int i = 0; i < list->count; i++) {
        const int row = list->cells[i] / width, column = list->cells[i] % width;
        box = (Box){min_int(box.top, row), max_int(box.bottom, row), min_int(box.left, column),
                    max_int(box.right, column)};
    }
    return box;
}

/* A bit for each cell of a 7 by 7 square: the least such picture among its turns and mirrors. */
long long ref_shape(const CellList *list, int width, bool is_fixed) {
    const Box box = box_around(list, width);
    long long least = LLONG_MAX;
    for (int turn = 0; turn < (is_fixed ? 1 : 8); turn++) {
        long long picture = 0;
        for (int i = 0; i < list->count; i++) {
            const int row = list->cells[i] / width, column = list->cells[i] % width;
            const int down = turn & 1 ? box.bottom - row : row - box.top;
            const int across = turn & 2 ? box.right - column : column - box.left;
            picture |= 1LL << (turn & 4 ? 7 * across + down : 7 * down + across);
        }
        least = picture < least ? picture : least;
    }
    return least;
}

static bool turns_onto_itself(const CellList *list, int width, Box about) {
    for (int i = 0; i < list->count; i++) {
        const int row = about.top + about.bottom - list->cells[i] / width;
        const int column = about.left + about.right - list->cells[i] % width;
        if (column < 0 || column >= width || !has_cell(list, row * width + column))
            return false;
    }
    return true;
}

static bool is_symmetric_about(const Reference *world, const CellList *list, long long kind) {
    int touched = 0;
    bool fits = false;
    FOR_EACH (const Clue, clue, world->puzzle->clues) {
        const CellList own = clue->kind == kind ? ref_clue_cells(world, clue) : (CellList){0};
        int shared = 0;
        for (int i = 0; i < own.count; i++)
            shared += has_cell(list, own.cells[i]);
        if (shared == 0)
            continue;
        touched++;
        fits = shared == own.count &&
               turns_onto_itself(list, world->width, box_around(&own, world->width));
    }
    return touched == 1 && fits;
}

Maybe sense_form(const Node *node, const Spot *spot) {
    const char *word = node->word;
    const int width = spot->world->width;
    const CellList list = ref_counted(node, node->kids[0], spot);
    if (is(word, "shape") || is(word, "fixed_shape"))
        return list.count ? just(ref_shape(&list, width, is(word, "fixed_shape"))) : (Maybe){0};
    if (is(word, "connected") || is(word, "acyclic")) {
        const Parts parts = parts_of_cells(spot, &list, NULL, 0);
        return just(is(word, "acyclic") ? !parts.has_cycle : count_parts(&parts) <= 1);
    }
    if (is(word, "about"))
        return just(is_symmetric_about(spot->world, &list, node->number));
    const Box box = box_around(&list, width);
    if (is(word, "symmetric"))
        return just(turns_onto_itself(&list, width, box));
    const int high = box.bottom - box.top + 1, wide = box.right - box.left + 1;
    return just(list.count > 0 && list.count == high * wide &&
                (high == wide || !is(word, "square")));
}

static const Clue *clue_with_list(const Node *name, const Spot *spot) {
    const bool is_on_cell = spot->world->placements.items[name->number] == ON_CELL;
    const Clue *clue =
        is_on_cell ? ref_clue_at(spot->world, (int)name->number, spot->cell) : spot->clue;
    return clue && clue->kind == name->number && clue->value_count > 0 ? clue : NULL;
}

static int list_length(const Clue *clue) {
    return clue->value_count == 1 && clue->values[0] == 0 ? 0 : clue->value_count;
}

/* The kids of `runs` are a condition and the clue, and `sums` has a number before those. */
Maybe sense_runs(const Node *node, const Spot *spot) {
    const bool adds = is(node->word, "sums");
    const Clue *clue = clue_with_list(node->kids[adds + 1], spot);
    long long totals[MOST_CELLS] = {0};
    int count = 0;
    Spot inner = *spot;
    inner.outer = spot;
    inner.drawn_from = spot->group;
    bool was_in = false;
    for (inner.index = 0; inner.index < spot->group->count; inner.index++) {
        inner.cell = spot->group->cells[inner.index];
        const bool is_in = read_node(node->kids[adds], &inner).number;
        count += is_in && !was_in;
        was_in = is_in;
        if (is_in)
            totals[count - 1] += adds ? read_node(node->kids[0], &inner).number : 1;
    }
    bool agrees = clue && list_length(clue) == count;
    for (int i = 0; agrees && i < count; i++)
        agrees = clue->values[i] == ANY_ENTRY || clue->values[i] == totals[i];
    return just(agrees);
}

static long long listed_shape(ShapeCells cells) {
    CellList list = {0};
    FOR_EACH (const Offset, cell, cells)
        add_cell(&list, cell->rows * MOST_CELLS + cell->columns);
    return ref_shape(&list, MOST_CELLS, false);
}

/* `sizes` and `shapes`: each entry but a `?` takes a part away, and the numbers must agree. */
Maybe sense_parts(const Node *node, const Spot *spot) {
    const bool by_shape = is(node->word, "shapes");
    const Clue *clue = clue_with_list(node->kids[1], spot);
    const CellList cells = ref_counted(node, node->kids[0], spot);
    const Parts parts = parts_of_cells(spot, &cells, NULL, 0);
    CellList left[MOST_POINTS];
    int count = list_parts(&parts, left);
    if (!clue || list_length(clue) != count)
        return just(false);
    for (int i = 0; i < list_length(clue); i++) {
        if (clue->values[i] == ANY_ENTRY)
            continue;
        int at = 0;
        while (at < count && (by_shape ? ref_shape(&left[at], spot->world->width, false) !=
                                             listed_shape(clue->shapes[i])
                                       : left[at].count != clue->values[i]))
            at++;
        if (at == count)
            return just(false);
        left[at] = left[--count];
    }
    return just(true);
}
