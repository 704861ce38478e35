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
InputState input_state_new(Scope *scope, const Expectation *expectation) {
    Probe probe = {.expectation = expectation};
    for (Failure failure; !attempt(scope, outline_probe, &probe, &failure); probe.side++) {
        if (failure.status != STATUS_BAD_INPUT)
            fail_with(scope, &failure);
        if (probe.side == LARGEST_PROBE)
            return (InputState){0};
    }
    const Model *model = probe.model;
    return (InputState){.named = model->symbols.names ? model->symbols : (Symbols){0},
                        .usual_height = probe.side ? 0 : model->height,
                        .usual_width = probe.side ? 0 : model->width};
}

void reading_note(ReadContext *context, const char *format, ...) {
    Text note = text_new(context->scope);
    if (context->note)
        text_format(&note, "%s; ", context->note);
    va_list arguments;
    va_start(arguments, format);
    text_format_list(&note, format, arguments);
    va_end(arguments);
    context->note = note.bytes;
}

static void add_settings(Scope *scope, Puzzle *puzzle, const Settings *settings) {
    FOR_EACH (const Setting, setting, *settings)
        PUSH(scope, puzzle->settings, *setting);
}

/* Of two settings with one name the first counts, so a solution cannot change its puzzle's. */
Puzzle *reading_puzzle(ReadContext *context, long long height, long long width) {
    Puzzle *puzzle = puzzle_new(context->scope, height, width, context->position);
    const Puzzle *subject = context->subject;
    if (subject && (height != subject->height || width != subject->width))
        REFUSE(context, "the grid is %lld×%lld, but its puzzle is %d×%d", height, width,
               subject->height, subject->width);
    if (subject)
        add_settings(context->scope, puzzle, &subject->settings);
    add_settings(context->scope, puzzle, &context->settings);
    return puzzle;
}

void reading_imply(ReadContext *context, Puzzle *puzzle, const char *name, long long value) {
    PUSH(context->scope, puzzle->settings, (Setting){name, value, true});
}

const Model *reading_outline(const ReadContext *context, const Puzzle *puzzle) {
    return context->expectation->outline(context->scope, context->expectation->data, puzzle);
}

const Model *reading_ground(const ReadContext *context, const Puzzle *puzzle) {
    return context->expectation->ground(context->scope, context->expectation->data, puzzle);
}

bool reading_wants_regions(const ReadContext *context) {
    return context->expectation->uses_regions && !context->subject;
}

bool is_line_length(const ReadContext *context, int count) {
    const InputState *input = context->input;
    if (context->subject)
        return count == puzzle_cell_count(context->subject);
    return count == input->usual_height * input->usual_width ||
           (count >= 4 && square_side(count) > 0);
}

bool reading_attempt(const ReadContext *context, ScopeWork *work, void *data, Failure *failure) {
    if (attempt(context->scope, work, data, failure))
        return true;
    if (failure->status != STATUS_BAD_INPUT || stream_is_broken(context->stream))
        fail_with(context->scope, failure);
    return false;
}
