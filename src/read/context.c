#include "read/context.h"

#include "read/scan.h"

enum { LARGEST_PROBE = 16 };

typedef struct {
    const Expectation *expectation;
    int side; /* 0 for the rules' empty puzzle */
    const Model *model;
} Probe;

static void outline_probe(Scope *scope, void *data) {
    Probe *probe = data;
    const Puzzle *puzzle =
        probe->side ? puzzle_new(scope, probe->side, probe->side, (Position){0}) : NULL;
    probe->model = probe->expectation->outline(scope, probe->expectation->data, puzzle);
}

/* Named symbols are the same at every size, so any size that the rules accept will show them. */
Habits habits_of_rules(Scope *scope, const Expectation *expectation) {
    Probe probe = {.expectation = expectation};
    for (Failure failure; !attempt(scope, outline_probe, &probe, &failure); probe.side++) {
        if (failure.status != STATUS_BAD_INPUT)
            fail_with(scope, &failure);
        if (probe.side == LARGEST_PROBE)
            return (Habits){0};
    }
    const Model *model = probe.model;
    return (Habits){.named = model->symbols.names ? model->symbols : (Symbols){0},
                    .usual_height = probe.side ? 0 : model->height,
                    .usual_width = probe.side ? 0 : model->width};
}

void intake_note(Intake *intake, const char *format, ...) {
    Text note = text_new(intake->scope);
    if (intake->note)
        text_format(&note, "%s; ", intake->note);
    va_list arguments;
    va_start(arguments, format);
    text_format_list(&note, format, arguments);
    va_end(arguments);
    intake->note = note.bytes;
}

static void add_settings(Scope *scope, Puzzle *puzzle, const Settings *settings) {
    FOR_EACH (const Setting, setting, *settings)
        PUSH(scope, puzzle->settings, *setting);
}

/* Of two settings with one name the first counts, so a solution cannot change its puzzle's. */
Puzzle *intake_puzzle(Intake *intake, long long height, long long width) {
    Puzzle *puzzle = puzzle_new(intake->scope, height, width, intake->position);
    const Puzzle *subject = intake->subject;
    if (subject && (height != subject->height || width != subject->width))
        REFUSE(intake, "the grid is %lld×%lld, but its puzzle is %d×%d", height, width,
               subject->height, subject->width);
    if (subject)
        add_settings(intake->scope, puzzle, &subject->settings);
    add_settings(intake->scope, puzzle, &intake->settings);
    return puzzle;
}

void intake_imply(Intake *intake, Puzzle *puzzle, const char *name, long long value) {
    PUSH(intake->scope, puzzle->settings, (Setting){name, value, true});
}

const Model *intake_outline(const Intake *intake, const Puzzle *puzzle) {
    return intake->expectation->outline(intake->scope, intake->expectation->data, puzzle);
}

const Model *intake_ground(const Intake *intake, const Puzzle *puzzle) {
    return intake->expectation->ground(intake->scope, intake->expectation->data, puzzle);
}

bool intake_wants_regions(const Intake *intake) {
    return intake->expectation->uses_regions && !intake->subject;
}

bool is_line_length(const Intake *intake, int count) {
    const Habits *habits = intake->habits;
    if (intake->subject)
        return count == puzzle_cell_count(intake->subject);
    return count == habits->usual_height * habits->usual_width ||
           (count >= 4 && square_side(count) > 0);
}

bool intake_attempt(const Intake *intake, ScopeWork *work, void *data, Failure *failure) {
    if (attempt(intake->scope, work, data, failure))
        return true;
    if (failure->status != STATUS_BAD_INPUT || stream_is_broken(intake->stream))
        fail_with(intake->scope, failure);
    return false;
}
