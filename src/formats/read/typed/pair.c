#include "formats/read/typed/pair.h"

#include "formats/read/alphabet.h"
#include "formats/read/typed/extent.h"

/* Givens have blanks and, unlike regions, few symbols that touch their like. */
static bool are_givens(Sheet *sheet, int first, int height, int width) {
    const Symbols *named = sheet->splitting.named;
    int blanks = 0, touching = 0;
    for (int i = first; i < first + height; i++) {
        const Row *row = sheet_row(sheet, i);
        if (!row || row->count != width)
            return false;
        for (int column = 0; column < width; column++) {
            const Span cell = row->cells[column];
            if (is_blank_mark(cell) || symbol_read(named, cell) >= 0)
                blanks++;
            else if (named->names || symbol_read(&(Symbols){.count = width + 1}, cell) < 0)
                return false;
            else
                touching += touches_its_like(row, column, i > first ? row - 1 : NULL);
        }
    }
    return blanks > 0 && 2 * touching <= height * width - blanks;
}

GridPair find_pair(Sheet *sheet, int first, int height, int width) {
    const int second = first + height;
    if (!sheet->splitting.regions || height < 2 || sheet->context->input->forced)
        return NO_PAIR;
    const bool givens_first = are_givens(sheet, first, height, width);
    if (givens_first == are_givens(sheet, second, height, width) || !sheet_row(sheet, second))
        return NO_PAIR;
    const Extent below = find_extent(sheet, second, height);
    if (below.joined != height || below.width != width)
        return NO_PAIR;
    return givens_first ? GIVENS_FIRST : GIVENS_SECOND;
}
