#include "solve/encode/cardinality.h"

#include "solve/encode/at_most_one.h"
#include "solve/sat/solver.h"
#include "support/formulas.h"
#include "support/test.h"

#include <stdio.h>

enum { MOST_VARIABLES = 9 };

/* The formula must allow just the inputs that meet the bounds, each in exactly one way. */
static bool is_exact_encoding(Scope *outer, Methods methods, Cardinality constraint,
                              int variables) {
    Scope *scope = scope_open(outer);
    Cnf *cnf = cnf_new(scope);
    cnf->variable_count = variables;
    encode_cardinality(cnf, methods, constraint);
    Solver *solver = solver_new(scope, cnf);
    long long allowed = 0;
    bool exact = true;
    for (int input = 0; input < 1 << variables; input++) {
        bool values[MOST_VARIABLES + 1];
        int assumptions[MOST_VARIABLES], held = 0;
        for (int variable = 1; variable <= variables; variable++) {
            values[variable] = input >> (variable - 1) & 1;
            assumptions[variable - 1] = values[variable] ? variable : -variable;
        }
        for (int i = 0; i < constraint.count; i++)
            held += literal_holds(values, constraint.literals[i]);
        const bool holds = !literal_holds(values, constraint.condition) ||
                           (held >= constraint.least && held <= constraint.most);
        allowed += holds;
        exact &= holds == (solver_solve(solver, assumptions, variables, NO_DECISION_LIMIT) ==
                           SAT_SATISFIABLE);
    }
    exact &= count_assignments(scope, cnf) == allowed;
    scope_close(scope);
    if (!exact)
        printf("\n%d..%d of %d literals, amo %d, cardinality %d\n", constraint.least,
               constraint.most, constraint.count, methods.amo, methods.cardinality);
    return exact;
}

static void expect_every_bound(Scope *scope, const int *literals, int count, int variables,
                               int condition) {
    for (int least = 0; least <= count + 2; least++)
        for (int most = max_int(least - 1, 0); most <= count + 2; most++)
            for (int i = 0; i < METHOD_COMBINATIONS; i++) {
                const Methods methods = methods_by_index(i);
                const bool amo_matters = most == 1 || least == count - 1;
                if (amo_matters || methods.amo == AMO_BY_SIZE)
                    EXPECT(is_exact_encoding(scope, methods,
                                             (Cardinality){literals, count, least, most, condition},
                                             variables));
            }
}

TEST(every_encoding_is_exact_for_every_bound) {
    const int literals[] = {1, 2, 3, 4, 5, 6, 7};
    for (int count = 0; count <= COUNT_OF(literals); count++)
        expect_every_bound(scope, literals, count, count, TRUE_LITERAL);
}

TEST(a_false_condition_frees_the_literals) {
    const int literals[] = {1, -2, 3, 4, -5};
    for (int count = 0; count <= COUNT_OF(literals); count++)
        expect_every_bound(scope, literals, count, count + 1, -(count + 1));
}

TEST(repeated_opposed_and_constant_literals_count_each_time) {
    const int literals[] = {1, 2, 1, TRUE_LITERAL, -2, 3, FALSE_LITERAL, 3, 1, 4};
    expect_every_bound(scope, literals, COUNT_OF(literals), 4, TRUE_LITERAL);
}

TEST(at_most_one_has_one_model_more_than_literals) {
    for (AmoMethod method = AMO_BY_SIZE; method <= AMO_COMMANDER; method++)
        for (int count = 0; count <= 70; count += 1 + count / 8) {
            Cnf *cnf = cnf_new(scope);
            int *literals = NEW_ARRAY(scope, int, count);
            for (int i = 0; i < count; i++)
                literals[i] = cnf_new_variable(cnf);
            encode_at_most_one(cnf, method, literals, count);
            EXPECT_INT(count_assignments(scope, cnf), count + 1);
        }
}

TEST(the_size_estimate_is_of_the_right_order) {
    static const int cases[][3] = {
        {200, 1, 1}, {200, 5, 5}, {200, 0, 50}, {200, 100, 100}, {200, 190, 200}};
    for (int i = 0; i < METHOD_COMBINATIONS * COUNT_OF(cases); i++) {
        const int *test = cases[i / METHOD_COMBINATIONS];
        Cnf *cnf = cnf_new(scope);
        int *literals = NEW_ARRAY(scope, int, test[0]);
        for (int j = 0; j < test[0]; j++)
            literals[j] = cnf_new_variable(cnf);
        encode_cardinality(cnf, methods_by_index(i),
                           (Cardinality){literals, test[0], test[1], test[2], TRUE_LITERAL});
        const long long estimate =
            estimate_cardinality(methods_by_index(i), test[0], test[1], test[2]);
        EXPECT(cnf->literals.count <= 2 * estimate && estimate <= 3LL * cnf->literals.count);
    }
}
