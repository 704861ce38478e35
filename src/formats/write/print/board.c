/* What lies under the contents of a printed grid: floors, rules, walls and lines; cages,
 * thermometers and arrows. */
#include "formats/write/print/plate.h"

#include <math.h>

int floor_of(const Scene *scene, int cell) {
    const Picture *picture = scene->picture;
    const CellView *view = &scene->view.cells[cell];
    if (view->is_hole)
        return picture->model->clue_kinds.count > 0 && !has_figure(picture, FIGURE_FILLED)
                   ? scene->inks->given
                   : scene->inks->hole;
    if (view->figure == FIGURE_FILLED)
        return scene->inks->shade[picture->has_zones][view->is_given];
    if (view->is_shaded)
        return scene->inks->rule;
    return view->tint ? view->tint->rgb : WHITE;
}

/* A rectangle for each run of cells of one colour. The rules hide the joints. */
static void draw_floors(const Scene *scene) {
    const Model *model = scene->picture->model;
    for (int cell = 0, end; cell < model->cell_count; cell = end) {
        const int colour = floor_of(scene, cell);
        for (end = cell + 1; end % model->width != 0 && floor_of(scene, end) == colour;)
            end++;
        if (colour == WHITE)
            continue;
        path_rectangle(scene->drawing, moved(centre_of_cell(scene, cell), -HALF_CELL, -HALF_CELL),
                       (end - cell) * CELL, CELL);
        paint_path(scene->drawing, fill_with(colour));
    }
}

static void path_between(const Scene *scene, Spot from, Spot to) {
    path_segment(scene->drawing, point_of_spot(scene, from), point_of_spot(scene, to));
}

static void draw_diagonals(const Scene *scene) {
    const int far = 2 * scene->picture->model->width;
    for (int rises = 0; rises < 2; rises++)
        if (scene->picture->has_diagonals[rises])
            path_between(scene, (Spot){rises * far, 0}, (Spot){!rises * far, far});
    paint_path(scene->drawing, stroke_with(scene->inks->line, 3, CAP_ROUND));
}

static void draw_corner_dots(const Scene *scene) {
    const Picture *picture = scene->picture;
    for (int index = 0; index < count_spots(picture->model); index++) {
        const Spot spot = spot_at(picture->model, index);
        if (is_corner(spot) && touches_cell(picture, spot))
            path_circle(scene->drawing, point_of_spot(scene, spot), 3);
    }
    paint_path(scene->drawing, fill_with(scene->inks->given));
}

/* Where a player draws along the sides of cells, dots stand in for the rules. Where clues are
 * counted along bare lines, every fifth rule is stronger. */
static void draw_rules(const Scene *scene) {
    const Picture *picture = scene->picture;
    const Model *model = picture->model;
    draw_diagonals(scene);
    if (picture->has_lines_around)
        draw_corner_dots(scene);
    if (picture->has_lines_around && !picture->has_symbols && !picture->tints)
        return;
    const bool has_fives = !picture->has_zones && (picture->margins[DIRECTION_UP].has_lists ||
                                                   picture->margins[DIRECTION_LEFT].has_lists);
    for (int step = 2; step <= (has_fives ? 10 : 2); step += 8) {
        for (int y = step; y < 2 * model->height; y += step)
            path_between(scene, (Spot){y, 0}, (Spot){y, 2 * model->width});
        for (int x = step; x < 2 * model->width; x += step)
            path_between(scene, (Spot){0, x}, (Spot){2 * model->height, x});
        paint_path(scene->drawing, step == 2 ? stroke_with(scene->inks->rule, 1, CAP_SQUARE)
                                             : stroke_with(scene->inks->faint, 2, CAP_SQUARE));
    }
}

/* A side that is joined to the opposite one is dashed. Walls give way to lines along them. */
static void draw_walls(const Scene *scene) {
    const Model *model = scene->picture->model;
    const bool is_faint = scene->picture->has_lines_around;
    for (int dashed = 0; dashed < 2; dashed++) {
        for (int index = 0; index < count_spots(model); index++) {
            const Spot gap = spot_at(model, index);
            if (scene->view.spots[index].is_wall && scene->view.spots[index].is_seam == dashed)
                path_between(scene, end_of_gap(gap, false, 0), end_of_gap(gap, false, 1));
        }
        Paint paint = stroke_with(is_faint ? scene->inks->faint : scene->inks->given,
                                  is_faint ? 2 : 3, CAP_SQUARE);
        paint.dash = dashed ? CELL / 8.0 : 0;
        paint_path(scene->drawing, paint);
    }
}

