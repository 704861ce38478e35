/* Sets the titles aside, and takes the one usable reading of the rest, or asks. */
#include "base/random.h"
#include "formats/read/typed/sheet.h"

#include <stdlib.h>

enum { MOST_SKIPPED_LINES = 100000, MOST_TITLES = 16, MOST_LOOSE_LINES = 32 };

/* ---- What stands above the puzzle ---- */

/* Prose with no grid below it: the title of a link, or some last words. */
static bool is_loose_prose(Sheet *sheet) {
    int count = 0;
    for (const Row *row; (row = sheet_row(sheet, count)); count++)
        if (count == MOST_LOOSE_LINES || !(is_prose(row) || is_report(row->text)))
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
    sheet_drop(sheet, 0);
    take_titles(sheet, sheet->rows.count);
    context->skipped_lines += sheet->lines_seen;
    if (context->skipped_lines <= MOST_SKIPPED_LINES)
        return;
    stream_break(context->stream);
    REFUSE(context, "more than %d lines without a puzzle", MOST_SKIPPED_LINES);
}

static bool is_long(const Row *row) {
    return row && (row->count >= SMALLEST_LIKELY_LINE || has_long_field(row));
}

/* It is judged by the grid below any more titles, and any header. */
static bool is_title_row(Sheet *sheet, int index) {
    int below = index + 1;
    for (; below < MOST_TITLES && sheet_row(sheet, below + 1); below++) {
        const Row *row = sheet_row(sheet, below);
        if (!is_report(row->text) &&
            (row->count == row[1].count || !(is_prose(row) || is_header_line(row))))
            break;
    }
    const int height = sheet_row(sheet, below) ? find_extent(sheet, below, 0).joined : 0;
    const Row *line = sheet_row(sheet, index), *rows = sheet_row(sheet, below);
    if (!rows || (line->packed && is_long(line) && !is_prose(line)))
        return false;
    /* A number or a date above a square is its title, unless a clue may have been meant. */
    const bool is_serial = line->packed && is_digit(first_byte(line->text)) &&
                           (!rows->packed || abs(line->count - height) > 1);
    if (is_serial && height > 1 && row_fits(rows, height))
        return !is_header_line(line) || sheet->context->rules->clue_kinds.count == 0;
    return (height > 1 || is_long(rows) || has_byte(rows->text, '/') || is_prose(line)) &&
           is_title(sheet, line, rows, height);
}

/* The first puzzle of a batch, below the names of a table's columns or a count of the lines. */
static int first_line(Sheet *sheet, int titles) {
    const Row *row;
    for (int i = titles; i < MOST_TITLES && (row = sheet_row(sheet, i)); i++) {
        if (is_long(row))
            return i;
        if (!has_word(row->text) && !is_header_line(row) && !row_is_empty(row))
            break;
    }
    return titles;
}

/* ---- One usable reading, or a question ---- */

_Noreturn static void ask(ReadContext *context, const Candidate *grid, const Candidate *rival) {
    const Puzzle *one = grid->puzzle, *other = rival->puzzle;
    stream_break(context->stream);
    if (rival->by_line)
        REFUSE(context,
               "these %d lines may be %d puzzles or one %d×%d grid; say which with `--input lines` "
               "or `--input grid`",
               one->height, one->height, one->height, one->width);
    REFUSE(context,
           "the grid may be %d×%d, or %d×%d %s; say which with `height=%d width=%d` or "
           "`height=%d width=%d`",
           one->height, one->width, other->height, other->width,
           rival->end != grid->end ? "and followed by another" : "without an edge", one->height,
           one->width, other->height, other->width);
}

static int compare(const Candidate *first, const Candidate *second) {
    return first->standing != second->standing ? (int)first->standing - (int)second->standing
                                               : (int)first->preference - (int)second->preference;
}

