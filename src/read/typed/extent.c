#include "read/typed/extent.h"

#include "base/limits.h"
#include "read/typed/title.h"

static const Row *row_at(const Sheet *sheet, int index) {
    return &sheet->rows.items[index];
}

bool is_square(const Sheet *sheet, int first, int count) {
    for (int i = first; i < first + count; i++)
        if (!row_fits(row_at(sheet, i), count))
            return false;
    return true;
}

/* Where `-` is a cell, a line of dashes between two squares looks like one more row. */
static bool parts_squares(Sheet *sheet, int index, int side) {
    const Puzzle *subject = sheet->context->subject;
    if (sheet->is_one_grid || (subject && subject->height != side) ||
        line_kind(row_at(sheet, index)->text) != LINE_DASHES || !sheet_has(sheet, index + side))
        return false;
    for (int i = index + 1; i <= index + side; i++)
        if (row_at(sheet, i)->gap != GAP_NONE)
            return false;
    return !sheet_has(sheet, index + side + 1) ||
           row_at(sheet, index + side + 1)->gap != GAP_NONE ||
           line_kind(row_at(sheet, index + side + 1)->text) == LINE_DASHES;
}

/* After a whole square, even a comment or a title is enough to end the grid. */
static bool ends_square(Sheet *sheet, int first, int end) {
    const int side = end - first;
    if (side < 2 || !row_fits(row_at(sheet, end - 1), side) || !is_square(sheet, first, side))
        return false;
    const Row *next = row_at(sheet, end);
    if (next->gap == GAP_FAINT || (!row_fits(next, side) && is_prose(next->text)))
        return true;
    if (!parts_squares(sheet, end, side))
        return false;
    sheet->rows.items[end].is_divider = true;
    return true;
}

static int run_end(Sheet *sheet, int first) {
    int end = first + 1;
    while (end - first <= MAX_SIDE && sheet_has(sheet, end) &&
           row_at(sheet, end)->gap <= GAP_FAINT && !ends_square(sheet, first, end))
        end++;
    return end;
}

/* Rows that each stand alone, until a wider gap or a square. */
static int spaced_end(Sheet *sheet, int first) {
    int end = first + 1;
    while (end - first <= MAX_SIDE && sheet_has(sheet, end) &&
           row_at(sheet, end)->gap <= row_at(sheet, first + 1)->gap &&
           run_end(sheet, end) == end + 1)
        end++;
    const int width = typical_row(row_at(sheet, first), end - first)->count;
    const bool has_squares = (end - first) % width == 0 || end - first > MAX_SIDE;
    return width > 1 && has_squares ? min_int(end, first + width) : end;
}

static int piece_end(Sheet *sheet, int first) {
    const int end = run_end(sheet, first);
    return end == first + 1 ? spaced_end(sheet, first) : end;
}

Extent find_extent(Sheet *sheet, int first) {
    const int piece = piece_end(sheet, first) - first;
    const Row typical = *typical_row(row_at(sheet, first), piece);
    Extent extent = {piece, piece, true, typical.count};
    while (extent.joined < min_int(extent.width, MAX_SIDE) && !row_fits(&typical, extent.joined) &&
           sheet_has(sheet, first + extent.joined)) {
        const int next = first + extent.joined, height = run_end(sheet, next) - next;
        const int width = typical_row(row_at(sheet, next), height)->count;
        if (width != extent.width || extent.joined + height > extent.width)
            break;
        extent.joined += height;
        extent.even &= height == piece;
    }
    return extent;
}
