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

void check_stated_stars(ReadContext *context, const Puzzle *puzzle) {
    const Setting *stated = settings_find(&puzzle->settings, "k");
    Stars stars = {.context = context, .puzzle = puzzle};
    Failure failure;
    if (!stated || !stated->implied || context->subject ||
        rules_find_parameter(context->expectation->rules, "k") >= 0 ||
        !reading_attempt(context, find_used_stars, &stars, &failure) || stars.used == stated->value)
        return;
    if (stars.used)
        REFUSE(context, "the puzzle says k=%lld, but the rules want %d in each row; `trees` fits",
               stated->value, stars.used);
    reading_note(context, "the puzzle says k=%lld, but the rules have no such parameter",
                 stated->value);
}
