#include "formats/read/forms/stars.h"

#include "formats/genre/genre.h"

typedef struct {
    const ReadContext *context;
    const Puzzle *puzzle;
    int used;
} Stars;

static void find_used_stars(Scope *scope, void *data) {
    Stars *stars = data;
    stars->used = star_count(scope, reading_ground(stars->context, stars->puzzle));
}

void note_unused_stars(ReadContext *context, const Puzzle *puzzle) {
    const Setting *stated = settings_find(&puzzle->settings, "k");
    Stars stars = {.context = context, .puzzle = puzzle};
    Failure failure;
    if (!stated || !stated->implied || context->subject ||
        rules_find_parameter(context->expectation->rules, "k") >= 0 ||
        !reading_attempt(context, find_used_stars, &stars, &failure) || stars.used == stated->value)
        return;
    reading_note(context, "the puzzle says k=%lld, but the rules %s", stated->value,
                 stars.used ? format_string(context->scope, "want %d in each row", stars.used)
                            : "have no such parameter");
}
