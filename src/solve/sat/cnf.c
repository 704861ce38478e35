#include "solve/sat/cnf.h"
#include "solve/sat/projection.h"

Cnf *cnf_new(Scope *scope) {
    Cnf *cnf = NEW(scope, Cnf);
    cnf->scope = scope;
    return cnf;
}

int cnf_new_variable(Cnf *cnf) {
    return ++cnf->variable_count;
}

static void add_with_first(Cnf *cnf, int first, const int *literals, int count) {
    RESERVE(cnf->scope, cnf->literals, cnf->literals.count + count + 2);
    int *end = cnf->literals.items + cnf->literals.count;
    if (first != FALSE_LITERAL)
        *end++ = first;
    for (int i = 0; i < count; i++) {
        if (literals[i] == TRUE_LITERAL)
            return;
        if (literals[i] != FALSE_LITERAL)
            *end++ = literals[i];
    }
    if (end == cnf->literals.items + cnf->literals.count) {
        /* Not every tool reads an empty clause. */
        const int variable = cnf_new_variable(cnf);
        CLAUSE(cnf, variable);
        CLAUSE(cnf, -variable);
        return;
    }
    *end++ = 0;
    cnf->literals.count = (int)(end - cnf->literals.items);
    check_stop_at(cnf->scope, ++cnf->clause_count);
}

void cnf_add(Cnf *cnf, const int *literals, int count) {
    add_with_first(cnf, FALSE_LITERAL, literals, count);
}

int cnf_define_or(Cnf *cnf, const int *literals, int count) {
    if (count <= 1)
        return count == 1 ? literals[0] : FALSE_LITERAL;
    const int any = cnf_new_variable(cnf);
    for (int i = 0; i < count; i++)
        CLAUSE(cnf, -literals[i], any);
    add_with_first(cnf, -any, literals, count);
    return any;
}

int blocking_clause(Projection projection, const bool *values, int *clause) {
    int length = 0;
    for (int variable = 1; variable <= projection.count; variable++)
        if (projection.telling_sign != (values[variable] ? -1 : 1))
            clause[length++] = values[variable] ? -variable : variable;
    return length;
}
