/* Proofs that a motion takes solutions to solutions. */
#ifndef GRIDLAW_COUNT_CLASSES_INVARIANCE_H
#define GRIDLAW_COUNT_CLASSES_INVARIANCE_H

#include "model/image.h"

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
