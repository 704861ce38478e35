/* Cells and the gaps between them alternate, across and down:
 *
 *     ┌─a─────┬─b─┐    A region's label stands in the wall above each of its pieces, so that it
 *     │ ·   ★ │ · │    can be told without colour. Brackets mark a cell, and without colour
 *     │   ┌───┘   │    parentheses show a given. Where there are no regions, the gaps that hold
 *     │[·]│ ·  (★)│    no wall are left out.
 *     └───┴───────┘
 */
#include "base/unicode.h"
#include "write/cells.h"
#include "write/picture.h"
#include "write/prose.h"

enum { SCREEN_COLUMNS = 80, GUTTER = 4 };
enum { XTERM_INK = 16, XTERM_FOUND = 19, XTERM_FAINT = 244, XTERM_MARK = 160 };

typedef struct {
    Text *out;
    const Picture *picture;
    const Style *style;
    const char **glyphs; /* for each symbol */
    const char *undecided;
    const char *const *labels;
    int cell_width;
    bool *has_row_gap, *has_column_gap; /* before each, and after the last */
} Screen;

static bool can_show(const Style *style, const char *string) {
    for (; style->ascii && *string; string++)
        if ((unsigned char)*string > 127)
            return false;
    return true;
}

static const char *glyph_of(Scope *scope, const Symbols *symbols, int symbol, const Style *style) {
    if (is_written_as(symbols, symbol, "-"))
        return style->ascii ? "." : "·";
    if (is_written_as(symbols, symbol, "*"))
        return style->ascii ? "*" : "★";
    Text glyph = text_new(scope);
    symbol_write(&glyph, symbols, symbol);
    return can_show(style, glyph.bytes) ? glyph.bytes : symbols->names[symbol];
}

static void choose_glyphs(Screen *screen) {
    Scope *scope = screen->out->scope;
    const Symbols *symbols = &screen->picture->model->symbols;
    screen->glyphs = NEW_ARRAY(scope, const char *, symbols->count);
    screen->undecided = screen->style->ascii ? "." : "·";
    for (int symbol = 0; symbol < symbols->count; symbol++) {
        screen->glyphs[symbol] = glyph_of(scope, symbols, symbol, screen->style);
        screen->cell_width =
            max_int(screen->cell_width, columns_of(span_of(screen->glyphs[symbol])) + 2);
        if (is_written_as(symbols, symbol, "-"))
            screen->undecided = " ";
    }
}

static void choose_labels(Screen *screen) {
    const Puzzle *puzzle = screen->picture->model->puzzle;
    const int widest_kept = 6;
    screen->labels = puzzle->labels;
    for (int region = 0; region < puzzle->region_count; region++)
        if (screen->labels == puzzle->labels &&
            (!can_show(screen->style, puzzle->labels[region]) ||
             columns_of(span_of(puzzle->labels[region])) > widest_kept))
            screen->labels = plain_labels(screen->out->scope, puzzle);
    for (int region = 0; region < puzzle->region_count; region++)
        screen->cell_width =
            max_int(screen->cell_width, columns_of(span_of(screen->labels[region])));
}

static bool has_wall_above(const Picture *picture, int row, int column) {
    return zone_at(picture, row - 1, column) != zone_at(picture, row, column);
}

static bool has_wall_left(const Picture *picture, int row, int column) {
    return zone_at(picture, row, column - 1) != zone_at(picture, row, column);
}

static void choose_gaps(Screen *screen) {
    const Picture *picture = screen->picture;
    const Model *model = picture->model;
    const bool has_regions = model->puzzle->regions != NULL;
    screen->has_row_gap = NEW_ARRAY(screen->out->scope, bool, model->height + 1);
    screen->has_column_gap = NEW_ARRAY(screen->out->scope, bool, model->width + 1);
    for (int row = 0; row <= model->height; row++)
        for (int column = 0; column <= model->width; column++) {
            screen->has_row_gap[row] |= has_regions || has_wall_above(picture, row, column);
            screen->has_column_gap[column] |= has_regions || has_wall_left(picture, row, column);
        }
}

static void repeat(Text *out, const char *string, int count) {
    for (int i = 0; i < count; i++)
        text_add(out, string);
}

static bool is_tinted(const Screen *screen, int zone) {
    return screen->style->color && screen->picture->tints && zone != HOLE;
}

static void draw_floor(const Screen *screen, int zone, int columns) {
    if (is_tinted(screen, zone))
        text_format(screen->out, "\033[48;5;%dm%*s\033[0m", screen->picture->tints[zone]->xterm,
                    columns, "");
    else
        repeat(screen->out, " ", columns);
}

static void draw_centred(Text *out, const char *string, int width, const char *filler) {
    const int spare = width - columns_of(span_of(string));
    repeat(out, filler, (spare + 1) / 2);
    text_add(out, string);
    repeat(out, filler, spare / 2);
}

