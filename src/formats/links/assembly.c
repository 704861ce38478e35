/* Once every code is read: the regions that the walls make, the clues in order, and the symbols. */
#include "formats/links/board.h"

#include "model/puzzle/walls.h"

#include <stdlib.h>
#include <string.h>

static void keep_inner_wall(Board *board, int cell, int other, bool is_level) {
    Puzzle *puzzle = board->puzzle;
    if (puzzle->givens[cell] == HOLE ||
        (puzzle->regions && puzzle->regions[cell] != puzzle->regions[other]))
        return;
    if (!board->rules->reads_walls)
        fail_at(board->scope, puzzle->position,
                "the puzzle has a wall within a room, at %s, which the rules `%s` cannot express",
                cell_name(board->scope, puzzle->width, cell), board->rules->name);
    if (!puzzle->walls.right)
        puzzle->walls = walls_new(board->scope, puzzle);
    (is_level ? puzzle->walls.below : puzzle->walls.right)[cell] = true;
}

/* On the site too, a hole parts one room from another. */
static void make_regions(Board *board) {
    Puzzle *puzzle = board->puzzle;
    const int count = puzzle_cell_count(puzzle), width = puzzle->width;
    const Walls walls = board->walls;
    for (int cell = 0; cell < count; cell++) {
        const bool is_hole = puzzle->givens[cell] == HOLE;
        walls.right[cell] |= (cell + 1) % width && (is_hole || puzzle->givens[cell + 1] == HOLE);
        walls.below[cell] |=
            cell + width < count && (is_hole || puzzle->givens[cell + width] == HOLE);
    }
    int *areas = enclosed_areas(board->scope, puzzle, walls);
    for (int cell = 0; cell < count; cell++)
        areas[cell] = puzzle->givens[cell] == HOLE ? HOLE : areas[cell];
    puzzle_set_regions(board->scope, puzzle, areas);
    if (board->stated_regions > 0 && board->stated_regions != puzzle->region_count)
        fail_at(board->scope, puzzle->position, "the file says %lld regions, but its grid has %d",
                board->stated_regions, puzzle->region_count);
    for (int cell = 0; board->minds_inner_walls && cell < count; cell++) {
        if (walls.right[cell])
            keep_inner_wall(board, cell, cell + 1, false);
        if (walls.below[cell])
            keep_inner_wall(board, cell, cell + width, true);
    }
}

static void require_region_size(const Board *board, const char *size) {
    const Puzzle *puzzle = board->puzzle;
    int *sizes = NEW_ARRAY(board->scope, int, puzzle->region_count);
    for (int cell = 0; cell < puzzle_cell_count(puzzle); cell++)
        if (puzzle->regions[cell] != HOLE)
            sizes[puzzle->regions[cell]]++;
    for (int region = 0; region < puzzle->region_count; region++)
        if (strcmp(format_string(board->scope, "%d", sizes[region]), size) != 0)
            fail_at(board->scope, puzzle->position,
                    "the site has these rules only for regions of %s cells, and region %s has %d",
                    size, puzzle->labels[region], sizes[region]);
}

static bool has_walls(const LinkPart *part) {
    FOR_EACH (const LinkCase, own, part->cases)
        if (own->meanings[0].kind == MEANS_WALL || own->meanings[0].kind == MEANS_OUTLINE)
            return true;
    return false;
}

/* As a puzzle file has them; the numbers of a list from the outside in. */
static int compare_found(const void *first, const void *second) {
    const ClueAtDepth *a = first, *b = second;
    const int order[] = {a->clue.kind - b->clue.kind, (int)a->clue.side - (int)b->clue.side,
                         a->clue.place - b->clue.place, b->depth - a->depth,
                         a->clue.cells.count - b->clue.cells.count};
    for (int i = 0; i < COUNT_OF(order); i++)
        if (order[i] != 0)
            return order[i];
    return a->clue.cells.count > 1 ? a->clue.cells.items[1] - b->clue.cells.items[1]
                                   : (a->clue.position.line > b->clue.position.line) -
                                         (a->clue.position.line < b->clue.position.line);
}

