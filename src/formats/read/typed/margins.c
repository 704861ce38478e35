/* What a spreadsheet or a diagram puts around a grid. */
#include "formats/read/typed/sheet.h"

/* In rows and columns. */
typedef struct {
    int top, bottom, left, right;
} Margins;

bool has_one_width(Rows rows) {
    FOR_EACH (const Row, row, rows)
        if (row->count != rows.items[0].count)
            return false;
    return true;
}

static Rows crop(Scope *scope, Rows rows, Margins cut) {
    const int height = max_int(0, rows.count - cut.top - cut.bottom);
    Rows kept = {COPY_ARRAY(scope, rows.items + cut.top, height), height, height};
    FOR_EACH (Row, row, kept) {
        row->cells += cut.left;
        row->count -= cut.left + cut.right;
    }
    return kept;
}

/* Ragged rows have none. */
static Margins empty_margins(Rows rows) {
    const int height = rows.count, width = has_one_width(rows) ? rows.items[0].count : 0;
    Margins empty = {height, height, width, width};
    for (int row = 0; row < height; row++)
        for (int column = 0; column < width; column++)
            if (rows.items[row].cells[column].length > 0)
                empty = (Margins){min_int(empty.top, row), height - 1 - row,
                                  min_int(empty.left, column),
                                  min_int(empty.right, width - 1 - column)};
    return width > 0 ? empty : (Margins){0};
}

Rows without_last_column(Scope *scope, Rows rows) {
    const bool is_there = rows.items[0].count > 1 && empty_margins(rows).right > 0;
    return is_there ? crop(scope, rows, (Margins){.right = 1}) : (Rows){0};
}

/* A few givens in an empty grid are not a small grid with margins, so most of it must be left. */
Rows without_empty_cells(Scope *scope, Rows rows) {
    const Rows inner = crop(scope, rows, empty_margins(rows));
    Rows kept = {0};
    FOR_EACH (const Row, row, inner) {
        if (row_is_empty(row))
            continue;
        if (row_has_cell(row, (Span){0}) || 2 * row->count <= rows.items[0].count)
            return (Rows){0};
        PUSH(scope, kept, *row);
    }
    return 2 * kept.count > rows.count ? kept : (Rows){0};
}

Rows without_final_separators(Scope *scope, Rows rows) {
    const Rows kept = crop(scope, rows, (Margins){0});
    const bool is_ragged = !has_one_width(rows);
    FOR_EACH (Row, row, kept) {
        const int fewest = is_ragged ? row->count / 2 + 1 : row->count - 1;
        while (row->count > fewest && row->cells[row->count - 1].length == 0)
            row->count--;
        if (row->count < 2 || row_has_cell(row, (Span){0}))
            return rows;
    }
    const bool is_square = !is_ragged && rows.count == rows.items[0].count;
    return has_one_width(kept) && !is_square ? kept : rows;
}

/* How many of the surplus come first, or -1 if that is in doubt. */
static int surplus_before(int before, int after, int surplus) {
    const int fewest = max_int(0, surplus - after), most = min_int(surplus, before);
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
    const int height = rows.count, width = rows.items[0].count;
    const Margins empty = empty_margins(rows);
    const int side = height != width
                         ? min_int(height, width)
                         : width - min_int(empty.left + empty.right, empty.top + empty.bottom);
    if (2 * side <= width || !has_one_width(rows))
        return (Rows){0};
    const int top = surplus_before(empty.top, empty.bottom, height - side);
    const int left = surplus_before(empty.left, empty.right, width - side);
    if (top >= 0 && left >= 0)
        return crop(scope, rows, (Margins){top, height - side - top, left, width - side - left});
    return side == width ? without_bands(scope, rows, side) : (Rows){0};
}

/* 3 for `3`, `r3` and `c`, or -1. */
static long long label_value(Span label) {
    if (label.length == 1 && is_letter(label.bytes[0]))
        return (label.bytes[0] | 0x20) - 'a' + 1;
    cut_before(&label, DIGITS);
    long long value;
    return cut_number(&label, &value) ? value : -1;
}

static bool is_label(Span label, Span first, int place) {
    const long long start = label_value(first);
    return (start == 0 || start == 1) && label_value(label) == start + place &&
           is_digit(label.bytes[0]) == is_digit(first.bytes[0]);
}

static bool has_row_labels(Rows rows) {
    for (int i = 0; i < rows.count; i++)
        if (!is_label(rows.items[i].cells[0], rows.items[0].cells[0], i))
            return false;
    return has_one_width(rows);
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
    if (below.count < 2 || below.items[0].count < 3)
        return (Rows){0};
    const int width = below.items[0].count;
    const bool on_both = has_column_labels(rows.items, width - 1) && has_row_labels(below);
    if (on_both || has_row_labels(rows))
        return crop(scope, rows, (Margins){.top = on_both, .left = 1});
    const bool on_top = has_one_width(rows) && has_column_labels(rows.items, width);
    return on_top && !(has_numbered_symbols && span_is(rows.items[0].cells[0], "1")) ? below
                                                                                     : (Rows){0};
}
