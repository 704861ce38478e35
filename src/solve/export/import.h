/* Reads an export back, whichever release wrote it. Unknown comments are passed over. */
#ifndef GRIDLAW_SOLVE_EXPORT_IMPORT_H
#define GRIDLAW_SOLVE_EXPORT_IMPORT_H

#include "solve/export/export.h"
#include "solve/sat/reply.h"

typedef struct {
    const Model *model;
    const Cnf *cnf;
    SiteVariables meanings; /* by variable, from 1; NO_SITE for one that the comments pass over */
} Import;

/* Allocates in the source's scope. */
Import import_read(Source *source);

/* The checked grid of a satisfying reply. */
const int *import_decode(Scope *scope, const Import *import, const Reply *reply,
                         const char *author);

#endif
