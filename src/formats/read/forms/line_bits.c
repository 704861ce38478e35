#include "formats/read/forms/line_bits.h"

#include "base/limits.h"
#include "formats/read/forms/clue_list.h"
#include "formats/read/scan.h"
#include "formats/read/typed/typed.h"

typedef struct {
    Span cells, horizontal, vertical;
} Parts;

/* Removes the last `/` and the bits after it. A symbol's character may be `/` too. */
static bool cut_last_bits(Span *word, Span *bits) {
    int start = word->length;
    while (start > 0 && is_one_of((Span){word->bytes + start - 1, 1}, "01."))
        start--;
    *bits = span_from(*word, start);
    word->length = max_int(0, start - 1);
    return start > 0 && word->bytes[start - 1] == '/';
}

static bool split_parts(const Rules *rules, Span word, Parts *parts) {
    if (!rules || rules->edges == EDGES_NONE || !cut_last_bits(&word, &parts->vertical))
        return false;
    const int length = word.length;
    const bool has_cells = cut_last_bits(&word, &parts->horizontal);
    parts->cells = word;
    return rules->symbols ? has_cells && word.length > 0 : parts->horizontal.length == length;
}

bool is_answer_with_lines(const Rules *rules, Span word) {
    Parts parts;
    return split_parts(rules, word, &parts);
}

static bool fits_size(const Rules *rules, const Parts *parts, int height, int width) {
    const Geometry geometry = geometry_under_rules(rules, height, width);
    const EdgeBlock across = horizontal_edges(&geometry), down = vertical_edges(&geometry);
    return across.rows * across.columns == parts->horizontal.length &&
           down.rows * down.columns == parts->vertical.length;
}

/* The numbers of bits tell the size, unless the grid wraps. */
static Puzzle *empty_puzzle(ReadContext *context, const Parts *parts) {
    const Rules *rules = context->expectation->rules;
    const Puzzle *subject = context->subject;
    int height = subject ? subject->height : context->input->usual_height;
    int width = subject ? subject->width : context->input->usual_width;
    if (height > 0 && fits_size(rules, parts, height, width))
        return reading_puzzle(context, height, width);
    const int bits = max_int(parts->horizontal.length, parts->vertical.length);
    int fitting = 0;
    for (int rows = 1; !subject && rows <= MAX_SIDE; rows++)
        for (int columns = 1; columns <= MAX_SIDE && (rows - 1) * (columns - 1) <= bits; columns++)
            if (fits_size(rules, parts, rows, columns)) {
                fitting++;
                height = rows;
                width = columns;
            }
    if (fitting != 1)
        REFUSE(context, "%d horizontal and %d vertical bits %s", parts->horizontal.length,
               parts->vertical.length,
               subject ? format_string(context->scope, "do not fit the %d×%d puzzle", height, width)
               : fitting ? "fit grids of several sizes; give height= and width="
                         : "fit no grid");
    return reading_puzzle(context, height, width);
}

static void read_bits(ReadContext *context, Span bits, int first_edge, Puzzle *puzzle) {
    for (int i = 0; i < bits.length; i++)
        mark_edge(context, puzzle, first_edge + i,
                  bits.bytes[i] == '.' ? UNDECIDED : bits.bytes[i] - '0', context->position);
}

Puzzle *read_answer_with_lines(ReadContext *context, Span word) {
    Parts parts;
    if (!split_parts(context->expectation->rules, word, &parts))
        REFUSE(context, "expected an answer with lines: %sHORIZONTAL/VERTICAL, each a row of bits",
               context->expectation->rules->symbols ? "CELLS/" : "");
    Puzzle *puzzle = empty_puzzle(context, &parts);
    if (parts.cells.length > 0) {
        const CellTable table = table_of_line(context, parts.cells, false, puzzle);
        if (table.height != puzzle->height || table.width != puzzle->width)
            REFUSE(context, "the cells are %d×%d, but the lines are those of a %d×%d grid",
                   table.height, table.width, puzzle->height, puzzle->width);
        read_givens(context, &table, puzzle);
    }
    read_bits(context, parts.horizontal, puzzle_cell_count(puzzle), puzzle);
    read_bits(context, parts.vertical, puzzle_cell_count(puzzle) + parts.horizontal.length, puzzle);
    fill_unshown_cells(context, puzzle);
    return puzzle;
}
