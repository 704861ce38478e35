/* Figures in print. They are drawn, not written, so that they need no font. */
#include "formats/write/print/scene.h"

#include <math.h>

typedef struct {
    Drawing *drawing;
    Point centre;
    double size;
} Pen;

static Point at(Pen pen, double x, double y) {
    return moved(pen.centre, pen.size * x, pen.size * y);
}

/* Clockwise from the top. */
static Point at_angle(Pen pen, double turns, double radius) {
    const double angle = turns * 2 * acos(-1);
    return at(pen, radius * sin(angle), -radius * cos(angle));
}

static void disc(Pen pen, double x, double y, double radius) {
    path_circle(pen.drawing, at(pen, x, y), pen.size * radius);
}

static void star(Pen pen, int points, double outer, double inner) {
    for (int i = 0; i < 2 * points; i++)
        (i ? path_line : path_move)(pen.drawing,
                                    at_angle(pen, i / (2.0 * points), i % 2 ? inner : outer));
    path_close(pen.drawing);
}

static void triangle(Pen pen, double top, double bottom, double half_width) {
    path_segment(pen.drawing, at(pen, 0, top), at(pen, half_width, bottom));
    path_line(pen.drawing, at(pen, -half_width, bottom));
    path_close(pen.drawing);
}

static void paint_outlined(Pen pen, int fill, int outline) {
    paint_path(pen.drawing, (Paint){.fill = fill,
                                    .stroke = outline,
                                    .width = fmax(1.5, 2 * pen.size),
                                    .cap = CAP_ROUND});
}

static void draw_rayed_disc(Pen pen, double radius, int fill, int ink) {
    for (int ray = 0; ray < 8; ray++)
        path_segment(pen.drawing, at_angle(pen, ray / 8.0, 12), at_angle(pen, ray / 8.0, 16));
    disc(pen, 0, 0, radius);
    paint_outlined(pen, fill, ink);
}

static void draw_moon(Pen pen, int ink) {
    path_move(pen.drawing, at(pen, 2, -14));
    path_curve(pen.drawing, at(pen, -9, -15), at(pen, -16, -5), at(pen, -13, 4));
    path_curve(pen.drawing, at(pen, -9, 16), at(pen, 8, 18), at(pen, 13, 6));
    path_curve(pen.drawing, at(pen, 1, 10), at(pen, -8, -4), at(pen, 2, -14));
    path_close(pen.drawing);
    paint_path(pen.drawing, fill_with(ink));
}

static void draw_bulb(Pen pen, int light, int ink) {
    path_move(pen.drawing, at(pen, -5, 8));
    path_curve(pen.drawing, at(pen, -5, 2), at(pen, -11, 1), at(pen, -11, -6));
    path_curve(pen.drawing, at(pen, -11, -20), at(pen, 11, -20), at(pen, 11, -6));
    path_curve(pen.drawing, at(pen, 11, 1), at(pen, 5, 2), at(pen, 5, 8));
    path_close(pen.drawing);
    path_segment(pen.drawing, at(pen, -5, 12), at(pen, 5, 12));
    path_segment(pen.drawing, at(pen, -3, 16), at(pen, 3, 16));
    paint_outlined(pen, light, ink);
}

static void draw_crown(Pen pen, int ink) {
    static const Point outline[] = {{-11, 7}, {-14, -8}, {-6, -1}, {0, -12},
                                    {6, -1},  {14, -8},  {11, 7}};
    for (int i = 0; i < COUNT_OF(outline); i++)
        (i ? path_line : path_move)(pen.drawing, at(pen, outline[i].x, outline[i].y));
    path_close(pen.drawing);
    path_rectangle(pen.drawing, at(pen, -11, 9), pen.size * 22, pen.size * 3.5);
    for (int i = 1; i < COUNT_OF(outline); i += 2)
        disc(pen, outline[i].x, outline[i].y - 1.5, 2.2);
    paint_path(pen.drawing, fill_with(ink));
}

static void draw_tent(Pen pen, int ink) {
    triangle(pen, -14, 13, 15);
    paint_outlined(pen, ink, ink);
    triangle(pen, -1, 13, 5);
    paint_path(pen.drawing, fill_with(WHITE));
}

static void draw_tree(Pen pen, int leaf, int ink) {
    path_segment(pen.drawing, at(pen, 0, 0), at(pen, 0, 15));
    paint_path(pen.drawing, stroke_with(ink, 4 * pen.size, CAP_SQUARE));
    disc(pen, 0, -9, 9);
    disc(pen, -8, 1, 8);
    disc(pen, 8, 1, 8);
    disc(pen, 0, 0, 7);
    paint_path(pen.drawing, fill_with(leaf));
}

/* A line shows through a white one. On a dark floor, where the ink is white, it is the black one
 * that is hollow. */
static void draw_stone(const Scene *scene, Pen pen, bool is_black, int ink) {
    const bool is_clear = scene->picture->has_lines_through;
    const int black = ink == WHITE ? scene->inks->given : ink;
    disc(pen, 0, 0, 16);
    paint_outlined(pen, is_black ? black : is_clear && ink != WHITE ? NO_FILL : WHITE, ink);
}

void draw_figure(const Scene *scene, Figure figure, Point centre, double size, int ink) {
    const Pen pen = {scene->drawing, centre, size};
    switch (figure) {
    case FIGURE_BLANK:
        disc(pen, 0, 0, 3);
        paint_path(pen.drawing, fill_with(ink));
        break;
    case FIGURE_STAR:
        star((Pen){pen.drawing, at(pen, 0, 1), size}, 5, 16, 6.8);
        paint_path(pen.drawing, fill_with(ink));
        break;
    case FIGURE_CROWN:
        draw_crown(pen, ink);
        break;
    case FIGURE_DIAMOND:
        star(pen, 2, 13, 11);
        paint_path(pen.drawing, fill_with(ink));
        break;
    case FIGURE_WHITE_STONE:
    case FIGURE_BLACK_STONE:
        draw_stone(scene, pen, figure == FIGURE_BLACK_STONE, ink);
        break;
    case FIGURE_SUN:
        draw_rayed_disc(pen, 8.5, scene->inks->light, ink);
        break;
    case FIGURE_MINE:
        draw_rayed_disc(pen, 11, ink, ink);
        break;
    case FIGURE_MOON:
        draw_moon(pen, ink);
        break;
    case FIGURE_BULB:
        draw_bulb(pen, scene->inks->light, ink);
        break;
    case FIGURE_TENT:
        draw_tent(pen, ink);
        break;
    case FIGURE_TREE:
        draw_tree(pen, scene->inks->leaf, ink);
        break;
    case FIGURE_NONE:
    case FIGURE_FILLED:
    case FIGURE_COUNT:
        break;
    }
}
