/* Bounds on components as lazy clauses, with no variables of their own. No weight is negative, so a
 * component that has too much has a joined part that already does, and no solution holds all of
 * that. One that has too little must take some cell of its boundary, or lose its root. */
#include "formula/graph/flood.h"
#include "solve/encode/connected.h"

typedef struct {
    ComponentBounds bounds;
    Network *cells; /* for each symbol */
    int symbol_count;
} LazyBounds;

static void add_cut(Cnf *cuts, const Network *cells, Ints nodes, int sign) {
    FOR_EACH (int, node, nodes)
        *node = sign * cells->literals[*node];
    cnf_add(cuts, nodes.items, nodes.count);
}

/* It floods only until the sum settles whether the component is within the bounds. */
static void cut_if_broken(Cnf *cuts, const Network *cells, Flood *flood,
                          const ComponentBound *bound) {
    const long long enough = bound->is_limit ? bound->bounds.most + 1 : bound->bounds.least;
    long long sum = 0;
    int taken = 0;
    flood_begin(flood, bound->root);
    for (; taken < flood->inside.count && sum < enough; taken++) {
        sum += bound->weights->values[flood->inside.items[taken]];
        flood_spread(flood, flood->inside.items[taken], TAKE_TRUE);
    }
    if (sum > bound->bounds.most) {
        add_cut(cuts, cells, (Ints){flood->inside.items, taken, 0}, -1);
    } else if (sum < bound->bounds.least) {
        FOR_EACH (int, wall, flood->walls)
            *wall = cells->literals[*wall];
        PUSH(flood->scope, flood->walls, -cells->literals[bound->root]);
        cnf_add(cuts, flood->walls.items, flood->walls.count);
    }
}

static void find_cuts(const void *data, const bool *values, Cnf *cuts) {
    const LazyBounds *lazy = data;
    Flood *floods = NEW_ARRAY(cuts->scope, Flood, lazy->symbol_count);
    FOR_EACH (const ComponentBound, bound, lazy->bounds) {
        const Network *cells = &lazy->cells[bound->symbol];
        check_stop_at(cuts->scope, bound - lazy->bounds.items);
        if (!literal_holds(values, cells->literals[bound->root]))
            continue;
        if (!floods[bound->symbol].truth)
            floods[bound->symbol] = flood_of_values(cuts->scope, *cells, values);
        cut_if_broken(cuts, cells, &floods[bound->symbol], bound);
    }
}

static void forbid_lone_cell(Cnf *cnf, const Network *cells, int cell, Ints *clause) {
    clause->count = 0;
    PUSH(cnf->scope, *clause, -cells->literals[cell]);
    FOR_NEIGHBOURS (other, cells, cell)
        PUSH(cnf->scope, *clause, cells->literals[*other]);
    cnf_add(cnf, clause->items, clause->count);
}

void encode_component_bounds(Encoding *encoding, const Primitive *primitive) {
    Cnf *cnf = encoding->cnf;
    const int symbol_count = encoding->model->symbols.count;
    Network grid = network_of_cells(cnf->scope, encoding->model);
    LazyBounds *lazy = NEW(cnf->scope, LazyBounds);
    *lazy = (LazyBounds){*primitive->bounds, NEW_ARRAY(cnf->scope, Network, symbol_count),
                         symbol_count};
    for (int symbol = 0; symbol < symbol_count; symbol++) {
        int *literals = NEW_ARRAY(cnf->scope, int, grid.count);
        for (int cell = 0; cell < grid.count; cell++)
            literals[cell] = cell_literal(encoding, cell, symbol);
        grid.literals = literals;
        lazy->cells[symbol] = grid;
    }
    Ints clause = {0};
    FOR_EACH (const ComponentBound, bound, lazy->bounds)
        if (bound->weights->values[bound->root] < bound->bounds.least)
            forbid_lone_cell(cnf, &lazy->cells[bound->symbol], bound->root, &clause);
    PUSH(cnf->scope, cnf->lazy, (LazyClauses){find_cuts, lazy});
}
