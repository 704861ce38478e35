/* The meanings of the words that speak of the current cell. */
#include "language/ground/clue_values.h"
#include "language/ground/evaluate.h"
#include "language/ground/meanings.h"
#include "language/ground/members.h"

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
    return with_value(grounder, term_value(grounder->terms, frame->cell));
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

static Direction side_in(Grounder *grounder, const Expr *expr) {
    return (Direction)evaluate(grounder->values, expr->left);
}

static const Term *line_of(Grounder *grounder, int cell, Direction direction) {
    const int edge = edge_of_cell(&grounder->model->geometry, cell, direction);
    return edge == NO_SITE ? constant(grounder, 0) : term_holds(grounder->terms, edge, 1);
}

Grounded ground_line(Grounder *grounder, const Expr *expr, const Frame *frame) {
    return with_value(grounder, line_of(grounder, frame->cell, side_in(grounder, expr)));
}

Grounded ground_lines(Grounder *grounder, const Expr *expr, const Frame *frame) {
    (void)expr;
    const Term *lines[DIRECTIONS];
    for (int way = 0; way < DIRECTIONS; way++)
        lines[way] = line_of(grounder, frame->cell, (Direction)way);
    return with_value(grounder, term_sum(grounder->terms, lines, NULL, DIRECTIONS));
}

Grounded ground_wall(Grounder *grounder, const Expr *expr, const Frame *frame) {
    const bool is_wall =
        puzzle_has_wall(grounder->model->puzzle, frame->cell, side_in(grounder, expr));
    return with_value(grounder, constant(grounder, is_wall));
}

Grounded ground_centre(Grounder *grounder, const Expr *expr, const Frame *frame) {
    return ground_expr(grounder, expr->left, frame->outer);
}
