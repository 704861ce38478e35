/* The grids that some rows may be differ in where they end, and in what is left out at their edges.
 * Only the look of the text counts here. */
#include "formats/read/typed/sheet.h"

enum { LONGEST_CHANCE_COUNT = 4 };

static int width_of(Rows rows) {
    return typical_width(rows.items, rows.count);
}

static void add(Candidates *grids, Candidate grid, Rows rows, Preference preference) {
    grid.rows = rows;
    grid.preference = preference;
    PUSH(grid.context.scope, *grids, grid);
}

static bool writes_blanks(Rows rows) {
    bool has_mark = false, has_empty = false;
    FOR_EACH (const Row, row, rows)
        for (int i = 0; i < row->count; i++) {
            has_mark |= is_one_of(row->cells[i], ".-_?x") || span_is(row->cells[i], "-1");
            has_empty |= row->cells[i].length == 0;
        }
    return has_mark && !has_empty;
}

/* Stray empty lines, or a separator after each row, may hide a square. But tabs come from a
 * spreadsheet, which adds none, and the edge of a grid of clues is often empty. */
static void add_without_empties(Candidates *grids, Candidate whole, Rows kept) {
    const int rows = whole.rows.count - kept.count, columns = width_of(whole.rows) - width_of(kept);
    if (kept.count == 0 || rows + columns == 0)
        return;
    const bool has_clues = has_clue_grid(&whole.context);
    const bool is_separator =
        columns == 1 && rows == 0 && !(kept.items[0].delimiter == '\t' && has_clues);
    const bool is_unbroken = kept.items[kept.count - 1].line - kept.items[0].line < kept.count;
    Preference preference = PREFERENCE_LAST_RESORT;
    if (has_clues && writes_blanks(kept))
        preference = is_unbroken ? PREFERENCE_MARKED : PREFERENCE_NONE;
    else if (kept.count == width_of(kept) && (columns == 0 || is_separator))
        preference = PREFERENCE_NONE;
    reading_note(&whole.context, "empty %s were left out",
                 !rows     ? "columns"
                 : columns ? "rows and columns"
                           : "rows");
    add(grids, whole, kept, whole.context.input->forced ? PREFERENCE_LAST_RESORT : preference);
}

static void add_without_labels(Candidates *grids, Candidate whole) {
    ReadContext *context = &whole.context;
    const Rows kept =
        without_labels(context->scope, whole.rows, context->input->has_numbered_symbols);
    if (kept.count == 0)
        return;
    const bool on_top = kept.count < whole.rows.count;
    const bool on_both = on_top && width_of(kept) < whole.rows.items[1].count;
    reading_note(context, "the labels of the %s were left out",
                 on_both  ? "rows and columns"
                 : on_top ? "columns"
                          : "rows");
    /* A line of a square may well count up, but hardly a long one among sparse clues. */
    if (on_both || whole.preference != PREFERENCE_SQUARE)
        add(grids, whole, kept, on_both ? PREFERENCE_MARKED : PREFERENCE_NONE);
    else if (has_clue_grid(context) && !reading_wants_regions(context) &&
             whole.rows.count > LONGEST_CHANCE_COUNT)
        add(grids, whole, kept, PREFERENCE_SQUARE);
}

/* Givens have blanks and, unlike regions, few symbols that touch their like. Clues may touch, so
 * they need a blank that is no likely label. */
static bool are_givens(const Sheet *sheet, Rows rows) {
    const Symbols *named = sheet->splitting.named, numbers = {.count = rows.items[0].count + 1};
    const bool has_clues = has_clue_grid(sheet->context);
    int cells = 0, blanks = 0, marks = 0, touching = 0;
    FOR_EACH (const Row, row, rows)
        for (int column = 0; column < row->count; column++, cells++) {
            const Span cell = row->cells[column];
            const bool is_number = is_digit(first_byte(cell));
            const bool is_blank = is_blank_mark(cell) || symbol_read(named, cell) >= 0 ||
                                  span_is(cell, "?") || span_is(cell, "-1");
            if (!is_blank &&
                (has_clues ? !is_number : named->names || symbol_read(&numbers, cell) < 0))
                return false;
            blanks += is_blank;
            marks += is_blank && !is_number;
            touching +=
                !is_blank && touches_its_like(row, column, row > rows.items ? row - 1 : NULL);
        }
    return has_clues ? 2 * blanks >= cells || 4 * marks >= cells
                     : blanks > 0 && 2 * touching <= cells - blanks;
}

