/* A formula that says "there is a solution, or another one", and a proof that it is false. */
#ifndef GRIDLAW_EXPORT_REFUTE_H
#define GRIDLAW_EXPORT_REFUTE_H

#include "export/export.h"

#include <stdio.h>

/* The exported formula and, if the answer has a grid, one more clause that excludes it. */
Encoding *encode_denial(Scope *scope, const Answer *answer, Methods methods);

/* Writes a DRAT proof that ends with the empty clause. `file` must be an empty regular file, open
 * for reading and writing; `name` is for messages. Fails if the formula is satisfiable. */
void write_refutation(const Cnf *cnf, FILE *file, const char *name);

#endif
