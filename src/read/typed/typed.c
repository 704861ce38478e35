/* Lines of 36 cells are the rows of one grid, or a 6×6 puzzle each. Both readings are tried, once
 * for the whole input, and one is dropped if it fails or shows signs of a misreading. */
#include "read/typed/typed.h"

#include "base/limits.h"
#include "base/unicode.h"
#include "read/plausible.h"
#include "read/scan.h"
#include "read/typed/title.h"

/* Puzzles of 2×2 or 3×3 are so rare that they yield, with a note, to a grid 4 wide or 9×9. */
enum { LINES_TRIED = 16, SMALLEST_LIKELY_LINE = 16, WIDER_THAN_USUAL = 32 };

enum { MOST_SKIPPED_LINES = 100000 };

typedef struct {
    ReadContext context;
    Span text;
    Puzzle *puzzle;
} LineTrial;

static void read_trial_line(Scope *scope, void *data) {
    (void)scope;
    LineTrial *trial = data;
    trial->puzzle = read_one_line(&trial->context, trial->text);
}

static Puzzle *try_line(const ReadContext *context, const Row *row) {
    LineTrial trial = {*context, row->text, NULL};
    Failure failure;
    reading_attempt(context, read_trial_line, &trial, &failure);
    return trial.puzzle && puzzle_cell_count(trial.puzzle) > 1 ? trial.puzzle : NULL;
}

/* Of some rows, each as a whole puzzle. */
typedef struct {
    int tried, readable, plausible, longest;
} Survey;

static Survey survey_lines(Sheet *sheet, int count) {
    Survey survey = {.tried = min_int(count, LINES_TRIED)};
    for (int i = 0; i < survey.tried; i++) {
        const Row *row = &sheet->rows.items[i * count / survey.tried];
        const Puzzle *puzzle = try_line(sheet->context, row);
        if (!puzzle)
            continue;
        const Signs signs = look_for_signs(sheet->context, puzzle);
        survey.readable += !signs.refused;
        survey.plausible += is_plausible(&signs);
        survey.longest = max_int(survey.longest, puzzle_cell_count(puzzle));
    }
    return survey;
}

/* A packed row cannot hold symbols of two characters. */
static bool packs_wide_symbols(ReadContext *context, const GridReading *grid) {
    return grid->packed && !reading_wants_regions(context) &&
           !symbols_fit_one_character(&reading_outline(context, grid->puzzle)->symbols);
}

static bool grid_remains(ReadContext *context, const GridReading *grid) {
    if (packs_wide_symbols(context, grid))
        return false;
    const Signs signs = look_for_signs(context, grid->puzzle);
    return is_plausible(&signs);
}

/* When neither reading is clean. Few grids are far from square, and few batches near it. */
static bool are_lines_likelier(const Sheet *sheet, const GridReading *grid, Survey survey) {
    const int count = grid->count;
    const int width = max_int(survey.longest, typical_row(sheet->rows.items, count)->count);
    const bool is_near_square = count < 2 * width && width < 2 * count;
    if (survey.longest >= SMALLEST_LIKELY_LINE)
        return !is_near_square || 4 * survey.plausible >= 3 * survey.tried ||
               (survey.plausible > 0 && width >= WIDER_THAN_USUAL);
    if (grid->puzzle && (is_near_square || survey.longest == 4))
        return false;
    if (survey.plausible == survey.tried)
        return count != width;
    return width >= WIDER_THAN_USUAL &&
           (is_line_length(sheet->context, width) || (4 * count < width && !sheet->overflowed));
}

_Noreturn static void refuse_both_readings(ReadContext *context, const GridReading *grid) {
    stream_break(context->stream);
    REFUSE(context,
           "these %d lines may be %d puzzles or one %d×%d grid; say which with `--input lines` or "
           "`--input grid`",
           grid->count, grid->count, grid->puzzle->height, grid->puzzle->width);
}

static Layout choose_layout(Sheet *sheet, GridReading *grid) {
    ReadContext *context = sheet->context;
    const Survey survey = survey_lines(sheet, grid->count);
    if (survey.readable == 0 && grid->puzzle && !packs_wide_symbols(context, grid) &&
        (grid->count == grid->puzzle->width || grid_remains(context, grid)))
        return LAYOUT_GRID;
    if (!grid->puzzle || !grid_remains(context, grid))
        return are_lines_likelier(sheet, grid, survey) ? LAYOUT_LINES : LAYOUT_GRID;
    const bool is_square_grid = grid->puzzle->height == grid->puzzle->width;
    const bool is_small = survey.longest < SMALLEST_LIKELY_LINE;
    if (survey.plausible < (is_square_grid || is_small ? survey.tried : 1))
        return LAYOUT_GRID;
    if (survey.longest > 4 && (!is_square_grid || !is_small))
        refuse_both_readings(context, grid);
    grid->note = format_string(context->scope,
                               "read as one %d×%d grid; `--input lines` reads a puzzle a line",
                               grid->puzzle->height, grid->puzzle->width);
    return LAYOUT_GRID;
}

