/* The meanings of sides, and of what lies at the side of a cell: lines, walls and borders. */
#include "language/ground/sides.h"

#include "language/ground/clue_values.h"
#include "language/ground/meanings.h"

const Offset way_offsets[WAYS] = {{-1, 0},  {1, 0},  {0, -1}, {0, 1},
                                  {-1, -1}, {-1, 1}, {1, -1}, {1, 1}};

static int way_of(Offset offset) {
    int way = 0;
    while (way_offsets[way].rows != offset.rows || way_offsets[way].columns != offset.columns)
        way++;
    return way;
}

static int turned(int way, int quarters) {
    const Offset offset = way_offsets[way];
    return quarters == 0 ? way
                         : turned(way_of((Offset){offset.columns, -offset.rows}), quarters - 1);
}

Side ground_side(Grounder *grounder, const Expr *expr, const Frame *frame) {
    const Grounded number = ground_expr(grounder, expr, frame);
    Side side = {.has_value = number.has_value};
    for (int way = 0; way < WAYS; way++)
        side.is[way] = compare(grounder, expr, number, RELATION_EQUAL,
                               with_value(grounder, constant(grounder, way)));
    return side;
}

long long evaluate_turn(Values *values, const Expr *expr) {
    return turned((int)evaluate(values, expr->left), word_of(expr)->variant);
}

Grounded ground_turn(Grounder *grounder, const Expr *expr, const Frame *frame) {
    const Side side = ground_side(grounder, expr->left, frame);
    Grounded ways[WAYS];
    for (int way = 0; way < WAYS; way++)
        ways[way] =
            (Grounded){constant(grounder, turned(way, word_of(expr)->variant)), side.is[way]};
    return (Grounded){select_among(grounder, ways, WAYS).term, side.has_value};
}

Grounded ground_way(Grounder *grounder, const Expr *expr, const Frame *frame) {
    const int kind = (int)expr->left->number;
    const bool is_own = grounder->clue && grounder->clue->kind == kind &&
                        grounder->model->clue_kinds.items[kind].placement != ON_CELL;
    const Clue *clue = is_own ? grounder->clue : clue_at(grounder, kind, frame->cell);
    return clue && has_way(clue) ? with_value(grounder, constant(grounder, way_of(clue->way)))
                                 : no_value(grounder);
}

static const Term *lines_at(Grounder *grounder, int site) {
    if (site == NO_SITE || site_given(grounder->model, site) == HOLE)
        return constant(grounder, 0);
    return grounder->model->geometry.most_lines > 1 ? term_value(grounder->terms, site)
                                                    : term_holds(grounder->terms, site, 1);
}

const Term *has_line(Grounder *grounder, int site) {
    const Term *lines = lines_at(grounder, site);
    return is_condition(lines) ? lines : negation(grounder, term_holds(grounder->terms, site, 0));
}

typedef const Term *SideTest(Grounder *grounder, int cell, Direction direction);

static const Term *line_beside(Grounder *grounder, int cell, Direction direction) {
    return has_line(grounder, edge_of_cell(&grounder->model->geometry, cell, direction));
}

static const Term *lines_beside(Grounder *grounder, int cell, Direction direction) {
    return lines_at(grounder, edge_of_cell(&grounder->model->geometry, cell, direction));
}

static const Term *wall_beside(Grounder *grounder, int cell, Direction direction) {
    return constant(grounder, puzzle_has_wall(grounder->model->puzzle, cell, direction));
}

static const Term *border_beside(Grounder *grounder, int cell, Direction direction) {
    const int site = border_of_cell(&grounder->model->geometry, cell, direction);
    return site == NO_SITE || site_given(grounder->model, site) == HOLE
               ? constant(grounder, 1)
               : term_holds(grounder->terms, site, 1);
}

/* It is 0 along a diagonal. */
static Grounded test_side(Grounder *grounder, const Expr *expr, const Frame *frame,
                          SideTest *test) {
    if (is_known(expr->left))
        return with_value(grounder, test(grounder, frame->cell,
                                         (Direction)evaluate(grounder->values, expr->left)));
    const Side side = ground_side(grounder, expr->left, frame);
    const Term *result = constant(grounder, 0);
    for (Direction way = DIRECTION_UP; way <= DIRECTION_RIGHT; way++)
        if (!is_zero(side.is[way]))
            result =
                term_if(grounder->terms, side.is[way], test(grounder, frame->cell, way), result);
    return expr->type == TYPE_CONDITION ? with_value(grounder, result)
                                        : (Grounded){result, side.has_value};
}

static Grounded add_up_sides(Grounder *grounder, int cell, SideTest *test) {
    const Term *sides[DIRECTIONS];
    for (Direction way = DIRECTION_UP; way <= DIRECTION_RIGHT; way++)
        sides[way] = test(grounder, cell, way);
    return with_value(grounder, term_sum(grounder->terms, sides, NULL, DIRECTIONS));
}

Grounded ground_line(Grounder *grounder, const Expr *expr, const Frame *frame) {
    return test_side(grounder, expr, frame, line_beside);
}

Grounded ground_lines(Grounder *grounder, const Expr *expr, const Frame *frame) {
    const Geometry *geometry = &grounder->model->geometry;
    const int cell = frame->cell;
    if (expr->left)
        return test_side(grounder, expr, frame, lines_beside);
    if (cell != NO_SITE && geometry->edges == EDGES_AROUND_CELLS)
        return add_up_sides(grounder, cell, lines_beside);
    int sites[2 * MAX_LAYERS], count = 0;
    if (cell != NO_SITE && geometry->edges == EDGES_ACROSS_CELLS)
        for (; count < 2; count++)
            sites[count] = diagonal_of_cell(geometry, cell, count);
    else
        count = lines_at_point(geometry, cell == NO_SITE ? grounder->clue->place : cell, sites);
    const Term *lines[2 * MAX_LAYERS];
    for (int i = 0; i < count; i++)
        lines[i] = lines_at(grounder, sites[i]);
    return with_value(grounder, term_sum(grounder->terms, lines, NULL, count));
}

Grounded ground_diagonal(Grounder *grounder, const Expr *expr, const Frame *frame) {
    const int site = diagonal_of_cell(&grounder->model->geometry, frame->cell, expr->number);
    return with_value(grounder, has_line(grounder, site));
}

Grounded ground_wall(Grounder *grounder, const Expr *expr, const Frame *frame) {
    return test_side(grounder, expr, frame, wall_beside);
}

Grounded ground_border(Grounder *grounder, const Expr *expr, const Frame *frame) {
    return test_side(grounder, expr, frame, border_beside);
}

Grounded ground_borders(Grounder *grounder, const Expr *expr, const Frame *frame) {
    (void)expr;
    return add_up_sides(grounder, frame->cell, border_beside);
}