static bool share_place(const Clue *a, const Clue *b) {
    return a->kind == b->kind && a->side == b->side && a->place == b->place && a->cells.count == 0;
}

/* Among other numbers, a 0 is an empty place. */
static Clue joined_list(Scope *scope, const ClueAtDepth *first, const ClueAtDepth *end) {
    Clue list = first->clue;
    long long *values = NEW_ARRAY(scope, long long, end - first);
    int count = 0;
    for (; first < end; first++)
        if (first->clue.value_count > 0 && first->clue.values[0] != 0)
            values[count++] = first->clue.values[0];
    list.values = values;
    list.value_count = max_int(1, count);
    return list;
}

/* Of two in one place, the setter's comes first, and the player's number is left out. */
static void add_clues(Board *board) {
    const ClueKinds kinds = board->rules->clue_kinds;
    ClueAtDepth *found = board->found.items;
    if (!found)
        return;
    qsort(found, (size_t)board->found.count, sizeof *found, compare_found);
    ClueList list = {.kind_index = -1};
    for (const ClueAtDepth *end = found + board->found.count, *next; found < end;
         found += next - found) {
        const ClueKind *kind = &kinds.items[found->clue.kind];
        for (next = found + 1; next < end && share_place(&found->clue, &next->clue);)
            next++;
        if (list.kind_index != found->clue.kind)
            list = clue_list_new(board->scope, board->puzzle, kinds, found->clue.kind);
        clue_list_add(&list, kind->is_list && has_sides(kind)
                                 ? joined_list(board->scope, found, next)
                                 : found->clue);
    }
}

/* The site lets a border stand beside a hole, where it says nothing. */
static void check_edges(const Board *board, const Model *outline) {
    Puzzle *puzzle = board->puzzle;
    const Geometry *geometry = &outline->geometry;
    if (outline->site_count != count_sites(&board->geometry))
        fail_at(board->scope, puzzle->position, "the site has no lines like those of these rules");
    for (int site = outline->cell_count; site < outline->site_count; site++) {
        if (puzzle_given(puzzle, site) >= site_symbol_count(geometry, site))
            fail_at(board->scope, puzzle->position,
                    "%s is a double line, which the rules `%s` lack",
                    site_name(board->scope, geometry, site), board->rules->name);
        if (site_given(outline, site) == HOLE &&
            (puzzle_given(puzzle, site) == 0 || site_layer(geometry, site)->kind == LAYER_BORDERS))
            puzzle_give(board->scope, puzzle, geometry, site, UNDECIDED);
    }
}

static void add_symbols(Board *board, Symbols symbols) {
    Puzzle *puzzle = board->puzzle;
    const int least = symbols.names ? 0 : symbols.first_number;
    FOR_EACH (const Pair, mark, board->symbols) {
        if (puzzle->givens[mark->first] != UNDECIDED)
            continue;
        if (mark->second < least || mark->second - (long long)least >= symbols.count)
            fail_at(board->scope, puzzle->position, "the %s gives %d at %s; the symbols are %d..%d",
                    board->is_saved ? "file" : "link", mark->second,
                    cell_name(board->scope, puzzle->width, mark->first), least,
                    least + symbols.count - 1);
        puzzle->givens[mark->first] = mark->second - least;
    }
}

void finish_puzzle(Board *board) {
    FOR_EACH (const LinkPart, part, board->link->body) {
        if (part->places == AT_RUNS)
            settle_runs(board, part);
        if (has_walls(part))
            make_regions(board);
        if (has_walls(part) && part->text)
            require_region_size(board, part->text);
    }
    add_clues(board);
    if (board->symbols.count == 0 && !board->puzzle->edges)
        return;
    const Model *outline =
        board->outline(board->scope, board->rules, board->settings, board->puzzle);
    add_symbols(board, outline->symbols);
    if (board->puzzle->edges)
        check_edges(board, outline);
}
