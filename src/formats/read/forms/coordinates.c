/* What `--format cells` writes: `r1c2` for each cell with the second of two symbols, or `r1c2=5`;
 * and the like for edges: see write_coordinates(). They carry no size and no regions, so they need
 * a puzzle or rules with a size. */
#include "formats/read/forms/form.h"
#include "formats/write/cells.h"

static bool cut_place(Span *word, long long *row, long long *column) {
    return cut_cell(word, row, column) &&
           (word->length == 0 || is_one_of((Span){word->bytes, 1}, "=-|:"));
}

static bool recognises(Span line) {
    long long row, column;
    if (line.bytes[0] != 'r')
        return false;
    Span word = span_cut_word(&line);
    return cut_place(&word, &row, &column);
}

/* Up to a blank line, or any other that starts with no cell. */
static Span gather(ReadContext *context) {
    Text text = text_new(context->scope);
    Span line = span_trim(stream_peek(context->stream, 0));
    do {
        text_add_span(&text, line);
        text_add_char(&text, ' ');
        stream_drop(context->stream, 1);
        line = span_trim(stream_peek(context->stream, 0));
    } while (line.length > 0 && recognises(line));
    return text_span(&text);
}

/* From 0, and inside the grid where that wraps. Any place far outside is as good as another. */
static bool cut_offset(Span *word, const Geometry *geometry, Offset *place) {
    long long row, column;
    if (!cut_place(word, &row, &column) || row > MAX_SIDE + 1 || column > MAX_SIDE + 1)
        return false;
    const int cell = cell_at(geometry, row - 1, column - 1);
    *place = cell == NO_SITE || geometry->edges == EDGES_AROUND_CELLS
                 ? (Offset){(int)row - 1, (int)column - 1}
                 : (Offset){cell / geometry->width, cell % geometry->width};
    return true;
}

static bool is_same_place(Offset one, Offset other) {
    return one.rows == other.rows && one.columns == other.columns;
}

/* The edge of that kind that joins or parts the two places, in that order; or NO_SITE. */
static int edge_between(const Geometry *geometry, LayerKind kind, Offset first, Offset second) {
    FOR_EDGE_LAYERS (layer, geometry) {
        const int edge =
            layer->kind != kind || lies_in_one_cell(layer)
                ? NO_SITE
                : site_from(geometry, kind, layer->on_corners ? second : first, layer->step);
        Offset places[2];
        if (edge == NO_SITE)
            continue;
        edge_places(geometry, edge, places);
        if (is_same_place(places[0], first) && is_same_place(places[1], second))
            return edge;
    }
    return NO_SITE;
}

static int edge_named(const Geometry *geometry, Span name) {
    Offset first, second;
    if (!cut_offset(&name, geometry, &first))
        return NO_SITE;
    if (span_skip(&name, ":")) {
        const int cell = cell_at(geometry, first.rows, first.columns);
        FOR_EDGE_LAYERS (layer, geometry)
            if (cell != NO_SITE && lies_in_one_cell(layer) && span_is(name, layer->name))
                return layer->first + cell;
        return NO_SITE;
    }
    const LayerKind kind = first_byte(name) == '|' ? LAYER_BORDERS : LAYER_LINES;
    name = span_from(name, 1);
    if (!cut_offset(&name, geometry, &second) || name.length > 0)
        return NO_SITE;
    const int edge = edge_between(geometry, kind, first, second);
    return edge != NO_SITE ? edge : edge_between(geometry, kind, second, first);
}

static bool is_edge(Span word) {
    long long row, column;
    return cut_place(&word, &row, &column) && word.length > 0 && word.bytes[0] != '=';
}

static void place_edge(ReadContext *context, Span word, const Geometry *geometry, Puzzle *puzzle) {
    Span value = word;
    const int edge = edge_named(geometry, span_cut(&value, '='));
    if (edge == NO_SITE)
        REFUSE(context, "%s is no %s of the %d×%d grid", quoted(context->scope, word),
               has_byte(word, '|')   ? "border"
               : has_byte(word, ':') ? "place"
                                     : "line",
               puzzle->height, puzzle->width);
    const Layer *layer = site_layer(geometry, edge);
    const Symbols counts = {.count = layer->symbols->count};
    const int symbol = layer->kind == LAYER_SYMBOLS ? symbol_read(layer->symbols, value)
                       : has_byte(word, '=')        ? symbol_read(&counts, value)
                                                    : 1;
    if (symbol == UNDECIDED)
        REFUSE(context, "%s does not give its place one known symbol",
               quoted(context->scope, word));
    mark_edge(context, geometry, puzzle, edge, symbol, context->position);
}

static void place_cell(ReadContext *context, Span word, const Symbols *symbols, Puzzle *puzzle) {
    long long row, column;
    Span rest = word;
    if (!cut_place(&rest, &row, &column) || row < 1 || row > puzzle->height || column < 1 ||
        column > puzzle->width)
        REFUSE(context, "%s is no cell of the %d×%d grid", quoted(context->scope, word),
               puzzle->height, puzzle->width);
    const int symbol = span_skip(&rest, "=") ? symbol_read(symbols, rest)
                       : symbols->count == 2 ? 1
                                             : UNDECIDED;
    int *given = &puzzle->givens[(row - 1) * puzzle->width + column - 1];
    if (symbol == UNDECIDED || (*given != UNDECIDED && *given != symbol))
        REFUSE(context, "%s does not give its cell one known symbol", quoted(context->scope, word));
    *given = symbol;
}

static Puzzle *read_coordinates(ReadContext *context) {
    Span words = gather(context);
    const Puzzle *subject = context->subject;
    const Offset size = expected_size(context);
    if (!subject && (size.rows == 0 || shows_regions(context)))
        REFUSE(context, "a list of cells needs its puzzle, as in `check RULES PUZZLE SOLUTION`%s",
               shows_regions(context) ? "" : ", or size=N");
    Puzzle *puzzle = reading_puzzle(context, size.rows, size.columns);
    const Model *outline = reading_outline(context, puzzle);
    bool implies_first = context->expectation->filled;
    while (words.length > 0) {
        const Span word = span_cut_word(&words);
        implies_first &= is_edge(word) || !has_byte(word, '=');
        if (is_edge(word))
            place_edge(context, word, &outline->geometry, puzzle);
        else
            place_cell(context, word, &outline->symbols, puzzle);
    }
    FOR_EDGE_LAYERS (layer, &outline->geometry)
        for (int edge = layer->first; edge < layer_end(layer); edge++)
            if (context->expectation->filled && layer->kind != LAYER_SYMBOLS &&
                puzzle_given(puzzle, edge) == UNDECIDED)
                puzzle_give(context->scope, puzzle, &outline->geometry, edge, 0);
    for (int cell = 0; implies_first && cell < puzzle_cell_count(puzzle); cell++)
        if (puzzle->givens[cell] == UNDECIDED && !(subject && subject->givens[cell] == HOLE))
            puzzle->givens[cell] = 0;
    return puzzle;
}

const Form coordinates_form = {.name = "cells", .recognises = recognises, .read = read_coordinates};
