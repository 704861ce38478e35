/* What `--format cells` writes: `r1c2` for each cell with the second of two symbols, or `r1c2=5`.
 * They carry no size and no regions, so they need a puzzle or rules with a size. */
#include "read/forms/form.h"
#include "read/scan.h"
#include "read/table.h"

static bool cut_place(Span *word, long long *row, long long *column) {
    return span_skip(word, "r") && cut_number(word, row) && span_skip(word, "c") &&
           cut_number(word, column) && (word->length == 0 || first_byte(*word) == '=');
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
    const Symbols *symbols = &reading_outline(context, puzzle)->symbols;
    const bool implies_first = context->expectation->filled && !has_byte(words, '=');
    while (words.length > 0)
        place_cell(context, span_cut_word(&words), symbols, puzzle);
    for (int cell = 0; implies_first && cell < puzzle_cell_count(puzzle); cell++)
        if (puzzle->givens[cell] == UNDECIDED && !(subject && subject->givens[cell] == HOLE))
            puzzle->givens[cell] = 0;
    return puzzle;
}

const Form coordinates_form = {.name = "cells", .recognises = recognises, .read = read_coordinates};
