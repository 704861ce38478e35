#include "formats/read/typed/margins.h"

#include "formats/read/scan.h"

bool has_one_width(Rows rows) {
    FOR_EACH (const Row, row, rows)
        if (row->count != rows.items[0].count)
            return false;
    return true;
}

static Rows crop(Scope *scope, Rows rows, int top, int height, int left, int width) {
    Rows kept = {COPY_ARRAY(scope, rows.items + top, height), height, height};
    FOR_EACH (Row, row, kept) {
        row->cells += left;
        row->count = width;
    }
    return kept;
}

/* How many columns or rows at each end are empty. */
typedef struct {
    int before, after;
} Margins;

static Margins row_margins(const Row *row) {
    Margins margins = {0};
    while (margins.before < row->count && row->cells[margins.before].length == 0)
        margins.before++;
    while (margins.after < row->count && row->cells[row->count - 1 - margins.after].length == 0)
        margins.after++;
    return margins;
}

static Margins empty_columns(Rows rows) {
    Margins margins = row_margins(rows.items);
    FOR_EACH (const Row, row, rows) {
        const Margins own = row_margins(row);
        margins = (Margins){min_int(margins.before, own.before), min_int(margins.after, own.after)};
    }
    return margins;
}

static Margins empty_rows(Rows rows) {
    Margins margins = {0};
    while (margins.before < rows.count && row_is_empty(&rows.items[margins.before]))
        margins.before++;
    while (margins.after < rows.count && row_is_empty(&rows.items[rows.count - 1 - margins.after]))
        margins.after++;
    return margins;
}

Rows without_last_column(Scope *scope, Rows rows) {
    const int width = rows.items[0].count - 1;
    if (width == 0 || !has_one_width(rows) || empty_columns(rows).after == 0)
        return (Rows){0};
    return crop(scope, rows, 0, rows.count, 0, width);
}

/* A few givens in an empty grid are not a small grid with margins, so most of it must be left. */
Rows without_empty_cells(Scope *scope, Rows rows) {
    const int left = empty_columns(rows).before;
    Rows kept = {0};
    bool has_changed = false;
    FOR_EACH (const Row, row, rows) {
        Row full = *row;
        full.cells += left;
        full.count -= left + row_margins(row).after;
        has_changed |= full.count != row->count;
        if (row_is_empty(row))
            continue;
        if (row_has_cell(&full, (Span){0}) || (left == 0 && 2 * full.count <= row->count))
            return (Rows){0};
        PUSH(scope, kept, full);
    }
    const bool is_most = kept.items && 2 * kept.count > rows.count && kept.items[0].count > left;
    return has_changed && is_most && has_one_width(kept) ? kept : (Rows){0};
}

Rows without_final_separators(Scope *scope, Rows rows) {
    const Rows full = without_empty_cells(scope, rows);
    for (int i = 0; i < rows.count; i++)
        if (full.count != rows.count || full.items[i].cells != rows.items[i].cells ||
            full.items[i].count + 1 < rows.items[i].count)
            return rows;
    return has_one_width(rows) && rows.count == rows.items[0].count ? rows : full;
}

/* How many of the surplus come first, or -1 if that is in doubt. */
static int surplus_before(Margins empty, int surplus) {
    const int fewest = max_int(0, surplus - empty.after), most = min_int(surplus, empty.before);
    return fewest == most ? most : -1;
}

/* Empty rows at equal distances, as between the bands of a Sudoku. */
static Rows without_bands(Scope *scope, Rows rows, int side) {
    const int bands = rows.count - side + 1;
    Rows kept = {0};
    for (int i = 0; bands > 2 && bands < side && side % bands == 0 && i < rows.count; i++)
        if ((i + 1) % (side / bands + 1) != 0 || !row_is_empty(&rows.items[i]))
            PUSH(scope, kept, rows.items[i]);
    return kept.count == side ? kept : (Rows){0};
}

Rows without_margins(Scope *scope, Rows rows) {
    if (!has_one_width(rows))
        return (Rows){0};
    const int height = rows.count, width = rows.items[0].count;
    const Margins across = empty_columns(rows), down = empty_rows(rows);
    const int side = height != width
                         ? min_int(height, width)
                         : width - min_int(across.before + across.after, down.before + down.after);
    if (2 * side <= width || (side == width && side == height))
        return (Rows){0};
    const int top = surplus_before(down, height - side);
    const int left = surplus_before(across, width - side);
    if (top >= 0 && left >= 0)
        return crop(scope, rows, top, side, left, side);
    return side == width ? without_bands(scope, rows, side) : (Rows){0};
}

/* 3 for `3`, `r3` and `c`, or -1. */
static long long label_value(Span label) {
    if (label.length == 1 && is_letter(label.bytes[0]))
        return (label.bytes[0] | 0x20) - 'a' + 1;
    while (label.length > 0 && !is_digit(label.bytes[0]))
        label = span_from(label, 1);
    long long value;
    return cut_number(&label, &value) ? value : -1;
}

static bool is_label(Span label, Span first, int place) {
    const long long start = label_value(first);
    return (start == 0 || start == 1) && label_value(label) == start + place &&
           is_digit(label.bytes[0]) == is_digit(first.bytes[0]);
}

static bool has_row_labels(Rows rows, int top) {
    for (int i = top; i < rows.count; i++)
        if (!is_label(rows.items[i].cells[0], rows.items[top].cells[0], i - top))
            return false;
    return true;
}

static bool has_column_labels(const Row *row, int width) {
    const int corner = row->count - width;
    for (int i = 0; i < width; i++)
        if (corner < 0 || corner > 1 || !is_label(row->cells[corner + i], row->cells[corner], i))
            return false;
    return true;
}

/* Of givens, `1 2 3 4` alone is a good first row, so it needs the labels of the rows beside it. */
Rows without_labels(Scope *scope, Rows rows, bool has_numbered_symbols) {
    const Rows below = {rows.items + 1, rows.count - 1, 0};
    if (below.count < 2 || below.items[0].count < 3 || !has_one_width(below))
        return (Rows){0};
    const int width = below.items[0].count;
    if (has_column_labels(rows.items, width - 1) && has_row_labels(rows, 1))
        return crop(scope, rows, 1, below.count, 1, width - 1);
    if (has_one_width(rows) && has_row_labels(rows, 0))
        return crop(scope, rows, 0, rows.count, 1, width - 1);
    if (has_one_width(rows) && has_column_labels(rows.items, width) &&
        !(has_numbered_symbols && span_is(rows.items[0].cells[0], "1")))
        return crop(scope, rows, 1, below.count, 0, width);
    return (Rows){0};
}
