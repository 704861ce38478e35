/* Reads an export back, whichever release wrote it. Unknown comments are passed over. */
#ifndef GRIDLAW_SOLVE_EXPORT_IMPORT_H
#define GRIDLAW_SOLVE_EXPORT_IMPORT_H

#include "solve/export/export.h"
#include "solve/sat/reply.h"

typedef struct {
    const Model *model;
    const Cnf *cnf;
    bool is_dimacs;         /* of any other format, `cnf` has just the variables */
    bool has_cost;          /* the objective was left to the solver */
    long long cost_at_zero; /* a solver's cost, were the value 0; it falls as the value improves */
    SiteVariables meanings; /* by variable, from 1; NO_SITE for one that the comments pass over */
} Import;

/* Allocates in the source's scope. */
Import import_read(Source *source);

/* The checked grid of a satisfying reply. */
const int *import_decode(Scope *scope, const Import *import, const Reply *reply,
                         const char *author);

#endif