/* Null if none is usable. Lines come last. Two grids of one size are the same. */
static const Candidate *choose(ReadContext *context, Candidates candidates) {
    const Candidate *best = candidates.items;
    FOR_EACH (const Candidate, candidate, candidates)
        best = compare(candidate, best) > 0 ? candidate : best;
    if (best->standing == STANDING_UNUSABLE)
        return NULL;
    FOR_EACH (const Candidate, rival, candidates)
        if (rival != best && compare(rival, best) == 0 &&
            (rival->by_line || rival->puzzle->height != best->puzzle->height ||
             rival->puzzle->width != best->puzzle->width))
            ask(context, best, rival);
    return best;
}

/* A row too many or too few leaves a rectangle that the rules cannot fill. */
static void refuse_rectangle(ReadContext *context, const Candidate *grid) {
    const int height = grid->puzzle->height, width = grid->puzzle->width;
    const char *shape = format_string(context->scope, "the grid has %d row%s and %d column%s",
                                      height, plural(height), width, plural(width));
    Span reason = span_of(grid->evidence.failure.message);
    reason = span_cut(&reason, '\n');
    if (grid->evidence.refused)
        REFUSE(context, "%s: %.*s", shape, SPAN_ARGUMENTS(reason));
    if (reading_outline(context, grid->puzzle)->regions_wanted > 0)
        REFUSE(context, "%s, but the rules need as many of each", shape);
    if (width > 3 && height % width == 0)
        REFUSE(context, "%s; put a blank line between one grid and the next", shape);
    REFUSE(context, "%s, which the rules cannot fill; `--input grid` takes it as it is", shape);
}

static Puzzle *take_grid(Sheet *sheet, const Candidate *grid, int titles) {
    ReadContext *context = sheet->context;
    *context = grid->context;
    sheet_drop(sheet, grid->end);
    take_titles(sheet, titles);
    if (!grid->puzzle && (grid->rows.count > MAX_SIDE || sheet->overflowed))
        stream_break(context->stream);
    if (!grid->puzzle)
        fail_with(context->scope, &grid->evidence.failure);
    if (grid->standing == STANDING_UNUSABLE && grid->puzzle->height != grid->puzzle->width)
        refuse_rectangle(context, grid);
    return grid->puzzle;
}

/* Above a batch, a line that is no heading is its first puzzle, and a bad one. */
static Puzzle *take_line(Sheet *sheet, int first, bool has_more) {
    ReadContext *context = sheet->context;
    const Row *rows = sheet->rows.items;
    const bool is_set_apart = rows[first].gap != GAP_NONE || (!has_more && !sheet->form_after);
    int index = 0;
    while (index < first && (is_set_apart || is_heading(&rows[index], &rows[first])))
        index++;
    const Row row = rows[index];
    const bool is_batch = has_more || index < first;
    const bool is_stray = !is_batch && !is_long(&row) && !has_any(row.text, "/;") &&
                          (row.count == 1 || is_line_length(context, row.count)) &&
                          !context->subject && !context->input->usual_height &&
                          (context->input->puzzles > 0 || sheet_row(sheet, index + 1));
    context->position.line = row.line;
    context->input->batch =
        (LineBatch){.is_open = is_batch,
                    .line_length = row.text.length,
                    .heading = index > 0 ? hash_add_span(1, sheet_row(sheet, index - 1)->text) : 0};
    sheet_drop(sheet, index + 1);
    take_titles(sheet, index);
    if (is_stray)
        REFUSE(context, "%s is part of no grid", quoted(context->scope, row.text));
    return read_one_line(context, row.text);
}

