/* `------` parts two grids, but is also a row without a tree; `#` starts a comment, but may be a
 * label; `,,,` is a blank line or a row of blanks. Such a line is a row if it is like those near
 * it, even with a cell too many or too few: that must be reported, not lost. */
#include "formats/read/typed/sheet.h"

#include <stdlib.h>

enum { MOST_LINES = 16 * MAX_SIDE, MOST_CELLS = 2 * MAX_SIDE * MAX_SIDE, ROWS_NEAR = 3 };

static Row split_line(Scope *scope, Sheet *sheet, int ahead) {
    Stream *stream = sheet->context->stream;
    const Span line = stream_peek(stream, ahead);
    const Span copy = {COPY_ARRAY(scope, line.bytes, line.length), line.length};
    Row row = row_split(scope, copy, &sheet->splitting);
    row.line = stream_position(stream).line + ahead;
    return row;
}

/* It has no cells if there is none near. */
static const Row *next_plain_row(Sheet *sheet) {
    if (sheet->plain_ahead > sheet->lines_seen)
        return &sheet->plain;
    Span line;
    sheet->plain_ahead = sheet->lines_seen;
    do
        line = stream_peek(sheet->context->stream, ++sheet->plain_ahead);
    while (line.bytes && line_kind(line) != LINE_PLAIN &&
           sheet->plain_ahead <= sheet->lines_seen + MAX_SIDE);
    const bool is_row =
        line.bytes && line_kind(line) == LINE_PLAIN && !form_starting(sheet->context, line);
    sheet->plain = is_row ? split_line(sheet->context->scope, sheet, sheet->plain_ahead) : (Row){0};
    return &sheet->plain;
}

static bool lists_candidates(const Symbols *named, Span cell) {
    const int length = cell.length;
    for (int symbol = 0; named->names && symbol < named->count; symbol++)
        span_skip(&cell, named->characters[symbol]);
    return length > 0 && cell.length == 0;
}

bool is_all_symbols(const Splitting *splitting, const Row *row) {
    for (int i = 0; i < row->count; i++)
        if (!is_symbol_character(splitting->named, row->cells[i]) &&
            !lists_candidates(splitting->named, row->cells[i]) &&
            !(i > 0 && (row->cells[i].length == 0 || is_one_of(row->cells[i], "./"))))
            return false;
    return row->count > 0 && !splitting->regions;
}

/* One that starts with `#`, and shares no such cell with the other row. */
static bool is_unlike_comment(const Sheet *sheet, const Row *row, const Row *other) {
    int touching = 0, words = 0, others = 0;
    for (int i = 0; i < row->count; i++) {
        touching += touches_its_like(row, i, other);
        words += is_letter(first_byte(row->cells[i]));
        others += !span_equal(row->cells[i], row->cells[0]);
    }
    return others > 0 && row->count <= min_int(other->count, MAX_SIDE) &&
           (words == 0 || (sheet->splitting.regions && 2 * touching > row->count));
}

static bool is_like(const Sheet *sheet, const Row *row, LineKind kind, const Row *other) {
    if (other->count == 0 || row->packed != other->packed || row->delimiter != other->delimiter)
        return false;
    /* Among clues, dashes are blanks unless dots are. */
    if (kind == LINE_DASHES && has_clue_grid(sheet->context) && !sheet->splitting.regions &&
        span_is(row->cells[0], "-") && !has_byte(other->text, '.') &&
        (row->count == other->count || (!row->packed && row_has_cell(other, row->cells[0]))))
        return true;
    if (abs(row->count - other->count) > 1)
        return false;
    if (row_is_empty(row))
        return (!sheet->splitting.regions || has_clue_grid(sheet->context)) &&
               (row->count == other->count || row_has_cell(other, row->cells[0]));
    if (kind == LINE_BORDER && !sheet->splitting.regions && has_byte(row->text, '+') &&
        !has_byte(other->text, '+'))
        return false;
    return row_has_cell(other, row->cells[0]) ||
           (row->count == other->count && is_all_symbols(&sheet->splitting, row)) ||
           (kind == LINE_COMMENT && is_unlike_comment(sheet, row, other));
}

/* One in which no line is plain: it is empty, or each row starts with the label `#`. */
static bool starts_odd_grid(Scope *scope, Sheet *sheet, const Row *row, LineKind kind) {
    const bool regions = sheet->splitting.regions;
    const Row next = split_line(scope, sheet, sheet->lines_seen + 1);
    if (!is_like(sheet, row, kind, &next))
        return false;
    if (kind == LINE_COMMENT)
        return (regions || !row->packed) && next.count == row->count &&
               (is_unlike_comment(sheet, &next, row) || is_unlike_comment(sheet, row, &next));
    const bool is_all_there_is = !sheet->context->input->puzzles && !sheet->plain.count &&
                                 row_is_empty(row) && sheet->rows.count < 2;
    const Span third = stream_peek(sheet->context->stream, sheet->lines_seen + 2);
    return !regions && (is_all_there_is || (row->count > 2 && span_equal(next.text, row->text) &&
                                            span_equal(third, row->text)));
}

