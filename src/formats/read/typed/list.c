/* The readings differ in the lines on top that are titles or a header, in the row where the grid
 * ends, and in what is left out at its edges. Only the look of the text counts here. */
#include "base/limits.h"

#include "formats/read/scan.h"
#include "formats/read/typed/candidate.h"
#include "formats/read/typed/margins.h"
#include "formats/read/typed/one_line.h"
#include "formats/read/typed/pair.h"
#include "formats/read/typed/title.h"

enum { MOST_TITLES = 4, MOST_PROSE_TITLES = 16 };

static Rows copy_rows(Sheet *sheet, int first, int count) {
    return (Rows){COPY_ARRAY(sheet->context->scope, sheet_row(sheet, first), count), count, count};
}

/* Only a square is taken to be packed with spaces between groups of cells. */
static Candidate *add(Candidates *candidates, const Candidate *like, Rows rows) {
    Scope *scope = like->context.scope;
    Candidate *candidate = COPY_ARRAY(scope, like, 1);
    candidate->rows = rows;
    if (!like->by_line && rows.count == typical_width(rows.items, rows.count))
        candidate->shape = SHAPE_SQUARE;
    if (candidate->shape == SHAPE_SQUARE || !like->sheet->splitting.packed)
        PUSH(scope, *candidates, candidate);
    return candidate;
}

static Candidate *add_cropped(Candidates *candidates, const Candidate *whole, Rows kept,
                              bool are_labels) {
    if (kept.count == 0)
        return NULL;
    Candidate *candidate = add(candidates, whole, kept);
    const int rows = whole->rows.count - kept.count;
    const int columns = whole->rows.items[whole->rows.count - 1].count - kept.items[0].count;
    /* Labels on two edges are no accident, so they count as read. */
    candidate->dropped += are_labels && rows && columns ? 0 : max_int(1, rows + columns);
    reading_note(&candidate->context, "%s %s were left out",
                 are_labels ? "the labels of the" : "empty",
                 rows && columns > 0        ? "rows and columns"
                 : (rows > 0) != are_labels ? "rows"
                                            : "columns");
    return candidate;
}

/* Where no other cell is empty, one that ends a row is only a separator. */
static bool has_only_final_separators(Rows whole, Rows full) {
    for (int i = 0; i < whole.count; i++)
        if (full.count != whole.count || full.items[i].cells != whole.items[i].cells ||
            full.items[i].count + 1 < whole.items[i].count)
            return false;
    return !has_one_width(whole) || whole.count != whole.items[0].count;
}

static void add_with_margins(Candidates *candidates, const Candidate *like, Rows rows) {
    Scope *scope = like->context.scope;
    const Candidate *whole = add(candidates, like, rows);
    const Rows full = without_empty_cells(scope, rows);
    const bool is_forced = like->context.input->forced == LAYOUT_GRID;
    if (has_only_final_separators(rows, full))
        add(candidates, like, full)->dropped += is_forced;
    else if (!is_forced || like->sheet->splitting.regions)
        add_cropped(candidates, whole, full, false);
    const Candidate *narrower =
        add_cropped(candidates, whole, without_last_column(scope, rows), false);
    if (is_forced)
        return;
    add_cropped(candidates, whole, without_margins(scope, rows), false);
    if (narrower && whole->shape == SHAPE_SQUARE)
        add_cropped(candidates, whole, without_margins(scope, narrower->rows), false);
    add_cropped(candidates, whole, without_labels(scope, rows), true);
}

static bool add_pair(Candidates *candidates, Candidate pair, int height, int width) {
    Sheet *sheet = pair.sheet;
    const GridPair order = find_pair(sheet, pair.first, height, width);
    if (order == NO_PAIR)
        return false;
    const bool givens_first = order == GIVENS_FIRST;
    const int second = pair.first + height;
    pair.end = second + height;
    pair.givens = copy_rows(sheet, givens_first ? pair.first : second, height);
    reading_note(&pair.context, "the %s grid was taken as the givens",
                 givens_first ? "first" : "second");
    add(candidates, &pair, copy_rows(sheet, givens_first ? second : pair.first, height));
    return true;
}

static void add_grid(Candidates *candidates, Candidate grid, int height, int width) {
    grid.end += height;
    if (!add_pair(candidates, grid, height, width))
        add_with_margins(candidates, &grid, copy_rows(grid.sheet, grid.first, height));
}

static void add_grids(Candidates *candidates, Candidate grid, Extent extent) {
    Sheet *sheet = grid.sheet;
    const int side = extent.width;
    grid.first = grid.end = extent.first;
    if (extent.block == 2 * side && add_pair(candidates, grid, side, side))
        return;
    if (extent.joined > extent.block) {
        Candidate joined = grid;
        joined.shape = extent.even ? SHAPE_UNLIKELY : SHAPE_JOINED;
        add_grid(candidates, joined, extent.joined, side);
        grid.is_band = true;
    }
    const bool may_be_one_row = grid.header.count > 0 || grid.context.input->forced;
    if (extent.block > 1 || (may_be_one_row && !grid.is_band))
        add_grid(candidates, grid, extent.block, side);
    if (extent.block > side && has_divider(sheet, extent.first, side)) {
        grid.dropped += row_is_empty(sheet_row(sheet, extent.first + side));
        grid.end++;
        add_grid(candidates, grid, side, side);
    }
}

