/* The meanings of the words that speak of the current cell. */
#include "language/ground/clue_values.h"
#include "language/ground/evaluate.h"
#include "language/ground/meanings.h"
#include "language/ground/moves.h"

#include <stdlib.h>

Grounded ground_holds(Grounder *grounder, const Expr *expr, const Frame *frame) {
    const int symbol = symbol_of(grounder->values, &grounder->model->symbols, expr);
    return with_value(grounder, cell_holds(grounder, frame->cell, symbol));
}

Grounded ground_has_clue(Grounder *grounder, const Expr *expr, const Frame *frame) {
    const Clue *clue = clue_at(grounder, (int)expr->number, frame->cell);
    return with_value(grounder, constant(grounder, clue != NULL));
}

Grounded ground_clue_value(Grounder *grounder, const Expr *expr, const Frame *frame) {
    const Clue *clue = valued_clue(grounder, expr, frame);
    if (!clue)
        return no_value(grounder);
    if (clue->value_count > 1)
        fail_at(grounder->scope, expr->position,
                "the puzzle has a list for `%s`, and a list is no number", expr->name);
    if (clue->values[0] == LLONG_MIN)
        fail_overflow(grounder->scope, expr);
    return with_value(grounder, constant(grounder, clue->values[0]));
}

Grounded ground_value(Grounder *grounder, const Expr *expr, const Frame *frame) {
    (void)expr;
    if (is_hole(grounder, frame->cell))
        return no_value(grounder);
    return with_value(grounder, cell_value(grounder, frame->cell));
}

Grounded ground_place(Grounder *grounder, const Expr *expr, const Frame *frame) {
    const int width = grounder->model->width;
    const int place = group_kind(expr) == GROUP_ROW ? frame->cell / width : frame->cell % width;
    return with_value(grounder, constant(grounder, place + 1));
}

Grounded ground_position(Grounder *grounder, const Expr *expr, const Frame *frame) {
    (void)expr;
    return with_value(grounder, position_among(grounder, frame->drawn_from, frame->index));
}

Grounded ground_layer(Grounder *grounder, const Expr *expr, const Frame *frame) {
    const int site = grounder->model->geometry.layers.items[1 + expr->number].first + frame->cell;
    if (expr->kind == EXPR_LAYER_HOLDS)
        return with_value(grounder, term_holds(grounder->terms, site, expr->symbol));
    return is_hole(grounder, frame->cell) ? no_value(grounder)
                                          : with_value(grounder, term_value(grounder->terms, site));
}

Grounded ground_distance(Grounder *grounder, const Expr *expr, const Frame *frame) {
    (void)expr;
    const int width = grounder->model->width, cell = frame->cell, centre = frame->outer->cell;
    const int distance =
        max_int(abs(cell / width - centre / width), abs(cell % width - centre % width));
    return with_value(grounder, constant(grounder, distance));
}

Grounded ground_region(Grounder *grounder, const Expr *expr, const Frame *frame) {
    (void)expr;
    if (is_hole(grounder, frame->cell))
        return no_value(grounder);
    return with_value(grounder, constant(grounder, grounder->model->puzzle->regions[frame->cell]));
}

Grounded ground_centre(Grounder *grounder, const Expr *expr, const Frame *frame) {
    if (expr->kind == EXPR_SAME && frame->outer == grounder->assumed_at)
        return with_value(grounder, grounder->assumed);
    return ground_expr(grounder, expr->left, frame->outer);
}

/* `at`. Its step may depend on the grid, but it reaches one cell at most. */
Grounded ground_elsewhere(Grounder *grounder, const Expr *expr, const Frame *frame) {
    const Expr *move = expr->move;
    const Members members = reach(grounder, (Exprs){&move, 1, 1}, frame);
    Grounded *values = NEW_ARRAY(grounder->scratch, Grounded, members.size);
    for (int i = 0; i < members.size; i++) {
        values[i] = ground_expr(grounder, expr->body, &(Frame){members.cells[i], frame, NULL, 0});
        values[i].has_value =
            both(grounder, values[i].has_value, membership(grounder, &members, i));
    }
    const Grounded value = select_among(grounder, values, members.size);
    scope_release(grounder->scratch, values, (size_t)members.size * sizeof *values);
    release_members(grounder, &members);
    return expr->type == TYPE_CONDITION
               ? with_value(grounder, both(grounder, value.has_value, value.term))
               : value;
}
