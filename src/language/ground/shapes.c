#include "language/ground/shapes.h"

#include "base/limits.h"
#include "language/ground/evaluate.h"

static int side_of(Values *values, const Expr *expr) {
    const long long side = evaluate(values, expr);
    if (side < 1)
        fail_at(values->scope, expr->position, "a group's side must be at least 1, not %lld", side);
    return side > MAX_SIDE ? MAX_SIDE + 1 : (int)side;
}

int rectangles_of(Values *values, const Shape *shape, Rectangles families[2]) {
    const int height = values->puzzle->height, width = values->puzzle->width;
    const Offset one = {1, 1};
    const Offset size =
        shape->height ? (Offset){side_of(values, shape->height), side_of(values, shape->width)}
                      : one;
    switch (shape->kind) {
    case SHAPE_ROW:
        families[0] = (Rectangles){GROUP_ROW, {1, width}, one};
        return 1;
    case SHAPE_COLUMN:
        families[0] = (Rectangles){GROUP_COLUMN, {height, 1}, one};
        return 1;
    case SHAPE_GRID:
        families[0] = (Rectangles){GROUP_GRID, {height, width}, one};
        return 1;
    case SHAPE_CELL:
        families[0] = (Rectangles){GROUP_CELL, one, one};
        return 1;
    case SHAPE_WINDOW:
        families[0] = (Rectangles){GROUP_WINDOW, size, one};
        return 1;
    case SHAPE_BOX:
        if (height % size.rows != 0 || width % size.columns != 0)
            fail_at(values->scope, shape->position,
                    "boxes of %lld by %lld do not tile a grid of %d by %d",
                    evaluate(values, shape->height), evaluate(values, shape->width), height, width);
        families[0] = (Rectangles){GROUP_BOX, size, size};
        return 1;
    case SHAPE_RUN:
        families[0] = (Rectangles){GROUP_RUN, {1, size.columns}, one};
        families[1] = (Rectangles){GROUP_RUN, {size.rows, 1}, one};
        return size.rows == 1 ? 1 : 2;
    default:
        return 0;
    }
}

static int count_places(int side, int size, int stride, bool wraps) {
    return wraps ? side : size > side ? 0 : (side - size) / stride + 1;
}

Offset placements(Values *values, const Shape *shape, const Rectangles *family) {
    const Puzzle *puzzle = values->puzzle;
    const Offset size = family->size, stride = family->stride;
    const bool slides = family->kind == GROUP_RUN || family->kind == GROUP_WINDOW;
    const bool wraps_down = slides && values->rules->wraps_columns;
    const bool wraps_across = slides && values->rules->wraps_rows;
    if ((wraps_down && size.rows > puzzle->height) ||
        (wraps_across && size.columns > puzzle->width))
        fail_at(values->scope, shape->position,
                "this is longer than a side that wraps, in a grid of %d by %d", puzzle->height,
                puzzle->width);
    return (Offset){count_places(puzzle->height, size.rows, stride.rows, wraps_down),
                    count_places(puzzle->width, size.columns, stride.columns, wraps_across)};
}

static ShapeSize measure_clues(const Values *values, int kind) {
    const Puzzle *puzzle = values->puzzle;
    const Placement placement = values->rules->clue_kinds.items[kind].placement;
    const int each[] = {[ON_CELL] = 1,
                        [ON_CORNER] = 4,
                        [ON_SIDE] = max_int(puzzle->height, puzzle->width),
                        [ON_CELLS] = 0};
    ShapeSize total = {0, placement == ON_REGION ? puzzle_cell_count(puzzle) : 0};
    FOR_EACH (const Clue, clue, puzzle->clues)
        if (clue->kind == kind) {
            total.groups++;
            total.cells += placement == ON_CELLS ? clue->cells.count : each[placement];
        }
    return total;
}

ShapeSize measure_shape(Values *values, const Shape *shape) {
    const Puzzle *puzzle = values->puzzle;
    const int cell_count = puzzle_cell_count(puzzle);
    if (shape->kind == SHAPE_MAIN_DIAGONAL && puzzle->height != puzzle->width)
        fail_at(values->scope, shape->position, "a grid of %d by %d has no main diagonals",
                puzzle->height, puzzle->width);
    if (shape->kind == SHAPE_REGION)
        return (ShapeSize){puzzle->region_count, cell_count};
    if (shape->kind == SHAPE_DIAGONAL || shape->kind == SHAPE_MAIN_DIAGONAL)
        return (ShapeSize){2 * (puzzle->height + puzzle->width), 2 * cell_count};
    if (shape->kind == SHAPE_CLUE)
        return measure_clues(values, shape->clue_kind);
    Rectangles families[2];
    ShapeSize total = {0, 0};
    for (int i = rectangles_of(values, shape, families) - 1; i >= 0; i--) {
        const Offset size = families[i].size, places = placements(values, shape, &families[i]);
        const long long count = (long long)places.rows * places.columns;
        total.groups += count;
        total.cells += count * size.rows * size.columns;
    }
    return total;
}
