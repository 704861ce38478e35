#include "solve/encode/cycles.h"

#include "base/random.h"
#include "solve/sat/solver.h"
#include "support/test.h"

enum { EDGES = 8, GUARD = EDGES + 1, MOST_VERTICES = 8, TRIALS = 60 };

static const JoinMethod methods[] = {JOIN_BY_CUTS, JOIN_BY_LAYERS, JOIN_BY_RANKS};

/* Edges may repeat, or return to their start. Half of the graphs are one long ring. */
static Graph random_graph(Scope *scope, Random *random) {
    const bool is_ring = random_below(random, 2);
    Graph graph = {.vertex_count = MOST_VERTICES - random_below(random, is_ring ? 2 : 5)};
    for (int edge = 0; edge < EDGES; edge++) {
        const int from = is_ring ? edge : random_below(random, graph.vertex_count);
        const int to = is_ring ? edge + 1 : random_below(random, graph.vertex_count);
        const int literal = random_below(random, 10) ? edge + 1 : TRUE_LITERAL;
        PUSH(scope, graph.edges,
             (GraphEdge){from % graph.vertex_count, to % graph.vertex_count, literal, NO_SITE});
    }
    return graph;
}

static bool are_ends_joined_without(const Graph *graph, const bool *values, const GraphEdge *edge) {
    bool reached[MOST_VERTICES] = {0};
    reached[edge->from] = true;
    for (int round = 0; round < MOST_VERTICES; round++)
        FOR_EACH (const GraphEdge, other, graph->edges)
            if (other != edge && literal_holds(values, other->literal) &&
                (reached[other->from] || reached[other->to]))
                reached[other->from] = reached[other->to] = true;
    return reached[edge->to];
}

static bool holds(const Primitive *primitive, const bool *values) {
    FOR_EACH (const GraphEdge, edge, primitive->graph->edges)
        if (literal_holds(values, edge->literal) == (primitive->kind == PRIMITIVE_ACYCLIC) &&
            are_ends_joined_without(primitive->graph, values, edge))
            return !values[GUARD];
    return true;
}

/* One solver answers every question, so a cut that held only under some assumptions would show. */
TEST(every_method_allows_just_the_forests_and_the_divisions) {
    Random random = {1};
    for (int trial = 0; trial < TRIALS; trial++) {
        const Graph graph = random_graph(scope, &random);
        const Primitive primitive = {trial % 2 ? PRIMITIVE_ACYCLIC : PRIMITIVE_PIECES,
                                     .guard = GUARD, .graph = &graph};
        Encoding encoding = {.joining = methods[trial % COUNT_OF(methods)], .cnf = cnf_new(scope)};
        encoding.literals.items = NEW_ARRAY(scope, int, GUARD + 1);
        for (int variable = 1; variable <= GUARD; variable++)
            encoded_literal(&encoding, variable);
        encode_cycles(&encoding, &primitive);
        EXPECT(encoding.cnf->literals.count <= estimate_cycles(&encoding, &primitive));
        Solver *solver = solver_new(scope, encoding.cnf);
        int wrong = 0;
        for (int input = (1 << GUARD) - 1; input >= 0; input--) {
            bool values[GUARD + 1];
            int assumptions[GUARD];
            for (int variable = 1; variable <= GUARD; variable++) {
                values[variable] = input >> (variable - 1) & 1;
                assumptions[variable - 1] = values[variable] ? variable : -variable;
            }
            const SatResult result = solver_solve(solver, assumptions, GUARD, NO_DECISION_LIMIT);
            wrong += holds(&primitive, values) != (result == SAT_SATISFIABLE);
        }
        EXPECT_INT(wrong, 0);
    }
}
