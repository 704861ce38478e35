/* Patches give a lattice its pitch, but faint lines and large marks may hide some of them. So the
 * lines themselves say where the board ends: it grows while they go on for a whole cell, and is cut
 * off where they go on for less. */
#include "formats/read/screenshot/board.h"

#include "base/limits.h"

#include <math.h>

/* Of lightness, out of 255: the usual case, then faint lines, then a noisy picture. */
static const int contrasts[] = {24, 9, 48};
enum { FAINTEST_LINE = 8, SAME_COLOUR = 12, SAME_PAGE = 24, SAME_FRAME = 48 };

/* In cells: how far from its place a line is sought, and how near to one a cell is still plain. */
static const double line_reach = 0.16, margin = 0.2;

int pixel_at(const Image *image, const Lattice *lattice, double x, double y) {
    const double column = fmin(fmax(lattice_at(lattice, AXIS_X, x), 0), image->width - 1);
    const double row = fmin(fmax(lattice_at(lattice, AXIS_Y, y), 0), image->height - 1);
    return (int)(row + 0.5) * image->width + (int)(column + 0.5);
}

typedef struct {
    const Image *image;
    Lattice lattice;
    const char *fault; /* or null */
} Board;

/* At `place` along the axis, and at `other` on the other one. */
static Colour colour_at(const Board *board, Axis axis, double place, double other) {
    return board->image->pixels[pixel_at(board->image, &board->lattice, axis ? other : place,
                                         axis ? place : other)];
}

/* The range of lightness within `way` cells of a place, along the axis. */
static int contrast_at(const Board *board, Axis axis, double place, double other, double way) {
    const double pitch = board->lattice.pitch[axis];
    const int reach = (int)ceil(way * pitch);
    int least = 255, most = 0;
    for (int step = -reach; step <= reach; step++) {
        const int lightness = colour_lightness(colour_at(board, axis, place + step / pitch, other));
        least = min_int(least, lightness);
        most = max_int(most, lightness);
    }
    return most - least;
}

/* The least contrast beside a line, where a mark may well spoil some of the places. */
static int noise_beside(const Board *board, Axis axis, int line, double other) {
    int least = 255;
    for (int side = -1; side <= 1; side += 2) {
        least = min_int(least, contrast_at(board, axis, line + side * 0.5, other, line_reach));
        least = min_int(least, 2 * contrast_at(board, axis, line + side * 0.25, other, 0.05));
    }
    return least;
}

/* Whether most of the lines that run along the axis go on at a place past the board's end.
 * Compression leaves echoes of them there, so a line must be about as strong as it is inside, or
 * else have the same cell beside it. */
static bool has_lines_at(const Board *board, Axis axis, double place) {
    const int inner = board->lattice.count[!axis] - 1;
    const double inside = place < 0 ? margin : board->lattice.count[axis] - margin;
    int found = 0;
    for (int line = 1; line <= inner; line++) {
        const double middle = line - 0.5;
        const int contrast = contrast_at(board, !axis, line, place, line_reach);
        const double change = colour_distance(colour_at(board, axis, place, middle),
                                              colour_at(board, axis, inside, middle));
        found += contrast >= FAINTEST_LINE + 2 * noise_beside(board, !axis, line, place) &&
                 (2 * contrast >= contrast_at(board, !axis, line, inside, line_reach) ||
                  change <= SAME_COLOUR);
    }
    return 2 * found > inner;
}

/* The place that lies `depth` cells outside one end of an axis. */
static double beyond(const Board *board, Axis axis, bool is_far, double depth) {
    return is_far ? board->lattice.count[axis] + depth : -depth;
}

static bool is_in_picture(const Board *board, Axis axis, double place) {
    const double pixel = lattice_at(&board->lattice, axis, place);
    return pixel >= 0 && pixel < (axis ? board->image->height : board->image->width);
}

static bool grow(Board *board, Axis axis, bool is_far) {
    const double end = beyond(board, axis, is_far, 1 - margin);
    if (board->lattice.count[axis] > MAX_SCREENSHOT_SIDE || !is_in_picture(board, axis, end) ||
        !has_lines_at(board, axis, beyond(board, axis, is_far, margin)) ||
        !has_lines_at(board, axis, end))
        return false;
    board->lattice.count[axis]++;
    board->lattice.start[axis] -= is_far ? 0 : board->lattice.pitch[axis];
    return true;
}

/* The mean colour of a band along one side, which starts `depth` cells outside it. */
static Colour band_colour(const Board *board, Axis axis, bool is_far, double depth) {
    enum { STEPS = 16 };
    const int count = STEPS * board->lattice.count[!axis];
    int red = 0, green = 0, blue = 0;
    for (int i = 0; i < count; i++) {
        const int cell = i / STEPS;
        const double place = beyond(board, axis, is_far, depth + margin * (i % STEPS) / STEPS);
        const Colour colour = colour_at(board, axis, place, cell + 0.5);
        red += colour.red;
        green += colour.green;
        blue += colour.blue;
    }
    return (Colour){(unsigned char)(red / count), (unsigned char)(green / count),
                    (unsigned char)(blue / count)};
}

