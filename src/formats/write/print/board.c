/* The floors, rules and walls of a printed grid, and its lines. */
#include "formats/write/print/scene.h"

int floor_of(const Scene *scene, int cell) {
    const Picture *picture = scene->picture;
    const CellView *view = &scene->view.cells[cell];
    if (view->is_hole)
        return picture->model->clue_kinds.count > 0 && !has_figure(picture, FIGURE_FILLED)
                   ? scene->inks->given
                   : scene->inks->hole;
    if (view->figure == FIGURE_FILLED)
        return scene->inks->shade[picture->has_zones][view->is_given];
    return view->tint ? view->tint->rgb : WHITE;
}

/* A rectangle for each run of cells of one colour. The rules hide the joints. */
void draw_floors(const Scene *scene) {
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
void draw_rules(const Scene *scene) {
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
void draw_walls(const Scene *scene) {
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

static void path_of_cross(const Scene *scene, Spot gap) {
    const Point centre = point_of_spot(scene, gap);
    for (int rise = -4; rise <= 4; rise += 8)
        path_segment(scene->drawing, moved(centre, -4, rise), moved(centre, 4, -rise));
}

static void draw_lines_in(const Scene *scene, Ink ink, int colour) {
    const Model *model = scene->picture->model;
    for (LineState line = LINE_UNDECIDED; line > LINE_UNSEEN; line--) {
        for (int index = 0; index < count_spots(model); index++) {
            const SpotView *view = &scene->view.spots[index];
            if (view->line != line || view->ink != ink)
                continue;
            if (line == LINE_CROSSED_OUT)
                path_of_cross(scene, spot_at(model, index));
            else
                path_between(scene, view->ends[0], view->ends[1]);
        }
        Paint paint = stroke_with(colour, line == LINE_DRAWN ? 5 : 2, CAP_ROUND);
        paint.dash = line == LINE_UNDECIDED ? 4 : 0;
        paint_path(scene->drawing, paint);
    }
}

void draw_lines(const Scene *scene) {
    draw_lines_in(scene, INK_FOUND, scene->inks->found);
    draw_lines_in(scene, INK_GIVEN, scene->inks->given);
    draw_lines_in(scene, INK_MARK, scene->inks->mark);
}

void draw_marks(const Scene *scene) {
    const int reach = HALF_CELL - 4;
    for (int cell = 0; cell < scene->picture->model->cell_count; cell++)
        if (scene->view.cells[cell].is_marked)
            path_rectangle(scene->drawing, moved(centre_of_cell(scene, cell), -reach, -reach),
                           2 * reach, 2 * reach);
    paint_path(scene->drawing, stroke_with(scene->inks->mark, 2.5, CAP_ROUND));
}