static void draw_crossing(const Screen *screen, int row, int column) {
    static const char *const crossings[] = {" ", "╵", "╶", "└", "╷", "│", "┌", "├",
                                            "╴", "┘", "─", "┴", "┐", "┤", "┬", "┼"};
    const Picture *picture = screen->picture;
    const int arms =
        has_wall_left(picture, row - 1, column) | has_wall_above(picture, row, column) << 1 |
        has_wall_left(picture, row, column) << 2 | has_wall_above(picture, row, column - 1) << 3;
    if (arms == 0)
        draw_floor(screen, zone_at(picture, row, column), 1);
    else if (screen->style->ascii)
        text_add_char(screen->out, " ++++|++++-+++++"[arms]);
    else
        text_add(screen->out, crossings[arms]);
}

static void draw_edge(const Screen *screen, int row, int column) {
    const Picture *picture = screen->picture;
    const int zone = zone_at(picture, row, column);
    const bool has_label =
        zone != HOLE && picture->starts_piece[row * picture->model->width + column];
    if (has_wall_above(picture, row, column))
        draw_centred(screen->out, has_label ? screen->labels[zone] : "", screen->cell_width,
                     screen->style->ascii ? "-" : "─");
    else
        draw_floor(screen, zone, screen->cell_width);
}

static void draw_side(const Screen *screen, int row, int column) {
    if (has_wall_left(screen->picture, row, column))
        text_add(screen->out, screen->style->ascii ? "|" : "│");
    else
        draw_floor(screen, zone_at(screen->picture, row, column), 1);
}

/* Givens are bold, what was found is blue, and marks are red. */
static void start_colours(const Screen *screen, int cell, int symbol) {
    const Picture *picture = screen->picture;
    const int zone = picture->zones[cell];
    const bool is_given = picture->model->puzzle->givens[cell] >= 0,
               is_marked = picture->marked[cell];
    const bool is_found = !is_given && symbol >= 0;
    text_add(screen->out, is_given || is_marked ? "\033[1" : "\033[0");
    if (is_tinted(screen, zone))
        text_format(
            screen->out, ";48;5;%d;38;5;%dm", picture->tints[zone]->xterm,
            is_marked ? XTERM_MARK
            : is_found
                ? (is_written_as(&picture->model->symbols, symbol, "-") ? XTERM_FAINT : XTERM_FOUND)
                : XTERM_INK);
    else
        text_add(screen->out, is_marked ? ";31m" : is_found ? ";36m" : "m");
}

static void draw_cell(const Screen *screen, int cell, int symbol) {
    const Picture *picture = screen->picture;
    const bool color = screen->style->color, is_given = picture->model->puzzle->givens[cell] >= 0;
    const char *frame = picture->marked[cell]                      ? "[]"
                        : is_given && picture->has_found && !color ? "()"
                                                                   : "  ";
    const char *glyph = symbol >= 0      ? screen->glyphs[symbol]
                        : symbol == HOLE ? (screen->style->ascii ? "#" : "░")
                                         : screen->undecided;
    if (symbol == HOLE) {
        repeat(screen->out, glyph, screen->cell_width);
        return;
    }
    if (color)
        start_colours(screen, cell, symbol);
    text_add_char(screen->out, frame[0]);
    draw_centred(screen->out, glyph, screen->cell_width - 2, " ");
    text_add_char(screen->out, frame[1]);
    text_add(screen->out, color ? "\033[0m" : "");
}

/* The gap above the row if `grid` is null, and otherwise its cells. */
static void draw_line(const Screen *screen, int row, const int *grid) {
    const int width = screen->picture->model->width;
    for (int column = 0; column <= width; column++) {
        if (screen->has_column_gap[column])
            (grid ? draw_side : draw_crossing)(screen, row, column);
        if (column < width && grid)
            draw_cell(screen, row * width + column, grid[row * width + column]);
        else if (column < width)
            draw_edge(screen, row, column);
    }
}

static void draw_side_by_side(const Screen *screen, const int *const *grids, int count) {
    for (int half = 0; half <= 2 * screen->picture->model->height; half++) {
        if (half % 2 == 0 && !screen->has_row_gap[half / 2])
            continue;
        for (int i = 0; i < count; i++) {
            repeat(screen->out, " ", i * GUTTER);
            draw_line(screen, half / 2, half % 2 ? grids[i] : NULL);
        }
        text_add_char(screen->out, '\n');
    }
}

static void draw_words(Text *out, const char *words, const char *colours, const Style *style) {
    if (!words)
        return;
    char *shown = span_string(out->scope, span_of(words));
    for (char *byte = shown; style->ascii && *byte; byte++)
        *byte = (char)((unsigned char)*byte > 127 ? '?' : *byte);
    text_format(out, "%s%s%s\n", style->color ? colours : "", shown, style->color ? "\033[0m" : "");
}

void draw_terminal(Text *out, const Picture *picture, const Style *style) {
    Screen screen = {.out = out, .picture = picture, .style = style};
    choose_glyphs(&screen);
    choose_labels(&screen);
    choose_gaps(&screen);
    int columns = picture->model->width * screen.cell_width;
    for (int column = 0; column <= picture->model->width; column++)
        columns += screen.has_column_gap[column];
    const int count = picture->grids[1] ? 2 : 1;
    const int abreast = 2 * columns + GUTTER <= SCREEN_COLUMNS ? count : 1;
    draw_words(out, picture->title, "\033[1m", style);
    for (int first = 0; first < count; first += abreast)
        draw_side_by_side(&screen, picture->grids + first, abreast);
    draw_words(out, picture->caption, "\033[2m", style);
}