/* Whether that band is unlike those of both sides that meet it. */
static bool stands_out(const Board *board, Axis axis, bool is_far, double depth, int tolerance) {
    const Colour own = band_colour(board, axis, is_far, depth);
    return colour_distance(own, band_colour(board, !axis, false, depth)) > tolerance &&
           colour_distance(own, band_colour(board, !axis, true, depth)) > tolerance;
}

/* A cut along a line, or cells whose lines were missed, show only in a board that is too short that
 * way: it ends at the picture's edge, or with another frame or page than elsewhere. */
static bool is_cut_off(const Board *board, Axis axis, bool is_far) {
    if (has_lines_at(board, axis, beyond(board, axis, is_far, margin)))
        return true;
    return board->lattice.count[axis] < board->lattice.count[!axis] &&
           (!is_in_picture(board, axis, beyond(board, axis, is_far, margin / 2)) ||
            stands_out(board, axis, is_far, 0, SAME_FRAME) ||
            stands_out(board, axis, is_far, margin, SAME_PAGE));
}

static const char *find_fault(Scope *scope, const Board *board) {
    static const char *const sides[AXES][2] = {{"left", "right"}, {"top", "bottom"}};
    const Lattice *lattice = &board->lattice;
    if (lattice->is_askew)
        return "the board is tilted or uneven; a screenshot can be read, but not a photograph";
    if (max_int(lattice->count[AXIS_X], lattice->count[AXIS_Y]) > MAX_SCREENSHOT_SIDE)
        return format_string(scope,
                             "a side of the board has more than %d cells, which is the limit",
                             MAX_SCREENSHOT_SIDE);
    for (int side = 0; side < 2 * AXES; side++)
        if (is_cut_off(board, (Axis)(side / 2), side % 2))
            return format_string(scope, "the board is cut off at the %s; include all of its frame",
                                 sides[side / 2][side % 2]);
    if (3 * lattice->patch_count < lattice_cells(lattice))
        return "the board's lines are too faint; take a larger screenshot";
    return NULL;
}

static Board board_of(Scope *scope, const Image *image, Lattice lattice) {
    Board board = {image, lattice, NULL};
    for (bool has_grown = !lattice.is_askew; has_grown;) {
        check_stop(scope);
        has_grown = false;
        for (int side = 0; side < 2 * AXES; side++)
            has_grown |= grow(&board, (Axis)(side / 2), side % 2);
    }
    board.fault = find_fault(scope, &board);
    return board;
}

static double extent(const Board *board, Axis axis) {
    return board->lattice.count[axis] * board->lattice.pitch[axis];
}

static double area(const Board *board) {
    return extent(board, AXIS_X) * extent(board, AXIS_Y);
}

static bool overlap(const Board *first, const Board *second) {
    for (int axis = 0; axis < AXES; axis++)
        if (first->lattice.start[axis] >=
                second->lattice.start[axis] + extent(second, (Axis)axis) ||
            second->lattice.start[axis] >= first->lattice.start[axis] + extent(first, (Axis)axis))
            return false;
    return true;
}

/* Of two views of one board, the one with more cells, and then the one that saw more of them. */
static bool is_better(const Board *board, const Board *other) {
    if (!overlap(board, other))
        return area(board) > area(other);
    if (lattice_cells(&board->lattice) != lattice_cells(&other->lattice))
        return lattice_cells(&board->lattice) > lattice_cells(&other->lattice);
    return board->lattice.patch_count > other->lattice.patch_count;
}

static bool fills_picture(const Board *board) {
    const double half = min_int(board->image->width, board->image->height) / 2.0;
    return !board->fault && area(board) > half * half;
}

Lattice find_board(Scope *scope, const Image *image, Position position) {
    VECTOR(Board) boards = {0};
    Board best = {.image = image,
                  .fault = "no board was found: it needs straight lines between all of its cells, "
                           "as in a screenshot and not a photograph"};
    for (int i = 0; i < COUNT_OF(contrasts) && !fills_picture(&best); i++) {
        const Lattices lattices =
            fit_lattices(scope, find_square_patches(scope, image, contrasts[i]));
        FOR_EACH (const Lattice, lattice, lattices) {
            const Board board = board_of(scope, image, *lattice);
            PUSH(scope, boards, board);
            best = is_better(&board, &best) ? board : best;
        }
    }
    if (best.fault)
        fail_at(scope, position, "%s", best.fault);
    FOR_EACH (const Board, other, boards)
        if (!overlap(other, &best) && 3 * area(other) > 2 * area(&best))
            fail_at(scope, position, "the picture has several boards; crop it to one");
    return best.lattice;
}