/* Givens or clues, and regions, as two grids of that many rows, in either order. */
static bool add_pair(Candidates *grids, Sheet *sheet, Candidate pair, Extent upper, int height) {
    const int second = upper.first + height;
    if (!sheet->splitting.regions || height < 2 || pair.context.input->forced ||
        !sheet_row(sheet, second))
        return false;
    const Extent lower = find_extent(sheet, second, height);
    const bool is_stacked = sheet_row(sheet, second)->gap == GAP_NONE;
    if (lower.joined != height || lower.width != upper.width ||
        (is_stacked && height != upper.width && !has_clue_grid(sheet->context)))
        return false;
    const Rows above = copy_rows(sheet, upper.first, height),
               below = copy_rows(sheet, second, height);
    const bool givens_first = are_givens(sheet, above);
    if (givens_first == are_givens(sheet, below))
        return false;
    pair.end = second + height;
    pair.layer = givens_first ? above : below;
    reading_note(&pair.context, "the %s grid was taken as the givens",
                 givens_first ? "first" : "second");
    add(grids, pair, givens_first ? below : above, PREFERENCE_SQUARE);
    return true;
}

/* The first `height` rows, with and without each kind of edge. */
static void add_grid(Candidates *grids, Sheet *sheet, Candidate whole, Extent extent, int height) {
    Scope *scope = whole.context.scope;
    const Rows rows = without_final_separators(scope, copy_rows(sheet, extent.first, height));
    const bool is_square = rows.count == width_of(rows);
    whole.end += extent.first + height;
    whole.rows = rows;
    /* Equal blocks may well be puzzles each, and so may any that join up to no square. */
    if (height <= extent.block || (is_square && !extent.even))
        whole.preference = is_square ? PREFERENCE_SQUARE : PREFERENCE_NONE;
    else
        whole.preference = is_square ? PREFERENCE_NONE : PREFERENCE_LAST_RESORT;
    PUSH(scope, *grids, whole);
    const Rows narrower = without_last_column(scope, rows);
    add_without_empties(grids, whole, narrower);
    if (whole.context.input->forced)
        return;
    add_without_empties(grids, whole, without_empty_cells(scope, rows));
    add_without_empties(grids, whole, without_margins(scope, rows));
    if (narrower.count > 0 && is_square)
        add_without_empties(grids, whole, without_margins(scope, narrower));
    add_without_labels(grids, whole);
}

Candidates list_grids(Sheet *sheet, const Header *header, Extent extent) {
    Candidates grids = {0};
    Candidate like = {.context = *sheet->context, .header = *header};
    if ((extent.block % 2 == 0 && add_pair(&grids, sheet, like, extent, extent.block / 2)) ||
        add_pair(&grids, sheet, like, extent, extent.block) ||
        add_pair(&grids, sheet, like, extent, extent.joined))
        return grids;
    add_grid(&grids, sheet, like, extent, extent.joined);
    like.is_band = extent.joined > extent.block;
    if (like.is_band && extent.block > 1)
        add_grid(&grids, sheet, like, extent, extent.block);
    if (extent.block > extent.width && has_divider(sheet, extent.first, extent.width)) {
        const int before = grids.count;
        like.end = 1;
        add_grid(&grids, sheet, like, extent, extent.width);
        if (row_is_empty(sheet_row(sheet, extent.first + extent.width)))
            grids.items[before].preference = PREFERENCE_NONE;
    }
    return grids;
}
