/* The grids that some rows may be differ in where they end, and in what is left out at their edges.
 * Only the look of the text counts here. */
#include "formats/read/meaning.h"
#include "formats/read/scan.h"
#include "formats/read/typed/candidate.h"
#include "formats/read/typed/margins.h"
#include "formats/read/typed/pair.h"

enum { LONGEST_CHANCE_COUNT = 4 };

static Rows copy_rows(Sheet *sheet, int first, int count) {
    return (Rows){COPY_ARRAY(sheet->context->scope, sheet_row(sheet, first), count), count, count};
}

static int width_of(Rows rows) {
    return typical_width(rows.items, rows.count);
}

static Candidate *add(Candidates *grids, const Candidate *like, Rows rows, Preference preference) {
    Candidate *grid = COPY_ARRAY(like->context.scope, like, 1);
    grid->rows = rows;
    grid->preference = preference;
    PUSH(like->context.scope, *grids, grid);
    return grid;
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
static Preference preference_without_empties(const Candidate *whole, Rows kept, int columns) {
    const bool has_clues = has_clue_grid(&whole->context);
    const bool is_unbroken = kept.items[kept.count - 1].line - kept.items[0].line < kept.count;
    if (has_clues && writes_blanks(kept))
        return is_unbroken ? PREFERENCE_MARKED : PREFERENCE_NONE;
    const bool is_separator = columns == 1 && kept.count == whole->rows.count &&
                              !(kept.items[0].delimiter == '\t' && has_clues);
    return kept.count == width_of(kept) && (columns == 0 || is_separator) ? PREFERENCE_NONE
                                                                          : PREFERENCE_LAST_RESORT;
}

static void add_without_empties(Candidates *grids, const Candidate *whole, Rows kept) {
    if (kept.count == 0)
        return;
    const int rows = whole->rows.count - kept.count;
    const int columns = width_of(whole->rows) - width_of(kept);
    Candidate *grid = add(grids, whole, kept, preference_without_empties(whole, kept, columns));
    reading_note(&grid->context, "empty %s were left out",
                 rows == 0     ? "columns"
                 : columns > 0 ? "rows and columns"
                               : "rows");
}

static void add_without_labels(Candidates *grids, const Candidate *whole) {
    const Rows kept = without_labels(whole->context.scope, whole->rows,
                                     whole->context.input->has_numbered_symbols);
    if (kept.count == 0)
        return;
    const bool on_top = kept.count < whole->rows.count;
    const bool on_left = width_of(kept) < whole->rows.items[1].count;
    const bool on_both = on_top && on_left, is_square = whole->preference == PREFERENCE_SQUARE;
    /* A line of a square may well count up, but hardly a long one among sparse clues. */
    if (is_square && !on_both &&
        (reading_wants_regions(&whole->context) || !has_clue_grid(&whole->context) ||
         whole->rows.count <= LONGEST_CHANCE_COUNT))
        return;
    Candidate *grid = add(grids, whole, kept,
                          on_both     ? PREFERENCE_MARKED
                          : is_square ? PREFERENCE_SQUARE
                                      : PREFERENCE_NONE);
    reading_note(&grid->context, "the labels of the %s were left out",
                 !on_top   ? "rows"
                 : on_left ? "rows and columns"
                           : "columns");
}

static bool add_pair(Candidates *grids, Sheet *sheet, Candidate pair, Extent upper) {
    const GridPair order = find_pair(sheet, upper);
    if (order == NO_PAIR)
        return false;
    const bool givens_first = order == GIVENS_FIRST;
    const int height = upper.joined, second = upper.first + height;
    pair.end = second + height;
    pair.layer = copy_rows(sheet, givens_first ? upper.first : second, height);
    reading_note(&pair.context, "the %s grid was taken as the givens",
                 givens_first ? "first" : "second");
    add(grids, &pair, copy_rows(sheet, givens_first ? second : upper.first, height),
        PREFERENCE_SQUARE);
    return true;
}

static void add_grid(Candidates *grids, Sheet *sheet, Candidate like, Extent extent) {
    if (add_pair(grids, sheet, like, extent))
        return;
    Scope *scope = like.context.scope;
    const Rows rows =
        without_final_separators(scope, copy_rows(sheet, extent.first, extent.joined));
    const bool is_square = rows.count == width_of(rows);
    like.end += extent.first + extent.joined;
    /* Equal blocks may well be puzzles each, and so may any that join up to no square. */
    const Candidate *whole = add(grids, &like, rows,
                                 extent.joined == extent.block || (is_square && !extent.even)
                                     ? (is_square ? PREFERENCE_SQUARE : PREFERENCE_NONE)
                                     : (is_square ? PREFERENCE_NONE : PREFERENCE_LAST_RESORT));
    const Rows narrower = without_last_column(scope, rows);
    add_without_empties(grids, whole, narrower);
    if (like.context.input->forced) {
        if (narrower.count > 0)
            grids->items[grids->count - 1]->preference = PREFERENCE_LAST_RESORT;
        return;
    }
    add_without_empties(grids, whole, without_empty_cells(scope, rows));
    add_without_empties(grids, whole, without_margins(scope, rows));
    if (narrower.count > 0 && is_square)
        add_without_empties(grids, whole, without_margins(scope, narrower));
    add_without_labels(grids, whole);
}

static Extent top_rows(Extent extent, int count) {
    return (Extent){extent.first, count, count, true, extent.width};
}

Candidates list_grids(Sheet *sheet, const Header *header, Extent extent) {
    Candidates grids = {0};
    Candidate like = {.context = *sheet->context, .header = *header};
    if (extent.block % 2 == 0 && add_pair(&grids, sheet, like, top_rows(extent, extent.block / 2)))
        return grids;
    if (extent.joined > extent.block &&
        add_pair(&grids, sheet, like, top_rows(extent, extent.block)))
        return grids;
    add_grid(&grids, sheet, like, extent);
    like.is_band = extent.joined > extent.block;
    if (like.is_band && extent.block > 1)
        add_grid(&grids, sheet, like, top_rows(extent, extent.block));
    if (extent.block > extent.width && has_divider(sheet, extent.first, extent.width)) {
        const int before = grids.count;
        like.end = 1;
        add_grid(&grids, sheet, like, top_rows(extent, extent.width));
        if (row_is_empty(sheet_row(sheet, extent.first + extent.width)))
            grids.items[before]->preference = PREFERENCE_NONE;
    }
    return grids;
}
