/* On the site a player draws lines and shades cells, and need not mark what stays empty. In an
 * `implied` part some sites need no mark at all: a ship on a clue, a border between two numbers. */
#include "formats/links/board.h"

typedef struct {
    Pair sites;
    bool can_be_empty;
} Marked;

static Marked marked_by(const Board *board, const LinkPart *part, LayerKind layer) {
    const Geometry *geometry = &board->geometry;
    Marked marked = {0};
    FOR_EACH (const LinkCase, own, part->cases)
        for (const Meaning *meaning = own->meanings; meaning < own->meanings + own->count;
             meaning++) {
            const MeaningKind kind = meaning->kind;
            if (meaning->is_given)
                continue;
            if (layer == LAYER_LINES && kind == MEANS_LINE)
                return (Marked){geometry->lines, true};
            if (layer == LAYER_BORDERS && kind == MEANS_BORDER)
                return (Marked){geometry->borders, true};
            if (layer == LAYER_SYMBOLS && (kind == MEANS_SYMBOL || kind == MEANS_ANY_MARK)) {
                marked.sites.second = geometry->has_symbols ? puzzle_cell_count(board->puzzle) : 0;
                marked.can_be_empty |= kind == MEANS_SYMBOL && meaning->number == 0;
            }
        }
    return marked;
}

static bool is_filled(const Board *board, const Puzzle *puzzle, int cell) {
    return cell != NO_SITE && (board->has_clue[cell] || puzzle->givens[cell] >= 0);
}

static bool is_implied(const Board *board, const Puzzle *puzzle, int site) {
    if (site < puzzle_cell_count(puzzle))
        return board->has_clue[site];
    const Pair cells = edge_cells(&board->geometry, site);
    return is_filled(board, puzzle, cells.first) && is_filled(board, puzzle, cells.second);
}

Puzzle *as_finished(const Board *board, Ints *implied) {
    Scope *scope = board->scope;
    Puzzle *puzzle = puzzle_copy(scope, board->puzzle);
    const int cell_count = puzzle_cell_count(puzzle);
    if (puzzle->edges)
        puzzle->edges =
            COPY_ARRAY(scope, puzzle->edges, count_sites(&board->geometry) - cell_count);
    for (LayerKind layer = LAYER_SYMBOLS; layer <= LAYER_BORDERS; layer++)
        FOR_EACH (const LinkPart, part, board->link->saved) {
            const Marked marked = marked_by(board, part, layer);
            for (int site = marked.sites.first; site < marked.sites.second; site++) {
                if (puzzle_given(puzzle, site) != UNDECIDED)
                    continue;
                if (part->is_implied && (!marked.can_be_empty || is_implied(board, puzzle, site)))
                    PUSH(scope, *implied, site);
                else if (marked.can_be_empty)
                    puzzle_give(scope, puzzle, &board->geometry, site, 0);
            }
        }
    return puzzle;
}
