/* What a set looks like: connected, without a cycle, a rectangle, or symmetric. */
#include "formula/drawn/drawn.h"
#include "formula/graph/connection.h"

static Ints index_cells(Scope *scope, Ints cells) {
    cells.items = COPY_ARRAY(scope, cells.items, cells.count);
    sort_ints(cells.items, cells.count);
    return cells;
}

/* -1 if it is not among them. */
static int index_of(const Ints *sorted, int cell) {
    int first = 0;
    for (int count = sorted->count; count > 1; count -= count / 2)
        first += sorted->items[first + count / 2] <= cell ? count / 2 : 0;
    return sorted->count > 0 && sorted->items[first] == cell ? first : -1;
}

Parts parts_of(Scope *scope, const Geometry *geometry, Ints cells) {
    const Ints sorted = index_cells(scope, cells);
    bool *is_taken = NEW_ARRAY(scope, bool, cells.count);
    int *order = NEW_ARRAY(scope, int, cells.count), taken = 0;
    Parts parts = {0};
    for (int i = 0; i < cells.count && taken < cells.count; i++) {
        const int first = index_of(&sorted, cells.items[i]);
        if (is_taken[first])
            continue;
        const int start = taken;
        is_taken[first] = true;
        order[taken++] = sorted.items[first];
        for (int next = start; next < taken && taken < cells.count; next++)
            for (int side = 0; side < DIRECTIONS; side++) {
                const int other = index_of(&sorted, cell_beside(geometry, order[next], side));
                if (other >= 0 && !is_taken[other]) {
                    is_taken[other] = true;
                    order[taken++] = sorted.items[other];
                }
            }
        PUSH(scope, parts, (Ints){order + start, taken - start, 0});
    }
    return parts;
}

static bool is_forest(Scope *scope, const Geometry *geometry, Ints cells) {
    const Ints sorted = index_cells(scope, cells);
    int sides = 0;
    FOR_EACH (const int, cell, cells)
        for (int side = 0; side < DIRECTIONS; side++)
            sides += index_of(&sorted, cell_beside(geometry, *cell, side)) >= 0;
    return sides / 2 == cells.count - parts_of(scope, geometry, cells).count;
}

Box box_around(Ints cells, int width) {
    Box box = {{INT_MAX, INT_MAX}, {0, 0}};
    FOR_EACH (const int, cell, cells) {
        box.low =
            (Offset){min_int(box.low.rows, *cell / width), min_int(box.low.columns, *cell % width)};
        box.high = (Offset){max_int(box.high.rows, *cell / width),
                            max_int(box.high.columns, *cell % width)};
    }
    return box;
}

/* Under a half turn of the box; NO_SITE if that leaves the grid. */
static int opposite_cell(const Model *model, Box box, int cell) {
    return cell_at(&model->geometry, box.low.rows + box.high.rows - cell / model->width,
                   box.low.columns + box.high.columns - cell % model->width);
}

static bool is_symmetric(Scope *scope, const Model *model, Ints cells, Box box) {
    const Ints sorted = index_cells(scope, cells);
    FOR_EACH (const int, cell, cells)
        if (index_of(&sorted, opposite_cell(model, box, *cell)) < 0)
            return false;
    return true;
}

static bool has_form(Scope *scope, const Model *model, Ints cells, SetForm form) {
    if (form == SET_CONNECTED)
        return parts_of(scope, &model->geometry, cells).count <= 1;
    if (form == SET_ACYCLIC)
        return is_forest(scope, &model->geometry, cells);
    return is_symmetric(scope, model, cells, box_around(cells, model->width));
}

static bool fills_box(Ints cells, int width, bool is_square) {
    const Box box = box_around(cells, width);
    const long long rows = box.high.rows - box.low.rows + 1LL,
                    columns = box.high.columns - box.low.columns + 1LL;
    return cells.count > 0 && rows * columns == cells.count && (!is_square || rows == columns);
}

