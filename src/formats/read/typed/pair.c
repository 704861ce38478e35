#include "formats/read/typed/pair.h"

#include "formats/read/meaning.h"
#include "formats/read/scan.h"

/* Givens have blanks and, unlike regions, few symbols that touch their like. Clues may touch, so
 * they need a blank that is no likely label. */
static bool are_givens(Sheet *sheet, int first, int height, int width) {
    const Symbols *named = sheet->splitting.named;
    const bool has_clues = has_clue_grid(sheet->context);
    int blanks = 0, marks = 0, touching = 0;
    for (int i = first; i < first + height; i++) {
        const Row *row = sheet_row(sheet, i);
        if (!row || row->count != width)
            return false;
        for (int column = 0; column < width; column++) {
            const Span cell = row->cells[column];
            const bool is_number = is_digit(first_byte(cell));
            if (is_blank_mark(cell) || symbol_read(named, cell) >= 0 || span_is(cell, "?") ||
                span_is(cell, "-1")) {
                blanks++;
                marks += !is_number;
            } else if (has_clues ? !is_number
                                 : named->names ||
                                       symbol_read(&(Symbols){.count = width + 1}, cell) < 0) {
                return false;
            } else {
                touching += touches_its_like(row, column, i > first ? row - 1 : NULL);
            }
        }
    }
    const int cells = height * width;
    if (has_clues)
        return 2 * blanks >= cells || 4 * marks >= cells;
    return blanks > 0 && 2 * touching <= cells - blanks;
}

GridPair find_pair(Sheet *sheet, Extent upper) {
    const int height = upper.joined, width = upper.width, second = upper.first + height;
    if (!sheet->splitting.regions || height < 2 || sheet->context->input->forced ||
        !sheet_row(sheet, second))
        return NO_PAIR;
    const bool is_stacked = sheet_row(sheet, second)->gap == GAP_NONE;
    if (is_stacked && height != width && !has_clue_grid(sheet->context))
        return NO_PAIR;
    const bool givens_first = are_givens(sheet, upper.first, height, width);
    if (givens_first == are_givens(sheet, second, height, width))
        return NO_PAIR;
    const Extent below = find_extent(sheet, second, height);
    if (below.joined != height || below.width != width)
        return NO_PAIR;
    return givens_first ? GIVENS_FIRST : GIVENS_SECOND;
}
