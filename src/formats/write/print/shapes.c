/* Figures in print. They are drawn, not written, so that they need no font. */
#include "formats/write/print/plate.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef enum { FILL_INK, FILL_WHITE, FILL_LIGHT, FILL_LEAF, FILL_BLACK, FILL_CLEAR } Fill;

/* An outline lies around the middle of a cell. M, L, C and Z are as in SVG. `O x y r` is a circle,
 * and `R from to` eight rays. */
typedef struct {
    const char *outline;
    Fill fill;
    bool has_rim;
} Shape;

enum { MOST_SHAPES = 2 };

/* From back to front. */
static const Shape shapes[FIGURE_COUNT][MOST_SHAPES] = {
    [FIGURE_BLANK] = {{"O 0 0 3", FILL_INK, false}},
    [FIGURE_STAR] = {{"M 0 -15 L 4 -4 L 15 -4 L 6 3 L 9 14 L 0 8 L -9 14 L -6 3 L -15 -4 L -4 -4 Z",
                      FILL_INK, false}},
    [FIGURE_CROWN] =
        {{"M -11 7 L -14 -8 L -6 -1 L 0 -12 L 6 -1 L 14 -8 L 11 7 Z O -14 -9 2 O 0 -13 2 O 14 -9 2",
          FILL_INK, false},
         {"M -11 9 L 11 9 L 11 13 L -11 13 Z", FILL_INK, false}},
    [FIGURE_WHITE_STONE] = {{"O 0 0 16", FILL_CLEAR, true}},
    [FIGURE_BLACK_STONE] = {{"O 0 0 16", FILL_BLACK, true}},
    [FIGURE_SUN] = {{"R 12 16 O 0 0 8", FILL_LIGHT, true}},
    [FIGURE_MOON] = {{"M 2 -14 C -9 -15 -16 -5 -13 4 C -9 16 8 18 13 6 C 1 10 -8 -4 2 -14 Z",
                      FILL_INK, false}},
    [FIGURE_BULB] = {{"M -5 8 C -5 2 -11 1 -11 -6 C -11 -20 11 -20 11 -6 C 11 1 5 2 5 8 Z",
                      FILL_LIGHT, true},
                     {"M -5 12 L 5 12 M -3 16 L 3 16", FILL_LIGHT, true}},
    [FIGURE_MINE] = {{"R 12 16 O 0 0 11", FILL_INK, true}},
    [FIGURE_TENT] = {{"M 0 -14 L 15 13 L -15 13 Z", FILL_INK, true},
                     {"M 0 -1 L 5 13 L -5 13 Z", FILL_WHITE, false}},
    [FIGURE_TREE] = {{"M -2 0 L 2 0 L 2 17 L -2 17 Z", FILL_INK, false},
                     {"O 0 -9 9 O -8 1 8 O 8 1 8 O 0 0 7", FILL_LEAF, false}},
    [FIGURE_DIAMOND] = {{"M 0 -13 L 11 0 L 0 13 L -11 0 Z", FILL_INK, false}},
    [FIGURE_WHITE_SQUARE] = {{"M -13 -13 L 13 -13 L 13 13 L -13 13 Z", FILL_CLEAR, true}},
    [FIGURE_BLACK_SQUARE] = {{"M -15 -15 L 15 -15 L 15 15 L -15 15 Z", FILL_BLACK, true}},
    [FIGURE_WHITE_TRIANGLE] = {{"M 0 -15 L 16 13 L -16 13 Z", FILL_CLEAR, true}},
    [FIGURE_BLACK_TRIANGLE] = {{"M 0 -17 L 18 14 L -18 14 Z", FILL_BLACK, true}},
    [FIGURE_BLACK_WEDGE] = {{"M 0 17 L 18 -14 L -18 -14 Z", FILL_BLACK, true}},
    [FIGURE_UPPER_LEFT] = {{"M -24 24 L -24 -24 L 24 -24 Z", FILL_INK, false}},
    [FIGURE_UPPER_RIGHT] = {{"M -24 -24 L 24 -24 L 24 24 Z", FILL_INK, false}},
    [FIGURE_LOWER_RIGHT] = {{"M 24 -24 L 24 24 L -24 24 Z", FILL_INK, false}},
    [FIGURE_LOWER_LEFT] = {{"M 24 24 L -24 24 L -24 -24 Z", FILL_INK, false}},
};

