/* `--rows 2100221,0221102`. Within a row, symbols of several digits stand between spaces. */
#include "formats/read/meaning.h"

Puzzle *with_first_rows(Scope *scope, const Expectation *expectation, const Puzzle *puzzle,
                        const char *text) {
    InputState input = {0};
    Expectation of_givens = *expectation;
    of_givens.filled = false;
    ReadContext context = {scope, &of_givens, expectation->rules, .input = &input,
                           .position.file = "--rows"};
    input_follow_rules(&context);
    const Splitting splitting = splitting_for(&context, false);
    Rows rows = {0};
    for (Span rest = span_of(text); rest.length > 0 && rows.count <= MAX_SIDE;)
        PUSH(scope, rows,
             row_split(scope, span_cut(&rest, strchr(text, ';') ? ';' : ','), &splitting));
    if (rows.count == 0)
        REFUSE(&context, "no row is given");
    /* Without any other size, the grid is a square as wide as the rows. */
    const int height = input.usual_height ? input.usual_height : rows.items[0].count;
    const int width = input.usual_height ? input.usual_width : height;
    Puzzle *whole = puzzle ? puzzle_copy(scope, puzzle) : reading_puzzle(&context, height, width);
    if (rows.count > whole->height)
        REFUSE(&context, "%d rows are given, but the grid has %d", rows.count, whole->height);
    for (int i = 0; i < rows.count; i++)
        if (rows.items[i].count != whole->width)
            REFUSE(&context, "row %d has %d cell%s; the grid has %d columns", i + 1,
                   rows.items[i].count, plural(rows.items[i].count), whole->width);
    const CellTable table = table_of_rows(&context, rows.items, rows.count);
    read_givens(&context, &table, whole);
    return whole;
}
