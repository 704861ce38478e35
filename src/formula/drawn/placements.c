/* Lists every component that a division can have in a solution. Each connected set is met once,
 * from its first cell, by Redelmeier's method; a set is not grown if no set that has it could pass
 * the tests. Where those ask for a rectangle, only rectangles are tried. Then every member lies in
 * one of the listed components, and each of those has a literal that says so. */
#include "formula/drawn/drawn.h"

enum { MOST_STEPS_FOR_A_ROOT = 40000, MOST_FOR_A_ROOT = 4000, MOST_LISTED_CELLS = 4000000 };

/* Sums along chains have tails, which are smaller than many long placements. */
enum { MOST_STEPS_FOR_A_CHAIN = 300 };

typedef enum { UNSEEN, UNTRIED, LEFT_OUT } Standing;

typedef struct {
    Lowering *lowering;
    Scope *scope;
    Division *division;
    SetExtent extent;
    unsigned char *standings;
    Ints untried, literals;
    VECTOR(Ints) found;
    int steps, first_of_root;
    long long cells;
    bool has_failed;
} Lister;

static void assume_closed(Lowering *lowering, const Division *division, const Arc *arc) {
    if (division->literals[arc->vertex] == TRUE_LITERAL)
        assume_operand(lowering, division, (int)arc->operand, false);
    else if (division->literals[arc->operand] == TRUE_LITERAL)
        assume_operand(lowering, division, (int)arc->vertex, false);
}

/* Of a set that may yet grow, the boundary is known only where `standings` says so. */
static void assume_cells(Lowering *lowering, const Division *division, SetExtent *extent,
                         const unsigned char *standings) {
    assume_extent(lowering, division->term, extent);
    FOR_EACH (const int, cell, extent->cells) {
        assume_operand(lowering, division, *cell, true);
        FOR_ARCS (arc, division->term, *cell) {
            if (extent_has(&lowering->drawn->evaluation, extent, (int)arc->vertex)) {
                if (is_tight(division->term))
                    assume_operand(lowering, division, (int)arc->operand, true);
            } else if (!extent->undecided || arc->vertex < extent->cells.items[0] ||
                       standings[arc->vertex] == LEFT_OUT) {
                assume_closed(lowering, division, arc);
            }
        }
    }
}

void assume_component(Lowering *lowering, const Division *division, SetExtent *extent) {
    assume_cells(lowering, division, extent, NULL);
}

static bool may_pass(Lister *lister, bool may_grow) {
    check_stop_at(lister->scope, lister->steps);
    lister->has_failed |= ++lister->steps > MOST_STEPS_FOR_A_ROOT;
    lister->extent.undecided = may_grow ? vertex_count(lister->division->term) : 0;
    assume_cells(lister->lowering, lister->division, &lister->extent, lister->standings);
    const bool passes = may_be_component(lister->lowering, lister->division, lister->extent.cells);
    end_assumption(lister->lowering);
    return passes;
}

/* Where a link may fail inside a component, the cells tell the links only if they form a tree. */
static bool links_follow(const Lister *lister) {
    int ends = 0;
    FOR_EACH (const int, cell, lister->extent.cells)
        FOR_ARCS (arc, lister->division->term, *cell)
            ends += lister->extent.has[arc->vertex] &&
                    lister->division->literals[arc->operand] != FALSE_LITERAL;
    return is_tight(lister->division->term) || ends / 2 < lister->extent.cells.count;
}

static void keep_if_passes(Lister *lister) {
    const Ints cells = lister->extent.cells;
    if (!may_pass(lister, false))
        return;
    PUSH(lister->scope, lister->found,
         (Ints){COPY_ARRAY(lister->scope, cells.items, cells.count), cells.count, 0});
    lister->cells += cells.count;
    lister->has_failed |= !links_follow(lister) || lister->cells > MOST_LISTED_CELLS ||
                          lister->found.count - lister->first_of_root > MOST_FOR_A_ROOT;
}

