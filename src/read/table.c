#include "read/table.h"

#include "base/limits.h"
#include "base/random.h"
#include "base/unicode.h"
#include "read/tidy.h"

enum { LONGEST_QUOTED = 24 };

/* Each slot holds a token's index plus one. Single bytes have their own, since a batch of packed
 * lines spends its time here; longer texts are hashed. */
typedef struct {
    int of_byte[256];
    int *hashed;
    int mask;
} Slots;

static int *find_slot(Scope *scope, Slots *slots, const CellTable *table, Span text) {
    if (text.length == 1)
        return &slots->of_byte[(unsigned char)text.bytes[0]];
    if (!slots->hashed) {
        while (slots->mask < 2 * table->height * table->width)
            slots->mask = 2 * slots->mask + 1;
        slots->hashed = NEW_ARRAY(scope, int, slots->mask + 1);
    }
    int at = (int)(hash_add_span(0, text) & (uint64_t)slots->mask);
    while (slots->hashed[at] && !span_equal(table->tokens.items[slots->hashed[at] - 1].text, text))
        at = (at + 1) & slots->mask;
    return &slots->hashed[at];
}

CellTable table_of_cells(ReadContext *context, int height, int width, const Span *cells) {
    Scope *scope = context->scope;
    CellTable table = {.height = height, .width = width};
    table.cells = NEW_ARRAY(scope, int, height *width);
    table.tokens.capacity = width + 2;
    table.tokens.items = NEW_ARRAY(scope, Token, table.tokens.capacity);
    Slots slots = {0};
    for (int cell = 0; cell < height * width; cell++) {
        const Span text =
            cells[cell].length > 3 ? without_emoji_selector(cells[cell]) : cells[cell];
        int *slot = find_slot(scope, &slots, &table, text);
        if (!*slot) {
            PUSH(scope, table.tokens, (Token){text, cell, 0});
            *slot = table.tokens.count;
        }
        table.cells[cell] = *slot - 1;
        table.tokens.items[*slot - 1].uses++;
    }
    return table;
}

static bool have_one_length(const Row *rows, int count) {
    for (int i = 1; i < count; i++)
        if (rows[i].count != rows[0].count)
            return false;
    return true;
}

static bool is_empty_column(const Row *rows, int count, int column) {
    for (int i = 0; i < count; i++)
        if (column < 0 || column >= rows[i].count || rows[i].cells[column].length > 0)
            return false;
    return true;
}

static void drop_first_cell(Row *row) {
    row->cells++;
    row->count--;
}

/* Separators after or before only some of the rows. */
static void drop_stray_separators(Row *rows, int count) {
    const int width = typical_row(rows, count)->count;
    for (Row *row = rows; row < rows + count; row++) {
        if (row->count == width || row->count < 2)
            continue;
        while (row->count > width && row->cells[row->count - 1].length == 0)
            row->count--;
        while (row->count > width && row->cells[0].length == 0)
            drop_first_cell(row);
    }
}

/* An empty line of a spreadsheet may be undecided cells, so only those beyond a square go. */
static void drop_empty_columns(Row *rows, int count) {
    while (rows[0].count > count && is_empty_column(rows, count, rows[0].count - 1))
        for (int i = 0; i < count; i++)
            rows[i].count--;
    while (rows[0].count > count && is_empty_column(rows, count, 0))
        for (int i = 0; i < count; i++)
            drop_first_cell(&rows[i]);
}

