/* What a terminal shows at each spot: symbols, clues, walls, lines, signs and labels. */
#include "formats/write/terminal/terminal.h"

#include "base/unicode.h"

#include <string.h>

/* In ASCII any other figure would only trade its symbol's own letter for another. */
const char *symbol_glyph(const Picture *picture, Figure figure, const char *text) {
    const bool is_drawn = picture->medium == MEDIUM_ASCII
                              ? figure == FIGURE_BLANK || figure == FIGURE_FILLED
                              : figure != FIGURE_NONE;
    return is_drawn ? figure_glyph(figure, picture->medium) : text;
}

static bool has_diagonals(const Picture *picture) {
    return picture->model->geometry.edges == EDGES_ACROSS_CELLS;
}

/* Where a dot is a symbol, an undecided cell is empty; but an open grid needs something to show
 * where its cells are. */
static const char *undecided_glyph(const Picture *picture) {
    if (!picture->has_symbols && !picture->has_lines_through)
        return picture->has_lines_around || has_diagonals(picture)
                   ? " "
                   : figure_glyph(FIGURE_BLANK, picture->medium);
    if (!has_figure(picture, FIGURE_BLANK))
        return figure_glyph(FIGURE_BLANK, picture->medium);
    if (picture->model->puzzle->regions)
        return " ";
    return picture->medium == MEDIUM_ASCII ? "_" : "▫";
}

static const char **find_joints(const Picture *picture) {
    static const char *const glyphs[2][4] = {{"═", "║", "╲", "╱"}, {"~", "!", "\\", "/"}};
    const Model *model = picture->model;
    const char **joints = NEW_ARRAY(picture->scope, const char *, count_spots(model));
    FOR_EACH (const Clue *, clue, picture->clues.paths)
        for (int i = 1; i < (*clue)->cells.count; i++) {
            const int from = (*clue)->cells.items[i - 1];
            const Spot start = spot_of_cell(model, from);
            Spot spot;
            if (!spot_between(model, from, (*clue)->cells.items[i], &spot))
                continue;
            const int way = is_gap(spot) ? spot.x % 2 : 2 + (spot.y - start.y != spot.x - start.x);
            joints[spot_index(model, spot)] = glyphs[picture->medium == MEDIUM_ASCII][way];
        }
    return joints;
}

/* Candidates of one character each run together. */
static const char *note_alone(const Picture *picture, const char *note) {
    Text packed = text_new(picture->scope);
    for (Span rest = span_of(note); rest.length > 0;) {
        const Span word = span_cut_word(&rest);
        if (grapheme_length(word) < word.length)
            return note;
        text_add_span(&packed, word);
    }
    return packed.bytes;
}

