/* What the operators on graphs share: how a term holds a graph of cells, and the graph as the
 * checker sees it on a partial grid. */
#ifndef GRIDLAW_FORMULA_OPERATORS_JOINS_H
#define GRIDLAW_FORMULA_OPERATORS_JOINS_H

#include "formula/graph/connection.h"
#include "formula/operators/operators.h"

/* Its operands are the conditions of the cells and then those of the links, whose cells are its
 * constants. The links are in order, with one for each pair of cells that can be joined. */
const Term *term_of_links(Terms *terms, const Operator *op, const Term *const *conditions,
                          const CellLink *links, int link_count);
const Term *image_of_links(const Mover *mover, const Term *term, const Term **operands);
Graph *lower_links(Lowering *lowering, const Term *term);

typedef struct {
    Pair ends;
    Range is_there;
    int site; /* or NO_SITE */
} Join;

typedef struct {
    int vertex_count;
    VECTOR(Join) joins;
} JoinGraph;

JoinGraph joins_of_links(Scope *scope, Evaluation *evaluation, const Term *term);

/* Where lines cross, each point has a second vertex, after all the first, for its vertical lines.
 */
JoinGraph joins_of_lines(Scope *scope, const Evaluation *evaluation);

#endif
