/* Lays out the tiles of one or two grids, with their margins and the words around them. */
#include "formats/write/terminal/terminal.h"

#include "formats/write/prose.h"

/* A tile as characters and colours. Givens are bold, what was found is blue, and marks are red. */

enum { XTERM_INK = 16, XTERM_FOUND = 19, XTERM_FAINT = 244, XTERM_MARK = 160, XTERM_WHITE = 231 };

static int tile_columns(const Tile *tile) {
    return columns_of(span_of(tile->text)) + max_int(tile->padding, tile->frame ? 2 : 0) +
           (tile->label ? 2 * columns_of(span_of(tile->label)) : 0);
}

static void repeat(Text *out, const char *string, int count) {
    for (int i = 0; i < count; i++)
        text_add(out, string);
}

/* False if the terminal's own colours will do. */
static bool start_colours(Text *out, const Tile *tile) {
    static const int on_tints[] = {
        [INK_NONE] = XTERM_INK,    [INK_PLAIN] = XTERM_INK,   [INK_GIVEN] = XTERM_INK,
        [INK_FOUND] = XTERM_FOUND, [INK_FAINT] = XTERM_FAINT, [INK_MARK] = XTERM_MARK};
    const Tint *tint = tile->tint;
    if (tile->ink == INK_NONE && !tint)
        return false;
    if (tile->ink == INK_NONE && is_blank_tile(tile)) {
        text_format(out, "\033[48;5;%dm", tint->xterm);
        return true;
    }
    text_add(out, tile->ink == INK_GIVEN || tile->ink == INK_MARK ? "\033[1" : "\033[0");
    if (tint)
        text_format(out, ";48;5;%d;38;5;%dm", tint->xterm,
                    tint->is_dark ? XTERM_WHITE : on_tints[tile->ink]);
    else
        text_add(out, tile->ink == INK_MARK                              ? ";31m"
                      : tile->ink == INK_FOUND || tile->ink == INK_FAINT ? ";36m"
                                                                         : "m");
    return true;
}

static void write_tile(Text *out, const Screen *screen, const Tile *tile, int columns) {
    const bool is_coloured = screen->style->color && start_colours(out, tile);
    const int spare = columns - columns_of(span_of(tile->text)) - (tile->frame ? 2 : 0);
    const char *label = tile->label ? tile->label : "";
    text_add_span(out, (Span){tile->frame ? tile->frame : "", tile->frame != NULL});
    text_add(out, label);
    repeat(out, tile->left, (spare + 1) / 2 - columns_of(span_of(label)));
    text_add(out, tile->text);
    repeat(out, tile->right, spare / 2);
    text_add(out, tile->frame ? tile->frame + 1 : "");
    text_add(out, is_coloured ? "\033[0m" : "");
}

enum { SCREEN_COLUMNS = 80, GUTTER = 4 };

typedef struct {
    Screen screens[2];
    int count;
    int cell_width, gap_width;
    bool *has_row, *has_column; /* of spots; the others are left out */
    int *band_widths[2];        /* of the left and the right margin, for each depth */
} Layout;

/* Regions, lines and clues between cells need every gap. Otherwise only those stay that hold a wall
 * of their own. */
static void measure_tiles(Layout *layout, const Screen *screen) {
    const Picture *picture = screen->picture;
    const Model *model = picture->model;
    bool needs_gaps = model->puzzle->regions || model->puzzle->walls.right ||
                      model->geometry.edges || model->geometry.has_pieces ||
                      picture->clues.cages[0] || picture->clues.paths.count > 0 ||
                      picture->clues.has_labels;
    for (int index = 0; index < count_spots(model); index++) {
        check_stop_at(picture->scope, index);
        const Spot spot = spot_at(model, index);
        const Tile tile = tile_at(screen, spot);
        int *width = spot.x % 2 ? &layout->cell_width : &layout->gap_width;
        *width = max_int(*width, tile_columns(&tile));
        needs_gaps |= (is_gap(spot) || is_corner(spot)) && inscription_at(picture, spot).text;
        if (is_gap(spot) && !is_blank_tile(&tile))
            *(spot.y % 2 ? &layout->has_column[spot.x] : &layout->has_row[spot.y]) = true;
    }
    for (int y = 0; y <= 2 * model->height; y++)
        layout->has_row[y] |= needs_gaps || y % 2;
    for (int x = 0; x <= 2 * model->width; x++)
        layout->has_column[x] |= needs_gaps || x % 2;
}