static Extent extent_under(Sheet *sheet, const Header *header, int first) {
    const long long height = header->numbers[0], width = header->numbers[header->count > 1];
    const int cells = sheet_row(sheet, first)->count;
    if (height > 1 &&
        (has_cell_count(height, width, cells) || has_cell_count(height, height, cells)) &&
        cells > width)
        return (Extent){first, 1, 1, true, cells};
    return find_extent(sheet, first, height > MAX_SIDE ? 0 : (int)height);
}

/* A line that is as wide as the grid is a header only if all its numbers are right. True if one
 * stands above a whole puzzle on one line. */
static bool add_under_headers(Candidates *candidates, Candidate grid) {
    Sheet *sheet = grid.sheet;
    bool heads_line = false;
    for (int below = grid.titles + 1; sheet_row(sheet, below); below++) {
        const Row line = *sheet_row(sheet, below - 1);
        if (!header_add_line(&grid.header, &line))
            break;
        const Extent extent = extent_under(sheet, &grid.header, below);
        const int height = extent.joined, width = extent.width;
        const bool is_like_row = line.count == width || (line.delimiter && row_fits(&line, width));
        if (!(is_like_row ? header_states : header_suits)(&grid.context, &grid.header, height,
                                                          width))
            continue;
        if (is_like_row && line.delimiter && grid.header.count == 1 && !sheet->splitting.regions)
            continue;
        Candidate headed = grid;
        headed.dropped += is_like_row && (!sheet->splitting.regions || line.delimiter);
        if (is_like_row || (height % width != 0 && height > 1 && !sheet->splitting.regions))
            reading_note(&headed.context, "line %lld was taken as a header", line.line);
        add_grids(candidates, headed, extent);
        heads_line |= height == 1 && width >= SMALLEST_LIKELY_LINE;
    }
    return heads_line;
}

/* Of the rows above the extent, as the titles of a grid or of lines. */
static TitleVerdict judge_titles(Sheet *sheet, int titles, Extent body, bool by_line) {
    const bool square = is_square(sheet, body.first, body.joined);
    const Row *rows = sheet_row(sheet, body.first), *lines = sheet_row(sheet, 0);
    TitleVerdict verdict = TITLE_MAYBE;
    for (int i = titles - 1; i >= 0 && verdict != TITLE_NEVER; i--) {
        if (i < titles - 1 && by_line && has_long_field(rows) && !has_long_field(&lines[i]) &&
            lines[i].count < SMALLEST_LIKELY_LINE)
            continue; /* above a table's header */
        if (i < titles - 1 && (by_line || lines[i].count == body.width) && !is_prose(lines[i].text))
            return TITLE_NEVER;
        verdict = by_line ? judge_heading(sheet->context, &lines[i], rows, body.joined)
                          : judge_title(sheet, &lines[i], rows, body.joined, square);
    }
    return verdict;
}

/* Whether no more lines can be titles: a square follows good ones, or a row was the last tried. */
static bool has_grid_begun(Sheet *sheet, Extent extent, bool has_titles) {
    if (extent.joined < MOST_TITLES)
        return false;
    if (has_titles)
        return is_square(sheet, extent.first, extent.joined) &&
               !is_prose(sheet_row(sheet, extent.first)->text);
    const Row *last = sheet_row(sheet, extent.first - 1);
    return last->count == extent.width && !is_prose(last->text) &&
           !has_long_field(last + extent.joined);
}

/* The body is what lies below any header. False if more titles need not be tried. */
static bool add_under_titles(Candidates *candidates, Sheet *sheet, int titles) {
    const Extent extent = find_extent(sheet, titles, 0);
    int below = titles;
    for (Header header = {0};
         titles > 0 && sheet_row(sheet, below + 1) &&
         sheet_row(sheet, below)->count != sheet_row(sheet, below + 1)->count &&
         header_add_line(&header, sheet_row(sheet, below));)
        below++;
    Extent body = below > titles ? find_extent(sheet, below, 0) : extent;
    const int before = candidates->count;
    bool has_header = false;
    for (int by_line = 0; by_line <= (sheet->context->input->forced != LAYOUT_GRID); by_line++) {
        const TitleVerdict own = judge_titles(sheet, titles, body, by_line);
        /* A grid's title must not spare it its rival. */
        const TitleVerdict verdict =
            own == TITLE_NEVER && candidates->count > before ? TITLE_MAYBE : own;
        if (verdict == TITLE_NEVER)
            continue;
        Candidate top = {.context = *sheet->context,
                         .sheet = sheet,
                         .titles = titles,
                         .is_sure = verdict == TITLE_SURELY,
                         .dropped = titles,
                         .shape = SHAPE_PLAIN};
        take_titles(&top.context, sheet_row(sheet, 0), titles);
        if (by_line == (titles > 0 && body.joined == 1))
            has_header = add_under_headers(candidates, top);
        if (!by_line) {
            add_grids(candidates, top, extent);
        } else if (!sheet->splitting.packed && !has_header) {
            top.by_line = true;
            top.first = top.end = titles;
            add(candidates, &top, copy_rows(sheet, titles, extent.joined));
        }
    }
    return titles == 0 || !has_grid_begun(sheet, extent, candidates->count > before);
}

void list_candidates(Sheet *sheet, Candidates *candidates) {
    for (int titles = 0; titles <= MOST_PROSE_TITLES && sheet_row(sheet, titles); titles++)
        if ((titles > MOST_TITLES && !is_prose(sheet_row(sheet, titles - 1)->text)) ||
            !add_under_titles(candidates, sheet, titles))
            return;
}
