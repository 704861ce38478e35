#include "formats/write/picture/picture.h"

#include "formula/formula.h"

#include <string.h>
#include <utf8proc.h>

static const struct {
    const char *glyph, *ascii;
    const char *name; /* of the symbols that are drawn so, or null */
    bool is_mark;     /* its glyph, as a clue's mark, is drawn so */
} figures[FIGURE_COUNT] = {
    [FIGURE_NONE] = {"", "", NULL, false},
    [FIGURE_BLANK] = {"·", ".", NULL, false},
    [FIGURE_FILLED] = {"█", "#", NULL, false},
    [FIGURE_STAR] = {"★", "*", NULL, true},
    [FIGURE_CROWN] = {"★", "*", "queen", false},
    [FIGURE_WHITE_STONE] = {"○", "o", "white", true},
    [FIGURE_BLACK_STONE] = {"●", "*", "black", true},
    [FIGURE_SUN] = {"☼", "S", "sun", false},
    [FIGURE_MOON] = {"☾", "M", "moon", false},
    [FIGURE_BULB] = {"○", "O", "bulb", false},
    [FIGURE_MINE] = {"✹", "*", "mine", false},
    [FIGURE_TENT] = {"▲", "A", "tent", false},
    [FIGURE_TREE] = {"♣", "T", NULL, true},
    [FIGURE_DIAMOND] = {"◆", "+", NULL, true},
};

/* A PDF's fonts have the Latin, Greek and Cyrillic scripts, and the common signs. */
bool has_character(Medium medium, int code) {
    return medium == MEDIUM_ASCII ? code < 0x80
           : medium == MEDIUM_PDF ? code < 0x530 || (code >= 0x1e00 && code < PDF_CODES_END)
                                  : true;
}

bool can_show(Medium medium, const char *string) {
    while (*string) {
        utf8proc_int32_t code;
        const utf8proc_ssize_t step = utf8proc_iterate((const utf8proc_uint8_t *)string, -1, &code);
        if (step <= 0 || !has_character(medium, code))
            return false;
        string += step;
    }
    return true;
}

/* Cells that must touch their like form shapes, which players shade. */
static bool forms_shapes(Scope *parent, const Model *model, int symbol) {
    Scope *scope = scope_open(parent);
    Requirements rest;
    const Tallies tallies = formula_counts(scope, model, &rest);
    bool needs_its_like = false;
    FOR_EACH (const Tally, tally, tallies) {
        if (tally->when_cell == ALWAYS || tally->when_symbol != symbol ||
            tally->least > tally->most)
            continue;
        needs_its_like |= tally->symbol == symbol
                              ? tally->least > 0
                              : model->symbols.count == 2 && tally->most < tally->size;
    }
    scope_close(scope);
    return needs_its_like;
}

/* A letter only stands in for the thing that the symbol names. */
static Figure figure_of_symbol(Scope *scope, const Model *model, int symbol) {
    const Span character = span_of(model->symbols.characters[symbol]);
    const Noun *nouns = model->symbols.nouns;
    const char *name =
        nouns && nouns[symbol].one ? nouns[symbol].one : model->symbols.names[symbol];
    Figure named = FIGURE_COUNT - 1;
    while (named != FIGURE_NONE && (!figures[named].name || strcmp(figures[named].name, name) != 0))
        named--;
    if (span_is(character, "-") || span_is(character, "#"))
        return span_is(character, "-") ? FIGURE_BLANK : FIGURE_FILLED;
    if (span_is(character, "*"))
        return forms_shapes(scope, model, symbol)              ? FIGURE_FILLED
               : named == FIGURE_MINE || named == FIGURE_CROWN ? named
                                                               : FIGURE_STAR;
    const int letter = character.bytes[0] | 0x20;
    return character.length == 1 && letter >= 'a' && letter <= 'z' ? named : FIGURE_NONE;
}

const Figure *symbol_figures(Scope *scope, const Model *model) {
    const int count = model->symbols.count;
    Figure *chosen = NEW_ARRAY(scope, Figure, count);
    bool is_taken[FIGURE_COUNT] = {false};
    for (int symbol = 0; symbol < count && model->symbols.names && model->geometry.has_symbols;
         symbol++) {
        const Figure figure = figure_of_symbol(scope, model, symbol);
        /* Two symbols never look alike, though some figures share a glyph. */
        const Figure look = figure == FIGURE_BULB    ? FIGURE_WHITE_STONE
                            : figure == FIGURE_CROWN ? FIGURE_STAR
                                                     : figure;
        chosen[symbol] = is_taken[look] ? FIGURE_NONE : figure;
        is_taken[look] = true;
    }
    return chosen;
}

Figure figure_of_mark(const char *mark) {
    for (int figure = 0; figure < FIGURE_COUNT; figure++)
        if (figures[figure].is_mark && strcmp(figures[figure].glyph, mark) == 0)
            return (Figure)figure;
    return FIGURE_NONE;
}

const char *figure_glyph(Figure figure, Medium medium) {
    return medium == MEDIUM_ASCII ? figures[figure].ascii : figures[figure].glyph;
}
