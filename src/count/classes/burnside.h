/* Burnside's lemma: the number of classes is the mean, over the group, of the number of solutions
 * that a member leaves as they are. Those are the solutions of another model, so the usual engines
 * count them. */
#ifndef GRIDLAW_COUNT_CLASSES_BURNSIDE_H
#define GRIDLAW_COUNT_CLASSES_BURNSIDE_H

#include "count/count.h"

/* A member of the group. The turn comes first; then rows, columns and symbols go where these say.
 */
typedef struct {
    int turn;
    const int *rows, *columns;
    const int *names; /* null to keep them; NO_NAME for one that no fixed grid can hold */
    mpz_ptr weight;   /* how many members fix as many solutions */
} Summand;

enum { NO_NAME = -1 };

typedef struct {
    VECTOR(Summand) summands; /* the first changes nothing */
    mpz_ptr order;            /* the sum of their weights */
} Burnside;

/* `up_to` has the bits of count.h. Bad input, unless the group is shown to keep the solutions,
 * their objective and `by`, which may be null. */
Burnside burnside_new(Scope *scope, const Model *model, unsigned up_to, const Term *by);

/* Where it takes each site; null if it moves none. */
const int *summand_images(Scope *scope, const Model *model, const Summand *summand);

/* Its solutions are those that the summand fixes. If no site moves, it only bans some symbols. */
const Model *fixed_model(Scope *scope, const Model *model, const Summand *summand);

/* Makes a weighted sum the number of classes. */
void divide_by_order(Scope *scope, const Burnside *burnside, mpz_ptr sum);

#endif
