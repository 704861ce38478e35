/* What the parts of a printed grid share. Nothing in it needs colour to be read. */
#ifndef GRIDLAW_FORMATS_WRITE_PRINT_SCENE_H
#define GRIDLAW_FORMATS_WRITE_PRINT_SCENE_H

#include "formats/write/picture/view.h"
#include "formats/write/print/plate.h"

/* In the drawing's units. */
enum { CELL = PLATE_CELL, HALF_CELL = CELL / 2 };

typedef struct {
    int given, found, mark, faint;
    int rule;        /* between cells */
    int hole;        /* where black would look like a filled cell */
    int shade[2][2]; /* of a filled cell: [whether walls must show on it][whether it was given] */
    int path, line;  /* behind symbols: thermometers and arrows; plain lines */
    int light, leaf; /* suns and bulbs; trees */
} Inks;

typedef struct {
    Drawing *drawing;
    const Picture *picture;
    const Inks *inks;
    View view;
    Point origin; /* the grid's top left corner */
} Scene;

static inline Point point_of_spot(const Scene *scene, Spot spot) {
    return moved(scene->origin, spot.x * HALF_CELL, spot.y * HALF_CELL);
}

static inline Point centre_of_cell(const Scene *scene, int cell) {
    return point_of_spot(scene, spot_of_cell(scene->picture->model, cell));
}

/* board.c: what lies under the clues, and the walls and lines over them. */
int floor_of(const Scene *scene, int cell);
void draw_floors(const Scene *scene);
void draw_rules(const Scene *scene);
void draw_walls(const Scene *scene);
void draw_lines(const Scene *scene);
void draw_marks(const Scene *scene);

/* outlines.c */
void draw_paths(const Scene *scene);
void draw_cages(const Scene *scene);

/* shapes.c. A size of 1 suits a cell. */
void draw_figure(const Scene *scene, Figure figure, Point centre, double size, int ink);

/* contents.c */
void draw_cells(const Scene *scene);
void draw_signs(const Scene *scene);

#endif
