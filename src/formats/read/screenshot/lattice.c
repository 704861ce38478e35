/* Neighbouring patches of one size are linked. A walk along the links gives each patch its row and
 * column, and a least-squares line through their centres gives each axis its start and pitch. */
#include "base/forest.h"
#include "formats/read/screenshot/board.h"

#include <math.h>
#include <stdlib.h>

/* In pixels, but for the last. Shorter runs are the insides of lines, or noise. */
enum { SHORTEST_RUN = 3, SMALLEST_SIDE = 6, SMALLEST_BOARD = 3 };

/* In cells: how far a patch may be off its line, and all of them on average. */
static const double most_offset = 0.2, most_scatter = 0.07;

/* The bounding box of a run of even pixels in a row, or of several runs. */
typedef struct {
    int left, right, top, bottom, area;
} Box;

typedef VECTOR(Box) Boxes;

/* It is shaped like a cell, and may have holes, as a marked cell has. */
typedef struct {
    double centre[AXES];
    int size;
    int neighbours[AXES][2]; /* before and after it, from 1; or 0 */
    int place[AXES];
    bool is_placed;
} Patch;

typedef VECTOR(Patch) Patches;

/* Whether two lengths could both be a cell's side, which thick borders shorten. */
static bool are_like_sizes(int first, int second) {
    return 5 * max_int(first, second) <= 7 * min_int(first, second);
}

/* In reading order. */
static Boxes find_runs(Scope *scope, const Image *image, int contrast) {
    const int width = image->width;
    Boxes runs = {0};
    for (int y = 1; y < image->height - 1; y++) {
        check_stop_at(scope, y);
        const unsigned char *row = &image->lightness[(size_t)y * (size_t)width];
        for (int x = 1; x < width - 1; x++) {
            const int left = x;
            while (x < width - 1 && abs(row[x - 1] - row[x + 1]) <= contrast &&
                   abs(row[x - width] - row[x + width]) <= contrast)
                x++;
            if (x - left >= SHORTEST_RUN)
                PUSH(scope, runs, (Box){left, x - 1, y, y, x - left});
        }
    }
    return runs;
}

/* Connected-component labelling, with union-find. They come in the order of their tops. */
static Patches find_patches(Scope *scope, const Image *image, int contrast) {
    Scope *scratch = scope_open(scope);
    const Boxes runs = find_runs(scratch, image, contrast);
    Box *boxes = runs.items;
    int *parents = new_forest(scratch, runs.count);
    for (int i = 0, above = 0; i < runs.count; i++) {
        const int y = boxes[i].top - 1;
        while (boxes[above].top < y ||
               (boxes[above].top == y && boxes[above].right < boxes[i].left))
            above++;
        for (int j = above; boxes[j].top == y && boxes[j].left <= boxes[i].right; j++)
            unite(parents, i, j);
    }
    for (int i = 0; i < runs.count; i++) {
        Box *root = &boxes[find_root(parents, i)];
        if (root != &boxes[i])
            *root = (Box){min_int(root->left, boxes[i].left), max_int(root->right, boxes[i].right),
                          root->top, boxes[i].bottom, root->area + boxes[i].area};
    }
    Patches patches = {0};
    FOR_EACH (const Box, box, runs) {
        const int width = box->right - box->left + 1, height = box->bottom - box->top + 1;
        if (min_int(width, height) >= SMALLEST_SIDE && are_like_sizes(width, height) &&
            3 * box->area >= width * height)
            PUSH(scope, patches,
                 (Patch){.centre = {(box->left + box->right) / 2.0, (box->top + box->bottom) / 2.0},
                         .size = max_int(width, height)});
    }
    scope_close(scratch);
    return patches;
}

/* A line and the uneven pixels beside it lie between two patches. */
static double longest_step(int size) {
    return 1.4 * size + 5;
}

static void link_if_adjacent(Patch *patches, int first, int second, Axis axis) {
    Patch *before = &patches[first], *after = &patches[second];
    const int size = max_int(before->size, after->size);
    const double step = after->centre[axis] - before->centre[axis];
    if (step > 0.8 * size && step <= longest_step(size) &&
        fabs(after->centre[!axis] - before->centre[!axis]) <= most_offset * size &&
        are_like_sizes(before->size, after->size)) {
        before->neighbours[axis][1] = second + 1;
        after->neighbours[axis][0] = first + 1;
    }
}

