/* Cages, thermometers, arrows and plain lines in print. */
#include "formats/write/print/scene.h"

#include <math.h>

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

void draw_cages(const Scene *scene) {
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

static void draw_arrow(const Scene *scene, Ints cells) {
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
    paint_path(scene->drawing, stroke_with(scene->inks->rule, 2.5, CAP_ROUND));
}

static void draw_path(const Scene *scene, const Clue *clue, ClueStyle style) {
    const Point start = centre_of_cell(scene, clue->cells.items[0]);
    if (style == DRAWN_AS_ARROW) {
        draw_arrow(scene, clue->cells);
        return;
    }
    path_through(scene, start, clue->cells);
    if (style == DRAWN_AS_LINE) {
        paint_path(scene->drawing, stroke_with(scene->inks->line, 8, CAP_ROUND));
        return;
    }
    paint_path(scene->drawing, stroke_with(scene->inks->path, 15, CAP_ROUND));
    path_circle(scene->drawing, start, BULB);
    paint_path(scene->drawing, fill_with(scene->inks->path));
}

/* The widest first, so that none hides another. */
void draw_paths(const Scene *scene) {
    static const ClueStyle order[] = {DRAWN_AS_THERMOMETER, DRAWN_AS_LINE, DRAWN_AS_ARROW};
    for (int i = 0; i < COUNT_OF(order); i++)
        FOR_EACH (const Clue *, clue, scene->picture->clues.paths)
            if (scene->picture->model->clue_kinds.items[(*clue)->kind].style == order[i])
                draw_path(scene, *clue, order[i]);
}