static Puzzle *read_below_titles(Sheet *sheet, int titles, const Header *header, Extent extent) {
    ReadContext *context = sheet->context;
    const bool may_be_lines = header->count == 0 && context->input->forced != LAYOUT_GRID;
    const int first = first_line(sheet, titles);
    const int count = may_be_lines ? find_extent(sheet, first, 0).joined : 0;
    if (count == 1 && extent.joined == first - titles + 1)
        return take_line(sheet, first, false);
    Candidate lines = {
        .context = *context, .rows = copy_rows(sheet, first, count), .by_line = true};
    regroup(sheet, &extent);
    Candidates candidates = list_grids(sheet, header, extent);
    examine_grids(candidates, count > 1 && is_long(lines.rows.items));
    const bool is_batch = count > 1 && examine_lines(&lines, sheet, candidates.items);
    PUSH(context->scope, candidates, lines);
    const Candidate *best = choose(context, candidates);
    if (best ? best->by_line : is_batch)
        return take_line(sheet, first, true);
    return take_grid(sheet, best ? best : candidates.items, titles);
}

Puzzle *read_typed(ReadContext *context) {
    Sheet *sheet = &(Sheet){.context = context,
                            .splitting = splitting_for(context, reading_wants_regions(context))};
    if (!sheet_row(sheet, 0) || is_loose_prose(sheet)) {
        skip_lines(sheet);
        return NULL;
    }
    if (context->input->forced == LAYOUT_LINES) {
        const int first = first_line(sheet, 0);
        return take_line(sheet, has_long_field(sheet_row(sheet, first)) ? first : 0, true);
    }
    for (int titles = 0;; titles++) {
        context->position.line = sheet_row(sheet, titles)->line;
        /* Where a line settles it, a slow producer's first puzzles need not wait for more. */
        if (!context->input->forced && is_surely_a_line(context, sheet_row(sheet, titles)))
            return take_line(sheet, titles, titles == 0 || sheet_row(sheet, titles + 1));
        Extent extent;
        const Header header = find_header(sheet, titles, &extent);
        if (header.count > 0)
            return read_below_titles(sheet, titles, &header, extent);
        if (titles == MOST_LOOSE_LINES || !is_title_row(sheet, titles))
            return read_below_titles(sheet, titles, &header, find_extent(sheet, titles, 0));
    }
}

Rows take_grid_rows(ReadContext *context, bool regions) {
    Sheet sheet = {.context = context, .splitting = splitting_for(context, regions)};
    if (!sheet_row(&sheet, 0))
        return (Rows){0};
    Extent extent = find_extent(&sheet, 0, 0);
    regroup(&sheet, &extent);
    sheet_drop(&sheet, extent.joined);
    const Rows rows = without_final_separators(context->scope, copy_rows(&sheet, 0, extent.joined));
    const Rows full = without_empty_cells(context->scope, rows);
    if (full.count == rows.count && (regions || extent.width != rows.count))
        return full;
    const Rows square = without_last_column(context->scope, rows);
    if (square.count == 0 || square.count != square.items[0].count)
        return rows;
    const Puzzle *wide =
        puzzle_new(context->scope, rows.count, rows.items[0].count, context->position);
    const Evidence evidence = look_for_misreading(context, wide);
    if (!regions && !context->subject && !evidence.refused && !evidence.unbalanced) {
        stream_break(context->stream);
        REFUSE(context, "the last column of the givens may be only separators; remove it, or write "
                        "`.` in every empty cell");
    }
    reading_note(context, "empty columns were left out");
    return square;
}

Puzzle *read_in_batch(ReadContext *context, Span next, LineKind kind) {
    LineBatch *batch = &context->input->batch;
    const bool is_gap = kind != LINE_PLAIN && !is_disguised_puzzle(context, next, kind);
    if (is_gap || is_report(next)) {
        if (!is_gap)
            reading_note(context, "the text after a puzzle was ignored");
        stream_drop(context->stream, 1);
        context->after_gap |= is_gap;
        return NULL;
    }
    if (kind == LINE_PLAIN && context->after_gap && !context->input->forced &&
        ends_batch(context, next)) {
        *batch = (LineBatch){0};
        return read_typed(context);
    }
    const Span line = stream_take(context->stream);
    const bool repeats_header = batch->delimiter && hash_add_span(1, line) == batch->heading;
    return repeats_header ? NULL : read_one_line(context, line);
}
