#include "language/ground/moves.h"

#include "base/limits.h"
#include "language/ground/clue_values.h"
#include "language/ground/evaluate.h"
#include "language/ground/meanings.h"
#include "language/ground/sides.h"

#include <stdlib.h>

typedef struct {
    int cell;
    const Term *condition; /* null for always */
} Arrival;

struct MoveWalk {
    Grounder *grounder;
    const Frame *from;
    bool is_one_ray; /* its arrivals then say only whether they let it pass */
    VECTOR(Arrival) arrivals;
};

static void arrive(MoveWalk *walk, int cell, const Term *condition) {
    if (cell == NO_SITE || is_hole(walk->grounder, cell) || (condition && is_zero(condition)))
        return;
    PUSH(walk->grounder->scratch, walk->arrivals,
         (Arrival){cell, condition && is_true(condition) ? NULL : condition});
}

/* An offset that leaves the grid, or winds round it, as a far larger one would. */
static int shortened(long long offset, int side, bool wraps) {
    return (int)(wraps ? offset % side : offset < -side ? -side : offset > side ? side : offset);
}

static Offset offset_of(const Geometry *geometry, long long rows, long long columns) {
    return (Offset){shortened(rows, geometry->height, geometry->wraps_columns),
                    shortened(columns, geometry->width, geometry->wraps_rows)};
}

/* NO_SITE if it is outside, or the cell that the move started from. */
static int cell_after(const MoveWalk *walk, int cell, Offset offset) {
    const Geometry *geometry = &walk->grounder->model->geometry;
    const int next = cell_at(geometry, cell / geometry->width + offset.rows,
                             cell % geometry->width + offset.columns);
    return next == walk->from->cell ? NO_SITE : next;
}

/* A ray that stops at a cell of which `until` is true, or that follows a line. */
typedef struct {
    Offset offset;
    const Expr *until;  /* or null */
    const Term *starts; /* the condition that it goes this way at all */
    bool follows_line;
} Ray;

static const Term *lets_pass(MoveWalk *walk, const Ray *ray, int previous, int cell) {
    Grounder *grounder = walk->grounder;
    const Geometry *geometry = &grounder->model->geometry;
    const Offset point = {previous / geometry->width, previous % geometry->width};
    if (ray->follows_line)
        return has_line(grounder, site_from(geometry, LAYER_LINES, point, ray->offset));
    return negation(grounder,
                    ground_condition(grounder, ray->until, &(Frame){cell, walk->from, NULL, 0}));
}

static void walk_ray(MoveWalk *walk, Ray ray) {
    Grounder *grounder = walk->grounder;
    TermList passes = {0};
    const Term *is_reached = ray.starts;
    walk->is_one_ray &= is_true(ray.starts);
    for (int previous = walk->from->cell, cell = cell_after(walk, previous, ray.offset);
         cell != NO_SITE && !is_hole(grounder, cell);
         previous = cell, cell = cell_after(walk, cell, ray.offset)) {
        if (!ray.until && !ray.follows_line) {
            arrive(walk, cell, is_reached);
            continue;
        }
        const Term *last = lets_pass(walk, &ray, previous, cell);
        if (is_zero(last))
            break;
        PUSH(grounder->scratch, passes, last);
        /* As in members.c, no chain grows too deep. */
        is_reached =
            walk->is_one_ray ? last
            : passes.count % MAX_SIDE == 0
                ? both(grounder, ray.starts, term_and(grounder->terms, passes.items, passes.count))
                : both(grounder, is_reached, last);
        arrive(walk, cell, is_reached);
    }
    release_terms(grounder, passes);
}

void walk_towards(MoveWalk *walk, const Expr *move) {
    const Side side = ground_side(walk->grounder, move->left, walk->from);
    for (int way = 0; way < WAYS; way++)
        if (has_flag(move, IS_RAY) && !is_zero(side.is[way]))
            walk_ray(walk, (Ray){way_offsets[way], move->body, side.is[way], false});
        else if (!is_zero(side.is[way]))
            arrive(walk, cell_after(walk, walk->from->cell, way_offsets[way]), side.is[way]);
}

void walk_along(MoveWalk *walk, const Expr *move) {
    const Side side = move->left ? ground_side(walk->grounder, move->left, walk->from) : (Side){0};
    for (int way = 0; way < DIRECTIONS; way++) {
        const Term *starts = move->left ? side.is[way] : constant(walk->grounder, 1);
        if (!is_zero(starts))
            walk_ray(walk, (Ray){way_offsets[way], NULL, starts, true});
    }
}

