/* Terms, moved with the grid. */
#ifndef GRIDLAW_MODEL_IMAGE_H
#define GRIDLAW_MODEL_IMAGE_H

#include "model/model.h"

/* A permutation of the sites; or else a swap of two symbols. */
typedef struct {
    const int *images;    /* of each site */
    bool swaps_sides;     /* rows become columns */
    bool scrambles;       /* rows stay rows and columns columns, but neighbours may be parted */
    int first_symbol_for; /* the cells' symbol that trades names with their first; or 0 */
} Motion;

/* A negative number stays. */
static inline int renamed(const Motion *motion, int symbol) {
    return symbol == 0 ? motion->first_symbol_for : symbol == motion->first_symbol_for ? 0 : symbol;
}

struct Mover {
    Scope *scope;
    Terms *terms;
    const Motion *motion;
    const Term **known; /* by term, of those that there were at the start */
};

Mover mover_new(Scope *scope, const Model *model, const Motion *motion);

/* The term that says of each site's image what this one says of the site. Null if it has an
 * operator that cannot be moved. */
const Term *term_image(const Mover *mover, const Term *term);

/* The `image` of an operator that knows the grid only through its operands and the sites that it
 * names; and of one that has an operand for each cell, or none. */
const Term *image_in_place(const Mover *mover, const Term *term, const Term **operands);
const Term *image_by_cell(const Mover *mover, const Term *term, const Term **operands);

#endif
