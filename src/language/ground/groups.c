#include "language/ground/groups.h"

#include "base/limits.h"
#include "language/ground/meanings.h"

struct Grouping {
    Values *values;
    const Puzzle *puzzle;
    Geometry geometry;
    bool builds; /* or only measures */
    GroupsSize size;
    Groups groups;
    int *unused; /* room for the cells of the groups to come */
};

/* Each meaning first says how much it adds at most, and goes on only if this is true. */
static bool make_room(Grouping *grouping, long long groups, long long cells) {
    grouping->size.groups += groups;
    grouping->size.cells += cells;
    if (grouping->builds) {
        RESERVE(grouping->values->scope, grouping->groups, (int)grouping->size.groups);
        grouping->unused = NEW_ARRAY(grouping->values->scope, int, cells);
    }
    return grouping->builds;
}

static void begin_group(Grouping *grouping, GroupKind kind, int index) {
    grouping->groups.items[grouping->groups.count++] =
        (Group){.kind = kind, .index = index, .cells = grouping->unused};
}

/* Passes over holes, and places outside the grid. */
static void add_cell(Grouping *grouping, int row, int column) {
    const Geometry *geometry = &grouping->geometry;
    const bool is_inside =
        row >= 0 && row < geometry->height && column >= 0 && column < geometry->width;
    const int cell = is_inside ? row * geometry->width + column : cell_at(geometry, row, column);
    if (cell == NO_SITE || grouping->puzzle->givens[cell] == HOLE)
        return;
    *grouping->unused++ = cell;
    grouping->groups.items[grouping->groups.count - 1].size++;
}

static int count_starts(int side, int size, int stride, bool wraps) {
    return wraps ? side : size > side ? 0 : (side - size) / stride + 1;
}

/* Those that slide stand at every cell, and cross a side that wraps. The others tile the grid. */
static void add_rectangles(Grouping *grouping, const Expr *word, Offset size, bool slides) {
    const int height = grouping->geometry.height, width = grouping->geometry.width;
    const bool wraps_down = slides && grouping->geometry.wraps_columns;
    const bool wraps_across = slides && grouping->geometry.wraps_rows;
    if ((wraps_down && size.rows > height) || (wraps_across && size.columns > width))
        fail_at(grouping->values->scope, word->position,
                "this is longer than a side that wraps, in a grid of %d by %d", height, width);
    const Offset stride = slides ? (Offset){1, 1} : size;
    const int down = count_starts(height, size.rows, stride.rows, wraps_down);
    const int across = count_starts(width, size.columns, stride.columns, wraps_across);
    if (!make_room(grouping, 1LL * down * across, 1LL * down * across * size.rows * size.columns))
        return;
    for (int top = 0; top < down * stride.rows; top += stride.rows)
        for (int left = 0; left < across * stride.columns; left += stride.columns) {
            begin_group(grouping, group_kind(word), grouping->groups.count);
            for (int row = top; row < top + size.rows; row++)
                for (int column = left; column < left + size.columns; column++)
                    add_cell(grouping, row, column);
        }
}

void divide_plainly(Grouping *grouping, const Expr *word) {
    const GroupKind kind = group_kind(word);
    const Offset size = {kind == GROUP_ROW || kind == GROUP_CELL ? 1 : grouping->geometry.height,
                         kind == GROUP_COLUMN || kind == GROUP_CELL ? 1 : grouping->geometry.width};
    add_rectangles(grouping, word, size, false);
}

static int side_of(Values *values, const Expr *expr) {
    const long long side = evaluate(values, expr);
    if (side < 1)
        fail_at(values->scope, expr->position, "a group's side must be at least 1, not %lld", side);
    return side > MAX_SIDE ? MAX_SIDE + 1 : (int)side;
}

void divide_into_runs(Grouping *grouping, const Expr *word) {
    const int length = side_of(grouping->values, word->left);
    add_rectangles(grouping, word, (Offset){1, length}, true);
    if (length > 1)
        add_rectangles(grouping, word, (Offset){length, 1}, true);
}

void divide_into_windows(Grouping *grouping, const Expr *word) {
    const int rows = side_of(grouping->values, word->left);
    add_rectangles(grouping, word, (Offset){rows, side_of(grouping->values, word->right)}, true);
}

void divide_into_boxes(Grouping *grouping, const Expr *word) {
    Values *values = grouping->values;
    const int height = grouping->geometry.height, width = grouping->geometry.width;
    const int rows = side_of(values, word->left), columns = side_of(values, word->right);
    if (height % rows != 0 || width % columns != 0)
        fail_at(values->scope, word->position,
                "boxes of %lld by %lld do not tile a grid of %d by %d",
                evaluate(values, word->left), evaluate(values, word->right), height, width);
    add_rectangles(grouping, word, (Offset){rows, columns}, false);
}

/* `column` is where it would cross the first row. */
static void add_diagonal(Grouping *grouping, int column, int slope) {
    begin_group(grouping, GROUP_DIAGONAL, grouping->groups.count);
    for (int row = 0; row < grouping->puzzle->height; row++)
        add_cell(grouping, row, column + slope * row);
}