/* A row too many or too few leaves a rectangle that the rules cannot fill. */
static void question_rectangle(ReadContext *context, const Puzzle *puzzle) {
    const int height = puzzle->height, width = puzzle->width;
    const Signs signs = look_for_signs(context, puzzle);
    const char *shape = format_string(context->scope, "the grid has %d row%s and %d column%s",
                                      height, plural(height), width, plural(width));
    Span reason = span_of(signs.failure.message);
    reason = span_cut(&reason, '\n');
    if (signs.refused)
        REFUSE(context, "%s: %.*s", shape, SPAN_ARGUMENTS(reason));
    if (!signs.unbalanced || context->input->usual_height == height)
        return;
    if (reading_outline(context, puzzle)->regions_wanted > 0)
        REFUSE(context, "%s, but the rules need as many of each", shape);
    if (width > 3 && height % width == 0 && !context->input->forced)
        REFUSE(context, "%s; put a blank line between one grid and the next", shape);
    reading_note(context, "%s, which the rules cannot fill", shape);
}

static bool is_like_last(const InputState *input, const Puzzle *puzzle) {
    return puzzle && puzzle->height == input->last_height && puzzle->width == input->last_width;
}

static Puzzle *take_grid(Sheet *sheet, const GridReading *grid) {
    ReadContext *context = sheet->context;
    const bool has_divider =
        grid->count < sheet->rows.count && sheet->rows.items[grid->count].is_divider;
    sheet_drop(sheet, grid->count + has_divider);
    context->input->layout = LAYOUT_GRID;
    if (!grid->puzzle && (grid->count > MAX_SIDE || sheet->overflowed))
        stream_break(context->stream);
    if (!grid->puzzle)
        fail_with(context->scope, &grid->failure);
    context->note = grid->note;
    Puzzle *puzzle = grid->puzzle;
    if (puzzle->height != puzzle->width && !context->subject &&
        !is_like_last(context->input, puzzle))
        question_rectangle(context, puzzle);
    context->input->last_height = puzzle->height;
    context->input->last_width = puzzle->width;
    return puzzle;
}

static Puzzle *take_line(Sheet *sheet, bool is_batch) {
    sheet_drop(sheet, 1);
    if (is_batch) {
        sheet->context->input->layout = LAYOUT_LINES;
        sheet->context->input->last_line_length = sheet->rows.items[0].text.length;
    }
    return read_one_line(sheet->context, sheet->rows.items[0].text);
}

/* Where the first line settles it, a slow producer's first puzzles need not wait for more. */
static bool cannot_be_a_row(Sheet *sheet) {
    ReadContext *context = sheet->context;
    const Row *row = &sheet->rows.items[0];
    if (context->subject)
        return row->count == puzzle_cell_count(context->subject) && context->subject->height > 1;
    if (row->count < 64 || !is_line_length(context, row->count))
        return false;
    const Puzzle *puzzle = try_line(context, row);
    if (!puzzle || row->count > MAX_SIDE)
        return puzzle != NULL;
    const GridReading as_row = try_rows(*context, row, 1);
    return as_row.puzzle && packs_wide_symbols(context, &as_row);
}

static Puzzle *read_rows(Sheet *sheet) {
    ReadContext *context = sheet->context;
    const InputState *input = context->input;
    GridReading grid = try_grid(sheet);
    if (input->forced == LAYOUT_GRID || is_like_last(input, grid.puzzle) ||
        (context->subject && grid.puzzle))
        return take_grid(sheet, &grid);
    if (grid.count == 1)
        return take_line(sheet, false);
    const bool heads_a_batch = sheet->form_after && sheet->form_after->read_line &&
                               grid.count == sheet->rows.count && sheet->gap == GAP_NONE;
    if ((heads_a_batch && !grid.puzzle) || choose_layout(sheet, &grid) == LAYOUT_LINES)
        return take_line(sheet, true);
    return take_grid(sheet, &grid);
}

static void take_title(Sheet *sheet) {
    ReadContext *context = sheet->context;
    Span text = span_trim(sheet->rows.items[0].text);
    while (text.length > 1 && is_one_of(span_from(text, text.length - 1), ",;:"))
        text.length--;
    if (!is_prose(sheet->rows.items[0].text))
        reading_note(context, "line %lld was taken as a title", context->position.line);
    context->title_lines++;
    if (!context->title)
        context->title = printable_string(context->scope, unquoted(text));
    sheet_drop(sheet, 1);
}

static void skip_empty_sheet(Sheet *sheet) {
    ReadContext *context = sheet->context;
    sheet_drop(sheet, 0);
    context->skipped_lines += sheet->lines_seen;
    if (context->skipped_lines <= MOST_SKIPPED_LINES)
        return;
    stream_break(context->stream);
    REFUSE(context, "more than %d lines without a puzzle", MOST_SKIPPED_LINES);
}

Puzzle *read_typed(ReadContext *context) {
    Sheet sheet = sheet_open(context, splitting_for(context, reading_wants_regions(context)));
    if (!sheet_has(&sheet, 0)) {
        skip_empty_sheet(&sheet);
        return NULL;
    }
    context->position.line = sheet.rows.items[0].line;
    if (context->input->forced != LAYOUT_GRID && cannot_be_a_row(&sheet))
        return take_line(&sheet, true);
    Header header;
    if (starts_with_header(&sheet, &header)) {
        sheet_drop(&sheet, 1);
        return read_under_header(context, header.height, header.width, header.k);
    }
    if (context->title_lines == MOST_TITLE_LINES || !starts_with_title(&sheet))
        return read_rows(&sheet);
    take_title(&sheet);
    return NULL;
}
