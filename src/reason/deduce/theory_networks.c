/* Connection has too many clauses to list, so it is kept as a network, in which cuts are looked
 * for. What it implies in one place becomes limits. */
#include "reason/deduce/theory_draft.h"

#include "solve/encode/planarity.h"

/* A loop has at most two lines at a point, and no line ends there. */
static void add_degree_limits(TheoryDraft *draft, int point, Ints lines) {
    Limit limit = {.size = lines.count,
                   .most = 2,
                   .premise = draft->theory->premises.count,
                   .point = point,
                   .kind = LIMIT_DEGREE};
    int *drawn = lines.count > limit.most ? add_limit(draft, limit) : NULL;
    limit.size = lines.count - 1;
    limit.most = limit.size - 1;
    limit.is_lower = true;
    for (int i = 0; i < lines.count; i++) {
        if (drawn)
            drawn[i] = lines.items[i];
        limit.guard = lines.items[i];
        int *crossed = add_limit(draft, limit);
        for (int j = 0; j < limit.size; j++)
            crossed[j] = negation(lines.items[j + (j >= i)]);
    }
}

static void add_degrees(Scope *scratch, TheoryDraft *draft, const Connection *loop) {
    const Geometry *geometry = &draft->theory->model->geometry;
    Ints *lines = NEW_ARRAY(scratch, Ints, count_points(geometry));
    for (int node = 0; node < loop->network.count; node++) {
        const Pair ends = loop->network.ends[node];
        PUSH(scratch, lines[ends.first], loop->network.literals[node]);
        PUSH(scratch, lines[ends.second], loop->network.literals[node]);
    }
    for (int point = 0; point < count_points(geometry); point++)
        add_degree_limits(draft, point, lines[point]);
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
    const int first_limit = draft->theory->limits.count;
    add_cnf(draft, cnf, literals);
    for (int limit = first_limit; limit < draft->theory->limits.count; limit++) {
        draft->theory->limits.items[limit].forbids_crossing = true;
        draft->theory->limits.items[limit].partner = partner->premise;
    }
}

void add_connection(TheoryDraft *draft, Connection connection) {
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
