/* What a picture of an answer shows, on a terminal or as SVG. */
#ifndef GRIDLAW_WRITE_PICTURE_H
#define GRIDLAW_WRITE_PICTURE_H

#include "model/answer.h"
#include "write/style.h"

typedef struct {
    int rgb;   /* for print */
    int xterm; /* the nearest that suits black text, of a terminal's 256 */
} Tint;

typedef struct {
    const Model *model;
    const int *grids[2]; /* the second may be null */
    bool *marked;        /* also where the two differ */
    const int *zones;    /* walls part cells of different zones: regions, or else boxes; or HOLE */
    const Tint **tints;  /* for each region */
    const int *pieces;   /* for each region, how many it is in */
    bool *starts_piece;  /* for each cell */
    bool has_found;      /* some cell holds a symbol that was not given */
    const char *title;   /* or null */
    const char *caption; /* or null */
} Picture;

/* Shows the givens if the answer has no grid. */
Picture picture_of(Scope *scope, const Answer *answer, const Style *style);

/* HOLE outside the grid too. */
int zone_at(const Picture *picture, int row, int column);

/* Whether the symbol is written with this character. Pictures draw `*` as a star and `-` as a dot.
 */
bool is_written_as(const Symbols *symbols, int symbol, const char *character);

void draw_terminal(Text *out, const Picture *picture, const Style *style);
void draw_svg(Text *out, const Picture *picture);

#endif
