#include "formats/read/typed/typed.h"

#include "base/limits.h"
#include "base/random.h"
#include "formats/read/scan.h"
#include "formats/read/typed/candidate.h"
#include "formats/read/typed/margins.h"
#include "formats/read/typed/title.h"

enum { MOST_SKIPPED_LINES = 100000, MOST_LOOSE_LINES = 16 };

/* Spaces may only group the cells of packed rows. Never where a row is plainly separated: a cell
 * left out there could make up for the second digit of a 10. */
static bool may_be_grouped(Sheet *sheet, Extent extent) {
    bool has_groups = false;
    for (int i = extent.first; i < extent.first + extent.joined; i++) {
        const Row *row = sheet_row(sheet, i);
        if (row->packed || (row->delimiter && row->delimiter != '|') || is_prose(row->text))
            continue;
        int short_cells = 0;
        for (int column = 0; column < row->count; column++)
            short_cells += row->cells[column].length < 2;
        if (short_cells > 1 && !is_header_line(row))
            return false;
        has_groups = true;
    }
    return has_groups;
}

static Sheet *open_grouped(const Sheet *sheet) {
    Splitting splitting = sheet->splitting;
    splitting.packed = true;
    return sheet_open(sheet->context, splitting);
}

/* A row too many or too few leaves a rectangle that the rules cannot fill. */
static void question_rectangle(ReadContext *context, const Puzzle *puzzle,
                               const MisreadEvidence *evidence) {
    const int height = puzzle->height, width = puzzle->width;
    const char *shape = format_string(context->scope, "the grid has %d row%s and %d column%s",
                                      height, plural(height), width, plural(width));
    Span reason = span_of(evidence->failure.message);
    reason = span_cut(&reason, '\n');
    if (evidence->refused)
        REFUSE(context, "%s: %.*s", shape, SPAN_ARGUMENTS(reason));
    if (!evidence->unbalanced)
        return;
    if (reading_outline(context, puzzle)->regions_wanted > 0)
        REFUSE(context, "%s, but the rules need as many of each", shape);
    if (width > 3 && height % width == 0 && !context->input->forced)
        REFUSE(context, "%s; put a blank line between one grid and the next", shape);
    reading_note(context, "%s, which the rules cannot fill", shape);
}

static Puzzle *take_grid(ReadContext *context, const Candidate *grid) {
    sheet_drop(grid->sheet, grid->end);
    if (!grid->puzzle && (grid->rows.count > MAX_SIDE || grid->sheet->overflowed))
        stream_break(context->stream);
    if (!grid->puzzle)
        fail_with(context->scope, &grid->failure);
    if (grid->puzzle->height != grid->puzzle->width)
        question_rectangle(context, grid->puzzle, &grid->evidence);
    return grid->puzzle;
}

static Puzzle *take_line(Sheet *sheet, int index, bool is_batch) {
    ReadContext *context = sheet->context;
    const Row *row = sheet_row(sheet, index);
    sheet_drop(sheet, index + 1);
    context->position.line = row->line;
    context->input->batch = (LineBatch){.is_open = is_batch,
                                        .line_length = row->text.length,
                                        .heading = index > 0 ? hash_add_span(1, row[-1].text) : 0};
    return read_one_line(context, row->text);
}

/* Prose with no grid below it: the title of a link, or some last words. */
static bool is_loose_prose(Sheet *sheet) {
    int count = 0;
    for (const Row *row; (row = sheet_row(sheet, count)); count++)
        if (count == MOST_LOOSE_LINES || !is_prose(row->text))
            return false;
    if (sheet->form_after)
        return true;
    FOR_EACH (const Row, row, sheet->rows)
        if (!has_byte(span_trim(row->text), ' '))
            return false;
    return sheet->context->input->puzzles > 0 && (count < 3 || !has_one_width(sheet->rows));
}

static void skip_lines(Sheet *sheet) {
    ReadContext *context = sheet->context;
    take_titles(context, sheet->rows.items, sheet->rows.count);
    sheet_drop(sheet, 0);
    context->skipped_lines += sheet->lines_seen;
    if (context->skipped_lines <= MOST_SKIPPED_LINES)
        return;
    stream_break(context->stream);
    REFUSE(context, "more than %d lines without a puzzle", MOST_SKIPPED_LINES);
}

Puzzle *read_typed(ReadContext *context) {
    Sheet *sheet = sheet_open(context, splitting_for(context, reading_wants_regions(context)));
    if (!sheet_row(sheet, 0) || is_loose_prose(sheet)) {
        skip_lines(sheet);
        return NULL;
    }
    context->position.line = sheet_row(sheet, 0)->line;
    /* Where the first line settles it, a slow producer's first puzzles need not wait for more. */
    if (context->input->forced != LAYOUT_GRID && is_surely_a_line(context, sheet_row(sheet, 0)))
        return take_line(sheet, 0, true);
    Candidates candidates = {0};
    list_candidates(sheet, &candidates);
    const int first = candidates.items[candidates.count - 1]->first;
    if (may_be_grouped(sheet, find_extent(sheet, first, 0)))
        list_candidates(open_grouped(sheet), &candidates);
    const Candidate *best = choose_candidate(candidates);
    *context = best->context;
    return best->by_line ? take_line(best->sheet, best->first, best->rows.count > 1)
                         : take_grid(context, best);
}

Rows take_grid_rows(ReadContext *context, bool regions) {
    Sheet *sheet = sheet_open(context, splitting_for(context, regions));
    if (!sheet_row(sheet, 0))
        return (Rows){0};
    Extent extent = find_extent(sheet, 0, 0);
    if (!is_square(sheet, 0, extent.joined) && may_be_grouped(sheet, extent)) {
        Sheet *grouped = open_grouped(sheet);
        const Extent packed = sheet_row(grouped, 0) ? find_extent(grouped, 0, 0) : extent;
        if (is_square(grouped, 0, packed.joined) && packed.joined >= extent.joined) {
            sheet = grouped;
            extent = packed;
        }
    }
    sheet_drop(sheet, extent.joined);
    const Rows rows = {sheet->rows.items, extent.joined, extent.joined};
    const Rows full = without_empty_cells(context->scope, rows);
    if (full.count == rows.count && (regions || extent.width != rows.count))
        return full;
    const Rows square = without_last_column(context->scope, rows);
    if (square.count == 0 || square.count != square.items[0].count)
        return rows;
    reading_note(context, "empty columns were left out");
    return square;
}
