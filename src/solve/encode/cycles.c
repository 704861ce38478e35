/* Our own solver gets cuts: an edge whose ends are joined without it closes a cycle, and a shortest
 * such cycle makes the clause.
 *
 * Others get complete clauses, with free variables. A graph has no cycle just when pruning its
 * leaves, round after round, leaves nothing; or, in fewer clauses, when its vertices have ranks
 * such that each has at most one neighbour that is not below it. Borders are those of pieces just
 * when the cells have colours that change exactly at the borders. Seven colours do for any map,
 * even on a torus. */
#include "solve/encode/cycles.h"

#include "base/forest.h"
#include "base/wide.h"
#include "formula/graph/flood.h"

enum { COLOUR_BITS = 3 };

typedef struct {
    const Graph *graph;
    Network incidence; /* with the clauses' literals; a vertex is always true */
    int guard;
    bool are_pieces;
} Cycles;

static void cut_cycle(const Cycles *cycles, Flood *flood, int *parents, int edge, Cnf *cuts) {
    const int edge_count = cycles->graph->edges.count, *literals = cycles->incidence.literals;
    const int start = edge_count + cycles->graph->edges.items[edge].from;
    const int goal = edge_count + cycles->graph->edges.items[edge].to;
    check_stop(cuts->scope);
    flood_begin(flood, start);
    flood->marks[edge] = flood->mark;
    for (int i = 0, known = 1; !is_met(flood, goal); i++)
        for (flood_spread(flood, flood->inside.items[i], TAKE_TRUE); known < flood->inside.count;)
            parents[flood->inside.items[known++]] = flood->inside.items[i];
    Ints clause = {0};
    PUSH(cuts->scope, clause, -cycles->guard);
    PUSH(cuts->scope, clause, cycles->are_pieces ? literals[edge] : -literals[edge]);
    for (int node = goal; node != start; node = parents[node])
        PUSH(cuts->scope, clause, -literals[node]);
    cnf_add(cuts, clause.items, clause.count);
}

static void find_cuts(const void *data, const bool *values, Cnf *cuts) {
    const Cycles *cycles = data;
    if (!literal_holds(values, cycles->guard))
        return;
    const GraphEdge *edges = cycles->graph->edges.items;
    Flood flood = flood_of_values(cuts->scope, cycles->incidence, values);
    int *forest = new_forest(cuts->scope, cycles->graph->vertex_count);
    int *parents = NEW_ARRAY(cuts->scope, int, cycles->incidence.count);
    for (int edge = 0; edge < cycles->graph->edges.count && cycles->are_pieces; edge++)
        if (is_true_node(&flood, edge))
            unite(forest, edges[edge].from, edges[edge].to);
    for (int edge = 0; edge < cycles->graph->edges.count; edge++) {
        if (is_true_node(&flood, edge) == cycles->are_pieces)
            continue;
        if (find_root(forest, edges[edge].from) == find_root(forest, edges[edge].to))
            cut_cycle(cycles, &flood, parents, edge, cuts);
        else if (!cycles->are_pieces)
            unite(forest, edges[edge].from, edges[edge].to);
    }
}

static int new_variables(Cnf *cnf, int count) {
    cnf->variable_count += count;
    return cnf->variable_count - count + 1;
}

static void encode_colours(Cnf *cnf, const Cycles *cycles) {
    const int first = new_variables(cnf, cycles->graph->vertex_count * COLOUR_BITS);
    for (int i = 0; i < cycles->graph->edges.count; i++) {
        const GraphEdge edge = cycles->graph->edges.items[i];
        const int joins = cycles->incidence.literals[i];
        int differences[COLOUR_BITS + 2] = {-cycles->guard, joins};
        for (int bit = 0; bit < COLOUR_BITS; bit++) {
            const int one = first + edge.from * COLOUR_BITS + bit;
            const int other = first + edge.to * COLOUR_BITS + bit;
            const int differ = differences[bit + 2] = cnf_new_variable(cnf);
            CLAUSE(cnf, -joins, one, -other);
            CLAUSE(cnf, -joins, -one, other);
            CLAUSE(cnf, -differ, one, other);
            CLAUSE(cnf, -differ, -one, -other);
        }
        cnf_add(cnf, differences, COUNT_OF(differences));
    }
}

