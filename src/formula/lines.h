/* Cells, and whole rows, compared with each other. */
#ifndef GRIDLAW_FORMULA_LINES_H
#define GRIDLAW_FORMULA_LINES_H

#include "formula/lowering.h"

/* A literal that is true exactly when two cells hold the same. A hole equals only a hole. */
int cells_equal(Lowering *lowering, int a, int b);

/* Strictly lexicographic. */
void require_rows_in_order(Lowering *lowering, int first, int second);

#endif
