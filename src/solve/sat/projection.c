#include "solve/sat/projection.h"

int blocking_clause(Projection projection, const bool *values, int *clause) {
    int length = 0;
    for (int variable = 1; variable <= projection.count; variable++)
        if (projection.telling_sign != (values[variable] ? -1 : 1))
            clause[length++] = values[variable] ? -variable : variable;
    return length;
}
