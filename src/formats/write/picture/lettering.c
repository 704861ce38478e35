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
            model->clue_kinds.items[clue->kind].is_pointing ||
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

static bool share_a_word(Sentences one, Sentences other) {
    FOR_EACH (const char *, word, one)
        FOR_EACH (const char *, theirs, other)
            if (strcmp(*word, *theirs) == 0)
                return true;
    return false;
}

/* For each kind, those of its clues, or else the one that it declares; "" for none. */
static const Sentences *colours_of_kinds(Scope *scope, const Model *model) {
    const ClueKinds kinds = model->clue_kinds;
    Sentences *colours = NEW_ARRAY(scope, Sentences, kinds.count);
    FOR_EACH (const Clue, clue, model->puzzle->clues) {
        const char *declared = kinds.items[clue->kind].colour;
        const char *colour = clue->colour ? clue->colour : declared ? declared : "";
        if (!share_a_word(colours[clue->kind], (Sentences){&colour, 1, 1}))
            PUSH(scope, colours[clue->kind], colour);
    }
    for (int kind = 0; kind < kinds.count; kind++)
        if (colours[kind].count == 0)
            PUSH(scope, colours[kind], kinds.items[kind].colour ? kinds.items[kind].colour : "");
    return colours;
}

/* With null `colours`, whatever theirs are. */
static bool has_twin(const ClueKinds *kinds, const Lettering *letterings, const bool *is_used,
                     int kind, const Sentences *colours) {
    const Lettering *own = &letterings[kind];
    for (int other = 0; other < kinds->count; other++) {
        const Lettering *theirs = &letterings[other];
        /* An absent kind has no groups that could show its direction. */
        const bool same_way = own->direction == (is_used[other] ? theirs->direction : NO_DIRECTION);
        /* A floor is told from no floor even in grey. */
        if (kinds->items[kind].placement == ON_CELL && !kinds->items[kind].mark &&
            theirs->has_colour != own->has_colour)
            continue;
        if (other != kind && outline_of(&kinds->items[other]) == outline_of(&kinds->items[kind]) &&
            theirs->suffix && strcmp(theirs->suffix, own->suffix) == 0 &&
            theirs->figure == own->figure && same_way &&
            kinds->items[other].is_pointing == kinds->items[kind].is_pointing &&
            (!colours || share_a_word(colours[kind], colours[other])))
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

static void set_colour(const Picture *picture, Lettering *lettering, const char *colour) {
    enum { LIGHT = 165, PALE = 205 };
    lettering->has_colour = true;
    lettering->colour = tint_named(colour, 0, picture->is_monochrome);
    lettering->light = tint_named(colour, LIGHT, picture->is_monochrome);
    lettering->pale = tint_named(colour, PALE, picture->is_monochrome);
}

const Lettering *lettering_of(const Picture *picture, const Clue *clue) {
    if (!clue->colour)
        return &picture->letterings[clue->kind];
    Lettering *own = COPY_ARRAY(picture->scope, &picture->letterings[clue->kind], 1);
    set_colour(picture, own, clue->colour);
    return own;
}

static void choose_look(const Picture *picture, const ClueKind *kind, Lettering *lettering) {
    const char *mark = kind->mark ? kind->mark : "";
    /* On a cell, a colour alone is its floor, which a terminal may be unable to tint. */
    if (kind->colour && !kind->mark && kind->placement == ON_CELL && is_terminal(picture->medium))
        mark = picture->medium == MEDIUM_ASCII ? ":" : "▒";
    lettering->figure = figure_of_mark(mark);
    lettering->suffix =
        lettering->figure ? "" : showable_mark(picture->scope, mark, picture->medium);
    if (kind->colour)
        set_colour(picture, lettering, kind->colour);
}

void letter_clues(Picture *picture) {
    Scope *scope = picture->scope;
    const Model *model = picture->model;
    const ClueKinds *kinds = &model->clue_kinds;
    Lettering *plain = NEW_ARRAY(scope, Lettering, kinds->count);
    bool *is_used = NEW_ARRAY(scope, bool, kinds->count);
    picture->letterings = plain;
    if (model->puzzle->clues.count == 0)
        return;
    FOR_EACH (const Clue, clue, model->puzzle->clues) {
        is_used[clue->kind] = true;
        plain[clue->kind].has_values |= clue->value_count > 0;
    }
    find_directions(scope, model, plain);
    for (int kind = 0; kind < kinds->count; kind++)
        choose_look(picture, &kinds->items[kind], &plain[kind]);
    const Sentences *colours = colours_of_kinds(scope, model);
    Lettering *letterings = COPY_ARRAY(scope, plain, kinds->count);
    for (int kind = 0; kind < kinds->count; kind++) {
        const ClueKind *own = &kinds->items[kind];
        const char *suffix = plain[kind].suffix;
        if (!is_used[kind] || own->placement == ON_GRID ||
            (suffix && !has_twin(kinds, plain, is_used, kind, NULL)))
            continue;
        if (suffix && picture->has_colours && !has_twin(kinds, plain, is_used, kind, colours)) {
            FOR_EACH (const char *, colour, colours[kind])
                if (**colour)
                    PUSH(scope, picture->legend,
                         format_string(scope, "%s = %s", *colour, own->name));
            continue;
        }
        const Span tag = abbreviation(kinds, kind);
        letterings[kind].suffix =
            format_string(scope, "%s%.*s", suffix ? suffix : "", SPAN_ARGUMENTS(tag));
        if (!span_is(tag, own->name))
            PUSH(scope, picture->legend,
                 format_string(scope, "%.*s = %s", SPAN_ARGUMENTS(tag), own->name));
    }
    picture->letterings = letterings;
}

const char *shown_values(const Picture *picture, const Clue *clue) {
    const Symbols *symbols = &picture->model->symbols;
    if (clue->shapes)
        return clue_values(picture->scope, clue);
    const bool are_symbols = picture->model->clue_kinds.items[clue->kind].style == DRAWN_AS_SYMBOL;
    Text text = text_new(picture->scope);
    for (int i = 0; i < clue->value_count; i++) {
        const long long value = clue->values[i];
        text_add(&text, i > 0 ? "," : "");
        if (value == ANY_ENTRY)
            text_add(&text, "?");
        else if (are_symbols && value >= symbols->first_number &&
                 value < symbols->first_number + symbols->count)
            text_add(&text, picture->faces[0][value - symbols->first_number].text);
        else
            text_add_integer(&text, value);
    }
    return text.bytes;
}
