#include "support/reference.h"

enum { MOST_POINTS = 2 * MOST_CELLS + 2 };

/* Bit n of `at_clue` says that the cell n levels out is the clue's own. */
static bool uses_value(const Reference *world, const Node *node, int kind, bool is_each,
                       unsigned at_clue) {
    if (!node)
        return false;
    if (node->sense == sense_clue && !is(node->word, "has") && node->number == kind)
        return world->placements.items[kind] != ON_CELL || (at_clue & 1);
    const unsigned by_shift[] = {at_clue >> 1 | 1U << 31, at_clue,
                                 at_clue << 1 | (is_each && !node->move.word)};
    for (int i = 0; i < MOST_KIDS; i++)
        if (uses_value(world, node->kids[i], kind, is_each, by_shift[node->shifts[i] + 1]))
            return true;
    return uses_value(world, node->move.rows, kind, is_each, at_clue) ||
           uses_value(world, node->move.columns, kind, is_each, at_clue) ||
           uses_value(world, node->move.until, kind, is_each, at_clue << 1);
}

static bool passes(const RefStatement *statement, Spot spot, CellList group, const Clue *clue) {
    spot.group = &group;
    for (int i = 0; i < 2 && statement->tests[i]; i++) {
        const bool is_left_out =
            clue && clue->value_count == 0 &&
            uses_value(spot.world, statement->tests[i], clue->kind, spot.clue != NULL, ~0U);
        if (!is_left_out && !read_node(statement->tests[i], &spot).number)
            return false;
    }
    return true;
}

static CellList without_holes(const Reference *world, CellList list) {
    CellList kept = {0};
    for (int i = 0; i < list.count; i++)
        if (!ref_is_hole(world, list.cells[i]))
            kept.cells[kept.count++] = list.cells[i];
    return kept;
}

static bool each_passes(const RefStatement *statement, RefShape shape, Spot spot) {
    const Reference *world = spot.world;
    bool all = true;
    if (is(shape.word, "cell")) {
        for (spot.cell = 0; all && spot.cell < world->cell_count; spot.cell++)
            all = ref_is_hole(world, spot.cell) ||
                  passes(statement, spot, (CellList){{spot.cell}, 1}, NULL);
    } else if (is(shape.word, "clue")) {
        FOR_EACH (const Clue, clue, world->puzzle->clues) {
            spot.clue = clue;
            spot.cell = clue->place;
            all = all && (clue->kind != shape.first ||
                          passes(statement, spot, without_holes(world, ref_clue_cells(world, clue)),
                                 clue));
        }
    } else {
        CellList groups[MOST_GROUPS];
        for (int i = ref_groups(world, shape, groups) - 1; all && i >= 0; i--)
            all = passes(statement, spot, groups[i], NULL);
    }
    return all;
}

static bool all_around_pass(const RefStatement *statement, Spot spot) {
    const Node *subject = statement->subjects[0];
    const bool is_clue = subject && subject->sense == sense_clue;
    for (spot.cell = 0; spot.cell < spot.world->cell_count; spot.cell++) {
        if ((ref_is_hole(spot.world, spot.cell) && !is_clue) ||
            (subject && !read_node(subject, &spot).number))
            continue;
        const Clue *clue =
            is_clue ? ref_clue_at(spot.world, (int)subject->number, spot.cell) : NULL;
        if (!passes(statement, spot,
                    ref_reach(statement->moves, statement->moves[1].word ? 2 : 1, &spot), clue))
            return false;
    }
    return true;
}

/* Points, each with the piece that it lies in. */
typedef struct {
    int piece[MOST_POINTS]; /* 0 for a point that is not there */
    int degree[MOST_POINTS];
} Pieces;

static void join(Pieces *pieces, int a, int b) {
    const int first = pieces->piece[a] ? pieces->piece[a] : a + 1;
    const int second = pieces->piece[b] ? pieces->piece[b] : b + 1;
    for (int i = 0; i < MOST_POINTS; i++)
        if (pieces->piece[i] == second || i == a || i == b)
            pieces->piece[i] = first;
    pieces->degree[a]++;
    pieces->degree[b]++;
}

/* A loop is one piece with two lines at each of its points. */
static bool is_one_piece(const Pieces *pieces, bool must_be_loop) {
    int piece = 0;
    for (int i = 0; i < MOST_POINTS; i++) {
        if (!pieces->piece[i])
            continue;
        if ((piece && pieces->piece[i] != piece) || (must_be_loop && pieces->degree[i] != 2))
            return false;
        piece = pieces->piece[i];
    }
    return piece || !must_be_loop;
}

static void find_cells(const Node *condition, Spot spot, bool found[MOST_CELLS]) {
    for (spot.cell = 0; spot.cell < spot.world->cell_count; spot.cell++)
        found[spot.cell] =
            !ref_is_hole(spot.world, spot.cell) && read_node(condition, &spot).number;
}

