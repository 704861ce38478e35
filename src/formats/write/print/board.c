/* The floors, rules and walls of a printed grid, and its lines. */
#include "formats/write/print/scene.h"

int floor_of(const Scene *scene, int cell) {
    const Picture *picture = scene->picture;
    const int symbol = scene->grid[cell];
    if (picture->givens[cell] == HOLE)
        return picture->model->clue_kinds.count > 0 && !has_figure(picture, FIGURE_FILLED)
                   ? scene->inks->given
                   : scene->inks->hole;
    if (figure_in_cell(picture, symbol) == FIGURE_FILLED)
        return scene->inks->shade[picture->has_zones][picture->givens[cell] >= 0];
    return picture->tints ? picture->tints[picture->zones[cell]].rgb : WHITE;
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

static void draw_diagonals(const Scene *scene) {
    const int far = 2 * scene->picture->model->width;
    for (int rises = 0; rises < 2; rises++)
        if (scene->picture->has_diagonals[rises])
            path_segment(scene->drawing, point_of_spot(scene, (Spot){rises * far, 0}),
                         point_of_spot(scene, (Spot){!rises * far, far}));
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
    if (model->geometry.edges == EDGES_AROUND_CELLS)
        draw_corner_dots(scene);
    if (model->geometry.edges == EDGES_AROUND_CELLS && model->symbols.left_out && !picture->tints)
        return;
    const bool has_fives = !picture->has_zones && (picture->margins[DIRECTION_UP].has_lists ||
                                                   picture->margins[DIRECTION_LEFT].has_lists);
    for (int step = 2; step <= (has_fives ? 10 : 2); step += 8) {
        for (int y = step; y < 2 * model->height; y += step)
            path_segment(scene->drawing, point_of_spot(scene, (Spot){y, 0}),
                         point_of_spot(scene, (Spot){y, 2 * model->width}));
        for (int x = step; x < 2 * model->width; x += step)
            path_segment(scene->drawing, point_of_spot(scene, (Spot){0, x}),
                         point_of_spot(scene, (Spot){2 * model->height, x}));
        paint_path(scene->drawing, step == 2 ? stroke_with(scene->inks->rule, 1, CAP_SQUARE)
                                             : stroke_with(scene->inks->faint, 2, CAP_SQUARE));
    }
}

static void path_along_gap(const Scene *scene, Spot gap) {
    const bool is_upright = gap.y % 2;
    path_segment(
        scene->drawing,
        point_of_spot(scene, spot_beside(gap, is_upright ? DIRECTION_UP : DIRECTION_LEFT)),
        point_of_spot(scene, spot_beside(gap, is_upright ? DIRECTION_DOWN : DIRECTION_RIGHT)));
}

/* A side that is joined to the opposite one is dashed. Walls give way to lines along them. */
void draw_walls(const Scene *scene) {
    const Picture *picture = scene->picture;
    const Model *model = picture->model;
    const bool is_faint = model->geometry.edges == EDGES_AROUND_CELLS;
    if (is_faint && !picture->has_zones)
        return;
    for (int dashed = 0; dashed < 2; dashed++) {
        for (int index = 0; index < count_spots(model); index++) {
            const Spot gap = spot_at(model, index);
            if (is_gap(gap) && (is_rim(model, gap) || parts_zones(picture, gap)) &&
                is_seam(model, gap) == dashed)
                path_along_gap(scene, gap);
        }
        Paint paint = stroke_with(is_faint ? scene->inks->faint : scene->inks->given,
                                  is_faint ? 2 : 3, CAP_SQUARE);
        paint.dash = dashed ? CELL / 8.0 : 0;
        paint_path(scene->drawing, paint);
    }
}

/* Across a seam it ends at the rim. */
static void path_of_edge(const Scene *scene, Spot gap) {
    const Model *model = scene->picture->model;
    if (model->geometry.edges == EDGES_AROUND_CELLS) {
        path_along_gap(scene, gap);
        return;
    }
    const Pair cells = cells_of_gap(model, gap);
    const Point middle = point_of_spot(scene, gap);
    path_segment(scene->drawing,
                 cells.first == NO_SITE ? middle : centre_of_cell(scene, cells.first),
                 cells.second == NO_SITE ? middle : centre_of_cell(scene, cells.second));
}

static void path_of_cross(const Scene *scene, Spot gap) {
    const Point centre = point_of_spot(scene, gap);
    for (int rise = -4; rise <= 4; rise += 8)
        path_segment(scene->drawing, moved(centre, -4, rise), moved(centre, 4, -rise));
}

/* The edges with this content, in this ink. */
static void draw_edges(const Scene *scene, int content, int ink) {
    const Picture *picture = scene->picture;
    for (int index = 0; index < count_spots(picture->model); index++) {
        const Spot gap = spot_at(picture->model, index);
        const int edge = is_gap(gap) ? edge_of_gap(picture->model, gap) : NO_SITE;
        if (edge == NO_SITE || scene->grid[edge] != content ||
            ink != (picture->marked[edge] ? scene->inks->mark : ink_of_site(scene, edge)))
            continue;
        if (content == 1 || (content == UNDECIDED && picture->marked[edge]))
            path_of_edge(scene, gap);
        else if (content == 0 && (!scene->is_full || picture->marked[edge]))
            path_of_cross(scene, gap);
    }
    Paint paint = stroke_with(ink, content == 1 ? 5 : 2, CAP_ROUND);
    paint.dash = content == UNDECIDED ? 4 : 0;
    paint_path(scene->drawing, paint);
}

void draw_lines(const Scene *scene) {
    const int inks[] = {scene->inks->found, scene->inks->given, scene->inks->mark};
    for (int i = 0; i < COUNT_OF(inks) && scene->picture->model->geometry.edges; i++)
        for (int content = UNDECIDED; content <= 1; content++)
            draw_edges(scene, content, inks[i]);
}

void draw_marks(const Scene *scene) {
    const int reach = HALF_CELL - 4;
    for (int cell = 0; cell < scene->picture->model->cell_count; cell++)
        if (scene->picture->marked[cell])
            path_rectangle(scene->drawing, moved(centre_of_cell(scene, cell), -reach, -reach),
                           2 * reach, 2 * reach);
    paint_path(scene->drawing, stroke_with(scene->inks->mark, 2.5, CAP_ROUND));
}
