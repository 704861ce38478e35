/* Primitives as limits. Any kind will do, as the clauses that the encoder gives it. */
#include "reason/deduce/theory_draft.h"
#include "solve/encode/encode.h"
#include "solve/encode/planarity.h"
#include "solve/encode/primitives.h"

#include <stdlib.h>

static const Limit plain_clause = {.kind = LIMIT_CLAUSE};
static const Range at_least_one = {1, INT_MAX};

/* `literals` has the theory's literal for each variable of a formula, or 0. Then that gets a new
 * auxiliary one. */
static int own_literal(TheoryDraft *draft, int *literals, int literal) {
    if (is_constant(literal))
        return literal == TRUE_LITERAL ? ALWAYS_TRUE : negation(ALWAYS_TRUE);
    int *own = &literals[abs(literal)];
    if (*own == 0)
        *own = add_variable(draft, (Variable){.site = NO_SITE});
    return literal > 0 ? *own : negation(*own);
}

static void add_cnf(TheoryDraft *draft, Limit like, const Cnf *cnf, int *literals) {
    Ints clause = {0};
    FOR_EACH (const int, literal, cnf->literals) {
        if (*literal != 0) {
            const int own = own_literal(draft, literals, *literal);
            PUSH(cnf->scope, clause, own);
            continue;
        }
        sort_distinct(&clause);
        add_count(draft, like, clause, at_least_one);
        clause.count = 0;
    }
}

/* Connection has too many clauses to list, so it is kept as a network, in which cuts are looked
 * for. What it implies in one place becomes limits. */

/* A loop has at most two lines at a point, and no line ends there. */
static void add_degrees(Scope *scratch, TheoryDraft *draft, const Connection *loop) {
    const Geometry *geometry = &draft->theory->model->geometry;
    Ints *lines = NEW_ARRAY(scratch, Ints, count_points(geometry));
    for (int node = 0; node < loop->network.count; node++) {
        const Pair ends = loop->network.ends[node];
        PUSH(scratch, lines[ends.first], loop->network.literals[node]);
        PUSH(scratch, lines[ends.second], loop->network.literals[node]);
    }
    for (int point = 0; point < count_points(geometry); point++) {
        const Ints own = lines[point];
        Limit like = {.point = point, .kind = LIMIT_DEGREE};
        add_count(draft, like, own, (Range){0, 2});
        for (int i = 0; i < own.count; i++) {
            draft->counted.count = 0;
            for (int other = 0; other < own.count; other++)
                if (other != i)
                    PUSH(draft->scratch, draft->counted, own.items[other]);
            like.guard = own.items[i];
            add_count(draft, like, draft->counted, at_least_one);
        }
    }
}

static bool share_the_grid(const Theory *theory, const Connection *first,
                           const Connection *second) {
    if (!first->is_orthogonal || !second->is_orthogonal ||
        first->network.count != second->network.count || first->premise == second->premise)
        return false;
    for (int node = 0; node < first->network.count; node++)
        if (first->network.literals[node] != negation(second->network.literals[node]) ||
            literal_site(theory, first->network.literals[node]) != first->network.sites[node])
            return false;
    return true;
}

/* The encoder's clauses, over a variable for each node and then its own. */
static void forbid_crossing(Scope *scratch, TheoryDraft *draft, const Connection *partner) {
    const Model *model = draft->theory->model;
    Cnf *cnf = cnf_new(scratch);
    int *colours = NEW_ARRAY(scratch, int, model->cell_count);
    for (int node = 0; node < partner->network.count; node++)
        colours[partner->network.sites[node]] = cnf_new_variable(cnf);
    encode_no_crossing(cnf, &model->geometry, colours, TRUE_LITERAL);
    int *literals = NEW_ARRAY(scratch, int, cnf->variable_count + 1);
    for (int node = 0; node < partner->network.count; node++)
        literals[node + 1] = partner->network.literals[node];
    const Limit like = {
        .partner = partner->premise, .kind = LIMIT_CLAUSE, .forbids_crossing = true};
    add_cnf(draft, like, cnf, literals);
}

