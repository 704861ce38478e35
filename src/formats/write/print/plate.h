/* A picture as it is printed: its grids, their margins, and the words above and below them. */
#ifndef GRIDLAW_FORMATS_WRITE_PRINT_PLATE_H
#define GRIDLAW_FORMATS_WRITE_PRINT_PLATE_H

#include "formats/write/picture/picture.h"
#include "formats/write/print/drawing.h"

/* A cell is CELL units wide, and PLATE_BORDER of them are left clear all round. */
enum { CELL = 48, HALF_CELL = CELL / 2, PLATE_BORDER = 16 };

/* Without the title, which whoever places the plate may want elsewhere. */
Drawing *draw_plate(Scope *scope, const Picture *picture, const Style *style);

/* The plate with a title above it and a footnote under it; either may be null. */
Drawing *entitle_plate(Scope *scope, const Drawing *plate, const char *title, const char *footnote);

/* What the parts of a printed grid share. Nothing in it needs colour to be read. */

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

/* board.c */
int floor_of(const Scene *scene, int cell);
void draw_underlay(const Scene *scene);

/* shapes.c. A size of 1 suits a cell. */
void draw_figure(const Scene *scene, Figure figure, Point centre, double size, int ink);

/* An arrow with its middle at the centre. */
void draw_way(const Scene *scene, Point centre, Offset way, double length, int ink);

/* contents.c */
void draw_contents(const Scene *scene);

#endif
