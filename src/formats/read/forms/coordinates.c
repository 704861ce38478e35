/* What `--format cells` writes: `r1c2` for each cell with the second of two symbols, or `r1c2=5`;
 * and `r1c1-r1c2` for a line. They carry no size and no regions, so they need a puzzle or rules
 * with a size. */
#include "formats/read/forms/clue_list.h"
#include "formats/read/forms/form.h"
#include "formats/read/scan.h"
#include "formats/read/table.h"

static bool cut_place(Span *word, long long *row, long long *column) {
    return span_skip(word, "r") && cut_number(word, row) && span_skip(word, "c") &&
           cut_number(word, column) &&
           (word->length == 0 || is_one_of((Span){word->bytes, 1}, "=-"));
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

/* The edge that joins or parts the two cells, of which one may lie outside; or NO_SITE. */
static int edge_between(const Geometry *geometry, const long long *rows, const long long *columns) {
    for (int own = 0; own < 2; own++) {
        const int cell = cell_at(geometry, rows[own] - 1, columns[own] - 1);
        const int other = cell_at(geometry, rows[!own] - 1, columns[!own] - 1);
        for (Direction way = DIRECTION_UP; cell != NO_SITE && (int)way < DIRECTIONS; way++) {
            const Offset step = direction_offset(way);
            if (other != NO_SITE ? other == cell_beside(geometry, cell, way)
                                 : rows[own] + step.rows == rows[!own] &&
                                       columns[own] + step.columns == columns[!own])
                return edge_of_cell(geometry, cell, way);
        }
    }
    return NO_SITE;
}

static bool is_line(Span word) {
    long long row, column;
    return cut_place(&word, &row, &column) && first_byte(word) == '-';
}

static void place_line(ReadContext *context, Span word, const Geometry *geometry, Puzzle *puzzle) {
    long long rows[2], columns[2];
    Span rest = word;
    const bool is_sound = cut_place(&rest, &rows[0], &columns[0]) && span_skip(&rest, "-") &&
                          cut_place(&rest, &rows[1], &columns[1]) && rest.length == 0;
    const int edge = is_sound && geometry->edges ? edge_between(geometry, rows, columns) : NO_SITE;
    if (edge == NO_SITE)
        REFUSE(context, "%s is no line of the %d×%d grid", quoted(context->scope, word),
               puzzle->height, puzzle->width);
    mark_edge(context, geometry, puzzle, edge, 1, context->position);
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
    const InputState *input = context->input;
    if (!subject && (input->usual_height == 0 || context->expectation->uses_regions))
        REFUSE(context, "a list of cells needs its puzzle, as in `check RULES PUZZLE SOLUTION`%s",
               context->expectation->uses_regions ? "" : ", or size=N");
    Puzzle *puzzle = reading_puzzle(context, subject ? subject->height : input->usual_height,
                                    subject ? subject->width : input->usual_width);
    const Model *outline = reading_outline(context, puzzle);
    const bool implies_first = context->expectation->filled && !has_byte(words, '=');
    while (words.length > 0) {
        const Span word = span_cut_word(&words);
        if (is_line(word))
            place_line(context, word, &outline->geometry, puzzle);
        else
            place_cell(context, word, &outline->symbols, puzzle);
    }
    for (int edge = outline->cell_count; context->expectation->filled && edge < outline->site_count;
         edge++)
        if (puzzle_given(puzzle, edge) == UNDECIDED)
            mark_edge(context, &outline->geometry, puzzle, edge, 0, context->position);
    for (int cell = 0; implies_first && cell < puzzle_cell_count(puzzle); cell++)
        if (puzzle->givens[cell] == UNDECIDED && !(subject && subject->givens[cell] == HOLE))
            puzzle->givens[cell] = 0;
    return puzzle;
}

const Form coordinates_form = {.name = "cells", .recognises = recognises, .read = read_coordinates};
