#include "formats/read/typed/extent.h"

#include "base/limits.h"
#include "formats/read/line.h"
#include "formats/read/typed/header.h"
#include "formats/read/typed/title.h"

bool is_square(Sheet *sheet, int first, int side) {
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
    bool is_empty = true;
    for (int i = next; i < next + side; i++) {
        if (sheet_row(sheet, i)->gap != GAP_NONE)
            return false;
        is_empty &= row_is_empty(sheet_row(sheet, i));
    }
    const Row *after = sheet_row(sheet, next + side);
    return !is_empty && (!after || after->gap != GAP_NONE || may_divide(after));
}

/* After a whole grid, a comment, a title or the next header is enough to end it. */
static bool ends_grid(Sheet *sheet, int first, int end, int height) {
    const int count = end - first;
    const Row next = *sheet_row(sheet, end);
    if (height ? count != height
               : !row_fits(sheet_row(sheet, end - 1), count) || !is_square(sheet, first, count))
        return false;
    const Row *rows = sheet_row(sheet, first);
    if (next.gap == GAP_FAINT || row_fits(&next, height ? rows->count : count))
        return next.gap == GAP_FAINT;
    return (height && is_header_line(&next)) ||
           judge_title(sheet, &next, rows, count, true) == TITLE_SURELY;
}

/* Rows that start with a title are no grid, so they need not be followed past the next title. */
static bool ends_titled_rows(Sheet *sheet, int first, int end) {
    const Row *rows = sheet_row(sheet, first), *next = rows + (end - first);
    return end - first > 2 && next->count != next[-1].count && rows->count != next[-1].count &&
           is_prose(rows->text) && is_prose(next->text) && !is_prose(next[-1].text);
}

static int run_end(Sheet *sheet, int first, int height) {
    int end = first + 1;
    while (end - first <= MAX_SIDE && sheet_row(sheet, end) &&
           sheet_row(sheet, end)->gap <= GAP_FAINT && !ends_grid(sheet, first, end, height) &&
           !ends_titled_rows(sheet, first, end))
        end++;
    return end;
}

static bool stands_alone(Sheet *sheet, int index) {
    return !sheet_row(sheet, index + 1) || sheet_row(sheet, index + 1)->gap > GAP_FAINT;
}

/* Rows that each stand alone, until a wider gap or the end of a square. */
static int spaced_end(Sheet *sheet, int first, int height) {
    int end = first + 1;
    while (end - first <= MAX_SIDE && end - first != height && sheet_row(sheet, end) &&
           sheet_row(sheet, end)->gap <= sheet_row(sheet, first + 1)->gap &&
           stands_alone(sheet, end))
        end++;
    const int width = typical_width(sheet_row(sheet, first), end - first);
    const bool has_squares = (end - first) % width == 0 || end - first > MAX_SIDE;
    return width > 1 && has_squares && !height ? min_int(end, first + width) : end;
}

static int block_end(Sheet *sheet, int first, int height) {
    return (stands_alone(sheet, first) ? spaced_end : run_end)(sheet, first, height);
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