/* Among clues `#` is a wall, so there a comment needs a word, or to be just `# 12`. */
static bool starts_with_wall(const Sheet *sheet, const Row *row) {
    const Span text = span_trim(row->text);
    for (int at = 0; at < text.length; at++)
        if ((unsigned char)text.bytes[at] >= 128)
            return false;
    return has_clue_grid(sheet->context) && !sheet->splitting.regions && text.bytes[0] == '#' &&
           !has_letters_in_a_row(text) &&
           row->count > (row->delimiter || !is_digit(text.bytes[text.length - 1]) ? 1 : 3);
}

static bool proves_a_row(Scope *scope, Sheet *sheet, LineKind kind) {
    const Row row = split_line(scope, sheet, sheet->lines_seen);
    if (row.count == 0)
        return false;
    const bool is_symbols = is_all_symbols(&sheet->splitting, &row);
    if (kind == LINE_COMMENT && (is_symbols || starts_with_wall(sheet, &row)))
        return true;
    for (int i = max_int(0, sheet->rows.count - ROWS_NEAR); i < sheet->rows.count; i++)
        if (is_like(sheet, &row, kind, &sheet->rows.items[i]))
            return true;
    if (is_like(sheet, &row, kind, next_plain_row(sheet)))
        return true;
    return (is_symbols && sheet->rows.count == 0 && sheet->plain.count == 0) ||
           starts_odd_grid(scope, sheet, &row, kind);
}

LineKind line_kind_for(const ReadContext *context, Span line) {
    const bool is_answer = context->expectation->filled &&
                           context->rules->geometry.layers.count > 1 && first_byte(line) == '#' &&
                           has_byte(line, '/') && !has_byte(line, ' ') &&
                           form_starting(context, line);
    return is_answer ? LINE_PLAIN : line_kind(line);
}

static void see_line(Sheet *sheet) {
    ReadContext *context = sheet->context;
    const Span line = stream_peek(context->stream, sheet->lines_seen);
    const LineKind kind = line_kind_for(context, line);
    if (kind == LINE_PLAIN && !context->input->forced)
        sheet->form_after = form_starting(context, line);
    sheet->overflowed = sheet->cell_count > MOST_CELLS;
    sheet->ended =
        !line.bytes || sheet->form_after || sheet->overflowed || sheet->lines_seen >= MOST_LINES;
    if (sheet->ended)
        return;
    /* There may be any number of comments, so they must leave nothing behind. */
    Scope *scope = scope_open(context->scope);
    const bool is_row =
        kind == LINE_PLAIN || (kind != LINE_BLANK && proves_a_row(scope, sheet, kind));
    scope_close(scope);
    Row row = is_row ? split_line(context->scope, sheet, sheet->lines_seen) : (Row){0};
    sheet->lines_seen++;
    sheet->cell_count += row.count;
    if (row.count > 0) {
        row.gap = sheet->gap;
        row.is_ruled_off = sheet->is_ruled_off;
        PUSH(context->scope, sheet->rows, row);
        sheet->gap = GAP_NONE;
    } else if (kind == LINE_PLAIN || kind == LINE_COMMENT || kind == LINE_BORDER) {
        sheet->gap = sheet->gap == GAP_NONE ? GAP_FAINT : sheet->gap;
    } else {
        sheet->gap = kind == LINE_DASHES || sheet->gap >= GAP_BLANK ? GAP_WIDE : GAP_BLANK;
    }
    const bool is_drawn = kind == LINE_PLAIN || kind == LINE_BORDER || kind == LINE_DASHES;
    sheet->is_ruled_off = row.count == 0 && (sheet->is_ruled_off || is_drawn);
}

const Row *sheet_row(Sheet *sheet, int index) {
    while (index >= sheet->rows.count && !sheet->ended)
        see_line(sheet);
    return index < sheet->rows.count ? &sheet->rows.items[index] : NULL;
}

Rows copy_rows(Sheet *sheet, int first, int count) {
    return (Rows){COPY_ARRAY(sheet->context->scope, sheet_row(sheet, first), count), count, count};
}

void sheet_drop(Sheet *sheet, int count) {
    Stream *stream = sheet->context->stream;
    const long long passed = stream_position(stream).line - 1;
    stream_drop(stream,
                count > 0 ? (int)(sheet->rows.items[count - 1].line - passed) : sheet->lines_seen);
}
