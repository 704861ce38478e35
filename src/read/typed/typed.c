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
    Intake intake;
    Span text;
    Puzzle *puzzle;
} LineTrial;

static void read_trial_line(Scope *scope, void *data) {
    (void)scope;
    LineTrial *trial = data;
    trial->puzzle = read_one_line(&trial->intake, trial->text);
}

static Puzzle *try_line(const Intake *intake, const Row *row) {
    LineTrial trial = {*intake, row->text, NULL};
    Failure failure;
    intake_attempt(intake, read_trial_line, &trial, &failure);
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
        const Puzzle *puzzle = try_line(sheet->intake, row);
        if (!puzzle)
            continue;
        const Signs signs = look_for_signs(sheet->intake, puzzle);
        survey.readable += !signs.refused;
        survey.plausible += is_plausible(&signs);
        survey.longest = max_int(survey.longest, puzzle_cell_count(puzzle));
    }
    return survey;
}

/* A packed row cannot hold symbols of two characters. */
static bool packs_wide_symbols(Intake *intake, const GridReading *grid) {
    return grid->packed && !intake_wants_regions(intake) &&
           !symbols_fit_one_character(&intake_outline(intake, grid->puzzle)->symbols);
}

static bool grid_remains(Intake *intake, const GridReading *grid) {
    if (packs_wide_symbols(intake, grid))
        return false;
    const Signs signs = look_for_signs(intake, grid->puzzle);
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
           (is_line_length(sheet->intake, width) || (4 * count < width && !sheet->overflowed));
}

_Noreturn static void refuse_both_readings(Intake *intake, const GridReading *grid) {
    stream_break(intake->stream);
    REFUSE(intake,
           "these %d lines may be %d puzzles or one %d×%d grid; say which with `--input lines` or "
           "`--input grid`",
           grid->count, grid->count, grid->puzzle->height, grid->puzzle->width);
}

static Layout choose_layout(Sheet *sheet, GridReading *grid) {
    Intake *intake = sheet->intake;
    const Survey survey = survey_lines(sheet, grid->count);
    if (survey.readable == 0 && grid->puzzle && !packs_wide_symbols(intake, grid) &&
        (grid->count == grid->puzzle->width || grid_remains(intake, grid)))
        return LAYOUT_GRID;
    if (!grid->puzzle || !grid_remains(intake, grid))
        return are_lines_likelier(sheet, grid, survey) ? LAYOUT_LINES : LAYOUT_GRID;
    const bool is_square_grid = grid->puzzle->height == grid->puzzle->width;
    const bool is_small = survey.longest < SMALLEST_LIKELY_LINE;
    if (survey.plausible < (is_square_grid || is_small ? survey.tried : 1))
        return LAYOUT_GRID;
    if (survey.longest > 4 && (!is_square_grid || !is_small))
        refuse_both_readings(intake, grid);
    grid->note = format_string(intake->scope,
                               "read as one %d×%d grid; `--input lines` reads a puzzle a line",
                               grid->puzzle->height, grid->puzzle->width);
    return LAYOUT_GRID;
}

/* A row too many or too few leaves a rectangle that the rules cannot fill. */
static void question_rectangle(Intake *intake, const Puzzle *puzzle) {
    const int height = puzzle->height, width = puzzle->width;
    const Signs signs = look_for_signs(intake, puzzle);
    const char *shape = format_string(intake->scope, "the grid has %d row%s and %d column%s",
                                      height, plural(height), width, plural(width));
    Span reason = span_of(signs.failure.message);
    reason = span_cut(&reason, '\n');
    if (signs.refused)
        REFUSE(intake, "%s: %.*s", shape, SPAN_ARGUMENTS(reason));
    if (!signs.unbalanced || intake->habits->usual_height == height)
        return;
    if (intake_outline(intake, puzzle)->regions_wanted > 0)
        REFUSE(intake, "%s, but the rules need as many of each", shape);
    if (width > 3 && height % width == 0 && !intake->habits->forced)
        REFUSE(intake, "%s; put a blank line between one grid and the next", shape);
    intake_note(intake, "%s, which the rules cannot fill", shape);
}

