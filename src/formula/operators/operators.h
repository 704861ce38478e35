/* The table of operators: a line for each, which makes its terms. They simplify as they go, so the
 * result may have another operator, or be a constant. Arrays are not kept. */
#ifndef GRIDLAW_FORMULA_OPERATORS_OPERATORS_H
#define GRIDLAW_FORMULA_OPERATORS_OPERATORS_H

#include "formula/tally.h"
#include "model/image.h"

typedef enum {
    RELATION_EQUAL,
    RELATION_UNEQUAL,
    RELATION_BELOW,
    RELATION_AT_MOST,
    RELATION_ABOVE,
    RELATION_AT_LEAST
} Relation;

/* site.c. A site of any layer; the value of a line is how many run there. A hole holds nothing, and
 * has no value. */
const Term *term_holds(Terms *terms, int site, int symbol);
const Term *term_value(Terms *terms, int site);

/* amount.c: how many cells hold a symbol. Most tests are such, so it is one small term, which keeps
 * the cells. */
const Term *term_amount(Terms *terms, const Amount *amount);
bool is_amount(const Term *term);
Amount amount_of(const Term *term);

/* logic.c */
const Term *term_not(Terms *terms, const Term *condition);
const Term *term_and(Terms *terms, const Term *const *conditions, int count);
const Term *term_or(Terms *terms, const Term *const *conditions, int count);

/* choice.c: of two conditions, or of two numbers. */
const Term *term_if(Terms *terms, const Term *condition, const Term *then, const Term *otherwise);

/* sum.c. Null coefficients are all 1, so that a sum of conditions counts them. */
const Term *term_sum(Terms *terms, const Term *const *addends, const long long *coefficients,
                     int count);
bool is_sum(const Term *term);

/* compare.c. It bounds a product that may_overflow(). Null if it cannot be told in 64 bits. */
const Term *term_compare(Terms *terms, const Term *left, Relation relation, const Term *right);

/* The same, for a number that cannot overflow and two constants. */
const Term *term_in_range(Terms *terms, const Term *number, Range range);
bool is_within(const Term *term);
Range bounds_of_within(const Term *term); /* on its one operand */

/* product.c */
const Term *term_product(Terms *terms, const Term *const *factors, int count);

/* extreme.c. There is at least one number. */
const Term *term_min(Terms *terms, const Term *const *numbers, int count);
const Term *term_max(Terms *terms, const Term *const *numbers, int count);

/* function.c. Division rounds down, by a positive number. The root of a negative number is 0. */
const Term *term_abs(Terms *terms, const Term *number);
const Term *term_isqrt(Terms *terms, const Term *number);
const Term *term_div(Terms *terms, const Term *number, long long divisor);
const Term *term_mod(Terms *terms, const Term *number, long long divisor);

/* runs.c: the stretches of true conditions have these lengths, each above 0. */
const Term *term_runs(Terms *terms, const Term *const *conditions, int count,
                      const long long *lengths, int length_count);
bool is_runs(const Term *term);

/* sums.c: the stretches of numbers above `gap` add up to these totals, or to anything for
 * ANY_ENTRY. A number below `gap` is passed over. The numbers fit an int. */
const Term *term_sums(Terms *terms, TermList numbers, long long gap, const long long *totals,
                      int total_count);
bool is_sums(const Term *term);

/* The rest can only be the whole test of a constraint. */

/* distinct.c */
const Term *term_distinct(Terms *terms, bool of_columns);

/* match.c: the true conditions of the first `left_count` pair off one to one with the true ones of
 * the rest. A pair holds two indices into `conditions`, one of each part, that may be partners. */
const Term *term_match(Terms *terms, TermList conditions, int left_count, const Pair *pairs,
                       int pair_count);

/* connected.c. There is a condition for every cell, false for a hole. */
const Term *term_connected(Terms *terms, const Term *const *conditions);
const Term *term_connected_lines(Terms *terms);
bool joins_all_lines(const Term *term);
const Term *term_loop(Terms *terms);

/* Two cells are joined, both ways, if their own conditions hold and that of some link between them
 * does. Links may repeat, and one from a cell to itself means nothing. */
typedef struct {
    Pair cells;
    const Term *condition;
} CellLink;

const Term *term_connected_by(Terms *terms, const Term *const *conditions, const CellLink *links,
                              int link_count);

/* cycles.c */
const Term *term_acyclic_lines(Terms *terms);
const Term *term_acyclic_by(Terms *terms, const Term *const *conditions, const CellLink *links,
                            int link_count);

/* The borders are those of pieces: none lies between two cells of one piece. */
const Term *term_pieces(Terms *terms);

/* These may stand anywhere again. */

/* area.c: whether two cells lie in one area; and the sum over a cell's area of the weights, which
 * term_weights() makes from a number for every cell, 0 for a hole. */
const Term *term_same_area(Terms *terms, int cell, int other);
const Term *term_weights(Terms *terms, const Term *const *numbers);
const Term *term_area_sum(Terms *terms, int cell, const Term *weights);

#endif
