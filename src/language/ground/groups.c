#include "language/ground/groups.h"

#include "language/ground/shapes.h"

typedef struct {
    const Puzzle *puzzle;
    Geometry geometry;
    Groups groups;
    int *unused; /* room for the cells of all the groups to come */
} Builder;

static void begin_group(Builder *builder, GroupKind kind, int index) {
    builder->groups.items[builder->groups.count++] =
        (Group){.kind = kind, .index = index, .cells = builder->unused};
}

/* Passes over holes, and places outside the grid. */
static void add_cell(Builder *builder, int row, int column) {
    const Geometry *geometry = &builder->geometry;
    const bool is_inside =
        row >= 0 && row < geometry->height && column >= 0 && column < geometry->width;
    const int cell = is_inside ? row * geometry->width + column : cell_at(geometry, row, column);
    if (cell == NO_SITE || builder->puzzle->givens[cell] == HOLE)
        return;
    *builder->unused++ = cell;
    builder->groups.items[builder->groups.count - 1].size++;
}

static void add_rectangles(Builder *builder, const Rectangles *family, Offset places) {
    const Offset size = family->size, stride = family->stride;
    for (int top = 0; top < places.rows * stride.rows; top += stride.rows)
        for (int left = 0; left < places.columns * stride.columns; left += stride.columns) {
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

/* Where a side wraps, a diagonal goes on until it meets an edge or itself. */
static void add_wrapped_diagonals(Scope *scope, Builder *builder, int slope) {
    const int width = builder->puzzle->width, cell_count = puzzle_cell_count(builder->puzzle);
    bool *is_taken = NEW_ARRAY(scope, bool, cell_count);
    for (int start = 0; start < cell_count; start++) {
        if (is_taken[start])
            continue;
        int *cells = builder->unused;
        begin_group(builder, GROUP_DIAGONAL, builder->groups.count);
        for (int way = -1; way <= 1; way += 2)
            for (int cell = start; cell != NO_SITE && (cell == start || !is_taken[cell]);) {
                if (!is_taken[cell])
                    add_cell(builder, cell / width, cell % width);
                is_taken[cell] = true;
                cell = cell_at(&builder->geometry, cell / width + way, cell % width + way * slope);
                cell = cell == start ? NO_SITE : cell;
            }
        sort_ints(cells, (int)(builder->unused - cells));
    }
}

static void add_diagonals(Scope *scope, Builder *builder) {
    const Geometry *geometry = &builder->geometry;
    if (geometry->wraps_rows || geometry->wraps_columns) {
        add_wrapped_diagonals(scope, builder, 1);
        add_wrapped_diagonals(scope, builder, -1);
        return;
    }
    for (int i = 0; i < geometry->height + geometry->width - 1; i++) {
        add_diagonal(builder, i - geometry->height + 1, 1);
        add_diagonal(builder, i, -1);
    }
}

static void add_clues(Scope *scope, Builder *builder, const ClueKinds *kinds, int kind) {
    const Puzzle *puzzle = builder->puzzle;
    Scope *scratch = scope_open(scope);
    for (int i = 0; i < puzzle->clues.count; i++) {
        const Clue *clue = &puzzle->clues.items[i];
        if (clue->kind != kind)
            continue;
        check_stop_at(scope, i);
        begin_group(builder, GROUP_CLUE, i);
        builder->groups.items[builder->groups.count - 1].clue = clue;
        const Ints cells = clue_cells(scratch, puzzle, &kinds->items[kind], clue);
        FOR_EACH (const int, cell, cells)
            add_cell(builder, *cell / puzzle->width, *cell % puzzle->width);
    }
    scope_close(scratch);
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

Groups build_groups(Values *values, const Shape *shape) {
    const Puzzle *puzzle = values->puzzle;
    const ShapeSize size = measure_shape(values, shape);
    const Rules *rules = values->rules;
    const Geometry geometry = {puzzle->height, puzzle->width, rules->wraps_rows,
                               rules->wraps_columns, rules->edges};
    Builder builder = {puzzle, geometry, {0}, NEW_ARRAY(values->scope, int, size.cells)};
    builder.groups.items = NEW_ARRAY(values->scope, Group, size.groups);
    builder.groups.capacity = (int)size.groups;
    Rectangles families[2];
    switch (shape->kind) {
    case SHAPE_REGION:
        add_regions(values->scope, &builder);
        break;
    case SHAPE_DIAGONAL:
        add_diagonals(values->scope, &builder);
        break;
    case SHAPE_CLUE:
        add_clues(values->scope, &builder, &rules->clue_kinds, shape->clue_kind);
        break;
    case SHAPE_MAIN_DIAGONAL:
        add_diagonal(&builder, 0, 1);
        add_diagonal(&builder, puzzle->width - 1, -1);
        break;
    default:
        for (int i = 0, count = rectangles_of(values, shape, families); i < count; i++)
            add_rectangles(&builder, &families[i], placements(values, shape, &families[i]));
    }
    return builder.groups;
}
