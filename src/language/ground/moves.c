#include "language/ground/moves.h"

#include "base/limits.h"
#include "language/ground/evaluate.h"
#include "language/ground/patterns.h"

#include <stdlib.h>

typedef struct {
    int cell;
    const Term *condition; /* null for always */
} Arrival;

typedef struct {
    Grounder *grounder;
    const Frame *from;
    bool is_one_ray; /* its arrivals then keep their order, and say only if they let it pass */
    VECTOR(Arrival) arrivals;
} Walk;

static void arrive(Walk *walk, int cell, const Term *condition) {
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
static int cell_after(const Walk *walk, int cell, Offset offset) {
    const Geometry *geometry = &walk->grounder->model->geometry;
    const int next = cell_at(geometry, cell / geometry->width + offset.rows,
                             cell % geometry->width + offset.columns);
    return next == walk->from->cell ? NO_SITE : next;
}

static void walk_ray(Walk *walk, Offset offset, const Expr *until) {
    Grounder *grounder = walk->grounder;
    TermList passes = {0};
    const Term *is_reached = constant(grounder, 1);
    for (int cell = cell_after(walk, walk->from->cell, offset);
         cell != NO_SITE && !is_hole(grounder, cell); cell = cell_after(walk, cell, offset)) {
        if (!until) {
            arrive(walk, cell, NULL);
            continue;
        }
        const Term *stops = ground_condition(grounder, until, &(Frame){cell, walk->from, NULL, 0});
        if (is_true(stops))
            break;
        PUSH(grounder->scratch, passes, negation(grounder, stops));
        const Term *last = passes.items[passes.count - 1];
        /* As in members.c, no chain grows too deep. */
        is_reached = walk->is_one_ray ? last
                     : passes.count % MAX_SIDE == 0
                         ? term_and(grounder->terms, passes.items, passes.count)
                         : both(grounder, is_reached, last);
        arrive(walk, cell, is_reached);
    }
    release_terms(grounder, passes);
}

/* A step may depend on the grid, and then reaches each cell under a condition. */
static void walk_step(Walk *walk, const MoveSyntax *move, Grounded rows, Grounded columns) {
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
                   both(grounder, compare(grounder, move->rows, rows, RELATION_EQUAL, its_row),
                        compare(grounder, move->columns, columns, RELATION_EQUAL, its_column)));
        }
}

static void walk_measured(Walk *walk, const MoveSyntax *move) {
    Grounder *grounder = walk->grounder;
    const Grounded rows = ground_expr(grounder, move->rows, walk->from);
    const Grounded columns = ground_expr(grounder, move->columns, walk->from);
    const Term *has_values = both(grounder, rows.has_value, columns.has_value);
    if (is_zero(has_values))
        return;
    if (may_overflow(rows.term) || may_overflow(columns.term))
        fail_overflow(grounder->scope, may_overflow(rows.term) ? move->rows : move->columns);
    if (move->kind == MOVE_STEP) {
        walk_step(walk, move, rows, columns);
        return;
    }
    if (!is_true(has_values) || !is_fixed(rows.term) || !is_fixed(columns.term))
        fail_at(grounder->scope, move->position, "a ray's direction must be known before solving");
    walk_ray(
        walk,
        offset_of(&grounder->model->geometry, rows.term->range.least, columns.term->range.least),
        move->until);
}

static Members area_of(Grounder *grounder, int centre) {
    Members area = members_of(whole_grid(grounder));
    area.kind = MEMBERS_OF_AREA;
    area.centre = centre;
    return is_hole(grounder, centre) ? (Members){0} : area;
}

static void walk_move(Walk *walk, const MoveSyntax *move) {
    Grounder *grounder = walk->grounder;
    const Geometry *geometry = &grounder->model->geometry;
    const int start = walk->from->cell;
    if (move->rows)
        walk_measured(walk, move);
    for (int i = 0; move->until && i < patterns[move->kind].count; i++)
        walk_ray(walk, patterns[move->kind].offsets[i], move->until);
    const Members ready = move->kind == MOVE_AREA ? area_of(grounder, start)
                          : is_plain_move(move)   ? reach_plainly(grounder, move, start)
                                                  : (Members){0};
    for (int i = 0; i < ready.size; i++)
        arrive(walk, ready.cells[i], membership(grounder, &ready, i));
    for (int way = 0; move->kind == MOVE_LINKED && way < DIRECTIONS; way++) {
        const int edge = edge_of_cell(geometry, start, (Direction)way);
        if (edge != NO_SITE)
            arrive(walk, cell_beside(geometry, start, (Direction)way),
                   term_holds(grounder->terms, edge, 1));
    }
}

static int by_cell(const void *a, const void *b) {
    return ((const Arrival *)a)->cell - ((const Arrival *)b)->cell;
}

static void merge_arrivals(Walk *walk) {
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

static Members members_of_walk(const Walk *walk) {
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

static bool is_one_ray(const MoveSyntax *move) {
    return move->kind <= MOVE_RIGHT || move->kind == MOVE_RAY;
}

bool is_plain_move(const MoveSyntax *move) {
    return patterns[move->kind].count > 0 && !move->until;
}

Members reach_plainly(Grounder *grounder, const MoveSyntax *move, int start) {
    RESERVE(grounder->scratch, grounder->reached, MOST_OFFSETS * grounder->model->cell_count);
    take_step(grounder);
    int *cells = grounder->reached.items;
    return (Members){.kind = MEMBERS_FIXED,
                     .cells = cells,
                     .size = follow_pattern(grounder->model, move->kind, start, cells)};
}

Members reach(Grounder *grounder, const MoveSyntax *moves, int count, const Frame *from) {
    if (count == 1 && moves->kind == MOVE_AREA)
        return area_of(grounder, from->cell);
    if (count == 1 && is_plain_move(moves)) {
        Members members = reach_plainly(grounder, moves, from->cell);
        members.cells = COPY_ARRAY(grounder->scratch, members.cells, members.size);
        members.owns_cells = true;
        return members;
    }
    Walk walk = {grounder, from, count == 1 && is_one_ray(moves), {0}};
    for (int i = 0; i < count; i++) {
        take_step(grounder);
        walk_move(&walk, &moves[i]);
    }
    if (!walk.is_one_ray)
        merge_arrivals(&walk);
    const Members members = members_of_walk(&walk);
    scope_release(grounder->scratch, walk.arrivals.items,
                  (size_t)walk.arrivals.capacity * sizeof(Arrival));
    return members;
}

Members members_of_fold(Grounder *grounder, const Expr *fold, const Frame *frame) {
    if (fold->move && fold->move->kind != MOVE_BEFORE)
        return reach(grounder, fold->move, 1, frame);
    Members borrowed = fold->move ? *frame->drawn_from : *grounder->group;
    borrowed.size = fold->move ? frame->index : borrowed.size;
    borrowed.owns_cells = false;
    return borrowed;
}
