/* `--rows 2100221,0221102`. Within a row, symbols of several digits stand between spaces. */
#include "base/limits.h"
#include "formats/read/meaning.h"
#include "formats/read/scan.h"

static Rows split_rows(ReadContext *context, Span text) {
    const Splitting splitting = splitting_for(context, false);
    const char separator = has_byte(text, ';') ? ';' : ',';
    Rows rows = {0};
    while (text.length > 0 && rows.count <= MAX_SIDE)
        PUSH(context->scope, rows,
             row_split(context->scope, span_cut(&text, separator), &splitting));
    if (rows.count == 0)
        REFUSE(context, "no row is given");
    return rows;
}

/* Without any other size, the grid is a square as wide as the rows. */
static Puzzle *empty_puzzle(ReadContext *context, int width) {
    const InputState *input = context->input;
    return input->usual_height ? reading_puzzle(context, input->usual_height, input->usual_width)
                               : reading_puzzle(context, width, width);
}

Puzzle *with_first_rows(Scope *scope, const Expectation *expectation, const Puzzle *puzzle,
                        const char *rows) {
    InputState input = input_state_new(scope, expectation);
    Expectation of_givens = *expectation;
    of_givens.filled = false;
    ReadContext context = {
        .scope = scope, .expectation = &of_givens, .input = &input, .position = {.file = "--rows"}};
    const Rows first = split_rows(&context, span_of(rows));
    Puzzle *whole =
        puzzle ? puzzle_copy(scope, puzzle) : empty_puzzle(&context, first.items[0].count);
    if (first.count > whole->height)
        REFUSE(&context, "%d rows are given, but the grid has %d", first.count, whole->height);
    Span *cells = NEW_ARRAY(scope, Span, first.count * whole->width);
    for (int i = 0; i < first.count; i++) {
        const Row *row = &first.items[i];
        if (row->count != whole->width)
            REFUSE(&context, "row %d has %d cell%s; the grid has %d columns", i + 1, row->count,
                   plural(row->count), whole->width);
        memcpy(cells + i * row->count, row->cells, (size_t)row->count * sizeof *cells);
    }
    const CellTable table = table_of_cells(&context, first.count, whole->width, cells);
    read_givens(&context, &table, whole);
    return whole;
}
