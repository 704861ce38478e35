/* Patches give a lattice its pitch, but faint lines and large marks may hide some of them. So the
 * lines themselves say where the board ends: it grows while they go on for a whole cell, and is cut
 * off where they go on for less. A cut along a line leaves no such trace. It shows as an end of the
 * board where the picture ends too, or which has another frame or page than the rest. */
#include "formats/read/screenshot/board.h"

#include <math.h>

/* Of lightness, out of 255: the usual case, then faint lines, then a noisy picture, then
 * faint lines on dark cells. */
static const int contrasts[] = {24, 9, 48, 3};
enum { FAINTEST_LINE = 3, FAINTEST_STUB = 8, SAME_COLOUR = 12, SAME_PAGE = 24, SAME_FRAME = 48 };

/* A side is twice its axis, plus one at the far end. */
enum { SIDES = 2 * AXES, NO_SIDE = -1 };

/* In cells: how far from its place a line is sought, and how near to one a cell is still plain. */
static const double line_reach = 0.16, margin = 0.2;

static Colour colour_at(const Board *board, Axis axis, double place, double other) {
    return board->image->pixels[pixel_at(board, axis, place, other)];
}

/* The range of lightness within `way` cells of a place, along the axis. */
static int contrast_at(const Board *board, Axis axis, double place, double other, double way) {
    const double pitch = board->pitch[axis];
    const int reach = (int)ceil(way * pitch);
    int least = 255, most = 0;
    for (int step = -reach; step <= reach; step++) {
        const int lightness =
            board->image->lightness[pixel_at(board, axis, place + step / pitch, other)];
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

/* Whether a line that runs along the axis goes on, however faintly, for a whole cell past an end.
 */
static bool has_faint_line(const Board *board, Axis axis, int line, double end) {
    for (int step = 1; step <= 4; step++) {
        const double place = end + (end > 0 ? step : -step) * margin;
        if (contrast_at(board, !axis, line, place, line_reach) <
            FAINTEST_LINE + 2 * noise_beside(board, !axis, line, place))
            return false;
    }
    return true;
}

/* Whether it goes on at one place. Compression leaves echoes of lines, so it must be about as
 * strong as it is inside, or else have the same cell beside it. */
static bool has_stub_at(const Board *board, Axis axis, int line, double place) {
    const double inside = place < 0 ? margin : board->count[axis] - margin;
    const int contrast = contrast_at(board, !axis, line, place, line_reach);
    const double change = colour_distance(colour_at(board, axis, place, line - 0.5),
                                          colour_at(board, axis, inside, line - 0.5));
    return contrast >= FAINTEST_STUB + 2 * noise_beside(board, !axis, line, place) &&
           (2 * contrast >= contrast_at(board, !axis, line, inside, line_reach) ||
            change <= SAME_COLOUR);
}

static Axis axis_of(int side) {
    return (Axis)(side / 2);
}

/* The place that lies `depth` cells outside a side. */
static double beyond(const Board *board, int side, double depth) {
    return side % 2 ? board->count[axis_of(side)] + depth : -depth;
}

static bool most_lines_pass(const Board *board, int side, double depth,
                            bool (*test)(const Board *, Axis, int, double)) {
    const int inner = board->count[!axis_of(side)] - 1;
    int found = 0;
    for (int line = 1; line <= inner; line++)
        found += test(board, axis_of(side), line, beyond(board, side, depth));
    return 2 * found > inner;
}

/* How many cells would fit between a side and the picture's edge. */
static double room_beyond(const Board *board, int side) {
    const Axis axis = axis_of(side);
    const double end = board->start[axis] + beyond(board, side, 0) * board->pitch[axis] + 0.5;
    const int size = axis ? board->image->height : board->image->width;
    return (side % 2 ? size - end : end) / board->pitch[axis];
}

static bool goes_on(const Board *board, int side) {
    if (board->count[axis_of(side)] > MAX_SCREENSHOT_SIDE || room_beyond(board, side) < 1 - margin)
        return false;
    return (most_lines_pass(board, side, margin, has_stub_at) &&
            most_lines_pass(board, side, 1 - margin, has_stub_at)) ||
           most_lines_pass(board, side, 0, has_faint_line);
}

/* Until no side in a whole round goes on. */
static void grow(Scope *scope, Board *board) {
    for (int side = 0, ends = 0; ends < SIDES && !board->is_askew; side = (side + 1) % SIDES) {
        check_stop(scope);
        ends = goes_on(board, side) ? 0 : ends + 1;
        board->count[axis_of(side)] += ends == 0;
        if (ends == 0 && side % 2 == 0)
            board->start[axis_of(side)] -= board->pitch[axis_of(side)];
    }
}

/* The mean colour of a band along one side, which starts `depth` cells outside it. */
static Colour mean_colour(const Board *board, int side, double depth, double width) {
    enum { STEPS = 16 };
    const int count = STEPS * board->count[!axis_of(side)];
    int red = 0, green = 0, blue = 0;
    for (int i = 0; i < count; i++) {
        const int cell = i / STEPS;
        const double place = beyond(board, side, depth + width * (i % STEPS) / STEPS);
        const Colour colour = colour_at(board, axis_of(side), place, cell + 0.5);
        red += colour.red;
        green += colour.green;
        blue += colour.blue;
    }
    return (Colour){(unsigned char)(red / count), (unsigned char)(green / count),
                    (unsigned char)(blue / count)};
}

/* Whether the bands of two sides differ, on the frame or on the page. */
static bool are_unlike(const Board *board, int first, int second) {
    const double frames = colour_distance(mean_colour(board, first, 0, margin),
                                          mean_colour(board, second, 0, margin));
    const double pages = colour_distance(mean_colour(board, first, margin, margin),
                                         mean_colour(board, second, margin, margin));
    return frames > SAME_FRAME || pages > SAME_PAGE;
}

/* Whether what lies beyond a side is not found beyond the opposite one. Where the picture ends
 * close to the board, its last pixels may be of the frame or of the page. */
static bool differs_from_opposite(const Board *board, int side) {
    const double room = room_beyond(board, side), opposite_room = room_beyond(board, side ^ 1);
    if (room >= 2 * margin)
        return opposite_room >= 2 * margin && are_unlike(board, side, side ^ 1);
    const Colour last = mean_colour(board, side, 1, 0);
    const double pitch = board->pitch[axis_of(side)];
    for (int pixels = 0; pixels <= 2 * margin * pitch; pixels++)
        if (colour_distance(last, mean_colour(board, side ^ 1, pixels / pitch, 0)) <= SAME_PAGE)
            return false;
    return opposite_room > room;
}

/* Whether the outermost pixels along a side all differ from the cells within. */
static bool shows_frame(const Board *board, int side) {
    const Axis axis = axis_of(side);
    const double outside = beyond(board, side, 1), inside = beyond(board, side, -margin);
    for (int cell = 0; cell < board->count[!axis]; cell++)
        if (colour_distance(colour_at(board, axis, outside, cell + 0.2),
                            colour_at(board, axis, inside, cell + 0.2)) <= SAME_FRAME)
            return false;
    return true;
}

static const char *cut_off_at(Scope *scope, int side) {
    static const char *const names[SIDES] = {"left", "right", "top", "bottom"};
    return format_string(
        scope, "the board is cut off at the %s; include some of the page around it", names[side]);
}

/* A side is open if the picture ends within the width of a line. One axis without a doubtful end
 * gives the size of a square board. So does a picture that was cropped to the board all round,
 * though one side may keep its frame. */
static const char *find_cut(Scope *scope, Board *board) {
    double open_pixels = 0;
    for (int line = 0; line < AXES * board_cells(board); line++)
        open_pixels = fmax(open_pixels, line_width(board, (Axis)(line % 2), line / 2) / 2 + 1.5);
    int doubtful[AXES] = {NO_SIDE, NO_SIDE}, open_count = 0, framed_count = 0;
    bool shows_page = false;
    for (int side = 0; side < SIDES; side++) {
        const Axis axis = axis_of(side);
        const double room = room_beyond(board, side);
        const bool is_open = room * board->pitch[axis] <= open_pixels;
        const bool is_short = board->count[axis] < board->count[!axis];
        const bool stands_out =
            are_unlike(board, side, side ^ 2) && are_unlike(board, side, side ^ 3);
        if (room < -margin || (is_short && (room < margin / 2 || stands_out)) ||
            (!is_open && most_lines_pass(board, side, margin, has_stub_at)))
            return cut_off_at(scope, side);
        open_count += is_open;
        shows_page |= room > margin / 2 && !is_open;
        framed_count += is_open && shows_frame(board, side);
        if (is_open || differs_from_opposite(board, side))
            doubtful[axis] = side;
    }
    const int side = max_int(doubtful[AXIS_X], doubtful[AXIS_Y]);
    if (side == NO_SIDE || framed_count == SIDES)
        return NULL;
    board->fault_unless_square = cut_off_at(scope, side);
    const bool has_sure_axis = min_int(doubtful[AXIS_X], doubtful[AXIS_Y]) == NO_SIDE;
    const bool is_cropped_all_round = open_count >= SIDES - 1 && !shows_page;
    return has_sure_axis || is_cropped_all_round ? NULL : board->fault_unless_square;
}

static const char *find_fault(Scope *scope, Board *board) {
    if (board->is_askew)
        return "the board is tilted or uneven; a screenshot can be read, but not a photograph";
    if (max_int(board->count[AXIS_X], board->count[AXIS_Y]) > MAX_SCREENSHOT_SIDE)
        return format_string(scope,
                             "a side of the board has more than %d cells, which is the limit",
                             MAX_SCREENSHOT_SIDE);
    const char *cut = find_cut(scope, board);
    if (!cut && 3 * board->patch_count < board_cells(board))
        return "the board's lines are too faint; take a larger screenshot";
    return cut;
}

static double area(const Board *board) {
    return board_cells(board) * board->pitch[AXIS_X] * board->pitch[AXIS_Y];
}

static bool overlap(const Board *first, const Board *second) {
    for (int axis = 0; axis < AXES; axis++) {
        const double ahead = first->start[axis] - second->start[axis];
        if (ahead >= second->count[axis] * second->pitch[axis] ||
            -ahead >= first->count[axis] * first->pitch[axis])
            return false;
    }
    return true;
}

/* Of two views of one board, the one with more cells, and then the one that saw more of them. */
static bool is_better(const Board *board, const Board *other) {
    if (!overlap(board, other))
        return area(board) > area(other);
    if (board_cells(board) != board_cells(other))
        return board_cells(board) > board_cells(other);
    return board->patch_count > other->patch_count;
}

static bool fills_picture(const Board *board) {
    const double half = min_int(board->image->width, board->image->height) / 2.0;
    return !board->fault && area(board) > half * half;
}

Board find_board(Scope *scope, const Image *image, Position position) {
    Boards boards = {0};
    Board best = {.image = image,
                  .fault = "no board was found: it needs straight lines between all of its cells, "
                           "as in a screenshot and not a photograph"};
    for (int i = 0; i < COUNT_OF(contrasts) && !fills_picture(&best); i++) {
        const Boards found = fit_lattices(scope, image, contrasts[i]);
        FOR_EACH (Board, board, found) {
            grow(scope, board);
            board->fault = find_fault(scope, board);
            PUSH(scope, boards, *board);
            best = is_better(board, &best) ? *board : best;
        }
    }
    if (best.fault)
        fail_at(scope, position, "%s", best.fault);
    FOR_EACH (const Board, other, boards)
        if (!overlap(other, &best) && 3 * area(other) > 2 * area(&best))
            fail_at(scope, position, "the picture has several boards; crop it to one");
    return best;
}
