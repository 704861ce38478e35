#include "ground/groups.h"

#include "base/limits.h"

typedef struct {
    int rows, columns;
} Step;

/* Moves are in reading order, so that a group's cells ascend. */
static const Step orthogonal[] = {{-1, 0}, {0, -1}, {0, 1}, {1, 0}};
static const Step king[] = {{-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}, {1, 1}};
static const Step knight[] = {{-2, -1}, {-2, 1}, {-1, -2}, {-1, 2},
                              {1, -2},  {1, 2},  {2, -1},  {2, 1}};

/* Rectangles of one size, placed at every multiple of a stride. */
typedef struct {
    GroupKind kind;
    Step size, stride;
} Rectangles;

static int side_of(Values *values, const Expr *expr) {
    const long long side = evaluate(values, expr);
    if (side < 1)
        fail_at(values->scope, expr->position, "a group's side must be at least 1, not %lld", side);
    return side > MAX_SIDE ? MAX_SIDE + 1 : (int)side;
}

/* How many families of rectangles make up the shape: 0 if it is not made of them. */
static int rectangles_of(Values *values, const Shape *shape, Rectangles families[2]) {
    const int height = values->puzzle->height, width = values->puzzle->width;
    const Step one = {1, 1};
    const Step size =
        shape->height ? (Step){side_of(values, shape->height), side_of(values, shape->width)} : one;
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

static int placements(int side, int size, int stride) {
    return size > side ? 0 : (side - size) / stride + 1;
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
    if (shape->kind >= SHAPE_ORTHOGONAL)
        return (ShapeSize){cell_count, COUNT_OF(king) * cell_count};
    Rectangles families[2];
    ShapeSize total = {0, 0};
    for (int i = rectangles_of(values, shape, families) - 1; i >= 0; i--) {
        const Step size = families[i].size, stride = families[i].stride;
        const long long count = placements(puzzle->height, size.rows, stride.rows) *
                                placements(puzzle->width, size.columns, stride.columns);
        total.groups += count;
        total.cells += count * size.rows * size.columns;
    }
    return total;
}

typedef struct {
    const Puzzle *puzzle;
    Groups groups;
    int *unused; /* room for the cells of all the groups to come */
} Builder;

static void begin_group(Builder *builder, GroupKind kind, int index) {
    builder->groups.items[builder->groups.count++] =
        (Group){.kind = kind, .index = index, .cells = builder->unused};
}

/* Passes over holes, and places outside the grid. */
static void add_cell(Builder *builder, int row, int column) {
    const Puzzle *puzzle = builder->puzzle;
    if (row < 0 || row >= puzzle->height || column < 0 || column >= puzzle->width ||
        puzzle->givens[row * puzzle->width + column] == HOLE)
        return;
    *builder->unused++ = row * puzzle->width + column;
    builder->groups.items[builder->groups.count - 1].size++;
}

static void add_rectangles(Builder *builder, const Rectangles *family) {
    const Step size = family->size, stride = family->stride;
    for (int top = 0; top + size.rows <= builder->puzzle->height; top += stride.rows)
        for (int left = 0; left + size.columns <= builder->puzzle->width; left += stride.columns) {
            begin_group(builder, family->kind, builder->groups.count);
            for (int row = top; row < top + size.rows; row++)
                for (int column = left; column < left + size.columns; column++)
                    add_cell(builder, row, column);
        }
}

/* `column` is where it would cross the first row. */
static void add_diagonal(Builder *builder, int column, int slope) {
    begin_group(builder, GROUP_DIAGONAL, builder->groups.count);
    for (int row = 0; row < builder->puzzle->height; row++)
        add_cell(builder, row, column + slope * row);
}

static void add_regions(Scope *scope, Builder *builder) {
    const Puzzle *puzzle = builder->puzzle;
    int *sizes = NEW_ARRAY(scope, int, puzzle->region_count);
    int **next = NEW_ARRAY(scope, int *, puzzle->region_count);
    for (int cell = 0; cell < puzzle_cell_count(puzzle); cell++)
        if (puzzle->givens[cell] != HOLE)
            sizes[puzzle->regions[cell]]++;
    for (int region = 0; region < puzzle->region_count; region++) {
        begin_group(builder, GROUP_REGION, region);
        builder->groups.items[region].size = sizes[region];
        next[region] = builder->unused;
        builder->unused += sizes[region];
    }
    for (int cell = 0; cell < puzzle_cell_count(puzzle); cell++)
        if (puzzle->givens[cell] != HOLE)
            *next[puzzle->regions[cell]]++ = cell;
}

static void add_neighbourhoods(Builder *builder, const Step *moves, int move_count) {
    const Puzzle *puzzle = builder->puzzle;
    for (int row = 0, cell = 0; row < puzzle->height; row++)
        for (int column = 0; column < puzzle->width; column++, cell++) {
            if (puzzle->givens[cell] == HOLE)
                continue;
            begin_group(builder, GROUP_AROUND, cell);
            for (int i = 0; i < move_count; i++)
                add_cell(builder, row + moves[i].rows, column + moves[i].columns);
        }
}

Groups build_groups(Values *values, const Shape *shape) {
    const Puzzle *puzzle = values->puzzle;
    const ShapeSize size = measure_shape(values, shape);
    Builder builder = {puzzle, {0}, NEW_ARRAY(values->scope, int, size.cells)};
    builder.groups.items = NEW_ARRAY(values->scope, Group, size.groups);
    builder.groups.capacity = (int)size.groups;
    Rectangles families[2];
    switch (shape->kind) {
    case SHAPE_REGION:
        add_regions(values->scope, &builder);
        break;
    case SHAPE_DIAGONAL:
        for (int i = 0; i < puzzle->height + puzzle->width - 1; i++) {
            add_diagonal(&builder, i - puzzle->height + 1, 1);
            add_diagonal(&builder, i, -1);
        }
        break;
    case SHAPE_MAIN_DIAGONAL:
        add_diagonal(&builder, 0, 1);
        add_diagonal(&builder, puzzle->width - 1, -1);
        break;
    case SHAPE_ORTHOGONAL:
        add_neighbourhoods(&builder, orthogonal, COUNT_OF(orthogonal));
        break;
    case SHAPE_KING:
        add_neighbourhoods(&builder, king, COUNT_OF(king));
        break;
    case SHAPE_KNIGHT:
        add_neighbourhoods(&builder, knight, COUNT_OF(knight));
        break;
    default:
        for (int i = 0, count = rectangles_of(values, shape, families); i < count; i++)
            add_rectangles(&builder, &families[i]);
    }
    return builder.groups;
}