static void link_patches(Scope *scope, Patch *patches, int count) {
    for (int i = 0; i < count; i++) {
        check_stop_at(scope, i);
        const double lowest = patches[i].centre[AXIS_Y] + longest_step(patches[i].size);
        for (int j = i + 1;
             j < count && patches[j].centre[AXIS_Y] - patches[j].size / 2.0 <= lowest; j++) {
            link_if_adjacent(patches, i, j, AXIS_X);
            link_if_adjacent(patches, j, i, AXIS_X);
            link_if_adjacent(patches, i, j, AXIS_Y);
        }
    }
}

/* The patches that links lead to from the first. */
static Patches place_group(Scope *scope, Patch *patches, Patch *first) {
    Patches group = {0};
    first->is_placed = true;
    PUSH(scope, group, *first);
    for (int i = 0; i < group.count; i++)
        for (int way = 0; way < 2 * AXES; way++) {
            const int next = group.items[i].neighbours[way / 2][way % 2] - 1;
            if (next < 0 || patches[next].is_placed)
                continue;
            patches[next].is_placed = true;
            for (int axis = 0; axis < AXES; axis++)
                patches[next].place[axis] = group.items[i].place[axis];
            patches[next].place[way / 2] += way % 2 ? 1 : -1;
            PUSH(scope, group, patches[next]);
        }
    return group;
}

/* Leaves out the places at either end that have few patches: a button beside the board, say. */
static int first_busy_place(Scope *scope, Patches group, Axis axis, int *count) {
    int *uses = NEW_ARRAY(scope, int, 2 * group.count + 1), most = 0, first = 0,
        last = 2 * group.count;
    FOR_EACH (const Patch, patch, group)
        most = max_int(most, ++uses[group.count + patch->place[axis]]);
    while (2 * uses[first] < most)
        first++;
    while (2 * uses[last] < most)
        last--;
    *count = last - first + 1;
    return first - group.count;
}

/* False if too few cells lie along it. */
static bool fit_axis(Scope *scope, Patches group, Axis axis, Board *board) {
    const int first = first_busy_place(scope, group, axis, &board->count[axis]);
    if (board->count[axis] < SMALLEST_BOARD)
        return false;
    double n = 0, x = 0, y = 0, xx = 0, xy = 0, yy = 0;
    FOR_EACH (const Patch, patch, group) {
        const double place = patch->place[axis] - first + 0.5;
        const double centre = patch->centre[axis];
        if (place < 0 || place > board->count[axis])
            continue;
        n++;
        x += place;
        y += centre;
        xx += place * place;
        xy += place * centre;
        yy += centre * centre;
    }
    const double pitch = (n * xy - x * y) / (n * xx - x * x), start = (y - pitch * x) / n;
    board->pitch[axis] = pitch;
    board->start[axis] = start;
    board->is_askew |=
        pitch < 1 || (yy - start * y - pitch * xy) / n > pow(most_scatter * pitch, 2);
    return true;
}

Boards fit_lattices(Scope *scope, const Image *image, int contrast) {
    const Patches patches = find_patches(scope, image, contrast);
    link_patches(scope, patches.items, patches.count);
    Boards boards = {0};
    FOR_EACH (Patch, patch, patches) {
        const Patches group =
            patch->is_placed ? (Patches){0} : place_group(scope, patches.items, patch);
        Board board = {.image = image, .patch_count = group.count};
        if (group.count >= 2 * SMALLEST_BOARD && fit_axis(scope, group, AXIS_X, &board) &&
            fit_axis(scope, group, AXIS_Y, &board))
            PUSH(scope, boards, board);
    }
    return boards;
}

int pixel_at(const Board *board, Axis axis, double place, double other) {
    const double x = board->start[AXIS_X] + (axis ? other : place) * board->pitch[AXIS_X];
    const double y = board->start[AXIS_Y] + (axis ? place : other) * board->pitch[AXIS_Y];
    const int width = board->image->width, height = board->image->height;
    return (int)(fmin(fmax(y, 0), height - 1) + 0.5) * width +
           (int)(fmin(fmax(x, 0), width - 1) + 0.5);
}
