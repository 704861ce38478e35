/* The meanings of the words that pick a cell by its place in a group. */
#include "language/ground/meanings.h"
#include "language/ground/members.h"

static Grounded value_at_place(Grounder *grounder, const Expr *expr, const Members *members,
                               Grounded place) {
    const Range range = place.term->range;
    if (is_zero(place.has_value) || range.least > members->size || range.most < 1)
        return no_value(grounder);
    const int first = has_no_gaps(members) && range.least > 1 ? (int)range.least - 1 : 0;
    const int end =
        has_no_gaps(members) && range.most < members->size ? (int)range.most : members->size;
    Grounded *values = NEW_ARRAY(grounder->scratch, Grounded, end - first);
    bool are_certain = has_no_gaps(members) && range.least >= 1 && range.most <= members->size;
    for (int i = first; i < end; i++) {
        const Grounded own = {position_among(grounder, members, i),
                              membership(grounder, members, i)};
        are_certain &= is_true(own.has_value);
        values[i - first] = (Grounded){term_value(grounder->terms, members->cells[i]),
                                       compare(grounder, expr, own, RELATION_EQUAL, place)};
    }
    const Grounded value = select_among(grounder, values, end - first);
    scope_release(grounder->scratch, values, (size_t)(end - first) * sizeof *values);
    return (Grounded){value.term, are_certain ? place.has_value : value.has_value};
}

Grounded ground_nth(Grounder *grounder, const Expr *expr, const Frame *frame) {
    return value_at_place(grounder, expr, grounder->group,
                          ground_expr(grounder, expr->left, frame));
}

/* `next` and `previous`. */
Grounded ground_neighbour(Grounder *grounder, const Expr *expr, const Frame *frame) {
    const Term *addends[] = {position_among(grounder, frame->drawn_from, frame->index),
                             constant(grounder, word_of(expr)->variant)};
    const Term *place = term_sum(grounder->terms, addends, NULL, COUNT_OF(addends));
    return value_at_place(grounder, expr, frame->drawn_from, with_value(grounder, place));
}
