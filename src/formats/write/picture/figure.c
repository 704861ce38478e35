#include "formats/write/picture/picture.h"

#include "formula/formula.h"

#include <string.h>
#include <utf8proc.h>

static const struct {
    const char *glyph, *ascii;
    const char *name; /* of the symbols that are drawn so, or null */
    bool is_mark;     /* its glyph, as a clue's mark or a symbol's character, is drawn so */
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
    [FIGURE_WHITE_SQUARE] = {"□", "[]", NULL, true},
    [FIGURE_BLACK_SQUARE] = {"■", "H", NULL, true},
    [FIGURE_WHITE_TRIANGLE] = {"△", "A", NULL, true},
    [FIGURE_BLACK_TRIANGLE] = {"▲", "M", NULL, true},
    [FIGURE_BLACK_WEDGE] = {"▼", "W", NULL, true},
    [FIGURE_UPPER_LEFT] = {"◤", "F", NULL, true},
    [FIGURE_UPPER_RIGHT] = {"◥", "7", NULL, true},
    [FIGURE_LOWER_RIGHT] = {"◢", "J", NULL, true},
    [FIGURE_LOWER_LEFT] = {"◣", "L", NULL, true},
};

/* Few systems have a font for emoji, and a symbol's name will do as well. */
static bool has_character(Medium medium, int code) {
    const bool is_emoji = code >= 0x1f000 && code < 0x20000;
    return medium == MEDIUM_ASCII ? code < 0x80 : medium != MEDIUM_PRESS || !is_emoji;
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
static Figure figure_of_symbol(Scope *scope, const Model *model, const Layer *layer, int symbol,
                               Span character) {
    const Noun *nouns = layer->symbols->nouns;
    const char *name =
        nouns && nouns[symbol].one ? nouns[symbol].one : symbol_name(scope, layer->symbols, symbol);
    Figure named = FIGURE_COUNT - 1;
    while (named != FIGURE_NONE && (!figures[named].name || strcmp(figures[named].name, name) != 0))
        named--;
    if (span_is(character, "-") || span_is(character, " ") || span_is(character, "#"))
        return span_is(character, "#") ? FIGURE_FILLED : FIGURE_BLANK;
    if (span_is(character, "*"))
        return layer->first == 0 && forms_shapes(scope, model, symbol) ? FIGURE_FILLED
               : named == FIGURE_MINE || named == FIGURE_CROWN         ? named
                                                                       : FIGURE_STAR;
    const int letter = character.bytes[0] | 0x20;
    if (named == FIGURE_NONE && letter == 'o' && strcmp(name, "circle") == 0)
        named = FIGURE_WHITE_STONE;
    return character.length == 1 && letter >= 'a' && letter <= 'z'
               ? named
               : figure_of_mark(character.bytes);
}

/* A Sudoku of 16 is printed with letters. Numbers that go past the grid's side are counts. */
static bool is_of_one_digit(const Model *model, const Symbols *symbols) {
    return !symbols->faces && symbols->count <= max_int(model->height, model->width) + 1;
}

const Face *symbol_faces(Scope *scope, const Model *model, const Layer *layer, Medium medium) {
    const Symbols *symbols = layer->symbols;
    Face *faces = NEW_ARRAY(scope, Face, symbols->count);
    bool is_taken[FIGURE_COUNT] = {false};
    for (int symbol = 0; symbol < symbols->count; symbol++) {
        const char *character = symbols->names   ? symbols->characters[symbol]
                                : symbols->faces ? symbols->faces[symbol]
                                                 : NULL;
        faces[symbol].text = character && can_show(medium, character)
                                 ? character
                                 : symbol_name(scope, symbols, symbol);
        if (!character && symbols_fit_one_character(symbols) && is_of_one_digit(model, symbols)) {
            Text text = text_new(scope);
            symbol_write(&text, symbols, symbol);
            faces[symbol].text = text.bytes;
        }
        if (!character)
            continue;
        const Figure figure = figure_of_symbol(scope, model, layer, symbol, span_of(character));
        /* Two symbols never look alike, though some figures share a glyph. */
        const Figure look = figure == FIGURE_BULB    ? FIGURE_WHITE_STONE
                            : figure == FIGURE_CROWN ? FIGURE_STAR
                                                     : figure;
        faces[symbol].figure = is_taken[look] ? FIGURE_NONE : figure;
        is_taken[look] = true;
    }
    return faces;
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

const char *way_glyph(Offset way, Medium medium) {
    static const char *const in_ascii[3][3] = {
        {"NW", "^", "NE"}, {"<", "", ">"}, {"SW", "v", "SE"}};
    return medium == MEDIUM_ASCII ? in_ascii[way.rows + 1][way.columns + 1] : way_arrow(way);
}