static bool is_like_last(const Habits *habits, const Puzzle *puzzle) {
    return puzzle && puzzle->height == habits->last_height && puzzle->width == habits->last_width;
}

static Puzzle *take_grid(Sheet *sheet, const GridReading *grid) {
    Intake *intake = sheet->intake;
    const bool has_divider =
        grid->count < sheet->rows.count && sheet->rows.items[grid->count].is_divider;
    sheet_drop(sheet, grid->count + has_divider);
    intake->habits->layout = LAYOUT_GRID;
    if (!grid->puzzle && (grid->count > MAX_SIDE || sheet->overflowed))
        stream_break(intake->stream);
    if (!grid->puzzle)
        fail_with(intake->scope, &grid->failure);
    intake->note = grid->note;
    Puzzle *puzzle = grid->puzzle;
    if (puzzle->height != puzzle->width && !intake->subject &&
        !is_like_last(intake->habits, puzzle))
        question_rectangle(intake, puzzle);
    intake->habits->last_height = puzzle->height;
    intake->habits->last_width = puzzle->width;
    return puzzle;
}

static Puzzle *take_line(Sheet *sheet, bool is_batch) {
    sheet_drop(sheet, 1);
    if (is_batch) {
        sheet->intake->habits->layout = LAYOUT_LINES;
        sheet->intake->habits->last_line_length = sheet->rows.items[0].text.length;
    }
    return read_one_line(sheet->intake, sheet->rows.items[0].text);
}

/* Where the first line settles it, a slow producer's first puzzles need not wait for more. */
static bool cannot_be_a_row(Sheet *sheet) {
    Intake *intake = sheet->intake;
    const Row *row = &sheet->rows.items[0];
    if (intake->subject)
        return row->count == puzzle_cell_count(intake->subject) && intake->subject->height > 1;
    if (row->count < 64 || !is_line_length(intake, row->count))
        return false;
    const Puzzle *puzzle = try_line(intake, row);
    if (!puzzle || row->count > MAX_SIDE)
        return puzzle != NULL;
    const GridReading as_row = try_rows(*intake, row, 1);
    return as_row.puzzle && packs_wide_symbols(intake, &as_row);
}

static Puzzle *read_rows(Sheet *sheet) {
    Intake *intake = sheet->intake;
    const Habits *habits = intake->habits;
    GridReading grid = try_grid(sheet);
    if (habits->forced == LAYOUT_GRID || is_like_last(habits, grid.puzzle) ||
        (intake->subject && grid.puzzle))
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
    Intake *intake = sheet->intake;
    Span text = span_trim(sheet->rows.items[0].text);
    while (text.length > 1 && is_one_of(span_from(text, text.length - 1), ",;:"))
        text.length--;
    if (!is_prose(sheet->rows.items[0].text))
        intake_note(intake, "line %lld was taken as a title", intake->position.line);
    intake->title_lines++;
    if (!intake->title)
        intake->title = printable_string(intake->scope, unquoted(text));
    sheet_drop(sheet, 1);
}

static void skip_empty_sheet(Sheet *sheet) {
    Intake *intake = sheet->intake;
    sheet_drop(sheet, 0);
    intake->skipped_lines += sheet->lines_seen;
    if (intake->skipped_lines <= MOST_SKIPPED_LINES)
        return;
    stream_break(intake->stream);
    REFUSE(intake, "more than %d lines without a puzzle", MOST_SKIPPED_LINES);
}

Puzzle *read_typed(Intake *intake) {
    Sheet sheet = sheet_open(intake, splitting_for(intake, intake_wants_regions(intake)));
    if (!sheet_has(&sheet, 0)) {
        skip_empty_sheet(&sheet);
        return NULL;
    }
    intake->position.line = sheet.rows.items[0].line;
    if (intake->habits->forced != LAYOUT_GRID && cannot_be_a_row(&sheet))
        return take_line(&sheet, true);
    Header header;
    if (starts_with_header(&sheet, &header)) {
        sheet_drop(&sheet, 1);
        return read_under_header(intake, header.height, header.width, header.k);
    }
    if (intake->title_lines == MOST_TITLE_LINES || !starts_with_title(&sheet))
        return read_rows(&sheet);
    take_title(&sheet);
    return NULL;
}
