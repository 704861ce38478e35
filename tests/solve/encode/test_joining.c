#include "solve/encode/joining.h"

#include "base/random.h"
#include "solve/sat/solver.h"
#include "support/formulas.h"
#include "support/test.h"

enum { VARIABLES = 7, GUARD = VARIABLES + 1, MOST_NODES = 40, TRIALS = 60 };

static const JoinMethod methods[] = {JOIN_BY_CUTS, JOIN_BY_LAYERS, JOIN_BY_RANKS};

/* A tree with further edges. Nodes share variables, so that a few assignments cover a large one. */
static Network random_network(Scope *scope, Random *random) {
    const int count = 1 + random_below(random, random_below(random, 2) ? VARIABLES : MOST_NODES);
    const int certain_odds = random_below(random, 3);
    Ints literals = {0};
    Pairs pairs = {0};
    for (int node = 0; node < count; node++) {
        const int variable = 1 + (count <= VARIABLES ? node : node * VARIABLES / count);
        const int literal = random_below(random, 8) ? variable : -variable;
        PUSH(scope, literals, random_below(random, 16) < certain_odds ? TRUE_LITERAL : literal);
        const int back = 1 + random_below(random, 3);
        if (node > 0)
            PUSH(scope, pairs, (Pair){max_int(node - back, 0), node});
        if (node > 4 && random_below(random, 2))
            PUSH(scope, pairs, (Pair){node - 4, node});
    }
    return network_new(scope, literals, pairs);
}

static void flood(const Network *network, const bool *values, int node, bool *reached) {
    if (reached[node] || !literal_holds(values, network->literals[node]))
        return;
    reached[node] = true;
    FOR_NEIGHBOURS (other, network, node)
        flood(network, values, *other, reached);
}

static bool is_joined(const Network *network, const bool *values) {
    bool reached[MOST_NODES] = {0};
    int components = 0;
    for (int node = 0; node < network->count; node++) {
        components += !reached[node] && literal_holds(values, network->literals[node]);
        flood(network, values, node, reached);
    }
    return components <= 1;
}

static void spell_input(int input, bool *values, int *assumptions) {
    for (int variable = 1; variable <= GUARD; variable++) {
        values[variable] = input >> (variable - 1) & 1;
        assumptions[variable - 1] = values[variable] ? variable : -variable;
    }
}

static Cnf *cnf_of_inputs(Scope *scope) {
    Cnf *cnf = cnf_new(scope);
    cnf->variable_count = GUARD;
    return cnf;
}

/* One solver answers every question, so a cut that held only under some assumptions would show. */
TEST(every_method_allows_just_the_joined_sets) {
    Random random = {1};
    for (int trial = 0; trial < TRIALS; trial++) {
        const JoinMethod method = methods[trial % COUNT_OF(methods)];
        const Network network = random_network(scope, &random);
        Cnf *cnf = cnf_of_inputs(scope);
        encode_joined(cnf, method, network, network.count - 1, GUARD);
        EXPECT(cnf->literals.count - cnf->clause_count <=
               estimate_joining(method, &network, network.count - 1));
        Solver *solver = solver_new(scope, cnf);
        int allowed = 0, wrong = 0;
        for (int input = (1 << GUARD) - 1; input >= 0; input--) {
            bool values[GUARD + 1];
            int assumptions[GUARD];
            spell_input(input, values, assumptions);
            const bool holds = !values[GUARD] || is_joined(&network, values);
            allowed += holds;
            wrong += holds != (solver_solve(solver, assumptions, GUARD, NO_DECISION_LIMIT) ==
                               SAT_SATISFIABLE);
        }
        EXPECT_INT(wrong, 0);
        if (method != JOIN_BY_RANKS)
            EXPECT_INT(count_assignments(scope, cnf), allowed);
    }
}

/* A literal that says that the members differ from those expected. */
static int define_mistake(Cnf *cnf, const int *members, const bool *expected, int count) {
    const int mistake = cnf_new_variable(cnf);
    int clause[MOST_NODES + 1] = {-mistake};
    for (int node = 0; node < count; node++)
        clause[node + 1] = expected[node] ? -members[node] : members[node];
    cnf_add(cnf, clause, count + 1);
    return mistake;
}

TEST(every_method_fixes_the_members_of_an_area) {
    Random random = {2};
    for (int trial = 0; trial < TRIALS; trial++) {
        const Network network = random_network(scope, &random);
        const RootedComponent area = {network, random_below(&random, network.count),
                                      network.count - 1, NULL};
        Cnf *cnf = cnf_of_inputs(scope);
        const int *members = encode_members(cnf, methods[trial % COUNT_OF(methods)], &area);
        Solver *solver = solver_new(scope, cnf);
        for (int i = 0; i < 12; i++) {
            bool values[GUARD + 1], expected[MOST_NODES] = {0};
            int assumptions[GUARD + 1];
            const int input = random_below(&random, 1 << GUARD);
            spell_input(input | random_below(&random, 1 << GUARD), values, assumptions);
            flood(&network, values, area.root, expected);
            assumptions[GUARD] = define_mistake(cnf, members, expected, network.count);
            EXPECT_INT(solver_solve(solver, assumptions, GUARD, NO_DECISION_LIMIT),
                       SAT_SATISFIABLE);
            EXPECT_INT(solver_solve(solver, assumptions, GUARD + 1, NO_DECISION_LIMIT),
                       SAT_UNSATISFIABLE);
        }
    }
}