static Range evaluate_form(Evaluation *evaluation, const Term *term) {
    const SetForm form = (SetForm)term->constants[0];
    const SetExtent *extent = extent_of(evaluation, term->operands[0]);
    if (form == SET_RECTANGLE || form == SET_SQUARE) {
        const bool fills = !extent->undecided &&
                           fills_box(extent->cells, evaluation->model->width, form == SET_SQUARE);
        return (Range){fills, fills || (extent->undecided && !extent->is_ragged)};
    }
    if (extent->undecided && form != SET_ACYCLIC)
        return (Range){0, 1};
    Scope *scope = scope_open(evaluation->scope);
    const bool holds = has_form(scope, evaluation->model, extent->cells, form);
    scope_close(scope);
    return (Range){holds && !extent->undecided, holds};
}

static void find_form_faults(Evaluation *evaluation, const Term *term, int limit, Faults *faults) {
    static const char *const texts[] = {[SET_CONNECTED] = "lies in separate parts",
                                        [SET_ACYCLIC] = "holds a cycle",
                                        [SET_RECTANGLE] = "is no rectangle",
                                        [SET_SQUARE] = "is no square",
                                        [SET_SYMMETRIC] = "is not symmetric"};
    (void)limit;
    const Ints cells = extent_of(evaluation, term->operands[0])->cells;
    PUSH(evaluation->scope, *faults, (Fault){NULL, texts[term->constants[0]], cells});
}

static int operand_literal(Lowering *lowering, DrawnSet set, long long operand) {
    return lower_condition(lowering, set.division->operands[operand]);
}

/* A literal that says that a link leads from the root to the cell, and both are members. */
static int define_step(Lowering *lowering, DrawnSet set, int cell) {
    const Arc *arc = arc_between(set.division, set.root, cell);
    return arc ? define_and(lowering, LITERALS(operand_literal(lowering, set, set.root),
                                               operand_literal(lowering, set, arc->operand),
                                               operand_literal(lowering, set, cell)))
               : FALSE_LITERAL;
}

/* A rectangle that has two cells at a right angle from its root has the fourth of that block. */
static void require_full_corner(Lowering *lowering, DrawnSet set, Offset way, int guard) {
    const Model *model = lowering->model;
    const int row = set.root / model->width + way.rows,
              column = set.root % model->width + way.columns, far = row * model->width + column;
    if (row < 0 || row >= model->height || column < 0 || column >= model->width)
        return;
    const int near[] = {far - way.columns, set.root + way.columns};
    const int has_both = define_and(lowering, LITERALS(guard, define_step(lowering, set, near[0]),
                                                       define_step(lowering, set, near[1])));
    require_clause(lowering, has_both, LITERALS(operand_literal(lowering, set, far)));
    for (int i = 0; i < COUNT_OF(near) && is_tight(set.division); i++) {
        const Arc *arc = arc_between(set.division, near[i], far);
        if (arc)
            require_clause(lowering, has_both,
                           LITERALS(operand_literal(lowering, set, arc->operand)));
    }
}

static void require_form(Lowering *lowering, const Term *term, int guard) {
    const Term *set = term->operands[0];
    if (is_drawn_set(set) && (is_form(term, SET_RECTANGLE) || is_form(term, SET_SQUARE)) &&
        vertex_count(drawn_set_of(set).division) == lowering->model->cell_count)
        for (int turn = 0; turn < DIRECTIONS; turn++)
            require_full_corner(lowering, drawn_set_of(set), turned_offset((Offset){1, 1}, turn),
                                guard);
    if (term->constants[0] != SET_CONNECTED || !is_listed_set(set)) {
        require_by_cuts(lowering, term, (Range){1, 1}, guard);
        return;
    }
    int *literals = new_filled_ints(lowering->scope, lowering->model->cell_count, FALSE_LITERAL);
    for (int i = 0; i < set->operand_count; i++)
        literals[set->constants[i]] = lower_condition(lowering, set->operands[i]);
    require_connected_cells(lowering, literals, guard);
}

static const Operator form_operator = {.name = "form",
                                       .evaluate = evaluate_form,
                                       .find_faults = find_form_faults,
                                       .image = image_in_place,
                                       .require = require_form,
                                       .is_opaque = true};

const Term *term_form(Terms *terms, const Term *set, SetForm form) {
    return term_make(terms, (Term){.op = &form_operator, 1, 1, &set, &(long long){form}});
}

bool is_form(const Term *term, SetForm form) {
    return term->op == &form_operator && term->constants[0] == form;
}
