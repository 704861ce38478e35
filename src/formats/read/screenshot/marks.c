/* What a player has put in a cell. Games draw their marks in many ways, but all are upright, in the
 * middle of the cell and alike on the left and the right. A cross lies along the diagonals of its
 * box, or is too small for a queen; a queen is solid down its middle. All else is unclear. */
#include "formats/read/screenshot/board.h"

#include <math.h>
#include <stdlib.h>

/* Samples along a side, which avoid the cell's borders. Lengths below are in samples. */
enum { GRID = 48, LARGEST_DOT = 17, SMALLEST_QUEEN = 21, FURTHEST_OFF_CENTRE = 7 };
static const double inset = 0.14;

/* Distances from the cell's colour. */
enum { FAINT_INK = 30, CLEAR_INK = 56 };

typedef struct {
    bool is_ink[GRID][GRID];
    int count, left, right, top, bottom;
    double strongest;
} Blot;

/* Compression leaves echoes of strong ink, so the faint counts only where there is no other. */
static Blot find_blot(const Board *board, int cell, Colour floor) {
    const int row = cell / board->count[AXIS_X], column = cell % board->count[AXIS_X];
    const double step = (1 - 2 * inset) / (GRID - 1);
    double strengths[GRID][GRID];
    Blot blot = {.left = GRID, .top = GRID};
    for (int y = 0; y < GRID; y++)
        for (int x = 0; x < GRID; x++) {
            const int pixel =
                pixel_at(board, AXIS_X, column + inset + x * step, row + inset + y * step);
            strengths[y][x] = colour_distance(board->image->pixels[pixel], floor);
            blot.strongest = fmax(blot.strongest, strengths[y][x]);
        }
    for (int y = 0; y < GRID; y++)
        for (int x = 0; x < GRID; x++) {
            if (strengths[y][x] < fmax(FAINT_INK, 0.4 * blot.strongest))
                continue;
            blot.is_ink[y][x] = true;
            blot.count++;
            blot.left = min_int(blot.left, x);
            blot.right = max_int(blot.right, x);
            blot.top = min_int(blot.top, y);
            blot.bottom = max_int(blot.bottom, y);
        }
    return blot;
}

/* How many of its samples have each trait. */
typedef struct {
    int mirrored, on_diagonals, on_axis;
    int leaning; /* those below its middle, less those above */
} Traits;

static Traits measure(const Blot *blot, int width, int height) {
    Traits traits = {0};
    for (int y = blot->top; y <= blot->bottom; y++)
        for (int x = blot->left; x <= blot->right; x++) {
            if (!blot->is_ink[y][x])
                continue;
            const int mirror = blot->left + blot->right - x;
            const double across = (double)abs(x - mirror) / width,
                         down = (double)(2 * y - blot->top - blot->bottom) / height;
            bool has_twin = false;
            for (int near = max_int(0, mirror - 2); near <= min_int(GRID - 1, mirror + 2); near++)
                has_twin |= blot->is_ink[y][near];
            traits.mirrored += has_twin;
            traits.on_diagonals += fabs(across - fabs(down)) < 0.4;
            traits.on_axis += x == (blot->left + blot->right) / 2;
            traits.leaning += (down > 0) - (down < 0);
        }
    return traits;
}

Mark read_mark(const Board *board, int cell, Colour floor) {
    const Blot blot = find_blot(board, cell, floor);
    const int middle = GRID / 2, count = blot.count;
    if (blot.strongest < CLEAR_INK)
        return blot.is_ink[middle][middle] ? MARK_UNCLEAR : MARK_NONE;
    const int width = blot.right - blot.left + 1, height = blot.bottom - blot.top + 1;
    const Traits traits = measure(&blot, width, height);
    if (abs(blot.left + width / 2 - middle) > FURTHEST_OFF_CENTRE ||
        abs(blot.top + height / 2 - middle) > FURTHEST_OFF_CENTRE ||
        5 * traits.mirrored < 4 * count || 4 * width < 3 * height || 2 * width > 3 * height)
        return MARK_UNCLEAR;
    const bool has_spine = 10 * traits.on_axis >= 7 * height;
    const bool is_balanced = 3 * abs(traits.leaning) < count &&
                             blot.is_ink[blot.top + height / 2][blot.left + width / 2];
    if (is_balanced && (max_int(width, height) <= LARGEST_DOT ||
                        (5 * traits.on_diagonals >= 4 * count && !has_spine)))
        return MARK_CROSS;
    const bool is_solid =
        has_spine && 3 * count >= width * height && 5 * traits.on_diagonals >= 2 * count;
    return is_solid && width >= SMALLEST_QUEEN && 10 * count < 9 * width * height ? MARK_QUEEN
                                                                                  : MARK_UNCLEAR;
}
