/* `------` parts two grids, but is also a row without a tree, and `#` starts a comment but may be
 * a label. Such a line is a row only if it looks like the rows next to it. */
#include "read/typed/sheet.h"

#include "base/limits.h"
#include "read/scan.h"
#include "read/tidy.h"

enum { MOST_LINES = 16 * MAX_SIDE, MOST_CELLS = 2 * MAX_SIDE * MAX_SIDE, SHORTEST_DISGUISED = 25 };

Sheet sheet_open(ReadContext *context, Splitting splitting) {
    return (Sheet){.context = context, .splitting = splitting};
}

static Row split_line(Scope *scope, Sheet *sheet, int ahead) {
    ReadContext *context = sheet->context;
    const Span line = stream_peek(context->stream, ahead);
    const Span copy = {COPY_ARRAY(scope, line.bytes, line.length), line.length};
    Row row = row_split(scope, copy, &sheet->splitting);
    row.line = stream_position(context->stream).line + ahead;
    return row;
}

/* The next line that is surely a row; one without cells if there is none near. */
static Row next_plain_row(Sheet *sheet) {
    if (sheet->plain_ahead > sheet->lines_seen)
        return sheet->plain;
    sheet->plain = (Row){0};
    for (int *ahead = &sheet->plain_ahead; *ahead < MOST_LINES; ++*ahead) {
        *ahead = max_int(*ahead, sheet->lines_seen + 1);
        const Span line = stream_peek(sheet->context->stream, *ahead);
        if (line.bytes && line_kind(line) != LINE_PLAIN && *ahead <= sheet->lines_seen + MAX_SIDE)
            continue;
        if (line.bytes && line_kind(line) == LINE_PLAIN && !form_starting(sheet->context, line))
            sheet->plain = split_line(sheet->context->scope, sheet, *ahead);
        break;
    }
    return sheet->plain;
}

static bool is_all_symbols(const Splitting *splitting, const Row *row) {
    for (int i = 0; i < row->count; i++)
        if (!is_symbol_character(splitting->named, row->cells[i]) &&
            !(i > 0 && (row->cells[i].length == 0 || is_one_of(row->cells[i], "./"))))
            return false;
    return row->count > 0 && !splitting->regions;
}

bool is_disguised_puzzle(ReadContext *context, Span line) {
    const LineKind kind = line_kind(line);
    const InputState *input = context->input;
    if (kind == LINE_DASHES && input->last_line_had_dash && line.length == input->last_line_length)
        return true;
    Scope *scope = scope_open(context->scope);
    const Splitting splitting = splitting_for(context, reading_wants_regions(context));
    const Row row = row_split(scope, line, &splitting);
    bool is_varied = false;
    for (int i = 1; i < row.count; i++)
        is_varied |= !span_equal(row.cells[i], row.cells[0]);
    const bool fits = is_line_length(context, row.count);
    const bool is_puzzle = is_all_symbols(&splitting, &row)
                               ? fits || is_varied
                               : splitting.regions && row.packed && fits && is_varied &&
                                     row.count >= SHORTEST_DISGUISED;
    scope_close(scope);
    return is_puzzle;
}

static bool is_like(const Row *row, const Row *other) {
    return row->count == other->count && row->packed == other->packed;
}

static bool has_inner_empty_cell(const Row *row) {
    const Row inner = {.cells = row->cells, .count = row->count - 1};
    return row_has_cell(&inner, (Span){0});
}

static bool has_short_cells(const Row *row) {
    long long number;
    for (int i = 0; i < row->count; i++)
        if (row->cells[i].length > 1 && !span_integer(row->cells[i], &number))
            return false;
    return true;
}

/* `#aab` is a row if it shares a label with the other row, or repeats one as regions do. */
static bool has_labels(const Row *row, const Row *other) {
    for (int i = 0; i < row->count; i++)
        if (row_has_cell(other, row->cells[i]) ||
            (i > 1 && span_equal(row->cells[i], row->cells[i - 1]) &&
             !span_equal(row->cells[i], row->cells[0])))
            return row->packed || has_short_cells(row) || row_has_cell(other, row->cells[0]);
    return false;
}