/* The empty rows beyond a square, if there is no doubt which they are. Returns the new count. */
static int drop_empty_rows(Row *rows, int count) {
    int empty = 0, leading = 0, trailing = 0;
    for (int i = 0; i < count; i++) {
        const bool is_empty = row_is_empty(&rows[i]);
        empty += is_empty;
        leading += is_empty && leading == i;
        trailing = is_empty ? trailing + 1 : 0;
    }
    const bool has_final_separator = is_empty_column(rows, count, rows[0].count - 1);
    const int side = rows[0].count - (has_final_separator && count - empty == rows[0].count - 1);
    const int surplus = count - side;
    if (surplus <= 0 ||
        (surplus != empty &&
         (surplus > leading + trailing || (leading && trailing && surplus < leading + trailing))))
        return count;
    int kept = 0;
    for (int i = 0; i < count; i++) {
        const bool is_margin =
            i < min_int(leading, surplus) || i >= count - min_int(trailing, surplus);
        if (surplus == empty ? !row_is_empty(&rows[i]) : !is_margin)
            rows[kept++] = rows[i];
    }
    return kept;
}

/* Where no other cell is empty, one at the end of a row is only a separator. */
static void drop_final_separators(Row *rows, int count) {
    int ending_empty = 0;
    for (const Row *row = rows; row < rows + count; row++)
        for (int i = 0; i < row->count; i++) {
            if (row->cells[i].length == 0 && i + 1 < row->count)
                return;
            ending_empty += row->cells[i].length == 0;
        }
    if (ending_empty < count && have_one_length(rows, count))
        return;
    for (Row *row = rows; row < rows + count; row++)
        row->count -= row->count > 1 && row->cells[row->count - 1].length == 0;
}

static Position row_position(const ReadContext *context, const Row *row) {
    return (Position){.file = context->position.file, .line = row->line};
}

static void require_one_length(ReadContext *context, const Row *rows, int count) {
    const int width = typical_row(rows, count)->count;
    int agreeing = 0;
    for (int i = 0; i < count; i++)
        agreeing += rows[i].count == width;
    for (int i = 0; i < count; i++)
        if (rows[i].count != width)
            fail_at(context->scope, row_position(context, &rows[i]), "row %d has %d cell%s; %s %d",
                    i + 1, rows[i].count, plural(rows[i].count),
                    count == 2              ? "the other has"
                    : agreeing + 1 == count ? "the others have"
                    : agreeing == 1         ? "another has"
                                            : "most others have",
                    width);
}

CellTable table_of_rows(ReadContext *context, const Row *typed, int count) {
    if (count > MAX_SIDE)
        REFUSE(context, "the grid has more than %d rows, which is the limit", MAX_SIDE);
    if (count == 0)
        REFUSE(context, "the grid has no rows");
    Row *rows = COPY_ARRAY(context->scope, typed, count);
    drop_final_separators(rows, count);
    drop_stray_separators(rows, count);
    require_one_length(context, rows, count);
    if (count != context->input->usual_height || rows[0].count != context->input->usual_width) {
        count = drop_empty_rows(rows, count);
        drop_empty_columns(rows, count);
    }
    const int width = rows[0].count;
    if (width > MAX_SIDE)
        REFUSE(context, "the grid has %d columns; the limit is %d", width, MAX_SIDE);
    Span *cells = NEW_ARRAY(context->scope, Span, count * width);
    for (int cell = 0; cell < count * width; cell++)
        cells[cell] = rows[cell / width].cells[cell % width];
    CellTable table = table_of_cells(context, count, width, cells);
    table.rows = rows;
    table.packed = rows[0].packed;
    return table;
}

Position table_position(const ReadContext *context, const CellTable *table, int cell) {
    return table->rows ? row_position(context, &table->rows[cell / table->width])
                       : context->position;
}

const char *place_name(Scope *scope, int width, int cell) {
    return format_string(scope, "row %d, column %d", cell / width + 1, cell % width + 1);
}

const char *quoted(Scope *scope, Span text) {
    int length = 0;
    for (int shown = 0; shown < LONGEST_QUOTED && length < text.length; shown++)
        length += max_int(1, grapheme_length(span_from(text, length)));
    length = min_int(length, 8 * LONGEST_QUOTED);
    return format_string(scope, "`%s%s`", printable_string(scope, (Span){text.bytes, length}),
                         length < text.length ? "..." : "");
}
