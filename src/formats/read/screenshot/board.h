/* The steps from a file to the colours of its board: pixels, a lattice, the board, its paint. */
#ifndef GRIDLAW_FORMATS_READ_SCREENSHOT_BOARD_H
#define GRIDLAW_FORMATS_READ_SCREENSHOT_BOARD_H

#include "base/limits.h"
#include "base/position.h"
#include "base/source.h"
#include "base/vector.h"
#include "model/puzzle/colours.h"

typedef struct {
    int width, height;
    Colour *pixels;           /* in reading order */
    unsigned char *lightness; /* of each */
} Image;

Image image_of_pixels(Scope *scope, int width, int height, Colour *pixels);

Span read_picture_file(Scope *scope, Source source);

/* Turned as its EXIF data says. Fails on a damaged file, and on too many pixels before it decodes
 * any. */
Image decode_image(Scope *scope, Span file, Position position);

typedef enum { AXIS_X, AXIS_Y, AXES } Axis;

/* Evenly spaced rows and columns of cells. Along each axis: where the first line is, how far apart
 * lines are, and how many cells. */
typedef struct {
    const Image *image;
    double start[AXES], pitch[AXES];
    int count[AXES];
    int patch_count;
    bool is_askew;                   /* its patches lie too far from where they should */
    const char *fault;               /* or null */
    const char *fault_unless_square; /* since a square board is whole all the same */
} Board;

typedef VECTOR(Board) Boards;

/* Each covers the rows and columns in which many patches of even lightness lie. A patch ends where
 * that changes by more than `contrast` within two pixels. The real board may be larger. */
Boards fit_lattices(Scope *scope, const Image *image, int contrast);

static inline int board_cells(const Board *board) {
    return board->count[AXIS_X] * board->count[AXIS_Y];
}

/* The index of the pixel at `place` along the axis, and at `other` on the other one, both in cells.
 */
int pixel_at(const Board *board, Axis axis, double place, double other);

/* In pixels of full ink, of the line after a cell along the axis; or 0 at the rim. */
double line_width(const Board *board, Axis axis, int cell);

/* The largest board, since a page may show small examples too. Fails, with the reason, if there is
 * none, if it is cut off or askew, or if another is nearly as large. */
Board find_board(Scope *scope, const Image *image, Position position);

typedef struct {
    Colour *colours; /* of the cells, behind any marks */
    int *classes;    /* for each cell, one cell that stands for all of its colour */
    int marked_count;
    bool has_close_colours; /* that shading or compression could have made of one */
} Paint;

/* Fails if a cell has no plain colour, or two are neither clearly alike nor clearly different. */
Paint read_paint(Scope *scope, const Board *board, Position position);

/* In the order of read_marks(). A dot is a cross too, and a star or a disc is a queen. */
typedef enum { MARK_NONE, MARK_CROSS, MARK_QUEEN, MARK_UNCLEAR } Mark;

Mark read_mark(const Board *board, int cell, Colour floor);

/* Gives the cell under the pointer its region's class. Fails if the picture leaves that in doubt,
 * or if its walls gainsay its colours. `wanted` is the number of regions, or 0 if any will do. */
void undo_hover(Scope *scope, const Board *board, Paint *paint, int wanted, Position position);

#endif