static void add_cell(Lister *lister, int cell) {
    lister->extent.has[cell] = true;
    PUSH(lister->scope, lister->extent.cells, cell);
}

static void drop_cells(Lister *lister, int kept) {
    while (lister->extent.cells.count > kept)
        lister->extent.has[lister->extent.cells.items[--lister->extent.cells.count]] = false;
}

static bool may_follow(const Division *division, const Arc *arc) {
    return division->literals[arc->operand] != FALSE_LITERAL &&
           division->literals[arc->vertex] != FALSE_LITERAL;
}

/* A set that is longer than any way across the grid, and can still grow, has too many like it. */
static void grow(Lister *lister, int first) {
    const Model *model = lister->lowering->model;
    const int end = lister->untried.count, size = lister->extent.cells.count;
    lister->has_failed |= size > model->height + model->width;
    for (int next = first; next < end && !lister->has_failed; next++) {
        const int cell = lister->untried.items[next];
        add_cell(lister, cell);
        FOR_ARCS (arc, lister->division->term, cell)
            if (arc->vertex > lister->extent.cells.items[0] &&
                lister->standings[arc->vertex] == UNSEEN && may_follow(lister->division, arc)) {
                lister->standings[arc->vertex] = UNTRIED;
                PUSH(lister->scope, lister->untried, (int)arc->vertex);
            }
        if (may_pass(lister, true)) {
            keep_if_passes(lister);
            grow(lister, next + 1);
        }
        while (lister->untried.count > end)
            lister->standings[lister->untried.items[--lister->untried.count]] = UNSEEN;
        drop_cells(lister, size);
        lister->standings[cell] = LEFT_OUT;
    }
    for (int next = first; next < end; next++)
        lister->standings[lister->untried.items[next]] = UNTRIED;
}

/* False if a cell of that row of the rectangle is no member. */
static bool add_row(Lister *lister, int first, int columns) {
    const int width = lister->lowering->model->width;
    for (int cell = first; cell < first + columns; cell++) {
        if (lister->division->literals[cell] == FALSE_LITERAL)
            return false;
        lister->has_failed |=
            (cell > first && !arc_between(lister->division->term, cell, cell - 1)) ||
            (lister->extent.cells.count >= columns &&
             !arc_between(lister->division->term, cell, cell - width));
        add_cell(lister, cell);
    }
    return true;
}

static void list_rectangles(Lister *lister, int root) {
    const Model *model = lister->lowering->model;
    for (int columns = 1, rows = 1; rows > 0 && root % model->width + columns <= model->width;
         columns++) {
        for (rows = 0; root + rows * model->width < model->cell_count && !lister->has_failed;
             rows++) {
            if (!add_row(lister, root + rows * model->width, columns) || !may_pass(lister, true))
                break;
            keep_if_passes(lister);
        }
        drop_cells(lister, 0);
    }
}

static bool suits_tails(Lowering *lowering, Division *division, int root) {
    FOR_EACH (const Requirement *, demand, division->demands[root])
        if (!is_within((*demand)->term) || !is_set_sum((*demand)->term->operands[0]))
            return false;
    return lowering->formula->presolve == PRESOLVE_FULL && seems_unbranched(lowering, division);
}

static void list_from(Lister *lister, int root) {
    lister->steps = 0;
    lister->first_of_root = lister->found.count;
    add_cell(lister, root);
    lister->extent.is_ragged = true;
    const bool is_rectangle = is_tight(lister->division->term) && !may_pass(lister, true);
    lister->extent.is_ragged = false;
    drop_cells(lister, 0);
    if (is_rectangle) {
        list_rectangles(lister, root);
        return;
    }
    lister->untried.count = 0;
    PUSH(lister->scope, lister->untried, root);
    grow(lister, 0);
    lister->standings[root] = UNSEEN;
    lister->has_failed |= lister->steps > MOST_STEPS_FOR_A_CHAIN &&
                          suits_tails(lister->lowering, lister->division, root);
}

