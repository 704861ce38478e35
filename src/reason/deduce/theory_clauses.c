/* Primitives as limits. Any kind will do, as the clauses that the encoder gives it. */
#include "reason/deduce/theory_draft.h"

#include "solve/encode/encode.h"
#include "solve/encode/primitives.h"

#include <stdlib.h>

static void make_room_for_variables(TheoryDraft *draft) {
    while (draft->literals.count <= draft->encoding->cnf->variable_count)
        PUSH(draft->scratch, draft->literals, 0);
}

static void open_encoding(TheoryDraft *draft) {
    const Theory *theory = draft->theory;
    draft->encoding = encode_sites(draft->scratch, draft->formula, &(EncodeOptions){0});
    make_room_for_variables(draft);
    for (int variable = 1; variable < theory->first_variables[theory->model->site_count];
         variable++) {
        const Meaning meaning = theory->variables.items[variable];
        const int encoded = cell_literal(draft->encoding, meaning.site, meaning.symbol);
        if (!is_constant(encoded))
            draft->literals.items[abs(encoded)] = 2 * variable + (encoded < 0);
    }
}

static int literal_of_formula(TheoryDraft *draft, int literal) {
    const int encoded = encoded_literal(draft->encoding, literal);
    make_room_for_variables(draft);
    return own_literal(draft, draft->literals.items, encoded);
}

/* A count of lines is kept as one, so that it can be spoken of as one. */
static bool add_count_of_lines(TheoryDraft *draft, const Primitive *sum) {
    if (sum->kind != PRIMITIVE_LINEAR || sum->guard != TRUE_LITERAL)
        return false;
    const int count = sum->linear.count;
    int *lines = NEW_ARRAY(draft->scratch, int, count), positive = 0;
    Range bounds;
    if (!bound_as_count(&sum->linear, lines, &bounds))
        return false;
    for (int i = 0; i < count; i++) {
        positive += lines[i] > 0;
        lines[i] = literal_of_formula(draft, abs(lines[i]));
        if (!is_edge(draft->theory, literal_site(draft->theory, lines[i])))
            return false;
    }
    if (positive > 0 && positive < count)
        return false;
    add_count(draft, LIMIT_COUNT, (Ints){lines, count, count},
              positive > 0 ? bounds : (Range){count - bounds.most, count - bounds.least},
              ALWAYS_TRUE);
    return true;
}

/* A cut is told in terms of sites, so every node must be one. */
static bool is_of_sites(const Graph *graph, const Geometry *geometry) {
    FOR_EACH (const GraphEdge, edge, graph->edges)
        if (graph->vertices && edge->literal != TRUE_LITERAL)
            return false;
    return graph->vertices || !geometry->lines_cross;
}

static void add_graph(TheoryDraft *draft, const Graph *graph) {
    Network network = network_of_graph(draft->scope, graph);
    int *literals = NEW_ARRAY(draft->scope, int, network.count);
    for (int node = 0; node < network.count; node++)
        literals[node] = literal_of_formula(draft, network.literals[node]);
    network.literals = literals;
    add_connection(draft, (Connection){draft->theory->premises.count, network, graph->is_loop,
                                       graph->is_orthogonal});
}

/* Whether the limits of the premise so far say that no symbol repeats in its group. */
static bool are_all_different(const TheoryDraft *draft) {
    const Theory *theory = draft->theory;
    int symbols = 0;
    for (int index = draft->premise.first_limit; index < theory->limits.count; index++) {
        const Limit *limit = &theory->limits.items[index];
        symbols += limit->kind == LIMIT_COUNT && !limit->is_lower && limit->most <= 1 &&
                   limit->guard == ALWAYS_TRUE;
    }
    return symbols == theory->model->symbols.count;
}

/* A sum of different numbers has better clauses. Those of a loop's points come as its own limits.
 */
bool add_primitives(TheoryDraft *draft, const Primitive *primitives, int count) {
    if (!draft->encoding)
        open_encoding(draft);
    if (count == 1 && add_count_of_lines(draft, primitives))
        return true;
    Encoding *encoding = draft->encoding;
    encoding->all_different = are_all_different(draft) ? draft->premise.group : NULL;
    encoding->cnf->literals.count = encoding->cnf->lazy.count = 0;
    bool has_graph = false, has_loop = false;
    for (const Primitive *primitive = primitives; primitive < primitives + count; primitive++)
        if (primitive->kind == PRIMITIVE_CONNECTED && primitive->guard == TRUE_LITERAL &&
            is_of_sites(primitive->graph, &draft->theory->model->geometry)) {
            has_graph = true;
            has_loop |= primitive->graph->is_loop;
            add_graph(draft, primitive->graph);
        } else if (primitive->kind == PRIMITIVE_CONNECTED) {
            has_graph = true;
        } else {
            encode_primitive(encoding, primitive);
        }
    make_room_for_variables(draft);
    if (!has_loop)
        add_cnf(draft, encoding->cnf, draft->literals.items);
    return !has_graph && encoding->cnf->lazy.count == 0;
}

/* A literal that can be true only if the cells differ. */
static int add_difference(TheoryDraft *draft, int first, int second) {
    const Theory *theory = draft->theory;
    const int differ = add_variable(draft, (Meaning){.site = NO_SITE});
    for (int symbol = 0; symbol < theory->model->symbols.count; symbol++)
        add_clause(draft,
                   (int[]){negation(differ), negation(literal_of(theory, first, symbol)),
                           negation(literal_of(theory, second, symbol))},
                   3);
    return differ;
}

/* The model has one constraint for all pairs of lines, but a player thinks of one pair. */
void add_different_lines(TheoryDraft *draft) {
    const Theory *theory = draft->theory;
    const Premise *pair = &draft->premise;
    const Lines lines = premise_lines(theory, pair->kind);
    const int *givens = theory->model->puzzle->givens;
    for (int place = 0; place < lines.length; place++)
        if ((givens[line_cell(&lines, pair->first, place)] == HOLE) !=
            (givens[line_cell(&lines, pair->second, place)] == HOLE))
            return;
    Ints *differences = &draft->counted;
    differences->count = 0;
    for (int place = 0; place < lines.length; place++) {
        const int first = line_cell(&lines, pair->first, place);
        if (!has_variables(theory, first))
            continue;
        const int differ = add_difference(draft, first, line_cell(&lines, pair->second, place));
        PUSH(draft->scratch, *differences, differ);
    }
    add_clause(draft, differences->items, differences->count);
}