static bool matches(const Sheet *sheet, const Row *row, LineKind kind, const Row *other) {
    /* One that is a cell short must be reported, not lost. */
    const bool is_short =
        kind == LINE_DASHES && row->count + 1 == other->count && row->packed == other->packed;
    if (is_short && row_has_cell(other, row->cells[0]))
        return true;
    if (!is_like(row, other))
        return false;
    if (kind == LINE_SEPARATORS)
        return has_inner_empty_cell(other);
    if (kind == LINE_COMMENT && sheet->splitting.regions && row->count <= MAX_SIDE)
        return has_labels(row, other);
    if (kind == LINE_COMMENT && !row->packed && has_inner_empty_cell(row))
        return true;
    return row_has_cell(other, row->cells[0]) || is_all_symbols(&sheet->splitting, row);
}

static bool proves_a_row(Sheet *sheet, const Row *row, LineKind kind) {
    if (kind == LINE_COMMENT && sheet->header_width > 0)
        return row_fits(row, sheet->header_width) && has_short_cells(row);
    if (kind != LINE_SEPARATORS && is_all_symbols(&sheet->splitting, row) &&
        (kind == LINE_COMMENT || sheet->rows.count == 0))
        return kind == LINE_COMMENT || next_plain_row(sheet).count == 0 ||
               is_like(row, &sheet->plain);
    for (int i = max_int(0, sheet->rows.count - 3); i < sheet->rows.count; i++)
        if (matches(sheet, row, kind, &sheet->rows.items[i]))
            return true;
    if (sheet->rows.count > 3 && row->count > sheet->rows.items[sheet->rows.count - 1].count)
        return false;
    const Row next = next_plain_row(sheet);
    return matches(sheet, row, kind, &next);
}

/* There may be any number of comments, so they must leave nothing behind. */
static bool is_row(Sheet *sheet, LineKind kind) {
    if (kind == LINE_PLAIN || kind == LINE_BLANK)
        return kind == LINE_PLAIN;
    Scope *scope = scope_open(sheet->context->scope);
    const Row row = split_line(scope, sheet, sheet->lines_seen);
    const bool proved = row.count > 0 && proves_a_row(sheet, &row, kind);
    scope_close(scope);
    return proved;
}

static Gap widen(Gap gap, LineKind kind) {
    if (kind == LINE_COMMENT || kind == LINE_BORDER)
        return gap == GAP_NONE ? GAP_FAINT : gap;
    return kind == LINE_DASHES || gap >= GAP_BLANK ? GAP_WIDE : GAP_BLANK;
}

static void see_line(Sheet *sheet) {
    const Span line = stream_peek(sheet->context->stream, sheet->lines_seen);
    const LineKind kind = line_kind(line);
    if (kind == LINE_PLAIN && !sheet->context->input->forced)
        sheet->form_after = form_starting(sheet->context, line);
    sheet->overflowed = sheet->cell_count > MOST_CELLS;
    sheet->ended =
        !line.bytes || sheet->form_after || sheet->overflowed || sheet->lines_seen >= MOST_LINES;
    if (sheet->ended)
        return;
    Row row = is_row(sheet, kind) ? split_line(sheet->context->scope, sheet, sheet->lines_seen)
                                  : (Row){0};
    if (row.count > 0) {
        row.gap = sheet->gap;
        PUSH(sheet->context->scope, sheet->rows, row);
        sheet->cell_count += row.count;
        sheet->gap = GAP_NONE;
    } else {
        sheet->gap = widen(sheet->gap, kind == LINE_PLAIN ? LINE_BORDER : kind);
    }
    sheet->lines_seen++;
}

bool sheet_has(Sheet *sheet, int index) {
    while (index >= sheet->rows.count && !sheet->ended)
        see_line(sheet);
    return index < sheet->rows.count;
}

void sheet_drop(Sheet *sheet, int count) {
    Stream *stream = sheet->context->stream;
    stream_drop(stream, count > 0 ? (int)(sheet->rows.items[count - 1].line + 1 -
                                          stream_position(stream).line)
                                  : sheet->lines_seen);
}