static int define_placement(Lister *lister, Ints cells) {
    const int *literals = lister->division->literals;
    lister->literals.count = 0;
    FOR_EACH (const int, cell, cells)
        add_cell(lister, *cell);
    FOR_EACH (const int, cell, cells) {
        PUSH(lister->scope, lister->literals, literals[*cell]);
        FOR_ARCS (arc, lister->division->term, *cell) {
            const int link = literals[arc->operand];
            if (!lister->extent.has[arc->vertex]) {
                const int leaves =
                    define_and(lister->lowering, LITERALS(link, literals[arc->vertex]));
                PUSH(lister->scope, lister->literals, -leaves);
            } else if (arc->vertex > *cell &&
                       (link != FALSE_LITERAL || is_tight(lister->division->term))) {
                PUSH(lister->scope, lister->literals, link);
            }
        }
    }
    drop_cells(lister, 0);
    return define_and(lister->lowering, lister->literals.items, lister->literals.count);
}

static bool has_cell(const Case *placement, int cell) {
    FOR_EACH (const int, other, placement->cells)
        if (*other == cell)
            return true;
    return false;
}

/* That the cell lies in one of its placements; or, if it is linked to another, in one with both. */
static void require_cover(Lister *lister, int cell, const Arc *arc) {
    const int *literals = lister->division->literals;
    lister->literals.count = 0;
    PUSH(lister->scope, lister->literals, arc ? -literals[arc->operand] : FALSE_LITERAL);
    PUSH(lister->scope, lister->literals, arc ? -literals[arc->vertex] : FALSE_LITERAL);
    FOR_EACH (Case *, placement, lister->division->cases[cell])
        if (!arc || has_cell(*placement, (int)arc->vertex))
            PUSH(lister->scope, lister->literals, (*placement)->literal);
    require_clause(lister->lowering, literals[cell], lister->literals.items,
                   lister->literals.count);
}

static void add_cases(Lister *lister) {
    Scope *scope = lister->lowering->scope;
    Division *division = lister->division;
    division->cases = NEW_ARRAY(scope, Cases, vertex_count(division->term));
    FOR_EACH (const Ints, cells, lister->found) {
        const Case placement = {{COPY_ARRAY(scope, cells->items, cells->count), cells->count, 0},
                                define_placement(lister, *cells)};
        Case *kept = placement.literal == FALSE_LITERAL ? NULL : COPY_ARRAY(scope, &placement, 1);
        for (int i = 0; i < cells->count && kept; i++)
            PUSH(scope, division->cases[cells->items[i]], kept);
    }
    division->covers.first = lister->lowering->formula->primitives.count;
    for (int cell = 0; cell < vertex_count(division->term); cell++) {
        require_cover(lister, cell, NULL);
        FOR_ARCS (arc, division->term, cell)
            if (arc->vertex > cell)
                require_cover(lister, cell, arc);
    }
    division->covers.second = lister->lowering->formula->primitives.count;
}

void list_placements(Lowering *lowering, Division *division) {
    const int count = vertex_count(division->term);
    for (int root = 0; root < count; root++)
        if (division->literals[root] != FALSE_LITERAL && division->demands[root].count == 0)
            return;
    Scope *scope = scope_open(lowering->scope);
    Lister lister = {lowering,
                     scope,
                     division,
                     {.has = NEW_ARRAY(scope, bool, count)},
                     NEW_ARRAY(scope, unsigned char, count),
                     .has_failed = count != lowering->model->cell_count};
    for (int root = 0; root < count && !lister.has_failed; root++)
        if (division->literals[root] != FALSE_LITERAL)
            list_from(&lister, root);
    if (!lister.has_failed)
        add_cases(&lister);
    scope_close(scope);
}