static void path_of_rays(Drawing *drawing, Point centre, double from, double to) {
    for (int ray = 0; ray < 8; ray++) {
        const double right = sin(ray * acos(-1) / 4), down = cos(ray * acos(-1) / 4);
        path_segment(drawing, moved(centre, from * right, from * down),
                     moved(centre, to * right, to * down));
    }
}

static void path_of_outline(Drawing *drawing, const char *outline, Point centre, double size) {
    for (char *rest = strpbrk(outline, "MLCZOR"); rest; rest = strpbrk(rest, "MLCZOR")) {
        const char command = *rest++;
        double numbers[6]; /* those that a command lacks are read as 0 */
        for (int i = 0; i < COUNT_OF(numbers); i++)
            numbers[i] = size * (double)strtol(rest, &rest, 10);
        const Point first = moved(centre, numbers[0], numbers[1]);
        if (command == 'C')
            path_curve(drawing, first, moved(centre, numbers[2], numbers[3]),
                       moved(centre, numbers[4], numbers[5]));
        else if (command == 'O')
            path_circle(drawing, first, numbers[2]);
        else if (command == 'R')
            path_of_rays(drawing, centre, numbers[0], numbers[1]);
        else if (command == 'Z')
            path_close(drawing);
        else
            (command == 'M' ? path_move : path_line)(drawing, first);
    }
}

/* A line shows through a white stone. On a dark floor, where the ink is white, it is the black one
 * that is hollow. */
void draw_figure(const Scene *scene, Figure figure, Point centre, double size, int ink) {
    const int fills[] = {[FILL_INK] = ink,
                         [FILL_WHITE] = WHITE,
                         [FILL_LIGHT] = scene->inks->light,
                         [FILL_LEAF] = scene->inks->leaf,
                         [FILL_BLACK] = ink == WHITE ? scene->inks->given : ink,
                         [FILL_CLEAR] =
                             scene->picture->has_lines_through && ink != WHITE ? NO_FILL : WHITE};
    for (int i = 0; i < MOST_SHAPES && shapes[figure][i].outline; i++) {
        const Shape shape = shapes[figure][i];
        path_of_outline(scene->drawing, shape.outline, centre, size);
        paint_path(scene->drawing, (Paint){.fill = fills[shape.fill],
                                           .stroke = ink,
                                           .width = shape.has_rim ? fmax(1.5, 2 * size) : 0,
                                           .cap = CAP_ROUND});
    }
}

void draw_way(const Scene *scene, Point centre, Offset way, double length, int ink) {
    const double half = length / 2 / hypot(way.rows, way.columns), barb = fmin(0.6, 14 / length);
    const Point along = {half * way.columns, half * way.rows};
    const Point tip = moved(centre, along.x, along.y);
    const Point neck = moved(tip, -1.3 * barb * along.x, -1.3 * barb * along.y);
    path_segment(scene->drawing, moved(centre, -along.x, -along.y), neck);
    paint_path(scene->drawing, stroke_with(ink, length > 25 ? 2.5 : 1.6, CAP_ROUND));
    path_segment(scene->drawing, tip, moved(neck, 0.7 * barb * along.y, -0.7 * barb * along.x));
    path_line(scene->drawing, moved(neck, -0.7 * barb * along.y, 0.7 * barb * along.x));
    path_close(scene->drawing);
    paint_path(scene->drawing, fill_with(ink));
}
