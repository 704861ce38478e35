#include "read/forms/stars.h"

#include "genre/genre.h"

typedef struct {
    const ReadContext *context;
    const Puzzle *puzzle;
    long long used;
} Stars;

static void find_used_stars(Scope *scope, void *data) {
    Stars *stars = data;
    const Setting *k =
        settings_find(&reading_outline(stars->context, stars->puzzle)->parameters, "k");
    stars->used = k ? k->value : star_count(scope, reading_ground(stars->context, stars->puzzle));
}

void note_unused_stars(ReadContext *context, const Puzzle *puzzle) {
    const Setting *stated = settings_find(&puzzle->settings, "k");
    Stars stars = {.context = context, .puzzle = puzzle};
    Failure failure;
    if (!stated || !stated->implied || context->subject ||
        !reading_attempt(context, find_used_stars, &stars, &failure) || stars.used == stated->value)
        return;
    reading_note(context, "the puzzle states k=%lld, but %s", stated->value,
                 stars.used ? format_string(context->scope, "%lld was used", stars.used)
                            : "the rules have no such parameter");
}
