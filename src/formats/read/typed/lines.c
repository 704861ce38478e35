/* A candidate's rows as a puzzle each. A batch may have bad lines, so one good line is enough;
 * unless the rows are near a square, which is rather a grid with a slip in it. */
#include "base/limits.h"
#include "formats/read/typed/candidate.h"
#include "formats/read/typed/one_line.h"
#include "formats/read/typed/title.h"

#include <stdlib.h>

enum { LINES_TRIED = 16 };

typedef struct {
    ReadContext context;
    Span text;
    Puzzle *puzzle;
} Trial;

static void read_trial(Scope *scope, void *data) {
    (void)scope;
    Trial *trial = data;
    trial->puzzle = read_one_line(&trial->context, trial->text);
}

static const Puzzle *try_line(const ReadContext *context, const Row *row) {
    InputState input = *context->input;
    Trial trial = {*context, row->text, NULL};
    trial.context.input = &input;
    Failure failure;
    reading_attempt(context, read_trial, &trial, &failure);
    return trial.puzzle;
}

bool is_surely_a_line(ReadContext *context, const Row *row) {
    const Puzzle *subject = context->subject;
    if (subject && row->count == puzzle_cell_count(subject))
        return subject->height > 1;
    const bool is_record = has_long_field(row);
    if (!is_record && (row->count < SMALLEST_LIKELY_LINE || !is_line_length(context, row->count)))
        return false;
    const bool is_too_wide =
        row->count > MAX_SIDE || (row->packed && is_too_wide_to_pack(context, row->count));
    const Puzzle *puzzle = is_record || is_too_wide ? try_line(context, row) : NULL;
    return puzzle && puzzle_cell_count(puzzle) > SMALLEST_LIKELY_LINE;
}

typedef struct {
    int tried, readable, sound;
    int cells; /* of the largest puzzle */
    bool is_first_readable, has_sure_line;
} Survey;

static Survey survey(Candidate *candidate, bool must_all_read) {
    const int tried = min_int(candidate->rows.count, LINES_TRIED);
    ReadContext *context = &candidate->context;
    Survey found = {.tried = tried};
    for (int i = 0; i < tried && (i == found.readable || !must_all_read); i++) {
        const Row *row = &candidate->rows.items[i * candidate->rows.count / tried];
        /* `Blue Blue Pink Pink` is four labels, not four packed rows. */
        const bool has_names =
            row->count < SMALLEST_LIKELY_LINE && !has_long_field(row) && is_prose(row->cells[0]);
        const Puzzle *puzzle = has_names ? NULL : try_line(context, row);
        if (!puzzle || puzzle_cell_count(puzzle) == 1)
            continue;
        const MisreadEvidence evidence = look_for_misreading(context, puzzle);
        found.is_first_readable |= i == 0;
        found.readable += !evidence.refused;
        found.sound += is_plausible(&evidence);
        found.cells = max_int(found.cells, evidence.refused ? 0 : puzzle_cell_count(puzzle));
        found.has_sure_line = found.has_sure_line || is_surely_a_line(context, row);
    }
    return found;
}

static bool is_near_square(int height, int width) {
    return height < 2 * width && width < 2 * height;
}

/* Unless their size is stated, puzzles of 2×2 are no batch, and those of 3×3 only if all are sound
 * and they are not about nine. Nor is a spreadsheet of about 16 by 16. */
static void judge_tiny(Candidate *candidate, Survey found, int width) {
    const InputState *input = candidate->context.input;
    const bool is_stated = found.cells == input->usual_height * input->usual_width;
    const bool is_batch = found.sound == found.tried && found.cells > 4 &&
                          abs(candidate->rows.count - found.cells) > 1;
    candidate->standing = is_batch    ? STANDING_SOUND
                          : is_stated ? STANDING_DOUBTFUL
                                      : STANDING_FAILED;
    if (!is_batch || is_near_square(candidate->rows.count, width))
        candidate->shape = SHAPE_UNLIKELY;
}

/* For the message, if no reading is sound: a batch has one for each line. */
static bool looks_like_batch(const Candidate *candidate, Survey found, int width) {
    return width >= SMALLEST_LIKELY_LINE &&
           (found.readable > 0 || is_line_length(&candidate->context, width) ||
            (4 * candidate->rows.count < width && !candidate->sheet->overflowed));
}

static bool heads_links(const Candidate *candidate) {
    const Sheet *sheet = candidate->sheet;
    return sheet->form_after && sheet->form_after->read_line && sheet->gap == GAP_NONE &&
           candidate->first + candidate->rows.count == sheet->rows.count;
}

void survey_lines(Candidate *candidate) {
    const Row *rows = candidate->rows.items;
    const int count = candidate->rows.count, width = typical_width(rows, count);
    if (count == 1) {
        candidate->standing =
            try_line(&candidate->context, rows) ? STANDING_SOUND : STANDING_FAILED;
        return;
    }
    const bool is_list = has_long_field(&rows[count / 2]) || heads_links(candidate);
    const bool is_squarish = !is_list && is_near_square(count, width);
    const bool must_all_read = width < SMALLEST_LIKELY_LINE && !is_list &&
                               !candidate->context.input->usual_height &&
                               (is_squarish || rows[count / 2].packed);
    const Survey found = survey(candidate, must_all_read);
    candidate->is_all_sound = found.sound == found.tried && found.cells == width;
    candidate->dropped += !found.is_first_readable;
    const bool is_spreadsheet =
        found.cells == SMALLEST_LIKELY_LINE && abs(count - found.cells) <= 1 && rows[1].delimiter;
    if (!is_list && found.readable > 0 && (found.cells < SMALLEST_LIKELY_LINE || is_spreadsheet)) {
        judge_tiny(candidate, found, width);
        return;
    }
    const bool is_grid_likelier = is_squarish && !found.has_sure_line;
    if (is_grid_likelier ? 4 * found.sound >= 3 * found.tried : found.sound > 0)
        candidate->standing = STANDING_SOUND;
    else if (is_grid_likelier ? found.readable == found.tried && found.cells > SMALLEST_LIKELY_LINE
                              : found.readable > 0)
        candidate->standing = STANDING_DOUBTFUL;
    const bool is_batch =
        is_list || (!is_grid_likelier && looks_like_batch(candidate, found, width));
    if (found.has_sure_line || candidate->standing != STANDING_SOUND)
        candidate->shape = is_batch ? SHAPE_SQUARE : SHAPE_UNLIKELY;
}
