/* A formula that says "there is a solution, or another one", and a proof that it is false. */
#ifndef GRIDLAW_SOLVE_EXPORT_REFUTE_H
#define GRIDLAW_SOLVE_EXPORT_REFUTE_H

#include "model/answer.h"
#include "solve/export/export.h"

#include <stdio.h>

/* The export and, if the answer has a grid, one more clause that excludes it. With an objective,
 * which must still be open in `model`, it also says that the value is as good or better; or only
 * that it is better, if several grids tie. */
Export export_denial(Scope *scope, const Model *model, const Answer *answer, Methods methods);

/* Writes a DRAT proof that ends with the empty clause. `file` must be an empty regular file, open
 * for reading and writing; `name` is for messages. Fails if the formula is satisfiable. */
void write_refutation(const Cnf *cnf, FILE *file, const char *name);

#endif
