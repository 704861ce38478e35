#include "base/limits.h"
#include "read/scan.h"
#include "read/tidy.h"
#include "read/typed/typed.h"

enum { SHORTEST_ANNOTATED = 81 };

static bool has_separator(const ReadContext *context, Span line, char mark) {
    return has_byte(line, mark) && !is_symbol_character(&context->input->named, (Span){&mark, 1});
}

/* What stands between whole rows, or 0. A `/` among packed labels may be one of them. */
static char row_separator(const ReadContext *context, Span line, bool regions) {
    const bool has_spaces = has_byte(line, ' ');
    Span rest = line;
    const Span first = span_trim(span_cut(&rest, ';'));
    if (has_separator(context, line, ';') && span_trim(rest).length > 0 &&
        (has_byte(first, ',') || (has_spaces && has_byte(first, ' '))))
        return ';';
    if (!has_separator(context, line, '/'))
        return '\0';
    rest = line;
    const int length = span_cut(&rest, '/').length;
    const bool is_label = regions && !has_spaces && !has_byte(line, ',') &&
                          is_line_length(context, line.length) &&
                          span_cut(&rest, '/').length != length;
    return length == 0 || is_label ? '\0' : '/';
}

static CellTable table_of_parts(ReadContext *context, const Span *parts, int count,
                                const Splitting *splitting) {
    Row *rows = NEW_ARRAY(context->scope, Row, count);
    for (int i = 0; i < count; i++) {
        rows[i] = row_split(context->scope, parts[i], splitting);
        rows[i].line = context->position.line;
    }
    return table_of_rows(context, rows, count);
}

static CellTable table_of_separated_rows(ReadContext *context, Span line, char separator,
                                         const Splitting *splitting) {
    VECTOR(Span) parts = {0};
    while (line.length > 0 && parts.count <= MAX_SIDE)
        PUSH(context->scope, parts, span_cut(&line, separator));
    return table_of_parts(context, parts.items, parts.count, splitting);
}

/* As in `aab abb ccc`: most of the words have as many characters as there are words. */
static bool are_packed_rows(const Row *row) {
    int fitting = 0;
    for (int i = 0; !row->packed && i < row->count; i++)
        fitting += row->cells[i].length == row->count;
    return row->count > 2 && 2 * fitting > row->count;
}

/* Collections of Sudoku put a rating or the solution after the cells. */
static Span without_annotation(ReadContext *context, Span line) {
    const Span whole = line;
    line = span_trim(line);
    int length = 0;
    while (length < line.length &&
           (line.bytes[length] > ';' || !strchr(" \t,;:", line.bytes[length])))
        length++;
    if (length < SHORTEST_ANNOTATED || length + 1 >= line.length || square_side(length) == 0)
        return whole;
    if (first_byte(span_trim(span_from(line, length))) != '#')
        reading_note(context, "the text after the cells was ignored");
    return (Span){line.bytes, length};
}

CellTable table_of_square(ReadContext *context, Row row, const Puzzle *size) {
    const InputState *input = context->input;
    if (row.count > 1 && row.cells[row.count - 1].length == 0 &&
        !is_line_length(context, row.count))
        row.count--;
    int height = size ? size->height : input->usual_height;
    int width = size ? size->width : input->usual_width;
    if (row.count != height * width || row.count == 0) {
        const int side = square_side(row.count);
        if (size || (side == 0 && height > 0))
            REFUSE(context, "the line has %d cell%s, but a %d×%d grid has %d", row.count,
                   plural(row.count), height, width, height * width);
        if (side == 0 || side > MAX_SIDE)
            REFUSE(context, "the line has %s%d cells, which make no square grid%s",
                   row.count > MAX_SIDE * MAX_SIDE ? "at least " : "", row.count,
                   row.count > MAX_SIDE * MAX_SIDE ? " within the limit"
                                                   : "; for a rectangle, give height= and width=");
        height = width = side;
    }
    CellTable table = table_of_cells(context, height, width, row.cells);
    table.packed = row.packed;
    return table;
}

CellTable table_of_line(ReadContext *context, Span line, bool regions, const Puzzle *size) {
    const Splitting splitting = splitting_for(context, regions);
    if (!regions && line.length > SHORTEST_ANNOTATED)
        line = without_annotation(context, line);
    const char separator = row_separator(context, span_trim(line), regions);
    if (separator)
        return table_of_separated_rows(context, span_trim(line), separator, &splitting);
    const Row row = row_split(context->scope, line, &splitting);
    if (are_packed_rows(&row) && symbol_read(splitting.named, row.cells[0]) < 0)
        return table_of_parts(context, row.cells, row.count, &splitting);
    return table_of_square(context, row, size);
}

Puzzle *read_one_line(ReadContext *context, Span line) {
    const CellTable table =
        table_of_line(context, line, reading_wants_regions(context), context->subject);
    const bool is_guess = context->input->layout == LAYOUT_LINES && !context->input->forced;
    if (is_guess && table.height * table.width == 1 && !is_line_length(context, 1))
        REFUSE(context, "the line has only 1 cell");
    Puzzle *puzzle = puzzle_of_table(context, &table);
    context->input->last_line_length = line.length;
    context->input->last_line_had_dash = has_byte(line, '-');
    return puzzle;
}