static void add_connection(TheoryDraft *draft, Connection connection) {
    Scope *scratch = scope_open(draft->scope);
    if (connection.is_loop)
        add_degrees(scratch, draft, &connection);
    FOR_EACH (const Connection, earlier, draft->theory->connections)
        if (share_the_grid(draft->theory, earlier, &connection))
            forbid_crossing(scratch, draft, earlier);
    PUSH(draft->scope, draft->theory->connections, connection);
    scope_close(scratch);
}

void add_area_bounds(TheoryDraft *draft) {
    Theory *theory = draft->theory;
    const int symbol_count = theory->model->symbols.count;
    FOR_EACH (const ComponentBound, bound, draft->formula->component_bounds)
        if (has_variables(theory, bound->root))
            PUSH(draft->scope, theory->area_bounds, *bound);
    if (theory->area_bounds.count == 0)
        return;
    Network grid = network_of_cells(draft->scope, theory->model);
    theory->cells = NEW_ARRAY(draft->scope, Network, symbol_count);
    for (int symbol = 0; symbol < symbol_count; symbol++) {
        int *literals = NEW_ARRAY(draft->scope, int, grid.count);
        for (int cell = 0; cell < grid.count; cell++)
            literals[cell] = has_variables(theory, cell) ? literal_of(theory, cell, symbol)
                                                         : negation(ALWAYS_TRUE);
        grid.literals = literals;
        theory->cells[symbol] = grid;
    }
}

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
        const Variable about = theory->variables.items[variable];
        const int encoded = cell_literal(draft->encoding, about.site, about.symbol);
        if (!is_constant(encoded))
            draft->literals.items[abs(encoded)] = 2 * variable + (encoded < 0);
    }
}

static int literal_of_formula(TheoryDraft *draft, int literal) {
    const int encoded = encoded_literal(draft->encoding, literal);
    make_room_for_variables(draft);
    return own_literal(draft, draft->literals.items, encoded);
}

/* A count of one thing in a later layer, such as lines, is kept as one, to be spoken of as one. */
static bool add_plain_count(TheoryDraft *draft, const Primitive *sum) {
    if (sum->kind != PRIMITIVE_LINEAR || sum->guard != TRUE_LITERAL)
        return false;
    const Theory *theory = draft->theory;
    const int count = sum->linear.count;
    int *counted = NEW_ARRAY(draft->scratch, int, count), positive = 0;
    Range bounds;
    if (!bound_as_count(&sum->linear, counted, &bounds))
        return false;
    for (int i = 0; i < count; i++) {
        positive += counted[i] > 0;
        counted[i] = literal_of_formula(draft, abs(counted[i]));
        if (literal_site(theory, counted[i]) < theory->model->cell_count ||
            !is_positive(counted[i]) ||
            literal_content(theory, counted[i]) != literal_content(theory, counted[0]))
            return false;
    }
    if (positive > 0 && positive < count)
        return false;
    add_count(draft, (Limit){.kind = LIMIT_COUNT}, (Ints){counted, count, count},
              positive > 0 ? bounds : (Range){count - bounds.most, count - bounds.least});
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

/* A sum of different numbers has better clauses. A loop's points come as limits of its own. */
bool add_primitives(TheoryDraft *draft, const Primitive *primitives, int count) {
    if (!draft->encoding)
        open_encoding(draft);
    if (count == 1 && add_plain_count(draft, primitives))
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
        add_cnf(draft, plain_clause, encoding->cnf, draft->literals.items);
    return !has_graph && encoding->cnf->lazy.count == 0;
}

/* A literal that can be true only if the cells differ. */
static int add_difference(TheoryDraft *draft, int first, int second) {
    const Theory *theory = draft->theory;
    const int differ = add_variable(draft, (Variable){.site = NO_SITE});
    for (int symbol = 0; symbol < site_symbol_count(&theory->model->geometry, first); symbol++) {
        int all[] = {differ, literal_of(theory, first, symbol), literal_of(theory, second, symbol)};
        add_count(draft, plain_clause, (Ints){all, 3, 3}, (Range){0, 2});
    }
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
    add_count(draft, plain_clause, *differences, at_least_one);
}
