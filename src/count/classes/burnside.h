/* Burnside's lemma: the number of classes is the mean, over the group, of the number of solutions
 * that a member leaves as they are. Those are the solutions of another model, so the usual engines
 * count them. */
#ifndef GRIDLAW_COUNT_CLASSES_BURNSIDE_H
#define GRIDLAW_COUNT_CLASSES_BURNSIDE_H

#include "count/count.h"
#include "model/image.h"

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

/* ---- invariance.c: proofs that a motion takes solutions to solutions ---- */

typedef struct Prover Prover;

/* It also asks that the objective and `by`, which may be null, keep their values. Each question to
 * SAT may take so many decisions. */
Prover *prover_new(Scope *scope, const Model *model, const Term *by, int decisions);

/* Null if that is proved; otherwise such as "does not keep the given at r1c1". */
const char *find_breach(Prover *prover, const Motion *motion);

/* The turns and mirrors of a square. The bits of a number swap its sides, and reverse each. */
enum { TURNS = 8 };

/* The least group that holds them. A set has a bit for each turn. */
unsigned generated_turns(unsigned turns);

/* The image of each site. Null if the turn does not keep the grid's size, wrapping and holes. */
int *turned_sites(Scope *scope, const Model *model, int number);

typedef VECTOR(const int *) SiteMaps;

/* A group of turns and mirrors for which the proof is quick, but for staying put. */
SiteMaps proved_turns(Scope *scope, const Model *model, const Term *by);

/* The model with fewer solutions, but at least one of each class under those turns. */
const Model *break_turns(Scope *scope, const Model *model);

#endif
