/* Scaling and compression spread a line's ink, but keep its amount. So a width is the sum, across
 * the line, of how far each pixel has gone from its cell's lightness towards the ink's. */
#include "formats/read/screenshot/line_widths.h"

#include <math.h>

enum { PLACES = 8 };

/* In cells: how far from its middle a line reaches at most. */
static const double reach = 0.14;

typedef struct {
    const Image *image;
    const Lattice *board;
    Axis axis;
    int line, cell; /* along the axis, and along the other one */
} Crossing;

/* The mean along the middle of the cell's side, that many pixels after the line. */
static double lightness_after(const Crossing *crossing, int pixels) {
    const Axis axis = crossing->axis;
    const double place = crossing->line + pixels / crossing->board->pitch[axis];
    double sum = 0;
    for (int i = 0; i < PLACES; i++) {
        const double other = crossing->cell + 0.25 + 0.5 * i / (PLACES - 1);
        sum += crossing->image->lightness[pixel_at(crossing->image, crossing->board,
                                                   axis ? other : place, axis ? place : other)];
    }
    return sum / PLACES;
}

/* The ink is taken for black, or for white if the line is lighter than both cells. */
static double width_of(const Crossing *crossing) {
    const int far = max_int(2, (int)(reach * crossing->board->pitch[crossing->axis]));
    const double before = lightness_after(crossing, -far), after = lightness_after(crossing, far);
    double black = 0, white = 0;
    for (int pixels = 1 - far; pixels < far; pixels++) {
        const double plain = pixels < 0 ? before : pixels > 0 ? after : (before + after) / 2;
        const double change = lightness_after(crossing, pixels) - plain;
        black -= change / (plain + 1);
        white += change / (256 - plain);
    }
    const bool is_light = lightness_after(crossing, 0) > fmax(before, after);
    return fmax(0, is_light ? white : black);
}

LineWidths measure_lines(Scope *scope, const Image *image, const Lattice *board) {
    LineWidths widths = {0};
    for (int axis = 0; axis < AXES; axis++) {
        widths.after[axis] = NEW_ARRAY(scope, double, lattice_cells(board));
        for (int cell = 0; cell < lattice_cells(board); cell++) {
            const int place[AXES] = {cell % board->count[AXIS_X], cell / board->count[AXIS_X]};
            if (place[axis] + 1 < board->count[axis])
                widths.after[axis][cell] =
                    width_of(&(Crossing){image, board, (Axis)axis, place[axis] + 1, place[!axis]});
            widths.widest = fmax(widths.widest, widths.after[axis][cell]);
        }
    }
    return widths;
}
