#include "formula/lines.h"

static bool is_hole(const Lowering *lowering, int cell) {
    return lowering->model->puzzle->givens[cell] == HOLE;
}

/* `room` is for two addends. */
static Linear difference(Lowering *lowering, int a, int b, Addend *room) {
    Linear sum = {.addends = {room, 0, 2}};
    linear_add(lowering, &sum, 1, cell_number(lowering, a));
    linear_add(lowering, &sum, -1, cell_number(lowering, b));
    return sum;
}

int cells_equal(Lowering *lowering, int a, int b) {
    if (is_hole(lowering, a) || is_hole(lowering, b))
        return is_hole(lowering, a) && is_hole(lowering, b) ? TRUE_LITERAL : FALSE_LITERAL;
    const Linear sum = difference(lowering, a, b, (Addend[2]){0});
    return define_within(lowering, &sum, (Range){0, 0});
}

/* Until the rows have differed, the first may not have the larger symbol; and they must differ. */
void require_rows_in_order(Lowering *lowering, int first, int second) {
    const Lines rows = model_rows(lowering->model);
    int differed = FALSE_LITERAL;
    for (int place = 0; place < rows.length; place++) {
        const int a = line_cell(&rows, first, place), b = line_cell(&rows, second, place);
        const Linear sum = difference(lowering, a, b, (Addend[2]){0});
        if (!is_hole(lowering, a) && !is_hole(lowering, b))
            require_within(lowering, -differed, &sum, (Range){-LLONG_MAX, 0});
        const int equal = cells_equal(lowering, a, b);
        differed = define_or(lowering, LITERALS(differed, -equal));
    }
    require_clause(lowering, TRUE_LITERAL, &differed, 1);
}
