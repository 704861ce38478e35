/* A picture on a terminal has a tile of text for each spot of its lattice:
 *
 *     ┌─a─────┬─b─┐    A label stands in the wall above its cell. Each piece of a region has one,
 *     │ ·   ★ │ · │    so that it can be told without colour. Brackets mark a cell, and without
 *     │   ┌───┘   │    colour parentheses show a given. Gaps are left out where they would hold
 *     │[·]│ ·  (★)│    nothing.
 *     └───┴───────┘
 */
#ifndef GRIDLAW_FORMATS_WRITE_TERMINAL_TERMINAL_H
#define GRIDLAW_FORMATS_WRITE_TERMINAL_TERMINAL_H

#include "formats/write/picture/picture.h"

typedef struct {
    const char *text;         /* in the middle */
    const char *left, *right; /* the characters that fill up either side */
    const char *label;        /* at the left end, or null */
    const char *frame;        /* two characters for the ends, or null */
    int padding;              /* columns that the text needs beside its own */
    Ink ink;
    const Tint *tint; /* behind it, or null */
} Tile;

static inline bool is_blank_tile(const Tile *tile) {
    return span_trim(span_of(tile->text)).length == 0 && *tile->left == ' ' && !tile->label;
}

typedef struct {
    const Picture *picture;
    const Style *style;
    View view;
    bool is_ruled;         /* every side of every cell is drawn */
    const char *undecided; /* what such a cell shows */
    const char **joints;   /* for each spot, the piece of a clue's path there; or null */
    Tile *slants;          /* for each spot, the diagonals there; without text if none */
} Screen;

Screen screen_of(const Picture *picture, const Style *style, const int *grid);

static inline const SpotView *view_at(const Screen *screen, Spot spot) {
    return &screen->view.spots[spot_index(screen->picture->model, spot)];
}

/* A symbol as it shows. */
const char *symbol_glyph(const Picture *picture, Figure figure, const char *text);

Tile tile_at(const Screen *screen, Spot spot);

typedef enum {
    STROKE_NONE,
    STROKE_LIGHT,
    STROKE_HEAVY,
    STROKE_LIGHT_DASHED,
    STROKE_HEAVY_DASHED,
    STROKE_DOUBLE, /* a mark */
    STROKE_TWIN,   /* two lines */
} Stroke;

const char *stroke_glyph(const Screen *screen, Stroke stroke, bool is_upright);

/* STROKE_NONE unless it is drawn. */
Stroke line_stroke(const Screen *screen, const LineView *line);

/* What is drawn at a gap, and runs to corners or else to cells; or null. */
const LineView *line_towards(const SpotView *view, bool corners);

/* Where the lines at the gaps around a spot meet, in their ink. `walls` has what runs there
 * otherwise, for each Direction. */
Tile junction_tile(const Screen *screen, Spot spot, const Stroke *walls);

void draw_terminal(Text *out, const Picture *picture, const Style *style);

#endif