static bool are_cells_connected(const Node *condition, Spot spot) {
    bool is_in[MOST_CELLS];
    Pieces pieces = {0};
    find_cells(condition, spot, is_in);
    for (int cell = 0; cell < spot.world->cell_count; cell++)
        for (int way = 0; is_in[cell] && way < 3; way++) {
            const int other = ref_cell_after(spot.world, cell, way == 1, way == 2);
            if (other >= 0 && is_in[other])
                join(&pieces, cell, other);
        }
    return is_one_piece(&pieces, false);
}

static bool are_lines_connected(const Spot *spot, bool must_be_loop) {
    const Reference *world = spot->world;
    const int stride = world->width + 1;
    Pieces pieces = {0};
    for (int cell = 0; cell < world->cell_count; cell++)
        for (int way = 0; way < DIRECTIONS; way++) {
            const int edge = ref_edge(world, cell, way);
            const int row = cell / world->width, column = cell % world->width;
            const bool is_onward = way == DIRECTION_DOWN || way == DIRECTION_RIGHT;
            const bool is_at_start = way == DIRECTION_UP ? row == 0 : column == 0;
            const int corner =
                (row + (way == DIRECTION_DOWN)) * stride + column + (way == DIRECTION_RIGHT);
            if (edge < 0 || spot->grid[edge] != 1)
                continue;
            if (world->edges == EDGES_BETWEEN_CELLS && is_onward)
                join(&pieces, cell,
                     ref_cell_after(world, cell, way == DIRECTION_DOWN, way == DIRECTION_RIGHT));
            if (world->edges == EDGES_AROUND_CELLS && (is_onward || is_at_start))
                join(&pieces, corner, corner + (way <= DIRECTION_DOWN ? 1 : stride));
        }
    return is_one_piece(&pieces, must_be_loop);
}

typedef struct {
    CellList choices[MOST_CELLS];
    bool is_wanted[MOST_CELLS], is_tried[MOST_CELLS];
    int suitor[MOST_CELLS]; /* from 1 */
} Pairing;

static bool find_partner(Pairing *pairing, int cell) {
    for (int i = 0; i < pairing->choices[cell].count; i++) {
        const int other = pairing->choices[cell].cells[i];
        if (!pairing->is_wanted[other] || pairing->is_tried[other])
            continue;
        pairing->is_tried[other] = true;
        if (!pairing->suitor[other] || find_partner(pairing, pairing->suitor[other] - 1)) {
            pairing->suitor[other] = cell + 1;
            return true;
        }
    }
    return false;
}

static bool pair_off(const RefStatement *statement, Spot spot) {
    bool wants[MOST_CELLS];
    Pairing pairing = {0};
    int surplus = 0;
    find_cells(statement->subjects[0], spot, wants);
    find_cells(statement->subjects[1], spot, pairing.is_wanted);
    for (spot.cell = 0; spot.cell < spot.world->cell_count; spot.cell++) {
        surplus += wants[spot.cell] - pairing.is_wanted[spot.cell];
        if (!wants[spot.cell])
            continue;
        pairing.choices[spot.cell] = ref_reach(statement->moves, 1, &spot);
        memset(pairing.is_tried, 0, sizeof pairing.is_tried);
        if (!find_partner(&pairing, spot.cell))
            return false;
    }
    return surplus == 0;
}

static bool are_rows_distinct(const Spot *spot) {
    const int width = spot->world->width;
    for (int row = 0; row < spot->world->height; row++)
        for (int other = 0; other < row; other++)
            if (!memcmp(spot->grid + row * width, spot->grid + other * width,
                        (size_t)width * sizeof(int)))
                return false;
    return true;
}

static CellList all_cells(const Reference *world) {
    CellList list = {.count = world->cell_count};
    for (int cell = 0; cell < list.count; cell++)
        list.cells[cell] = cell;
    return without_holes(world, list);
}

Maybe ref_objective(const Reference *world, const RefStatement *statement, const int *grid) {
    const CellList group = all_cells(world);
    return read_node(statement->subjects[0], &(Spot){world, grid, .group = &group});
}

static bool holds_at(const RefStatement *statement, Spot spot) {
    const char *word = statement->word;
    if (is(word, "each"))
        return each_passes(statement, statement->shapes[0], spot) &&
               (!statement->shapes[1].word || each_passes(statement, statement->shapes[1], spot));
    if (is(word, "around"))
        return all_around_pass(statement, spot);
    if (is(word, "connected") || is(word, "loop"))
        return statement->subjects[0] ? are_cells_connected(statement->subjects[0], spot)
                                      : are_lines_connected(&spot, is(word, "loop"));
    if (is(word, "match"))
        return pair_off(statement, spot);
    if (is(word, "distinct"))
        return are_rows_distinct(&spot);
    return ref_objective(spot.world, statement, spot.grid).exists;
}

bool ref_obeys(const Reference *world, const RefStatement *statement, const int *grid) {
    const CellList group = all_cells(world);
    for (int value = statement->for_first; value <= statement->for_last; value++)
        if (!holds_at(statement, (Spot){world, grid, value, .group = &group}))
            return false;
    return true;
}
