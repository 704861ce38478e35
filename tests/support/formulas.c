#include "support/formulas.h"

#include "solve/sat/enumerate.h"

Methods methods_by_index(int index) {
    return (Methods){(AmoMethod)(index % 4), (CardinalityMethod)(index / 4 % 3)};
}

long long count_assignments(Scope *scope, const Cnf *cnf) {
    return enumerate(scope, &(Enumeration){.cnf = cnf, .projection.count = cnf->variable_count})
        .count;
}