/* A diagonal has its cross off its middle, where the other diagonal's would be too. */
static void path_of_cross(const Scene *scene, const LineView *line) {
    Point centre = point_of_spot(scene, line->middle);
    if (!is_gap(line->middle))
        centre = moved(centre, 11 * (line->ends[0].x - line->middle.x),
                       11 * (line->ends[0].y - line->middle.y));
    for (int rise = -4; rise <= 4; rise += 8)
        path_segment(scene->drawing, moved(centre, -4, rise), moved(centre, 4, -rise));
}

/* Several run side by side. */
static void path_of_line(const Scene *scene, const LineView *line) {
    const Point from = point_of_spot(scene, line->ends[0]),
                to = point_of_spot(scene, line->ends[1]);
    const double spacing = fmin(9, 28.0 / line->count) / hypot(to.x - from.x, to.y - from.y);
    for (int i = 0; i < line->count; i++) {
        const double shift = spacing * (i - (line->count - 1) / 2.0);
        const Point aside = {shift * (to.y - from.y), shift * (from.x - to.x)};
        path_segment(scene->drawing, moved(from, aside.x, aside.y), moved(to, aside.x, aside.y));
    }
}

static void add_line(const Scene *scene, const LineView *line, LineState state, Ink ink) {
    if (line->state == state && line->ink == ink)
        (state == LINE_CROSSED_OUT ? path_of_cross : path_of_line)(scene, line);
}

static void draw_lines_in(const Scene *scene, Ink ink, int colour) {
    const Model *model = scene->picture->model;
    const int most = model->geometry.most_lines;
    const double width = most > 3 ? 1.5 : most > 1 || scene->view.slants.count > 0 ? 3.5 : 5;
    for (LineState state = LINE_UNDECIDED; state > LINE_UNSEEN; state--) {
        for (int index = 0; index < count_spots(model); index++) {
            add_line(scene, &scene->view.spots[index].line, state, ink);
            add_line(scene, &scene->view.spots[index].border, state, ink);
        }
        FOR_EACH (const LineView, slant, scene->view.slants)
            add_line(scene, slant, state, ink);
        Paint paint = stroke_with(colour,
                                  state != LINE_DRAWN          ? 2
                                  : model->geometry.has_pieces ? 4
                                                               : width,
                                  CAP_ROUND);
        paint.dash = state == LINE_UNDECIDED ? 4 : 0;
        paint_path(scene->drawing, paint);
    }
}

static void draw_marks(const Scene *scene) {
    const int reach = HALF_CELL - 4;
    for (int cell = 0; cell < scene->picture->model->cell_count; cell++)
        if (scene->view.cells[cell].is_marked)
            path_rectangle(scene->drawing, moved(centre_of_cell(scene, cell), -reach, -reach),
                           2 * reach, 2 * reach);
    paint_path(scene->drawing, stroke_with(scene->inks->mark, 2.5, CAP_ROUND));
}

enum { ARROW_CIRCLE = 19, ARROW_HEAD = 9, BULB = 18 };

static bool is_in_cage(const Model *model, const int *cages, int cage, Spot spot) {
    const int cell = cell_of_spot(model, spot);
    return cell != NO_SITE && cages[cell] == cage;
}

/* One side of a cell, `inset` inside it. Each end stops short at an outer corner of the cage, and
 * runs on at an inner one. */
static void path_of_cage_side(const Scene *scene, const int *cages, int cell, Offset out,
                              double inset) {
    const Model *model = scene->picture->model;
    const Spot spot = spot_of_cell(model, cell);
    const Spot beyond = {spot.y + 2 * out.rows, spot.x + 2 * out.columns};
    if (is_in_cage(model, cages, cages[cell], beyond))
        return;
    const Point middle = moved(point_of_spot(scene, spot), out.columns * (HALF_CELL - inset),
                               out.rows * (HALF_CELL - inset));
    for (int sign = -1; sign <= 1; sign += 2) {
        const int down = sign * out.columns, right = sign * out.rows;
        const bool goes_on =
            is_in_cage(model, cages, cages[cell], (Spot){spot.y + 2 * down, spot.x + 2 * right});
        const bool turns = is_in_cage(model, cages, cages[cell],
                                      (Spot){beyond.y + 2 * down, beyond.x + 2 * right});
        const double reach = HALF_CELL + (!goes_on ? -inset : turns ? inset : 0);
        (sign < 0 ? path_move : path_line)(scene->drawing,
                                           moved(middle, right * reach, down * reach));
    }
}