/* A number is raised, so that it is not taken for a part of what it follows. */
static const char *with_note(const Picture *picture, const char *text, const char *note) {
    static const char *const raised[] = {"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
    if (!note)
        return text;
    if (picture->medium == MEDIUM_ASCII || note[strspn(note, "0123456789")])
        return format_string(picture->scope, "%s^%s", text, note_alone(picture, note));
    Text both = text_new(picture->scope);
    for (text_add(&both, text); *note; note++)
        text_add(&both, raised[*note - '0']);
    return both.bytes;
}

/* Those of one step, which cross a cell or a corner. A line outranks a mark on the other one. */
static Tile *find_slants(const Picture *picture, const View *view) {
    static const char *const glyphs[2][4] = {{"╲", "╱", "╳", "×"}, {"\\", "/", "X", "x"}};
    const char *const *own = glyphs[picture->medium == MEDIUM_ASCII];
    Tile *tiles = NEW_ARRAY(picture->scope, Tile, count_spots(picture->model));
    FOR_EACH (const LineView, line, view->slants) {
        const int down = line->ends[1].y - line->ends[0].y,
                  right = line->ends[1].x - line->ends[0].x;
        if (down != 2 || (right != 2 && right != -2))
            continue;
        Tile *tile = &tiles[spot_index(picture->model, line->middle)];
        const bool has_line = tile->text == own[0] || tile->text == own[1];
        if (line->state == LINE_DRAWN)
            tile->text = has_line ? own[2] : own[right < 0];
        else if (!has_line)
            tile->text = line->state == LINE_UNDECIDED ? "?" : own[3];
        tile->text = with_note(picture, tile->text, line->note);
        tile->ink = tile->ink == INK_MARK ? INK_MARK : line->ink;
    }
    return tiles;
}

Screen screen_of(const Picture *picture, const Style *style, const int *grid) {
    Screen screen = {.picture = picture,
                     .style = style,
                     .view = view_of(picture, grid),
                     .undecided = undecided_glyph(picture),
                     .joints = find_joints(picture)};
    screen.slants = find_slants(picture, &screen.view);
    for (int cell = 0; cell < picture->model->cell_count; cell++)
        screen.is_ruled |= is_split(picture, cell) && !picture->has_zones;
    return screen;
}

/* Of the floor at a spot, or null. */
static const Tint *tint_at(const Screen *screen, Spot spot) {
    static const Tint on_diagonal = {.xterm = 189};
    const Picture *picture = screen->picture;
    const int cell = cell_of_spot(picture->model, spot);
    if (zone_of(picture, cell) == HOLE)
        return NULL;
    const bool is_on_diagonal =
        (picture->has_diagonals[0] && spot.y == spot.x) ||
        (picture->has_diagonals[1] && spot.y + spot.x == 2 * picture->model->width);
    return is_on_diagonal && !is_corner(spot) ? &on_diagonal : screen->view.cells[cell].tint;
}

/* A split one is written as solvers type it: `17\23` has 17 down and 23 across. */
static Tile hole_tile(const Screen *screen, int cell, const char *clue) {
    const Picture *picture = screen->picture;
    const bool ascii = screen->style->ascii;
    const char *hatch = !ascii ? "░" : has_figure(picture, FIGURE_FILLED) ? "/" : "#";
    const char *down = picture->clues.down[cell], *across = picture->clues.across[cell];
    Tile tile = {.text = clue, .left = hatch, .right = hatch};
    if (is_split(picture, cell)) {
        const char *none = format_string(screen->picture->scope, "%s%s", hatch, hatch);
        tile.text = format_string(screen->picture->scope, "%2s\\%-2s%s", down ? down : none,
                                  across ? across : none, tile.text);
    } else if (*tile.text) {
        tile.padding = 2;
    }
    const bool is_marked = screen->view.cells[cell].is_marked;
    tile.frame = is_marked && !is_split(picture, cell) ? "[]" : NULL;
    tile.ink = is_marked ? INK_MARK : INK_NONE;
    return tile;
}

static Ink ink_of_cell(const CellView *view, bool shows_only_clue) {
    if (view->is_marked)
        return INK_MARK;
    if (view->is_given || shows_only_clue)
        return INK_GIVEN;
    return !view->text ? INK_PLAIN : view->figure == FIGURE_BLANK ? INK_FAINT : INK_FOUND;
}

static void add_lines(const Screen *screen, Spot spot, bool is_empty, Tile *tile) {
    const Tile junction = junction_tile(screen, spot, (Stroke[DIRECTIONS]){STROKE_NONE});
    if (junction.ink == INK_NONE)
        return;
    tile->left = junction.left;
    tile->right = junction.right;
    tile->text = is_empty ? junction.text : tile->text;
    tile->ink = tile->ink == INK_MARK ? INK_MARK : junction.ink;
}

/* What the further layers and the diagonals add to a cell. */
static void add_further(const Screen *screen, int cell, bool is_empty, Tile *tile) {
    const Picture *picture = screen->picture;
    const CellView *view = &screen->view.cells[cell];
    const Tile slant =
        screen->slants[spot_index(picture->model, spot_of_cell(picture->model, cell))];
    if (view->is_shaded && *tile->left == ' ') {
        tile->left = tile->right = screen->style->ascii ? ":" : "▒";
        tile->text = is_empty && !view->further ? tile->left : tile->text;
    }
    if (view->further)
        tile->text = is_empty && !picture->has_symbols
                         ? view->further
                         : format_string(picture->scope, "%s/%s", tile->text, view->further);
    if (!slant.text)
        return;
    tile->text = is_empty && !view->further
                     ? slant.text
                     : format_string(picture->scope, "%s%s", tile->text, slant.text);
    tile->ink = slant.ink;
}

static Tile cell_tile(const Screen *screen, int cell) {
    const CellView *view = &screen->view.cells[cell];
    const Spot spot = spot_of_cell(screen->picture->model, cell);
    const char *clue = inscription_text(screen->picture, inscription_at(screen->picture, spot));
    if (view->is_hole)
        return hole_tile(screen, cell, clue);
    const bool is_blank = !view->text || view->figure == FIGURE_BLANK;
    const char *glyph =
        view->text ? symbol_glyph(screen->picture, view->figure, view->text) : screen->undecided;
    const char *filler = view->figure == FIGURE_FILLED ? glyph : " ";
    Tile tile = {.text = !*clue ? glyph
                         : is_blank || view->figure == FIGURE_FILLED
                             ? clue
                             : format_string(screen->picture->scope, "%s%s", glyph, clue),
                 .left = filler,
                 .right = filler,
                 .padding = 2,
                 .ink = ink_of_cell(view, *clue && is_blank),
                 .tint = tint_at(screen, spot)};
    add_lines(screen, spot, is_blank && !*clue && !view->further, &tile);
    add_further(screen, cell, is_blank && !*clue, &tile);
    tile.text = view->note && !view->text && !*clue && !view->further
                    ? note_alone(screen->picture, view->note)
                    : with_note(screen->picture, tile.text, view->note);
    if (view->is_marked || (tile.ink == INK_MARK && has_diagonals(screen->picture)))
        tile.frame = "[]";
    else if (view->is_given && screen->view.has_found && !screen->style->color)
        tile.frame = "()";
    return tile;
}

/* Where there are cages too, the zones have heavy walls, which are dashed inside a cage. */
static Stroke wall_stroke(const Screen *screen, Spot gap) {
    const Picture *picture = screen->picture;
    if (!is_on_lattice(picture->model, gap))
        return STROKE_NONE;
    const Pair cells = cells_of_gap(picture->model, gap);
    const int *cages = picture->clues.cages[0];
    const int first = cages && cells.first != NO_SITE ? cages[cells.first] : NO_CAGE;
    const int second = cages && cells.second != NO_SITE ? cages[cells.second] : NO_CAGE;
    if (!screen->is_ruled && !view_at(screen, gap)->is_wall)
        return first != second ? STROKE_LIGHT : STROKE_NONE;
    const bool is_dashed = view_at(screen, gap)->is_seam || (first == second && first != NO_CAGE);
    const bool has_pieces = picture->model->geometry.has_pieces;
    const bool is_outline =
        zone_of(picture, cells.first) == HOLE || zone_of(picture, cells.second) == HOLE;
    if (has_pieces ? is_outline
                   : cages && picture->has_zones && !picture->has_lines_through &&
                         !picture->has_lines_around)
        return is_dashed ? STROKE_HEAVY_DASHED : STROKE_HEAVY;
    return is_dashed ? STROKE_LIGHT_DASHED : STROKE_LIGHT;
}

/* A line that crosses the gap; a cross where there is to be none; or a mark on an open edge. */
static void add_edge(const Screen *screen, Spot gap, const LineView *line, Tile *tile) {
    const bool is_upright = gap.y % 2;
    if (line->state == LINE_UNSEEN)
        return;
    if (line->state != LINE_DRAWN) {
        tile->text = line->state == LINE_UNDECIDED ? "?" : screen->style->ascii ? "x" : "×";
        tile->frame = line->ink == INK_MARK && !is_upright ? "[]" : NULL;
    } else if (!is_corner(line->ends[0])) {
        tile->text = stroke_glyph(screen, line_stroke(screen, line), !is_upright);
        if (is_upright)
            tile->left = tile->right = tile->text;
        if (line->count > 2 ||
            (line->ink == INK_MARK && line_stroke(screen, line) != STROKE_DOUBLE))
            tile->text = format_string(screen->picture->scope, "%d", line->count);
    }
    if (line->note && line->state == LINE_UNDECIDED)
        tile->text = note_alone(screen->picture, line->note);
    else if (line->note && is_upright && line->state == LINE_DRAWN)
        tile->text = format_string(screen->picture->scope, "%s%s", tile->left,
                                   with_note(screen->picture, tile->text, line->note));
    else if (line->note)
        tile->text = with_note(screen->picture, *tile->text ? tile->text : tile->left, line->note);
    tile->ink = line->ink;
}

static void add_clue(const Screen *screen, Spot spot, Tile *tile) {
    static const char *const pointers[2][DIRECTIONS] = {{"∧", "∨", "<", ">"}, {"^", "v", "<", ">"}};
    const Picture *picture = screen->picture;
    const Inscription sign = inscription_at(picture, spot);
    const char *joint = screen->joints[spot_index(picture->model, spot)];
    if (sign.text) {
        tile->text = sign.is_pointer ? pointers[screen->style->ascii][sign.direction]
                                     : inscription_text(picture, sign);
        tile->ink = tile->ink == INK_NONE ? INK_GIVEN : tile->ink;
    } else if (joint && tile->ink == INK_NONE) {
        tile->text = joint;
    }
}

static void add_label(const Picture *picture, int cell, Tile *tile) {
    const char *region = picture->region_labels[cell], *label = picture->clues.labels[cell];
    if (region)
        label = label ? format_string(picture->scope, "%s:%s", region, label) : region;
    if (label)
        *(*tile->text ? &tile->label : &tile->text) = label;
}

static Tile gap_tile(const Screen *screen, Spot gap) {
    const bool is_upright = gap.y % 2;
    const SpotView *view = view_at(screen, gap);
    const LineView *along = line_towards(view, true);
    const Stroke stroke = along ? line_stroke(screen, along) : wall_stroke(screen, gap);
    const char *glyph = stroke_glyph(screen, stroke, is_upright);
    Tile tile = {.text = is_upright ? glyph : "",
                 .left = is_upright ? " " : glyph,
                 .right = is_upright ? " " : glyph,
                 .tint = stroke ? NULL : tint_at(screen, gap)};
    add_edge(screen, gap, &view->border, &tile);
    add_edge(screen, gap, &view->line, &tile);
    add_clue(screen, gap, &tile);
    const int below = is_upright ? NO_SITE : cell_of_spot(screen->picture->model, gap);
    if (below != NO_SITE)
        add_label(screen->picture, below, &tile);
    return tile;
}

static Tile corner_tile(const Screen *screen, Spot corner) {
    const Picture *picture = screen->picture;
    Stroke walls[DIRECTIONS];
    for (int way = 0; way < DIRECTIONS; way++)
        walls[way] = wall_stroke(screen, spot_beside(corner, way));
    Tile tile = junction_tile(screen, corner, walls);
    const bool is_bare = is_blank_tile(&tile);
    tile.tint = is_bare ? tint_at(screen, corner) : NULL;
    if (is_bare && (picture->has_lines_around || has_diagonals(picture)) &&
        touches_cell(picture, corner))
        tile.text = screen->style->ascii ? "." : "·";
    const Tile slant = screen->slants[spot_index(picture->model, corner)];
    if (slant.text) {
        tile.text = slant.text;
        tile.ink = slant.ink;
    }
    add_clue(screen, corner, &tile);
    return tile;
}

Tile tile_at(const Screen *screen, Spot spot) {
    return is_corner(spot) ? corner_tile(screen, spot)
           : is_gap(spot)  ? gap_tile(screen, spot)
                           : cell_tile(screen, cell_of_spot(screen->picture->model, spot));
}
