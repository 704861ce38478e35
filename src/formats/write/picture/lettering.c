#include "formats/write/picture/picture.h"

#include "base/unicode.h"

#include <string.h>

enum { SEVERAL_DIRECTIONS = -2 };

static int direction_between(int width, int from, int to) {
    if (from / width == to / width && from != to)
        return to > from ? DIRECTION_RIGHT : DIRECTION_LEFT;
    if (from % width == to % width && from != to)
        return to > from ? DIRECTION_DOWN : DIRECTION_UP;
    return SEVERAL_DIRECTIONS;
}

/* A kind looks one way if all the cells that its rules speak of lie that way. A single neighbour
 * proves nothing, since holes may have taken the others. */
static void find_directions(Scope *scope, const Model *model, Lettering *letterings) {
    int *seen = new_filled_ints(scope, model->clue_kinds.count, NO_DIRECTION);
    bool *is_far = NEW_ARRAY(scope, bool, model->clue_kinds.count);
    FOR_EACH (const Constraint, constraint, model->constraints) {
        const Clue *clue = constraint->group->clue;
        if (!clue || model->clue_kinds.items[clue->kind].placement != ON_CELL ||
            seen[clue->kind] == SEVERAL_DIRECTIONS)
            continue;
        const int kind = clue->kind;
        const Ints sites = term_sites(scope, constraint->test);
        int others = 0;
        FOR_EACH (const int, site, sites) {
            if (*site == clue->place)
                continue;
            is_far[kind] |= ++others > 1;
            const int direction = *site < model->cell_count
                                      ? direction_between(model->width, clue->place, *site)
                                      : SEVERAL_DIRECTIONS;
            const bool agrees = seen[kind] == NO_DIRECTION || seen[kind] == direction;
            seen[kind] = agrees ? direction : SEVERAL_DIRECTIONS;
        }
    }
    for (int kind = 0; kind < model->clue_kinds.count; kind++)
        letterings[kind].direction = is_far[kind] && seen[kind] >= 0 ? seen[kind] : NO_DIRECTION;
}

/* Null if the medium cannot show it. */
static const char *showable_mark(Scope *scope, const char *mark, Medium medium) {
    static const char *const in_ascii[][2] = {{"−", "-"}, {"×", "x"}, {"÷", "/"}, {"≠", "!="}};
    for (int i = 0; i < COUNT_OF(in_ascii) && medium == MEDIUM_ASCII; i++)
        if (strcmp(mark, in_ascii[i][0]) == 0)
            return in_ascii[i][1];
    const char *printable = printable_string(scope, span_of(mark));
    return can_show(medium, printable) ? printable : NULL;
}

/* Clues on cells without a style are drawn as cages. */
static int outline_of(const ClueKind *kind) {
    if (kind->placement != ON_CELLS)
        return -1 - (int)kind->placement;
    return kind->style == DRAWN_PLAIN ? DRAWN_AS_CAGE : (int)kind->style;
}

static bool has_twin(const ClueKinds *kinds, const Lettering *letterings, const bool *is_used,
                     int kind) {
    const Lettering *own = &letterings[kind];
    for (int other = 0; other < kinds->count; other++) {
        const Lettering *theirs = &letterings[other];
        /* An absent kind has no groups that could show its direction. */
        const bool same_way = own->direction == (is_used[other] ? theirs->direction : NO_DIRECTION);
        if (other != kind && outline_of(&kinds->items[other]) == outline_of(&kinds->items[kind]) &&
            theirs->suffix && strcmp(theirs->suffix, own->suffix) == 0 &&
            theirs->figure == own->figure && same_way)
            return true;
    }
    return false;
}

/* The shortest start of its name that no other kind has. */
static Span abbreviation(const ClueKinds *kinds, int kind) {
    const char *name = kinds->items[kind].name;
    int length = 1;
    for (int other = 0; other < kinds->count; other++)
        while (other != kind && name[length] &&
               strncmp(name, kinds->items[other].name, (size_t)length) == 0)
            length++;
    return (Span){name, length};
}

const Lettering *letter_clues(Scope *scope, const Model *model, Medium medium, Sentences *legend) {
    const ClueKinds *kinds = &model->clue_kinds;
    Lettering *plain = NEW_ARRAY(scope, Lettering, kinds->count);
    bool *is_used = NEW_ARRAY(scope, bool, kinds->count);
    if (model->puzzle->clues.count == 0)
        return plain;
    FOR_EACH (const Clue, clue, model->puzzle->clues) {
        is_used[clue->kind] = true;
        plain[clue->kind].has_values |= clue->value_count > 0;
    }
    find_directions(scope, model, plain);
    for (int kind = 0; kind < kinds->count; kind++) {
        const char *mark = kinds->items[kind].mark ? kinds->items[kind].mark : "";
        plain[kind].figure = figure_of_mark(mark);
        plain[kind].suffix = plain[kind].figure ? "" : showable_mark(scope, mark, medium);
    }
    Lettering *letterings = COPY_ARRAY(scope, plain, kinds->count);
    for (int kind = 0; kind < kinds->count; kind++) {
        const char *suffix = plain[kind].suffix;
        if (!is_used[kind] || (suffix && !has_twin(kinds, plain, is_used, kind)))
            continue;
        const Span tag = abbreviation(kinds, kind);
        letterings[kind].suffix =
            format_string(scope, "%s%.*s", suffix ? suffix : "", SPAN_ARGUMENTS(tag));
        if (!span_is(tag, kinds->items[kind].name))
            PUSH(scope, *legend,
                 format_string(scope, "%.*s = %s", SPAN_ARGUMENTS(tag), kinds->items[kind].name));
    }
    return letterings;
}