static int rank_bits(const Graph *graph) {
    return max_int(1, bit_length((Word)graph->vertex_count));
}

/* Each round takes both ends of a path. */
static int count_rounds(const Graph *graph, JoinMethod method) {
    return method == JOIN_BY_RANKS ? 1 : (graph->vertex_count + 1) / 2;
}

/* `before` and `now` are the first variables of the vertices: that each is still there, in the last
 * round and in this one; or 0 where all are, and where none may be. Ranks have one round. */
static void encode_round(Cnf *cnf, const Cycles *cycles, JoinMethod method, int before, int now,
                         int *are_gone) {
    const Graph *graph = cycles->graph;
    const Network *incidence = &cycles->incidence;
    const int bits = rank_bits(graph);
    const int ranks = new_variables(cnf, method == JOIN_BY_RANKS ? graph->vertex_count * bits : 0);
    for (int vertex = 0; vertex < graph->vertex_count; vertex++) {
        const int node = graph->edges.count + vertex;
        const int *edges = incidence->neighbours + incidence->starts[node];
        check_stop_at(cnf->scope, vertex);
        for (int i = 0; i < incidence->starts[node + 1] - incidence->starts[node]; i++) {
            const int other =
                graph->edges.items[edges[i]].from ^ graph->edges.items[edges[i]].to ^ vertex;
            are_gone[i] = before ? -(before + other) : FALSE_LITERAL;
            if (method == JOIN_BY_RANKS)
                are_gone[i] =
                    imply_lower_rank(cnf, ranks + other * bits, ranks + vertex * bits, bits);
            for (int j = 0; j < i; j++)
                CLAUSE(cnf, -incidence->literals[edges[i]], are_gone[i],
                       -incidence->literals[edges[j]], are_gone[j],
                       now ? now + vertex : -cycles->guard);
        }
    }
}

static void encode_pruning(Cnf *cnf, const Cycles *cycles, JoinMethod method) {
    int *are_gone = NEW_ARRAY(cnf->scope, int, 2 * cycles->graph->edges.count);
    for (int left = count_rounds(cycles->graph, method), before = 0; left > 0; left--) {
        const int now = left > 1 ? new_variables(cnf, cycles->graph->vertex_count) : 0;
        encode_round(cnf, cycles, method, before, now, are_gone);
        before = now;
    }
}

void encode_cycles(Encoding *encoding, const Primitive *primitive) {
    Cnf *cnf = encoding->cnf;
    const Graph *graph = primitive->graph;
    Cycles *cycles = NEW(cnf->scope, Cycles);
    *cycles =
        (Cycles){graph, network_of_incidence(cnf->scope, graph),
                 encoded_literal(encoding, primitive->guard), primitive->kind == PRIMITIVE_PIECES};
    int *literals = new_filled_ints(cnf->scope, cycles->incidence.count, TRUE_LITERAL);
    for (int edge = 0; edge < graph->edges.count; edge++)
        literals[edge] = encoded_literal(encoding, graph->edges.items[edge].literal);
    cycles->incidence.literals = literals;
    encoding->has_free_variables |= encoding->joining != JOIN_BY_CUTS;
    if (encoding->joining == JOIN_BY_CUTS)
        PUSH(cnf->scope, cnf->lazy, (LazyClauses){find_cuts, cycles});
    else if (cycles->are_pieces)
        encode_colours(cnf, cycles);
    else
        encode_pruning(cnf, cycles, encoding->joining);
}

long long estimate_cycles(const Encoding *encoding, const Primitive *primitive) {
    const Graph *graph = primitive->graph;
    if (encoding->joining == JOIN_BY_CUTS || primitive->kind == PRIMITIVE_PIECES)
        return encoding->joining == JOIN_BY_CUTS ? 0 : 21LL * COLOUR_BITS * graph->edges.count;
    Scope *scope = scope_open(encoding->cnf->scope);
    int *degrees = NEW_ARRAY(scope, int, graph->vertex_count);
    long long pairs = 0;
    FOR_EACH (const GraphEdge, edge, graph->edges) {
        pairs += degrees[edge->from]++;
        pairs += degrees[edge->to]++;
    }
    scope_close(scope);
    return 6 * pairs * count_rounds(graph, encoding->joining) +
           24LL * rank_bits(graph) * graph->edges.count;
}
