/* One grid of a picture, as what shows in each cell and between cells. Only here are sites read:
 * a terminal and print just give these things a form. */
#ifndef GRIDLAW_FORMATS_WRITE_PICTURE_VIEW_H
#define GRIDLAW_FORMATS_WRITE_PICTURE_VIEW_H

#include "formats/write/picture/picture.h"

/* INK_NONE leaves the medium's own colours, as walls do. */
typedef enum { INK_NONE, INK_PLAIN, INK_GIVEN, INK_FOUND, INK_FAINT, INK_MARK } Ink;

typedef struct {
    const char *text; /* of its symbol; null if it has none */
    Figure figure;    /* that stands for the text */
    const Tint *tint; /* or null */
    bool is_hole, is_given, is_marked;
} CellView;

/* An undecided line shows only if it is marked, and none is crossed out in a finished grid. */
typedef enum { LINE_UNSEEN, LINE_DRAWN, LINE_CROSSED_OUT, LINE_UNDECIDED } LineState;

/* What has its middle at a spot. A line runs between any two spots, and stops at the rim where it
 * crosses a seam. */
typedef struct {
    LineState line;
    Spot ends[2];
    Ink ink; /* of the line */
    bool is_wall;
    bool is_seam; /* on a side of the grid that is joined to the opposite one */
} SpotView;

typedef struct {
    CellView *cells;
    SpotView *spots;
    bool is_full;   /* no site is undecided, so the places that stay empty need no mark */
    bool has_found; /* some site holds what was not given */
} View;

View view_of(Scope *scope, const Picture *picture, const int *grid);

#endif
