/* A Star Battle as SIDExSTARS.LABELS, with a letter for each cell's region. */
#include "formats/read/forms/form.h"

static bool cut_header(Span *line, long long *side, long long *stars) {
    return cut_number(line, side) && span_skip(line, "x") && cut_number(line, stars) &&
           span_skip(line, ".") && is_letter(first_byte(*line));
}

/* A title such as `9x9.txt` is too short. */
static bool recognises(Span line) {
    long long side, stars;
    return cut_header(&line, &side, &stars) && stars < side && line.length > side &&
           !has_byte(line, ' ');
}

static Puzzle *read_layout(ReadContext *context, Span line) {
    long long side, stars;
    if (!cut_header(&line, &side, &stars))
        REFUSE(context, "a layout is like `9x2.AAABBB...`: the side, the stars and the regions");
    Puzzle *puzzle = reading_puzzle(context, side, side);
    reading_imply(context, puzzle, "k", stars);
    const Span labels = span_cut(&line, '.');
    if (labels.length != puzzle_cell_count(puzzle))
        REFUSE(context, "the layout is %s: it has %d labels, and a %lld×%lld grid has %d cells",
               labels.length < puzzle_cell_count(puzzle) ? "cut off" : "too long", labels.length,
               side, side, puzzle_cell_count(puzzle));
    if (line.length > 0)
        reading_note(context, "%s after the layout was ignored", quoted(context->scope, line));
    Span *cells = NEW_ARRAY(context->scope, Span, labels.length);
    for (int cell = 0; cell < labels.length; cell++)
        cells[cell] = (Span){labels.bytes + cell, 1};
    const CellTable table = table_of_cells(context, puzzle->height, puzzle->width, cells);
    read_regions(context, &table, puzzle);
    return puzzle;
}

const Form layout_form = {.name = "layout", .recognises = recognises, .read_line = read_layout};