/* Where a side wraps, a diagonal goes on until it meets an edge or itself. */
static void add_wrapped_diagonals(Scope *scope, Grouping *grouping, int slope) {
    const int width = grouping->puzzle->width, cell_count = puzzle_cell_count(grouping->puzzle);
    bool *is_taken = NEW_ARRAY(scope, bool, cell_count);
    for (int start = 0; start < cell_count; start++) {
        if (is_taken[start])
            continue;
        int *cells = grouping->unused;
        begin_group(grouping, GROUP_DIAGONAL, grouping->groups.count);
        for (int way = -1; way <= 1; way += 2)
            for (int cell = start; cell != NO_SITE && (cell == start || !is_taken[cell]);) {
                if (!is_taken[cell])
                    add_cell(grouping, cell / width, cell % width);
                is_taken[cell] = true;
                cell = cell_at(&grouping->geometry, cell / width + way, cell % width + way * slope);
                cell = cell == start ? NO_SITE : cell;
            }
        sort_ints(cells, (int)(grouping->unused - cells));
    }
}

void divide_into_diagonals(Grouping *grouping, const Expr *word) {
    (void)word;
    const Geometry *geometry = &grouping->geometry;
    const int height = geometry->height, width = geometry->width;
    if (!make_room(grouping, 2LL * (height + width), 2LL * height * width))
        return;
    if (geometry->wraps_rows || geometry->wraps_columns) {
        add_wrapped_diagonals(grouping->values->scope, grouping, 1);
        add_wrapped_diagonals(grouping->values->scope, grouping, -1);
        return;
    }
    for (int i = 0; i < height + width - 1; i++) {
        add_diagonal(grouping, i - height + 1, 1);
        add_diagonal(grouping, i, -1);
    }
}

void divide_into_main_diagonals(Grouping *grouping, const Expr *word) {
    const int height = grouping->geometry.height, width = grouping->geometry.width;
    if (height != width)
        fail_at(grouping->values->scope, word->position, "a grid of %d by %d has no main diagonals",
                height, width);
    if (!make_room(grouping, 2, 2LL * width))
        return;
    add_diagonal(grouping, 0, 1);
    add_diagonal(grouping, width - 1, -1);
}

static bool make_room_for_clues(Grouping *grouping, long long kind, Placement placement) {
    const Puzzle *puzzle = grouping->puzzle;
    const PlacementTraits *traits = &placement_traits[placement];
    const int by_dimensions[] = {puzzle_cell_count(puzzle), max_int(puzzle->height, puzzle->width),
                                 (1 + traits->rim) * (1 + traits->rim)};
    const int each = traits->is_regional ? 0 : by_dimensions[traits->dimensions];
    long long groups = 0, cells = traits->is_regional ? puzzle_cell_count(puzzle) : 0;
    FOR_EACH (const Clue, clue, puzzle->clues)
        if (clue->kind == kind) {
            groups++;
            cells += traits->table_count == 0 ? clue->cells.count : each;
        }
    return make_room(grouping, groups, cells);
}

void divide_by_clues(Grouping *grouping, const Expr *word) {
    Scope *scope = grouping->values->scope;
    const Puzzle *puzzle = grouping->puzzle;
    const ClueKind *kind = &grouping->values->rules->clue_kinds.items[word->number];
    if (!make_room_for_clues(grouping, word->number, kind->placement))
        return;
    Scope *scratch = scope_open(scope);
    for (int i = 0; i < puzzle->clues.count; i++) {
        const Clue *clue = &puzzle->clues.items[i];
        if (clue->kind != word->number)
            continue;
        check_stop_at(scope, i);
        begin_group(grouping, GROUP_CLUE, i);
        grouping->groups.items[grouping->groups.count - 1].clue = clue;
        const Ints cells = clue_cells(scratch, puzzle, kind, clue);
        FOR_EACH (const int, cell, cells)
            add_cell(grouping, *cell / puzzle->width, *cell % puzzle->width);
    }
    scope_close(scratch);
}

void divide_by_regions(Grouping *grouping, const Expr *word) {
    Scope *scope = grouping->values->scope;
    const Puzzle *puzzle = grouping->puzzle;
    if (!make_room(grouping, puzzle->region_count, puzzle_cell_count(puzzle)))
        return;
    int *sizes = NEW_ARRAY(scope, int, puzzle->region_count);
    int **next = NEW_ARRAY(scope, int *, puzzle->region_count);
    for (int cell = 0; cell < puzzle_cell_count(puzzle); cell++)
        if (puzzle->givens[cell] != HOLE)
            sizes[puzzle->regions[cell]]++;
    for (int region = 0; region < puzzle->region_count; region++) {
        begin_group(grouping, group_kind(word), region);
        grouping->groups.items[region].size = sizes[region];
        next[region] = grouping->unused;
        grouping->unused += sizes[region];
    }
    for (int cell = 0; cell < puzzle_cell_count(puzzle); cell++)
        if (puzzle->givens[cell] != HOLE)
            *next[puzzle->regions[cell]]++ = cell;
}

void divide_as_base(Grouping *grouping, const Expr *word) {
    word_of(base_group(word))->divide(grouping, base_group(word));
}

static Grouping divide(Values *values, const Expr *word, bool builds) {
    const Puzzle *puzzle = values->puzzle;
    const Rules *rules = values->rules;
    const Geometry geometry = {puzzle->height, puzzle->width, rules->geometry.wraps_rows,
                               .wraps_columns = rules->geometry.wraps_columns};
    Grouping grouping = {values, puzzle, geometry, .builds = builds};
    word_of(word)->divide(&grouping, word);
    return grouping;
}

GroupsSize measure_groups(Values *values, const Expr *word) {
    return divide(values, word, false).size;
}

Groups build_groups(Values *values, const Expr *word) {
    return divide(values, word, true).groups;
}