static void draw_cages(const Scene *scene) {
    for (int layer = 0; layer < CAGE_LAYERS; layer++) {
        const int *cages = scene->picture->clues.cages[layer];
        for (int cell = 0; cages && cell < scene->picture->model->cell_count; cell++)
            for (int side = 0; side < DIRECTIONS && cages[cell] != NO_CAGE; side++)
                path_of_cage_side(scene, cages, cell, direction_offset((Direction)side),
                                  4.5 + 3 * layer);
        Paint paint = stroke_with(scene->inks->given, 1, CAP_SQUARE);
        paint.dash = 3;
        paint_path(scene->drawing, paint);
    }
}

/* The point that lies `distance` from one towards the other. */
static Point towards(Point from, Point to, double distance) {
    const double share = distance / hypot(to.x - from.x, to.y - from.y);
    return moved(from, share * (to.x - from.x), share * (to.y - from.y));
}

static void path_through(const Scene *scene, Point start, Ints cells) {
    path_move(scene->drawing, start);
    for (int i = cells.count > 1; i < cells.count; i++)
        path_line(scene->drawing, centre_of_cell(scene, cells.items[i]));
}

static void draw_arrow(const Scene *scene, Ints cells, int colour) {
    const Point start = centre_of_cell(scene, cells.items[0]);
    path_circle(scene->drawing, start, ARROW_CIRCLE);
    if (cells.count > 1) {
        const Point tip = centre_of_cell(scene, cells.items[cells.count - 1]);
        const Point back =
            towards(tip, centre_of_cell(scene, cells.items[cells.count - 2]), ARROW_HEAD);
        const Point barb = {back.y - tip.y, tip.x - back.x};
        path_through(scene, towards(start, centre_of_cell(scene, cells.items[1]), ARROW_CIRCLE),
                     cells);
        path_segment(scene->drawing, moved(back, barb.x, barb.y), tip);
        path_line(scene->drawing, moved(back, -barb.x, -barb.y));
    }
    paint_path(scene->drawing, stroke_with(colour, 2.5, CAP_ROUND));
}

static void draw_path(const Scene *scene, const Clue *clue, ClueStyle style) {
    const Point start = centre_of_cell(scene, clue->cells.items[0]);
    const Lettering *lettering = lettering_of(scene->picture, clue);
    const int colour = lettering->has_colour     ? lettering->light.rgb
                       : style == DRAWN_AS_ARROW ? scene->inks->rule
                       : style == DRAWN_AS_LINE  ? scene->inks->line
                                                 : scene->inks->path;
    if (style == DRAWN_AS_ARROW) {
        draw_arrow(scene, clue->cells, colour);
        return;
    }
    path_through(scene, start, clue->cells);
    if (style == DRAWN_AS_LINE) {
        paint_path(scene->drawing, stroke_with(colour, 8, CAP_ROUND));
        return;
    }
    paint_path(scene->drawing, stroke_with(colour, 15, CAP_ROUND));
    path_circle(scene->drawing, start, BULB);
    paint_path(scene->drawing, fill_with(colour));
}

/* The widest first, so that none hides another. */
static void draw_paths(const Scene *scene) {
    static const ClueStyle order[] = {DRAWN_AS_THERMOMETER, DRAWN_AS_LINE, DRAWN_AS_ARROW};
    for (int i = 0; i < COUNT_OF(order); i++)
        FOR_EACH (const Clue *, clue, scene->picture->clues.paths)
            if (scene->picture->model->clue_kinds.items[(*clue)->kind].style == order[i])
                draw_path(scene, *clue, order[i]);
}

void draw_underlay(const Scene *scene) {
    draw_floors(scene);
    draw_paths(scene);
    draw_rules(scene);
    draw_cages(scene);
    draw_walls(scene);
    draw_marks(scene);
    draw_lines_in(scene, INK_FOUND, scene->inks->found);
    draw_lines_in(scene, INK_GIVEN, scene->inks->given);
    draw_lines_in(scene, INK_MARK, scene->inks->mark);
}
