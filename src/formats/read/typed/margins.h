/* What a spreadsheet or a diagram puts around a grid. Each function gives the rows without it, or
 * no rows if it is not there. */
#ifndef GRIDLAW_FORMATS_READ_TYPED_MARGINS_H
#define GRIDLAW_FORMATS_READ_TYPED_MARGINS_H

#include "formats/read/row.h"

/* A last column that is empty. */
Rows without_last_column(Scope *scope, Rows rows);

/* All empty rows and all empty ends of rows, if that leaves no empty cell. */
Rows without_empty_cells(Scope *scope, Rows rows);

/* The empty rows and columns beyond a square, if there is no doubt which they are. */
Rows without_margins(Scope *scope, Rows rows);

/* Numbers or letters in order, along the top, down the left, or both. */
Rows without_labels(Scope *scope, Rows rows, bool has_numbered_symbols);

/* Where no other cell is empty, one that ends a row is only a separator. Else the same rows. */
Rows without_final_separators(Scope *scope, Rows rows);

bool has_one_width(Rows rows);

#endif
