/* What follows for a part-decided grid if the cells that hold a symbol are joined. */
#ifndef GRIDLAW_FORMULA_AREAS_ARTICULATION_H
#define GRIDLAW_FORMULA_AREAS_ARTICULATION_H

#include "formula/areas/narrowing.h"

typedef struct Articulation Articulation;

Articulation *articulation_new(Narrowing *narrowing);

/* A cell holds it if every path between two certain ones needs it, and lacks it if no path from a
 * certain one leads there. */
void infer_connection(Articulation *search, int symbol);

#endif
