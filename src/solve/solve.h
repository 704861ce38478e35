/* One solution, and whether it is the only one. Every grid has passed the checker. */
#ifndef GRIDLAW_SOLVE_SOLVE_H
#define GRIDLAW_SOLVE_SOLVE_H

#include "model/answer.h"
#include "solve/encode/methods.h"

typedef struct {
    Methods methods;
    bool first_only;    /* the verdict is then `solved` or `none` */
    const char *solver; /* an outside solver's command, or null for PicoSAT */
    int decision_limit; /* PicoSAT's, past which the verdict is `unknown`; 0 for none */
} SolveOptions;

/* With `multiple`, the answer holds a second solution too. */
Answer solve_model(Scope *scope, const Model *model, const SolveOptions *options);

/* Lists them until `visit` returns false or the limit is reached; 0 is none. Returns how many it
 * listed. The grid lasts only for the call. */
long long solve_all(Scope *scope, const Model *model, Methods methods, long long limit,
                    bool (*visit)(void *data, const int *grid), void *data);

#endif
