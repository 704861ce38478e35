/* The colour of each cell of a board, and which cells share one. */
#include "formats/read/screenshot/board.h"
#include "model/puzzle/geometry.h"

#include <math.h>

/* A cell is sampled on a square grid that avoids its borders. Its corners avoid its mark too. */
enum { GRID = 24, SAMPLES = GRID * GRID };
static const double inset = 0.15, mark_radius = 0.37;

/* Distances between colours: within one cell, to a mark, and between cells of one colour. */
enum { CELL_NOISE = 28, MARK_CONTRAST = 56, MOST_NOISE = 14, LEAST_DIFFERENCE = 5 };

static unsigned char middle_value(const int *uses, int count) {
    int value = 0;
    for (int seen = uses[0]; 2 * seen < count; seen += uses[value])
        value++;
    return (unsigned char)value;
}

static Colour median(const Colour *colours, int count) {
    int red[256] = {0}, green[256] = {0}, blue[256] = {0};
    for (int i = 0; i < count; i++) {
        red[colours[i].red]++;
        green[colours[i].green]++;
        blue[colours[i].blue]++;
    }
    return (Colour){middle_value(red, count), middle_value(green, count),
                    middle_value(blue, count)};
}

/* Those in the corners come first. Returns how many they are. */
static int sample_cell(const Board *board, int cell, Colour *samples) {
    const int row = cell / board->count[AXIS_X], column = cell % board->count[AXIS_X];
    const double step = (1 - 2 * inset) / (GRID - 1);
    int corners = 0, others = SAMPLES;
    for (int down = 0; down < GRID; down++)
        for (int across = 0; across < GRID; across++) {
            const double x = inset + across * step - 0.5, y = inset + down * step - 0.5;
            samples[x * x + y * y > mark_radius * mark_radius ? corners++ : --others] =
                board->image->pixels[pixel_at(board, AXIS_X, column + 0.5 + x, row + 0.5 + y)];
        }
    return corners;
}

/* False if too little of the corners has one colour. Compression smears colours near a border, so
 * the corners only say which samples count. */
static bool paint_cell(const Colour *samples, int corners, int cell, Paint *paint) {
    const Colour usual = median(samples, corners);
    Colour plain[SAMPLES];
    int plain_count = 0, plain_corners = 0, marked = 0;
    for (int i = 0; i < SAMPLES; i++) {
        const double apart = colour_distance(samples[i], usual);
        if (apart <= CELL_NOISE)
            plain[plain_count++] = samples[i];
        plain_corners += i < corners && apart <= CELL_NOISE;
        marked += i >= corners && apart >= MARK_CONTRAST;
    }
    paint->colours[cell] = median(plain, plain_count);
    paint->marked_count += marked >= 2;
    return 5 * plain_corners >= 3 * corners;
}

typedef struct {
    int cell, nearest;
    double length;
} Branch;

/* Prim's minimum spanning tree over the cells' colours. A cell comes after its `nearest`. */
static Branch *span_colours(Scope *scope, const Colour *colours, int count) {
    Branch *tree = NEW_ARRAY(scope, Branch, count);
    for (int cell = 1; cell < count; cell++)
        tree[cell] = (Branch){cell, 0, INFINITY};
    for (int joined = 1; joined < count; joined++) {
        check_stop_at(scope, joined);
        const int last = tree[joined - 1].cell;
        int shortest = joined;
        for (int i = joined; i < count; i++) {
            const double length = colour_distance(colours[last], colours[tree[i].cell]);
            if (length < tree[i].length)
                tree[i] = (Branch){tree[i].cell, last, length};
            shortest = tree[i].length < tree[shortest].length ? i : shortest;
        }
        const Branch next = tree[shortest];
        tree[shortest] = tree[joined];
        tree[joined] = next;
    }
    return tree;
}

_Noreturn static void refuse_doubt(Scope *scope, int width, int first, int second,
                                   Position position) {
    fail_at(scope, position,
            "it is unclear whether %s and %s have one colour; take a sharper screenshot",
            cell_name(scope, width, first), cell_name(scope, width, second));
}

/* Single-linkage clustering. The short branches are noise, up to the first clear gap. Uneven light
 * would chain far colours together, so each must also be near the first of its class. */
static void group_colours(Scope *scope, const Board *board, Paint *paint, Position position) {
    const int width = board->count[AXIS_X], count = board_cells(board);
    const Branch *tree = span_colours(scope, paint->colours, count);
    double noise = 0;
    for (int i = 1; i < count; i++) {
        if (tree[i].length <= noise || tree[i].length >= 1.5 * noise + LEAST_DIFFERENCE)
            continue;
        noise = tree[i].length;
        if (noise > MOST_NOISE)
            refuse_doubt(scope, width, tree[i].nearest, tree[i].cell, position);
        i = 0; /* more noise may cover a branch that was passed */
    }
    for (int i = 1; i < count; i++) {
        const int cell = tree[i].cell;
        const bool is_alike = tree[i].length <= noise;
        const int first = paint->classes[cell] = is_alike ? paint->classes[tree[i].nearest] : cell;
        if (colour_distance(paint->colours[first], paint->colours[cell]) > CELL_NOISE)
            refuse_doubt(scope, width, first, cell, position);
        paint->has_close_colours |= !is_alike && tree[i].length <= MOST_NOISE;
    }
}

Paint read_paint(Scope *scope, const Board *board, Position position) {
    const int count = board_cells(board);
    Paint paint = {.colours = NEW_ARRAY(scope, Colour, count),
                   .classes = NEW_ARRAY(scope, int, count)};
    for (int cell = 0; cell < count; cell++) {
        Colour samples[SAMPLES];
        const int corners = sample_cell(board, cell, samples);
        if (!paint_cell(samples, corners, cell, &paint))
            fail_at(scope, position, "the cell %s has no plain colour; is it covered or striped?",
                    cell_name(scope, board->count[AXIS_X], cell));
    }
    group_colours(scope, board, &paint, position);
    return paint;
}