/* A step may depend on the grid, and then reaches each cell under a condition. */
static void walk_step(MoveWalk *walk, const Expr *move, Grounded rows, Grounded columns) {
    Grounder *grounder = walk->grounder;
    const Range down = rows.term->range, across = columns.term->range;
    if (((double)down.most - (double)down.least + 1) *
            ((double)across.most - (double)across.least + 1) >
        4 * MAX_SIDE * MAX_SIDE)
        fail_at(grounder->scope, move->position, "this step could go too many ways");
    for (long long row = down.least; row <= down.most; row++)
        for (long long column = across.least; column <= across.most; column++) {
            take_step(grounder);
            const Offset offset = offset_of(&grounder->model->geometry, row, column);
            const int cell =
                row || column ? cell_after(walk, walk->from->cell, offset) : walk->from->cell;
            if (cell == NO_SITE)
                continue;
            const Grounded its_row = with_value(grounder, constant(grounder, row));
            const Grounded its_column = with_value(grounder, constant(grounder, column));
            arrive(walk, cell,
                   both(grounder, compare(grounder, move->left, rows, RELATION_EQUAL, its_row),
                        compare(grounder, move->right, columns, RELATION_EQUAL, its_column)));
        }
}

void walk_measured(MoveWalk *walk, const Expr *move) {
    Grounder *grounder = walk->grounder;
    const Grounded rows = ground_expr(grounder, move->left, walk->from);
    const Grounded columns = ground_expr(grounder, move->right, walk->from);
    const Term *has_values = both(grounder, rows.has_value, columns.has_value);
    if (is_zero(has_values))
        return;
    if (may_overflow(rows.term) || may_overflow(columns.term))
        fail_overflow(grounder->scope, may_overflow(rows.term) ? move->left : move->right);
    if (!has_flag(move, IS_RAY)) {
        walk_step(walk, move, rows, columns);
        return;
    }
    if (!is_true(has_values) || !is_fixed(rows.term) || !is_fixed(columns.term))
        fail_at(grounder->scope, move->position, "a ray's direction must be known before solving");
    walk_ray(walk, (Ray){offset_of(&grounder->model->geometry, rows.term->range.least,
                                   columns.term->range.least),
                         move->body, has_values, false});
}

static Members area_of(Grounder *grounder, int centre) {
    Members area = members_of(whole_grid(grounder));
    area.kind = MEMBERS_OF_AREA;
    area.centre = centre;
    return is_hole(grounder, centre) ? (Members){0} : area;
}

static void arrive_at_all(MoveWalk *walk, Members members) {
    for (int i = 0; i < members.size; i++)
        arrive(walk, members.cells[i], membership(walk->grounder, &members, i));
}

void walk_area(MoveWalk *walk, const Expr *move) {
    const Members members = reach(walk->grounder, (Exprs){&move, 1, 1}, walk->from);
    arrive_at_all(walk, members);
    release_members(walk->grounder, &members);
}

void walk_steps(MoveWalk *walk, const Expr *move) {
    if (is_plain_move(move))
        arrive_at_all(walk, reach_plainly(walk->grounder, move, walk->from->cell));
    for (int i = 0; move->body && i < word_of(move)->step_count; i++)
        walk_ray(walk,
                 (Ray){word_of(move)->steps[i], move->body, constant(walk->grounder, 1), false});
}

void walk_links(MoveWalk *walk, const Expr *move) {
    (void)move;
    const Geometry *geometry = &walk->grounder->model->geometry;
    int sites[2 * MAX_LAYERS];
    const int start = walk->from->cell, count = lines_at_point(geometry, start, sites);
    for (int i = 0; i < count; i++) {
        const Pair ends = edge_points(geometry, sites[i]);
        arrive(walk, ends.first == start ? ends.second : ends.first,
               has_line(walk->grounder, sites[i]));
    }
}

void walk_own_group(MoveWalk *walk, const Expr *move) {
    const Model *model = walk->grounder->model;
    const GroupKind kind = group_kind(move);
    const int start = walk->from->cell, width = model->width;
    const int first = kind == GROUP_ROW      ? start - start % width
                      : kind == GROUP_COLUMN ? start % width
                                             : 0;
    const int end = kind == GROUP_ROW ? first + width : model->cell_count;
    if (kind == GROUP_REGION && is_hole(walk->grounder, start))
        return;
    for (int cell = first; cell < end; cell += kind == GROUP_COLUMN ? width : 1)
        if (kind != GROUP_REGION || model->puzzle->regions[cell] == model->puzzle->regions[start])
            arrive(walk, cell, NULL);
}

void walk_joined(MoveWalk *walk, const Expr *move) {
    const CellLists clues = clues_over(walk->grounder, (int)move->left->number, walk->from->cell);
    FOR_EACH (const Ints, cells, clues)
        FOR_EACH (const int, cell, *cells)
            if (*cell != walk->from->cell)
                arrive(walk, *cell, NULL);
}

void walk_union(MoveWalk *walk, const Expr *move) {
    take_step(walk->grounder);
    word_of(move->left)->walk(walk, move->left);
    word_of(move->right)->walk(walk, move->right);
}

