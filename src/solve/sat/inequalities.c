#include "solve/sat/inequalities.h"

#include <stdlib.h>

void weighted_add(Scope *scope, WeightedSum *sum, Long weight, int literal) {
    if (is_constant(literal) ? literal == TRUE_LITERAL : literal < 0)
        sum->constant += weight;
    if (!is_constant(literal))
        PUSH(scope, sum->terms, (WeightedVariable){literal < 0 ? -weight : weight, abs(literal)});
}

static int by_variable(const void *a, const void *b) {
    return ((const WeightedVariable *)a)->variable - ((const WeightedVariable *)b)->variable;
}

void weighted_merge(WeightedSum *sum) {
    WeightedVariable *terms = sum->terms.items;
    if (sum->terms.count > 1)
        qsort(terms, (size_t)sum->terms.count, sizeof *terms, by_variable);
    int kept = 0;
    FOR_EACH (const WeightedVariable, term, sum->terms) {
        if (kept > 0 && terms[kept - 1].variable == term->variable)
            terms[kept - 1].weight += term->weight;
        else
            terms[kept++] = *term;
        kept -= terms[kept - 1].weight == 0;
    }
    sum->terms.count = kept;
}

Long weighted_least(const WeightedSum *sum) {
    Long least = sum->constant;
    FOR_EACH (const WeightedVariable, term, sum->terms)
        least += term->weight < 0 ? term->weight : 0;
    return least;
}

/* That `sign` times the sum's distance from the mark is at least 0. A guard that is false brings
 * just enough to make up the worst shortfall. */
static void keep_side(Cnf *cnf, int guard, const WeightedSum *sum, int sign, Long mark,
                      bool is_equation) {
    WeightedSum side = {.constant = sign * (sum->constant - mark)};
    FOR_EACH (const WeightedVariable, term, sum->terms)
        weighted_add(cnf->scope, &side, sign * term->weight, term->variable);
    const Long shortfall = -weighted_least(&side);
    if (guard == FALSE_LITERAL || (shortfall <= 0 && !is_equation))
        return;
    weighted_add(cnf->scope, &side, shortfall, -guard);
    weighted_merge(&side);
    PUSH(cnf->scope, cnf->inequalities->list, (Inequality){side, is_equation});
    check_stop_at(cnf->scope, cnf->inequalities->list.count);
}

void keep_within(Cnf *cnf, int guard, const WeightedSum *sum, Long least, Long most) {
    const bool is_equation = least == most && guard == TRUE_LITERAL;
    keep_side(cnf, guard, sum, 1, least, is_equation);
    if (!is_equation)
        keep_side(cnf, guard, sum, -1, most, false);
}

int keep_reaching(Cnf *cnf, const WeightedSum *sum, Long mark) {
    const int reaches = cnf_new_variable(cnf);
    keep_side(cnf, reaches, sum, 1, mark, false);
    keep_side(cnf, -reaches, sum, -1, mark - 1, false);
    return reaches;
}
