/* A whole puzzle on one line, perhaps as a field of a table. */
#include "formats/clues/pencil.h"
#include "formats/read/typed/sheet.h"

enum { MOST_LONG_FIELDS = 3 }; /* an ID, a puzzle and a solution */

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

bool are_packed_rows(const ReadContext *context, const Row *row) {
    int fitting = 0;
    for (int i = 0; !row->packed && i < row->count; i++)
        fitting += row->cells[i].length == row->count &&
                   symbol_read(&context->input->named, row->cells[i]) < 0;
    return row->count > 2 && 2 * fitting > row->count;
}

static Span first_word(Span field) {
    return unquoted(span_cut_word(&field));
}

/* Many long words are labels, or the rows of one grid. */
bool has_long_field(const Row *row) {
    int long_fields = 0;
    for (int i = 0; !row->packed && row->count > 1 && i < row->count; i++)
        long_fields += row->cells[i].length >= SMALLEST_LIKELY_LINE &&
                       first_word(row->cells[i]).length >= SMALLEST_LIKELY_LINE;
    return long_fields > 0 && long_fields <= MOST_LONG_FIELDS;
}

/* An ID is shorter than the puzzle, and a solution has no blanks. A puzzle with a cell too few must
 * still outrank its solution. */
static int find_puzzle_field(const ReadContext *context, const Row *row) {
    int best = 0, best_score = -1;
    for (int i = 0; i < row->count; i++) {
        const Span word = first_word(row->cells[i]);
        const bool has_blanks = !reading_wants_regions(context) && has_any(word, ".0_xX*-");
        const bool is_likely = context->subject ? !has_blanks : has_blanks;
        const int score =
            has_any(word, ":?=") ? 0 : word.length + (is_likely ? word.length / 8 : 0);
        if (score > best_score) {
            best = i;
            best_score = score;
        }
    }
    return best;
}

/* In a delimited table every puzzle is where the first was, even if that field is empty. */
static Span take_puzzle_field(ReadContext *context, const Row *row) {
    LineBatch *batch = &context->input->batch;
    const bool is_known = row->delimiter && row->delimiter == batch->delimiter;
    const int field = is_known ? batch->field : find_puzzle_field(context, row);
    if (batch->is_open && !batch->delimiter) {
        batch->delimiter = row->delimiter;
        batch->field = field;
    }
    for (int i = 0; i < row->count && field < row->count; i++)
        if (i != field && row->cells[i].length == row->cells[field].length &&
            reading_wants_regions(context) && context->input->has_numbered_symbols)
            REFUSE(context,
                   "two fields may be regions and givens; write `regions: CELLS givens: CELLS`");
    if (field > 0)
        reading_note(context, "the puzzle is field %d; the other fields were ignored", field + 1);
    else
        reading_note(context, "the text after the cells was ignored");
    return field < row->count ? first_word(row->cells[field]) : (Span){"", 0};
}

/* Collections of Sudoku also put a colon before a rating. */
static Span without_rating(ReadContext *context, Span line) {
    Span rest = line;
    const Span cells = span_cut(&rest, ':');
    if (cells.length < SMALLEST_LIKELY_LINE || !has_separator(context, line, ':'))
        return line;
    reading_note(context, "the text after the cells was ignored");
    return cells;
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
        if (row.count > MAX_SIDE * MAX_SIDE)
            REFUSE(context,
                   "the line has at least %d cells, which make no square grid within the limit",
                   row.count);
        if (side == 0)
            REFUSE(context,
                   "the line has %d cells, which make no square grid; for a rectangle, give "
                   "height= and width=",
                   row.count);
        height = width = side;
    }
    return table_of_cells(context, height, width, row.cells);
}

/* As in `1,2,3/2,3,1` and `aab / abb`, where the slashes are not in one field. */
static bool has_whole_rows(const ReadContext *context, Span line, bool regions) {
    Span rest = span_trim(line);
    const char separator = row_separator(context, rest, regions);
    const Span first = span_cut(&rest, separator);
    return separator && has_any(first, " ,") && has_any(span_cut(&rest, separator), " ,");
}

CellTable table_of_line(ReadContext *context, Span line, bool regions, const Puzzle *size) {
    const Splitting splitting = splitting_for(context, regions);
    Row row = row_split(context->scope, line, &splitting);
    const bool is_in_table = row.delimiter && row.delimiter == context->input->batch.delimiter;
    const bool is_record =
        is_in_table || (has_long_field(&row) && !has_whole_rows(context, line, regions));
    Span cells = is_record ? take_puzzle_field(context, &row) : line;
    if (!regions && (is_record || row.packed))
        cells = without_rating(context, cells);
    const char separator = row_separator(context, span_trim(cells), regions);
    Spans parts = {0};
    for (Span rest = span_trim(cells); separator && rest.length > 0 && parts.count <= MAX_SIDE;)
        PUSH(context->scope, parts, span_cut(&rest, separator));
    if (separator)
        return table_of_texts(context, parts.items, parts.count, regions);
    if (cells.length != line.length)
        row = row_split(context->scope, cells, &splitting);
    if (are_packed_rows(context, &row))
        return table_of_texts(context, row.cells, row.count, regions);
    CellTable pencilled;
    return !regions && table_of_pencil_line(context, &row, &pencilled)
               ? pencilled
               : table_of_square(context, row, size);
}

Puzzle *read_one_line(ReadContext *context, Span line) {
    InputState *input = context->input;
    const CellTable table =
        table_of_line(context, line, reading_wants_regions(context), context->subject);
    if (input->batch.is_open && !input->forced && table.height * table.width == 1 &&
        !is_line_length(context, 1))
        REFUSE(context, "the line has only 1 cell");
    Puzzle *puzzle = puzzle_of_table(context, &table);
    input->batch.line_length = line.length;
    input->batch.has_dashes = has_byte(line, '-');
    return puzzle;
}
