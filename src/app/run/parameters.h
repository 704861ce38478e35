/* The user's NAME=VALUE words. At most one has several values. */
#ifndef GRIDLAW_APP_RUN_PARAMETERS_H
#define GRIDLAW_APP_RUN_PARAMETERS_H

#include "model/puzzle/puzzle.h"

typedef struct {
    long long first, last;
} ValueRange;

typedef VECTOR(ValueRange) ValueRanges;

typedef struct {
    Settings first_values;
    const char *varying; /* the one that was given a range or a list, or null */
    ValueRanges ranges;  /* its values */
} Parameters;

/* A null value removes the parameter. A failure changes nothing. */
void parameters_set(Scope *scope, Parameters *parameters, const char *name, const char *value);

#endif