static int widest_entry(const Margin *margin, int depth) {
    int widest = 0;
    for (int line = 0; line < margin->lines; line++)
        if (margin_entry(margin, line, depth))
            widest = max_int(widest, columns_of(span_of(margin_entry(margin, line, depth))));
    return widest;
}

static void measure_margins(Scope *scope, Layout *layout, const Margin *margins) {
    for (int side = 0; side < DIRECTIONS; side++) {
        int *widths = NEW_ARRAY(scope, int, margins[side].depth);
        for (int depth = 0; depth < margins[side].depth; depth++) {
            widths[depth] = widest_entry(&margins[side], depth) + 1;
            if (side == DIRECTION_UP || side == DIRECTION_DOWN)
                layout->cell_width = max_int(layout->cell_width, widths[depth]);
        }
        if (side == DIRECTION_LEFT || side == DIRECTION_RIGHT)
            layout->band_widths[side == DIRECTION_RIGHT] = widths;
    }
}

static Layout lay_out(Scope *scope, const Picture *picture, const Style *style) {
    const Model *model = picture->model;
    Layout layout = {.count = picture->grids[1] ? 2 : 1,
                     .cell_width = 3,
                     .gap_width = 1,
                     .has_row = NEW_ARRAY(scope, bool, 2 * model->height + 1),
                     .has_column = NEW_ARRAY(scope, bool, 2 * model->width + 1)};
    for (int i = 0; i < layout.count; i++) {
        layout.screens[i] = screen_of(picture, style, picture->grids[i]);
        measure_tiles(&layout, &layout.screens[i]);
    }
    for (int symbol = 0; picture->has_symbols && symbol < model->symbols.count; symbol++) {
        const Face face = picture->faces[0][symbol];
        const char *glyph = symbol_glyph(picture, face.figure, face.text);
        layout.cell_width = max_int(layout.cell_width, columns_of(span_of(glyph)) + 2);
    }
    measure_margins(scope, &layout, picture->margins);
    return layout;
}

/* Blank where the line is NO_SITE. */
static Tile entry_tile(const Margin *margin, int line, int depth) {
    const char *entry = line == NO_SITE ? NULL : margin_entry(margin, line, depth);
    return (Tile){.text = entry ? entry : "",
                  .left = " ",
                  .right = " ",
                  .ink = entry && !holds_numbers(margin, depth) ? INK_GIVEN : INK_NONE};
}

/* Entries are set flush right. */
static void write_beside(Text *out, const Layout *layout, Direction side, int line) {
    const Screen *screen = &layout->screens[0];
    const Margin *margin = &screen->picture->margins[side];
    const bool is_right = side == DIRECTION_RIGHT;
    for (int i = 0; i < margin->depth; i++) {
        const int depth = is_right ? i : margin->depth - 1 - i;
        const Tile tile = entry_tile(margin, line, depth);
        text_format(out, "%*s",
                    layout->band_widths[is_right][depth] - tile_columns(&tile) - !is_right, "");
        write_tile(out, screen, &tile, tile_columns(&tile));
        text_add(out, is_right ? "" : " ");
    }
}

/* A row of spots; or past the lattice, a row of the margin above or below it. */
static void write_row(Text *out, const Layout *layout, const Screen *screen, int y) {
    const Model *model = screen->picture->model;
    const bool is_inside = y >= 0 && y <= 2 * model->height;
    const Margin *margin = &screen->picture->margins[y < 0 ? DIRECTION_UP : DIRECTION_DOWN];
    const int line = is_inside && y % 2 ? y / 2 : NO_SITE;
    write_beside(out, layout, DIRECTION_LEFT, line);
    for (int x = 0; x <= 2 * model->width; x++) {
        if (!layout->has_column[x])
            continue;
        const Tile tile = is_inside ? tile_at(screen, (Spot){y, x})
                                    : entry_tile(margin, x % 2 ? x / 2 : NO_SITE,
                                                 y < 0 ? -1 - y : y - 2 * model->height - 1);
        write_tile(out, screen, &tile, x % 2 ? layout->cell_width : layout->gap_width);
    }
    write_beside(out, layout, DIRECTION_RIGHT, line);
}

