/* A candidate's rows as a puzzle each. A batch may have bad lines, so one good line is enough;
 * unless the rows are near a square, which is rather a grid with a slip in it. */
#include "base/random.h"
#include "formats/read/forms/form.h"
#include "formats/read/typed/sheet.h"

#include <stdlib.h>

enum { LINES_TRIED = 16, SHORTEST_DISGUISED = 25 };

bool is_surely_a_line(const ReadContext *context, const Row *row) {
    const Puzzle *subject = context->subject;
    if (subject && row->count == puzzle_cell_count(subject))
        return subject->height > 1;
    const bool is_record = has_long_field(row);
    if (!is_record && (row->count < SMALLEST_LIKELY_LINE || !is_line_length(context, row->count)))
        return false;
    const bool is_too_wide = row->count > MAX_SIDE || is_too_wide_to_pack(context, row);
    const Puzzle *puzzle =
        is_record || is_too_wide ? try_reading(context, read_one_line, row->text) : NULL;
    return puzzle && puzzle_cell_count(puzzle) > SMALLEST_LIKELY_LINE;
}

/* Gives the lines their standing by some of them. If strict, most must be good, and of tiny puzzles
 * all. Returns the cells of the largest puzzle that the rules apply to, or 0. */
static int survey(Candidate *lines, bool is_strict) {
    const int tried = min_int(lines->rows.count, LINES_TRIED);
    int readable = 0, sound = 0, cells = 0;
    for (int i = 0; i < tried; i++) {
        const Row *row = &lines->rows.items[i * lines->rows.count / tried];
        /* `Blue Blue Pink Pink` is four labels, not four packed rows. */
        const bool has_names = row->count < SMALLEST_LIKELY_LINE && !has_long_field(row) &&
                               is_prose(&(Row){.text = row->cells[0]});
        const Puzzle *puzzle =
            has_names ? NULL : try_reading(&lines->context, read_one_line, row->text);
        if (!puzzle || puzzle_cell_count(puzzle) == 1)
            continue;
        const Evidence evidence = look_for_misreading(&lines->context, puzzle);
        readable += !evidence.refused;
        sound += !evidence.refused && !evidence.clashes && !evidence.unbalanced;
        cells = max_int(cells, evidence.refused ? 0 : puzzle_cell_count(puzzle));
    }
    const bool are_tiny = cells <= SMALLEST_LIKELY_LINE;
    if (is_strict ? 4 * sound >= (are_tiny ? 4 : 3) * tried : sound > 0)
        lines->standing = STANDING_SOUND;
    else if (is_strict ? readable == tried && !are_tiny : readable > 0)
        lines->standing = STANDING_CLASHING;
    return cells;
}

static bool is_near_square(int height, int width) {
    return height < 2 * width && width < 2 * height;
}

/* Whether lines of that many cells are rows unless their size is stated: tiny ones, those of a
 * spreadsheet of about 16 by 16, and clues that are not packed. */
static bool are_rows(const Candidate *candidate, const Row *row) {
    const ReadContext *context = &candidate->context;
    const int count = candidate->rows.count, width = row->count;
    if (width == context->input->usual_height * context->input->usual_width || context->subject ||
        has_long_field(row) || has_byte(row->text, '/') ||
        (row->delimiter == ';' && has_byte(row->text, ',')))
        return false;
    if (has_clue_grid(context) && count <= MAX_SIDE &&
        (!row->packed || width < SMALLEST_LIKELY_LINE))
        return true;
    if (width < SMALLEST_LIKELY_LINE && !are_packed_rows(context, row))
        return width <= 4 || !is_line_length(context, width) || is_near_square(count, width);
    return row_fits(row, SMALLEST_LIKELY_LINE) && row->delimiter &&
           abs(count - SMALLEST_LIKELY_LINE) <= 1;
}

bool examine_lines(Candidate *lines, const Sheet *sheet, Candidate *grid) {
    const Row *rows = lines->rows.items, *typical = rows;
    const int count = lines->rows.count, width = typical_width(rows, count);
    while (typical->count != width)
        typical++;
    const bool heads_links = sheet->form_after && sheet->form_after->read_line &&
                             sheet->gap == GAP_NONE &&
                             rows[count - 1].line == sheet->rows.items[sheet->rows.count - 1].line;
    if (are_rows(lines, typical))
        return heads_links;
    const bool is_list = heads_links || has_long_field(typical) ||
                         is_surely_a_line(&lines->context, &rows[count / 2]);
    const bool is_squarish = !is_list && is_near_square(count, width);
    const int cells = survey(lines, is_squarish || (!is_list && width < SMALLEST_LIKELY_LINE));
    lines->preference = PREFERENCE_NONE;
    if (lines->standing == STANDING_CLASHING)
        lines->preference = is_squarish ? PREFERENCE_LAST_RESORT : PREFERENCE_SQUARE;
    /* A few clashes are a slip in a square, and no sign of a batch. */
    if (lines->standing == STANDING_SOUND && grid->preference == PREFERENCE_SQUARE &&
        grid->evidence.clashes > 0 && 2 * grid->evidence.clashes < count && !is_list) {
        grid->standing = STANDING_SOUND;
        grid->preference = PREFERENCE_NONE;
    }
    /* Any row of clues is a puzzle too, so a faulty grid of them is no batch. */
    if (has_clue_grid(&lines->context) && !is_list && count <= MAX_SIDE && cells == width &&
        !lines->context.input->usual_height && lines->standing > grid->standing) {
        lines->standing = grid->standing;
        return false;
    }
    return is_list || (!is_squarish && width >= SMALLEST_LIKELY_LINE &&
                       (cells > 0 || is_line_length(&lines->context, width)));
}

/* ---- Once lines are known to be puzzles, each is read on its own, with no look ahead ---- */

bool is_disguised_puzzle(ReadContext *context, Span line, LineKind kind) {
    const LineBatch *batch = &context->input->batch;
    if (kind == LINE_DASHES && batch->has_dashes && line.length == batch->line_length)
        return true;
    Scope *scope = scope_open(context->scope);
    const Splitting splitting = splitting_for(context, reading_wants_regions(context));
    const Row row = row_split(scope, line, &splitting);
    bool is_varied = false;
    for (int i = 1; i < row.count; i++)
        is_varied |= !span_equal(row.cells[i], row.cells[0]);
    const bool fits = is_line_length(context, row.count);
    bool is_puzzle = is_all_symbols(&splitting, &row) && (fits || is_varied);
    if (splitting.regions)
        is_puzzle = row.packed && fits && is_varied && row.count >= SHORTEST_DISGUISED;
    else if (row_is_empty(&row))
        is_puzzle = fits && !batch->delimiter && row.count >= SMALLEST_LIKELY_LINE;
    scope_close(scope);
    return is_puzzle;
}

/* A stray line is a bad puzzle. But after a gap a grid may start, if the line has another length,
 * or as many cells as there are lines before the next gap. */
bool ends_batch(ReadContext *context, Span next) {
    const LineBatch *batch = &context->input->batch;
    if (abs(next.length - batch->line_length) > (batch->delimiter ? batch->line_length / 2 : 0))
        return true;
    const Splitting splitting = splitting_for(context, reading_wants_regions(context));
    const int side = row_split(context->scope, next, &splitting).count;
    int count = 1;
    while (count <= side && side <= MAX_SIDE &&
           line_kind(stream_peek(context->stream, count)) == LINE_PLAIN)
        count++;
    return count == side;
}