/* `before` and `where`, which alone keep the order of the cells that they draw on. */
static Members reach_in_order(Grounder *grounder, const Expr *move, const Frame *from) {
    if (move->kind != EXPR_MOVE_WHERE) {
        Members before = *from->drawn_from;
        before.size = from->index;
        before.owns_cells = false;
        before.serial = 0;
        return before;
    }
    const Expr *source = move->move;
    const Members all = reach(grounder, (Exprs){&source, 1, 1}, from);
    const Members kept = filter_members(grounder, &all, move->condition, from);
    release_members(grounder, &all);
    return kept;
}

void walk_in_order(MoveWalk *walk, const Expr *move) {
    const Members members = reach_in_order(walk->grounder, move, walk->from);
    arrive_at_all(walk, members);
    release_members(walk->grounder, &members);
}

static int by_cell(const void *a, const void *b) {
    return ((const Arrival *)a)->cell - ((const Arrival *)b)->cell;
}

static void merge_arrivals(MoveWalk *walk) {
    Arrival *all = walk->arrivals.items;
    int kept = 1;
    while (kept < walk->arrivals.count && all[kept - 1].cell < all[kept].cell)
        kept++;
    if (kept >= walk->arrivals.count)
        return;
    qsort(all, (size_t)walk->arrivals.count, sizeof *all, by_cell);
    kept = 1;
    for (int i = 1; i < walk->arrivals.count; i++) {
        Arrival *last = &all[kept - 1];
        if (all[i].cell != last->cell)
            all[kept++] = all[i];
        else if (last->condition)
            last->condition =
                all[i].condition ? either(walk->grounder, last->condition, all[i].condition) : NULL;
    }
    walk->arrivals.count = kept;
}

static Members members_of_walk(const MoveWalk *walk) {
    Scope *scratch = walk->grounder->scratch;
    const int size = walk->arrivals.count;
    int *cells = NEW_ARRAY(scratch, int, size);
    Members members = {.kind = MEMBERS_FIXED, .cells = cells, .size = size, .owns_cells = true};
    for (int i = 0; i < size; i++) {
        cells[i] = walk->arrivals.items[i].cell;
        if (walk->arrivals.items[i].condition)
            members.kind = walk->is_one_ray ? MEMBERS_OF_RAY : MEMBERS_LISTED;
    }
    if (members.kind == MEMBERS_FIXED)
        return members;
    members.conditions = NEW_ARRAY(scratch, const Term *, size);
    members.passes = walk->is_one_ray ? NEW_ARRAY(scratch, const Term *, size) : NULL;
    for (int i = 0; i < size; i++) {
        const Term *condition = walk->arrivals.items[i].condition;
        (walk->is_one_ray ? members.passes : members.conditions)[i] =
            condition ? condition : constant(walk->grounder, 1);
    }
    return members;
}

Members reach(Grounder *grounder, Exprs moves, const Frame *from) {
    const bool is_alone = moves.count == 1;
    const Expr *only = is_alone ? moves.items[0] : NULL;
    if (is_alone && has_flag(only, IS_AREA))
        return area_of(grounder, from->cell);
    if (is_alone && has_flag(only, IS_DRAWN))
        return word_of(only)->draw(grounder, only, from->cell);
    if (is_alone && word_of(only)->walk == walk_in_order)
        return reach_in_order(grounder, only, from);
    if (is_alone && is_plain_move(only)) {
        Members members = reach_plainly(grounder, only, from->cell);
        members.cells = COPY_ARRAY(grounder->scratch, members.cells, members.size);
        members.owns_cells = true;
        return members;
    }
    const bool is_one_ray =
        is_alone && (has_flag(only, IS_RAY) ? word_of(only)->step_count == 1
                                            : word_of(only)->walk == walk_along && only->left);
    MoveWalk walk = {grounder, from, is_one_ray, {0}};
    FOR_EACH (const Expr *, move, moves) {
        take_step(grounder);
        word_of(*move)->walk(&walk, *move);
    }
    if (!is_one_ray)
        merge_arrivals(&walk);
    const Members members = members_of_walk(&walk);
    scope_release(grounder->scratch, walk.arrivals.items,
                  (size_t)walk.arrivals.capacity * sizeof(Arrival));
    return members;
}

Members members_of_fold(Grounder *grounder, const Expr *fold, const Frame *frame) {
    const Expr *move = fold->move;
    if (move)
        return reach(grounder, (Exprs){&move, 1, 1}, frame);
    Members borrowed = *grounder->group;
    borrowed.owns_cells = false;
    return borrowed;
}

CellLinks list_links(Grounder *grounder, Exprs moves) {
    CellLinks links = {0};
    for (int cell = 0; cell < grounder->model->cell_count; cell++) {
        const Frame top = {cell, &top, NULL, 0};
        const Members members =
            is_hole(grounder, cell) ? (Members){0} : reach(grounder, moves, &top);
        for (int i = 0; i < members.size; i++) {
            const CellLink link = {{cell, members.cells[i]}, membership(grounder, &members, i)};
            PUSH(grounder->scratch, links, link);
        }
        release_members(grounder, &members);
    }
    return links;
}