static void end_line(Text *out) {
    while (out->length > 0 && out->bytes[out->length - 1] == ' ')
        out->length--;
    text_add_char(out, '\n');
}

static void write_side_by_side(Text *out, const Layout *layout, int first, int count) {
    const Picture *picture = layout->screens[0].picture;
    const int last = 2 * picture->model->height;
    for (int y = -picture->margins[DIRECTION_UP].depth;
         y <= last + picture->margins[DIRECTION_DOWN].depth; y++) {
        if (y >= 0 && y <= last && !layout->has_row[y])
            continue;
        check_stop(out->scope);
        for (int i = 0; i < count; i++) {
            text_format(out, "%*s", i * GUTTER, "");
            write_row(out, layout, &layout->screens[first + i], y);
        }
        end_line(out);
    }
}

static int count_columns(const Layout *layout) {
    const Picture *picture = layout->screens[0].picture;
    int columns = 0;
    for (int x = 0; x <= 2 * picture->model->width; x++)
        columns += layout->has_column[x] * (x % 2 ? layout->cell_width : layout->gap_width);
    for (int is_right = 0; is_right < 2; is_right++)
        for (int depth = 0; depth < picture->margins[DIRECTION_LEFT + is_right].depth; depth++)
            columns += layout->band_widths[is_right][depth];
    return columns;
}

static void write_words(Text *out, const char *words, const char *colours, const Style *style) {
    if (!words)
        return;
    char *shown = span_string(out->scope, span_of(words));
    for (char *byte = shown; style->ascii && *byte; byte++)
        *byte = (char)((unsigned char)*byte > 127 ? '?' : *byte);
    text_add(out, style->color ? colours : "");
    write_wrapped(out, shown, 0, style);
    out->length--;
    text_add(out, style->color ? "\033[0m\n" : "\n");
}

/* One row of a shape, two columns to a cell, and a gap after it. */
static void write_shape_row(Text *out, ShapeCells shape, int row, const Style *style) {
    const char *block = style->ascii ? "[]" : "██";
    int column = 0;
    FOR_EACH (const Offset, cell, shape)
        if (cell->rows == row) {
            text_format(out, "%*s%s", 2 * (cell->columns - column), "", block);
            column = cell->columns + 1;
        }
    if (shape.count == 0)
        text_add(out, row == 0 ? "?" : " ");
    text_format(out, "%*s", 2 * (shape_size(shape).columns - column) + 2, "");
}

/* Its shapes side by side, in as many shelves as the room needs. */
static void write_bank(Text *out, const Picture *picture, const Clue *bank, int room,
                       const Style *style) {
    text_format(out, "%s:\n", picture->model->clue_kinds.items[bank->kind].name);
    for (int first = 0, end = 0; first < bank->value_count; first = end) {
        int rows = 1;
        for (int used = 0; end < bank->value_count; end++) {
            const Offset size = shape_size(bank_shape(out->scope, bank, end));
            used += 2 * size.columns + 3;
            if (used > room && end > first)
                break;
            rows = max_int(rows, size.rows);
        }
        text_add(out, first > 0 ? "\n" : "");
        for (int row = 0; row < rows; row++) {
            for (int entry = first; entry < end; entry++)
                write_shape_row(out, bank_shape(out->scope, bank, entry), row, style);
            end_line(out);
        }
    }
}

void draw_terminal(Text *out, const Picture *picture, const Style *style) {
    const Layout layout = lay_out(out->scope, picture, style);
    const int room = style->columns ? style->columns : SCREEN_COLUMNS;
    const int abreast = 2 * count_columns(&layout) + GUTTER <= room ? layout.count : 1;
    write_words(out, picture->title, "\033[1m", style);
    for (int first = 0; first < layout.count; first += abreast)
        write_side_by_side(out, &layout, first, abreast);
    FOR_EACH (const Clue *, bank, picture->clues.banks)
        write_bank(out, picture, *bank, room, style);
    FOR_EACH (const char *, sentence, picture->legend)
        write_words(out, *sentence, "", style);
    write_words(out, picture->caption, "\033[2m", style);
}
