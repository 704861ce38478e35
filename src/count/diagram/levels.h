/* A formula's sites and defined variables, in the order in which a walk decides them. A variable
 * comes straight after the last site that it depends on. */
#ifndef GRIDLAW_COUNT_DIAGRAM_LEVELS_H
#define GRIDLAW_COUNT_DIAGRAM_LEVELS_H

#include "formula/formula.h"

/* The kinds that a diagram can stand for. */
enum {
    CIRCUIT_KINDS = PRIMITIVE_BIT(PRIMITIVE_CLAUSE) | PRIMITIVE_BIT(PRIMITIVE_LINEAR) |
                    PRIMITIVE_BIT(PRIMITIVE_AUTOMATON)
};

typedef struct {
    int count;
    int *sites;          /* for each level; NO_SITE for a variable's, whose choices are 0 and 1 */
    int *arities;        /* at least 1 */
    const int **symbols; /* that each choice puts in the site; a hole has HOLE */
    int *of_sites;
    int *of_variables; /* from the first defined one */
} Levels;

/* `order` has every site. */
Levels levels_new(Scope *scope, const Formula *formula, const int *order);

/* Sets `literals` to those that a primitive of CIRCUIT_KINDS reads, and `outputs` to the variables
 * that it defines. Of any other kind, to none. */
void list_inputs(Scope *scope, const Primitive *primitive, Ints *literals);
void list_outputs(Scope *scope, const Primitive *primitive, Ints *outputs);

#endif
