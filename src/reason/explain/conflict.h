/* Why a puzzle has no solution. */
#ifndef GRIDLAW_REASON_EXPLAIN_CONFLICT_H
#define GRIDLAW_REASON_EXPLAIN_CONFLICT_H

#include "reason/explain/path.h"

typedef struct {
    Ints premises;   /* they cannot hold together */
    bool is_minimal; /* without any one, they can; false if proving that took too many decisions */
    Steps reasoning; /* from them alone to a contradiction; none if that takes a search */
    const char *text;
    const bool *marked; /* the sites to look at */
} Conflict;

/* The model must have no solution. */
Conflict find_conflict(Scope *scope, const Theory *theory);

#endif
