/* What the forms that carry clues and drawn lines share. */
#include "formats/read/meaning.h"

#include "base/forest.h"

void note_holes_in_clues(ReadContext *context, const Puzzle *puzzle) {
    int noted_kind = -1;
    FOR_EACH (const Clue, clue, puzzle->clues)
        FOR_EACH (const int, cell, clue->cells) {
            if (puzzle->givens[*cell] != HOLE || clue->kind == noted_kind)
                continue;
            noted_kind = clue->kind;
            reading_note(context, "holes such as %s are left out of each `%s`",
                         cell_name(context->scope, puzzle->width, *cell),
                         context->rules->clue_kinds.items[clue->kind].name);
        }
}

int require_cell(Scope *scope, const Puzzle *puzzle, long long row, long long column,
                 Position position) {
    if (row < 1 || row > puzzle->height || column < 1 || column > puzzle->width)
        fail_at(scope, position, "r%lldc%lld is outside the %d×%d grid", row, column,
                puzzle->height, puzzle->width);
    return (int)((row - 1) * puzzle->width + column - 1);
}

static const Puzzle *with_the_holes(const ReadContext *context, const Puzzle *puzzle) {
    return context->subject ? context->subject : puzzle;
}

void mark_edge(ReadContext *context, const Geometry *geometry, Puzzle *puzzle, int edge, int mark,
               Position position) {
    if (mark == UNDECIDED)
        return;
    Scope *scope = context->scope;
    const Model grid = {.puzzle = with_the_holes(context, puzzle),
                        .cell_count = puzzle_cell_count(puzzle),
                        .geometry = *geometry};
    const LayerKind kind = site_layer(geometry, edge)->kind;
    const bool is_gone = site_given(&grid, edge) == HOLE;
    if (is_gone && kind == LAYER_BORDERS && mark == 1)
        return;
    if (is_gone && (kind != LAYER_LINES || mark > 0))
        fail_at(scope, position, "the holes leave no room for %s at %s",
                kind == LAYER_BORDERS ? "a piece" : content_name(scope, geometry, edge, mark),
                site_name(scope, geometry, edge));
    const int earlier = puzzle_given(puzzle, edge);
    if (earlier != UNDECIDED && earlier != mark)
        fail_at(scope, position, "%s is given both %s and %s", site_name(scope, geometry, edge),
                content_name(scope, geometry, edge, earlier),
                content_name(scope, geometry, edge, mark));
    puzzle_give(scope, puzzle, geometry, edge, mark);
}

static bool has_label(const CellTable *labels, int cell) {
    const Span text = labels->tokens.items[labels->cells[cell]].text;
    return text.length > 0 && !is_one_of(text, ".@#");
}

/* A label may come again elsewhere, as where a Fillomino's cells hold their pieces' sizes. */
void read_pieces(ReadContext *context, const CellTable *labels, Puzzle *puzzle) {
    const Geometry *geometry = &reading_outline(context, puzzle)->geometry;
    const int *holes = with_the_holes(context, puzzle)->givens;
    int *parents = new_forest(context->scope, puzzle_cell_count(puzzle));
    for (int site = geometry->borders.first; site < geometry->borders.second; site++) {
        const Pair cells = edge_cells(geometry, site);
        const bool differ = labels->cells[cells.first] != labels->cells[cells.second];
        if (!differ)
            unite(parents, cells.first, cells.second);
        if (has_label(labels, cells.first) && has_label(labels, cells.second) &&
            (holes[cells.first] != HOLE || holes[cells.second] != HOLE))
            mark_edge(context, geometry, puzzle, site, differ,
                      table_position(context, labels, cells.second));
    }
    for (int cell = 0; cell < puzzle_cell_count(puzzle); cell++) {
        const Token *label = &labels->tokens.items[labels->cells[cell]];
        if (has_label(labels, cell) && holes[cell] != HOLE &&
            find_root(parents, cell) != label->first_cell) {
            reading_note(context,
                         "cells with one label that lie apart, as with %s, were taken as "
                         "different pieces",
                         quoted(context->scope, label->text));
            return;
        }
    }
}

void fill_unshown_cells(const ReadContext *context, Puzzle *puzzle) {
    if (!context->expectation->filled || context->rules->symbols)
        return;
    const Puzzle *holes = with_the_holes(context, puzzle);
    for (int cell = 0; cell < puzzle_cell_count(puzzle); cell++)
        if (holes->givens[cell] != HOLE && puzzle->givens[cell] == UNDECIDED)
            puzzle->givens[cell] = 0;
}
