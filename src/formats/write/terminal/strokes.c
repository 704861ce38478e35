/* Walls and lines as box-drawing characters, or as ASCII. */
#include "formats/write/terminal/terminal.h"

/* In ASCII a line takes the characters of walls, unless there are walls to be taken for it. */
const char *stroke_glyph(const Screen *screen, Stroke stroke, bool is_upright) {
    static const char *const glyphs[2][STROKE_TWIN + 1][2] = {
        {{" ", " "}, {"─", "│"}, {"━", "┃"}, {"╌", "╎"}, {"╍", "╏"}, {"═", "║"}, {"═", "║"}},
        {{" ", " "}, {"-", "|"}, {"=", "#"}, {".", ":"}, {".", ":"}, {"*", "*"}, {"=", "H"}},
    };
    const bool ascii = screen->style->ascii;
    if (ascii && stroke == STROKE_HEAVY && !screen->picture->has_zones &&
        !screen->picture->model->puzzle->walls.right)
        stroke = STROKE_LIGHT;
    return glyphs[ascii][stroke][is_upright];
}

static int weight_of(Stroke stroke) {
    return stroke == STROKE_NONE                                     ? 0
           : stroke == STROKE_LIGHT || stroke == STROKE_LIGHT_DASHED ? 1
                                                                     : 2;
}

static const char *junction_glyph(const Screen *screen, const Stroke *arms) {
    /* By the weights of the arms: up and down choose the row, left and right the column. */
    static const char *const junctions[9][9] = {
        {" ", "╶", "╺", "╴", "─", "╼", "╸", "╾", "━"},
        {"╷", "┌", "┍", "┐", "┬", "┮", "┑", "┭", "┯"},
        {"╻", "┎", "┏", "┒", "┰", "┲", "┓", "┱", "┳"},
        {"╵", "└", "┕", "┘", "┴", "┶", "┙", "┵", "┷"},
        {"│", "├", "┝", "┤", "┼", "┾", "┥", "┽", "┿"},
        {"╽", "┟", "┢", "┧", "╁", "╆", "┪", "╅", "╈"},
        {"╹", "┖", "┗", "┚", "┸", "┺", "┛", "┹", "┻"},
        {"╿", "┞", "┡", "┦", "╀", "╄", "┩", "╃", "╇"},
        {"┃", "┠", "┣", "┨", "╂", "╊", "┫", "╉", "╋"},
    };
    const Stroke up = arms[DIRECTION_UP], down = arms[DIRECTION_DOWN];
    const Stroke left = arms[DIRECTION_LEFT], right = arms[DIRECTION_RIGHT];
    if (up == down && !left && !right)
        return stroke_glyph(screen, up, true);
    if (left == right && !up && !down)
        return stroke_glyph(screen, left, false);
    if (screen->style->ascii)
        return "+";
    return junctions[3 * weight_of(up) + weight_of(down)][3 * weight_of(left) + weight_of(right)];
}

/* Where lines may be double, that stroke cannot also be a mark. */
Stroke line_stroke(const Screen *screen, const LineView *line) {
    if (line->state != LINE_DRAWN)
        return STROKE_NONE;
    if (screen->picture->model->geometry.most_lines > 1)
        return line->count > 1 ? STROKE_TWIN : STROKE_HEAVY;
    return line->ink == INK_MARK ? STROKE_DOUBLE : STROKE_HEAVY;
}

const LineView *line_towards(const SpotView *view, bool corners) {
    if (view->line.state == LINE_DRAWN && is_corner(view->line.ends[0]) == corners)
        return &view->line;
    return corners && view->border.state == LINE_DRAWN ? &view->border : NULL;
}

Tile junction_tile(const Screen *screen, Spot spot, const Stroke *walls) {
    Stroke arms[DIRECTIONS];
    Ink ink = INK_NONE;
    for (int way = 0; way < DIRECTIONS; way++) {
        const Spot gap = spot_beside(spot, way);
        const LineView *line = is_on_lattice(screen->picture->model, gap)
                                   ? line_towards(view_at(screen, gap), is_corner(spot))
                                   : NULL;
        arms[way] = line ? line_stroke(screen, line) : walls[way];
        ink = line ? line->ink : ink;
    }
    return (Tile){.text = junction_glyph(screen, arms),
                  .left = stroke_glyph(screen, arms[DIRECTION_LEFT], false),
                  .right = stroke_glyph(screen, arms[DIRECTION_RIGHT], false),
                  .ink = ink};
}
