/* Where a grid may end, judged by the shape of the rows alone. */
#include "formats/read/typed/sheet.h"

/* Whether there are that many rows, each with that many cells. */
static bool is_square(Sheet *sheet, int first, int side) {
    for (int i = first; i < first + side; i++)
        if (!sheet_row(sheet, i) || !row_fits(sheet_row(sheet, i), side))
            return false;
    return side > 1;
}

static bool may_divide(const Row *row) {
    return row && (line_kind(row->text) == LINE_DASHES || row_is_empty(row));
}

bool has_divider(Sheet *sheet, int first, int side) {
    const int next = first + side + 1;
    if (!may_divide(sheet_row(sheet, next - 1)) || !is_square(sheet, first, side) ||
        !is_square(sheet, next, side))
        return false;
    bool has_cells = false, has_gap = false;
    for (int i = next; i < next + side; i++) {
        has_gap |= sheet_row(sheet, i)->gap != GAP_NONE;
        has_cells |= !row_is_empty(sheet_row(sheet, i));
    }
    const Row *after = sheet_row(sheet, next + side);
    return has_cells && !has_gap && (!after || after->gap != GAP_NONE || may_divide(after));
}

/* Prose ends any grid. After a whole one, a comment or the next header is enough. */
static bool ends_grid(Sheet *sheet, int first, int end, int height) {
    const int count = end - first;
    const Row next = *sheet_row(sheet, end);
    const bool is_whole =
        height ? count == height
               : row_fits(sheet_row(sheet, end - 1), count) && is_square(sheet, first, count);
    const Row *rows = sheet_row(sheet, first);
    if (is_whole && next.gap == GAP_FAINT)
        return true;
    if (row_fits(&next, rows[count - 1].count) && !(next.delimiter && is_prose(&next)))
        return false;
    return (is_whole && height && is_header_line(&next)) ||
           ((is_prose(&next) || is_report(next.text)) && !is_prose(&rows[count - 1]) &&
            is_title(sheet, &next, rows, count));
}

static int run_end(Sheet *sheet, int first, int height) {
    int end = first + 1;
    while (end - first <= MAX_SIDE && sheet_row(sheet, end) &&
           sheet_row(sheet, end)->gap <= GAP_FAINT && !ends_grid(sheet, first, end, height))
        end++;
    return end;
}

static bool stands_alone(Sheet *sheet, int index) {
    return !sheet_row(sheet, index + 1) || sheet_row(sheet, index + 1)->gap > GAP_FAINT;
}

/* Rows that each stand alone go on until a wider gap, or the end of a square. */
static int block_end(Sheet *sheet, int first, int height) {
    if (!stands_alone(sheet, first))
        return run_end(sheet, first, height);
    int end = first + 1;
    while (end - first <= MAX_SIDE && end - first != height && sheet_row(sheet, end) &&
           sheet_row(sheet, end)->gap <= sheet_row(sheet, first + 1)->gap &&
           stands_alone(sheet, end))
        end++;
    const int width = typical_width(sheet_row(sheet, first), end - first);
    const bool has_squares = (end - first) % width == 0 || end - first > MAX_SIDE;
    return width > 1 && has_squares && !height ? min_int(end, first + width) : end;
}

Extent find_extent(Sheet *sheet, int first, int height) {
    const int block = block_end(sheet, first, height) - first;
    const int width = typical_width(sheet_row(sheet, first), block);
    const bool is_spaced = block > 1 && stands_alone(sheet, first);
    const int most = min_int(height ? height : width, MAX_SIDE);
    Extent extent = {first, block, block, true, width};
    while (extent.joined < most && (height || !is_square(sheet, first, extent.joined)) &&
           sheet_row(sheet, first + extent.joined)) {
        const int next = first + extent.joined;
        const bool is_apart = is_spaced && sheet_row(sheet, next)->gap == GAP_WIDE;
        const int count = (is_apart ? block_end : run_end)(sheet, next, 0) - next;
        if (typical_width(sheet_row(sheet, next), count) != width || extent.joined + count > most)
            break;
        extent.joined += count;
        extent.even &= count == block;
    }
    return extent;
}

/* Never where a row is plainly separated: a cell left out there could make up for the second digit
 * of a 10. */
static bool may_be_grouped(Sheet *sheet, Extent extent) {
    bool has_groups = false;
    for (int i = extent.first; i < extent.first + extent.joined; i++) {
        const Row *row = sheet_row(sheet, i);
        if (row->packed || (row->delimiter && row->delimiter != '|'))
            continue;
        int short_cells = 0;
        for (int column = 0; column < row->count; column++)
            short_cells += row->cells[column].length < 2;
        if (short_cells > 1)
            return false;
        has_groups = true;
    }
    return has_groups;
}

void regroup(Sheet *sheet, Extent *extent) {
    const bool was_square = is_square(sheet, extent->first, extent->joined);
    Sheet grouped = {.context = sheet->context, .splitting = sheet->splitting};
    grouped.splitting.packed = true;
    if ((was_square && sheet->splitting.regions) || !may_be_grouped(sheet, *extent) ||
        !sheet_row(&grouped, extent->first))
        return;
    const Extent packed = find_extent(&grouped, extent->first, 0);
    if (packed.width == packed.joined && packed.joined >= extent->joined + was_square) {
        *extent = packed;
        *sheet = grouped;
    }
}
