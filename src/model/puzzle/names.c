#include "model/puzzle/names.h"

#include "base/unicode.h"

#include <string.h>

const char *region_name(Scope *scope, const Puzzle *puzzle, int region) {
    const char **colours = region_colour_words(scope, puzzle);
    return colours ? format_string(scope, "the %s region", colours[region])
                   : format_string(scope, "region %s", puzzle->labels[region]);
}

const char *clue_values(Scope *scope, const Clue *clue) {
    Text text = text_new(scope);
    for (int i = 0; i < clue->value_count; i++) {
        text_add(&text, i > 0 ? "," : "");
        text_add_integer(&text, clue->values[i]);
    }
    return text.bytes;
}

/* "cage of 17", "cage of 6×", "renban line", "less sign". */
static const char *listed_noun(Scope *scope, const ClueKind *kind, const Clue *clue) {
    static const char *const styles[] = {"clue", "cage", "thermometer", "arrow", "line", "sign"};
    const char *style = styles[kind->style], *values = clue_values(scope, clue);
    if (kind->style == DRAWN_AS_CAGE && kind->mark && *values)
        return format_string(scope, "cage of %s%s", values,
                             printable_string(scope, span_of(kind->mark)));
    const char *noun = strncmp(style, kind->name, strlen(kind->name)) == 0 ? style
                       : strstr(kind->name, style)
                           ? kind->name
                           : format_string(scope, "%s %s", kind->name, style);
    return *values ? format_string(scope, "%s of %s", noun, values) : noun;
}

static const char *listed_place(Scope *scope, int width, const ClueKind *kind, Ints cells) {
    if (cells.count == 0)
        return "without cells";
    const char *first = cell_name(scope, width, cells.items[0]);
    const char *last = cell_name(scope, width, cells.items[cells.count - 1]);
    if (kind->style == DRAWN_AS_SIGN && cells.count == 2)
        return format_string(scope, "between %s and %s", first, last);
    if (kind->style != DRAWN_PLAIN && kind->style != DRAWN_AS_CAGE && cells.count > 1)
        return format_string(scope, "from %s to %s", first, last);
    int top_left = cells.items[0];
    FOR_EACH (const int, cell, cells)
        top_left = min_int(top_left, *cell);
    return format_string(scope, "at %s", cell_name(scope, width, top_left));
}

static const char *corner_place(Scope *scope, const Puzzle *puzzle, int corner) {
    const int row = corner / (puzzle->width + 1), column = corner % (puzzle->width + 1);
    const bool is_bottom = row == puzzle->height, is_right = column == puzzle->width;
    return format_string(
        scope, "at the %s %s corner of %s", is_bottom ? "bottom" : "top",
        is_right ? "right" : "left",
        cell_name(scope, puzzle->width, (row - is_bottom) * puzzle->width + column - is_right));
}

/* Pictures write a region's clue in its first cell. */
static const char *region_place(Scope *scope, const Puzzle *puzzle, int cell) {
    int first = 0;
    while (puzzle->regions[first] != puzzle->regions[cell])
        first++;
    return format_string(scope, "in the region of %s", cell_name(scope, puzzle->width, first));
}

static const char *place_of(Scope *scope, const Puzzle *puzzle, const ClueKind *kind,
                            const Clue *clue) {
    static const char *const sides[DIRECTIONS] = {"above column", "below column", "left of row",
                                                  "right of row"};
    switch (kind->placement) {
    case ON_CELL:
        return format_string(scope, "at %s", cell_name(scope, puzzle->width, clue->place));
    case ON_CORNER:
        return corner_place(scope, puzzle, clue->place);
    case ON_REGION:
        return region_place(scope, puzzle, clue->place);
    case ON_SIDE:
        return format_string(scope, "%s %d", sides[clue->side], clue->place + 1);
    case ON_CELLS:
        break;
    }
    return listed_place(scope, puzzle->width, kind, clue->cells);
}

const char *clue_name(Scope *scope, const Puzzle *puzzle, const ClueKind *kind, const Clue *clue) {
    const char *noun = kind->placement == ON_CELLS
                           ? listed_noun(scope, kind, clue)
                           : format_string(scope, "%s %s", kind->name,
                                           clue->value_count ? clue_values(scope, clue) : "clue");
    return format_string(scope, "the %s %s", noun, place_of(scope, puzzle, kind, clue));
}
