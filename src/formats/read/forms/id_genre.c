#include "formats/read/forms/id_genre.h"

#include "base/random.h"
#include "formats/genre/genre.h"

static uint64_t hash_of(const GameId *id) {
    return hash_add_span(id->is_solo, id->parameters);
}

bool is_accepted(const ReadContext *context, const GameId *id) {
    return hash_of(id) == context->input->accepted_genre;
}

/* The user may have set the genre's parameters otherwise. */
static bool is_plainly_genre(const ReadContext *context, const Puzzle *puzzle,
                             const IdGenre *genre) {
    if (!is_spelt_as_genre(context->scope, context->expectation->rules, genre->genre))
        return false;
    const Settings *parameters = &reading_outline(context, puzzle)->parameters;
    FOR_EACH (const Setting, setting, genre->settings)
        if (settings_find(parameters, setting->name)->value != setting->value)
            return false;
    return true;
}

static bool suits(const ReadContext *context, const Puzzle *puzzle, const IdGenre *genre) {
    Scope *scope = context->scope;
    if (context->expectation->rules->uses_regions != (puzzle->regions != NULL))
        return false;
    /* Givens that are no symbols of the rules could not be ground. */
    Puzzle *empty = COPY_ARRAY(scope, puzzle, 1);
    empty->givens = new_filled_ints(scope, puzzle_cell_count(puzzle), UNDECIDED);
    const Model *model = reading_ground(context, empty);
    const Likeness likeness = compare_with_genre(scope, model, genre->genre, genre->settings);
    if (!likeness.has_its_rules || likeness.has_no_others)
        return likeness.has_its_rules;
    FOR_EACH (const char *, rival, genre->rivals)
        if (compare_with_genre(scope, model, *rival, genre->settings).has_its_rules)
            return false;
    return true;
}

void require_genre(ReadContext *context, const GameId *id, const Puzzle *puzzle,
                   const IdGenre *genre) {
    if (!is_plainly_genre(context, puzzle, genre) && !suits(context, puzzle, genre))
        REFUSE(context, "the ID is for %s, unlike the rules `%s`; the rules that fit are %s",
               genre->trait, context->expectation->rules->name, genre->fitting);
    context->input->accepted_genre = hash_of(id);
}
