/* A game that one of Simon Tatham's puzzles saved: lines of NAME:LENGTH:VALUE, among which are the
 * two halves of its ID. */
#include "formats/read/forms/form.h"
#include "formats/read/scan.h"
#include "formats/read/table.h"

enum { NAME_LENGTH = 8 };

static bool recognises(Span line) {
    return span_skip(&line, "SAVEFILE:");
}

static bool is_record(Span line) {
    return line.length > NAME_LENGTH && line.bytes[NAME_LENGTH] == ':' && is_upper(line.bytes[0]);
}

static Puzzle *read_game(ReadContext *context) {
    Span game = {0}, parameters = {0}, description = {0}, next;
    bool has_moves = false;
    do {
        Span value = stream_take(context->stream);
        const Span name = span_trim(span_cut(&value, ':'));
        span_cut(&value, ':');
        game = span_is(name, "GAME") ? span_trim(value) : game;
        parameters = span_is(name, "CPARAMS") ? span_trim(value) : parameters;
        description = span_is(name, "DESC") ? span_trim(value) : description;
        has_moves |= span_is(name, "MOVE") || span_is(name, "SOLVE");
        next = stream_peek(context->stream, 0);
    } while (is_record(next) && !recognises(next));
    if (parameters.length == 0 || description.length == 0)
        REFUSE(context, "the saved game lacks its `CPARAMS` or its `DESC`");
    if (!span_is(game, "Solo") && !span_is(game, "Unruly"))
        REFUSE(context, "only saved games of Solo and Unruly can be read, and this is %s",
               quoted(context->scope, game));
    if (has_moves)
        reading_note(context, "the moves in the saved game were ignored");
    return game_id_form.read_line(
        context, span_of(format_string(context->scope, "%.*s:%.*s", SPAN_ARGUMENTS(parameters),
                                       SPAN_ARGUMENTS(description))));
}

const Form saved_game_form = {.name = "saved", .recognises = recognises, .read = read_game};
