/* An area is defined within its territory: the cells that its root's component may grow into. The
 * limits that shaped that are checked on what it holds there, which is right only if it cannot
 * leave. So clauses close every way out. */
#include "formula/areas/membership.h"

#include "formula/graph/presolve.h"

#include <stdlib.h>

enum { NO_NODE = -1 };

typedef struct KnownArea {
    int symbol, radius;
    Membership membership;
    struct KnownArea *next;
} KnownArea;

typedef struct {
    int row, column, cell;
} Spot;

typedef struct {
    BoundedNetwork *cells;
    int symbol, radius;
    const ComponentBound *size_limit; /* that has lowered the radius, or null */
    int *spots;                       /* those that are close in this order are close on the grid */
    int *nodes;                       /* for each cell, its place among those, or NO_NODE */
} Territory;

Areas *areas_of(Lowering *lowering) {
    if (lowering->areas)
        return lowering->areas;
    Scope *scope = lowering->scope;
    const Domains *domains = &lowering->formula->domains;
    const Network grid = network_of_cells(scope, lowering->model);
    Areas *areas = lowering->areas = NEW(scope, Areas);
    *areas = (Areas){.domains = *domains,
                     .cells = NEW_ARRAY(scope, BoundedNetwork *, domains->symbol_count),
                     .has_size_limit = NEW_ARRAY(scope, bool, grid.count),
                     .known = NEW_ARRAY(scope, KnownArea *, grid.count),
                     .nodes = new_filled_ints(scope, grid.count, NO_NODE)};
    for (int symbol = 0; symbol < domains->symbol_count; symbol++) {
        areas->cells[symbol] = bounded_network_new(flood_of_open_nodes(scope, grid));
        read_domains(areas->cells[symbol], domains, symbol);
    }
    return areas;
}

int narrowed_literal(const Lowering *lowering, int cell, int symbol) {
    const Place place = domains_place(&lowering->areas->domains, cell, symbol);
    if (place == PLACE_OPEN)
        return site_variable_literal(lowering->formula, cell, symbol);
    return place == PLACE_CERTAIN ? TRUE_LITERAL : FALSE_LITERAL;
}

static void explore(Territory *territory, int root) {
    BoundedNetwork *cells = territory->cells;
    hold_component(cells, root, territory->radius);
    FOR_EACH (const Scale, scale, cells->scales) {
        const ComponentBound *limit = scale->held.upper;
        if (!limit->is_limit || scale->weights->least == 0)
            continue;
        const long long size = limit->bounds.most / scale->weights->least;
        if (size - 1 <= territory->radius) {
            territory->radius = size > 0 ? (int)size - 1 : 0;
            territory->size_limit = limit;
        }
    }
    int steps = territory->radius - (cells->flood.inside.count - 1);
    while (steps > 0 && grow_one_step(cells))
        steps--;
}

static int by_row(const void *a, const void *b) {
    return ((const Spot *)a)->cell - ((const Spot *)b)->cell;
}

static int by_column(const void *a, const void *b) {
    const Spot *one = a, *other = b;
    return one->column != other->column ? one->column - other->column : one->row - other->row;
}

/* As a k-d tree, so that each part of a totalizer counts a compact patch of the grid. What the
 * solver learns about such a count is worth far more than about scattered cells. */
static void order_by_halves(Spot *spots, int count) {
    if (count < 3)
        return;
    Spot low = spots[0], high = spots[0];
    for (const Spot *spot = spots; spot < spots + count; spot++) {
        low = (Spot){min_int(low.row, spot->row), min_int(low.column, spot->column), 0};
        high = (Spot){max_int(high.row, spot->row), max_int(high.column, spot->column), 0};
    }
    const bool is_tall = high.row - low.row > high.column - low.column;
    qsort(spots, (size_t)count, sizeof *spots, is_tall ? by_row : by_column);
    order_by_halves(spots, count / 2);
    order_by_halves(spots + count / 2, count - count / 2);
}

void order_compactly(Scope *scope, Ints cells, int width) {
    Spot *spots = NEW_ARRAY(scope, Spot, cells.count);
    for (int i = 0; i < cells.count; i++)
        spots[i] = (Spot){cells.items[i] / width, cells.items[i] % width, cells.items[i]};
    order_by_halves(spots, cells.count);
    for (int i = 0; i < cells.count; i++)
        cells.items[i] = spots[i].cell;
}

/* Fills in its spots and nodes. */
static Network lay_out(Scope *scratch, const Lowering *lowering, Territory *territory) {
    const Flood *flood = &territory->cells->flood;
    const int count = flood->inside.count, width = lowering->model->width;
    int *spots = territory->spots = COPY_ARRAY(scratch, flood->inside.items, count);
    order_compactly(scratch, (Ints){spots, count, count}, width);
    for (int node = 0; node < count; node++)
        territory->nodes[spots[node]] = node;
    Ints literals = {0};
    Pairs pairs = {0};
    for (int node = 0; node < count; node++) {
        PUSH(lowering->scope, literals, narrowed_literal(lowering, spots[node], territory->symbol));
        FOR_NEIGHBOURS (other, &flood->network, spots[node])
            if (territory->nodes[*other] > node)
                PUSH(scratch, pairs, (Pair){node, territory->nodes[*other]});
    }
    return network_new(lowering->scope, literals, pairs);
}

/* Far less is built here than the clauses will take, so this refuses early by a low estimate of
 * those: for the ways between cells, for counting a size, and for paths where there are no cuts. */
void require_room(Lowering *lowering, int count, int radius) {
    radius = min_int(radius, count);
    const bool needs_paths = lowering->formula->presolve == PRESOLVE_UNITS;
    areas_of(lowering)->size += count * (24LL + 4LL * min_int(radius, count - radius) +
                                         (needs_paths ? 4 * min_int(radius, 100) : 0));
    require_formula_size(lowering->scope, lowering->model, lowering->size + lowering->areas->size);
}

const RootedComponent *add_component(Lowering *lowering, Network network, int root, int radius) {
    int *members = NEW_ARRAY(lowering->scope, int, network.count);
    for (int node = 0; node < network.count; node++)
        members[node] = node == root ? network.literals[root] : new_defined_variable(lowering);
    RootedComponent *area = NEW(lowering->scope, RootedComponent);
    *area = (RootedComponent){network, root, min_int(radius, network.count - 1), members};
    if (network.count > 1)
        add_primitive(lowering,
                      (Primitive){PRIMITIVE_COMPONENT, .guard = TRUE_LITERAL, .component = area},
                      network.count + network.starts[network.count]);
    return area;
}

/* No member lies beside the cell, if that holds the symbol; unless it is a member too. */
static void close_way(Lowering *lowering, const Territory *territory, const int *members, int cell,
                      int inside) {
    const int node = territory->nodes[cell];
    require_clause(lowering, members[inside],
                   LITERALS(-narrowed_literal(lowering, cell, territory->symbol),
                            node == NO_NODE ? FALSE_LITERAL : members[node]));
}

static void close_ways_out(Lowering *lowering, const Territory *territory,
                           const RootedComponent *area) {
    const Network *grid = &territory->cells->flood.network;
    const int constraint = lowering->constraint;
    if (territory->size_limit) {
        lowering->constraint = territory->size_limit->premise;
        for (int node = 0; node < area->network.count; node++)
            FOR_NEIGHBOURS (other, grid, territory->spots[node])
                close_way(lowering, territory, area->members, *other, node);
    } else {
        FOR_EACH (const Bar, bar, territory->cells->bars) {
            lowering->constraint = bar->bound->premise;
            FOR_NEIGHBOURS (other, grid, bar->node)
                if (territory->nodes[*other] != NO_NODE)
                    close_way(lowering, territory, area->members, bar->node,
                              territory->nodes[*other]);
        }
    }
    lowering->constraint = constraint;
}

static int by_cell(const void *a, const void *b) {
    return ((const Member *)a)->cell - ((const Member *)b)->cell;
}

static Membership build_area(Lowering *lowering, Territory *territory, int root) {
    Scope *scratch = scope_open(lowering->scope);
    const Network network = lay_out(scratch, lowering, territory);
    const RootedComponent *area =
        add_component(lowering, network, territory->nodes[root], territory->radius);
    close_ways_out(lowering, territory, area);
    Member *members = NEW_ARRAY(lowering->scope, Member, network.count);
    for (int node = 0; node < network.count; node++) {
        members[node] = (Member){territory->spots[node], area->members[node]};
        territory->nodes[members[node].cell] = NO_NODE;
    }
    scope_close(scratch);
    Member *sorted = COPY_ARRAY(lowering->scope, members, network.count);
    qsort(sorted, (size_t)network.count, sizeof *sorted, by_cell);
    return (Membership){network.count, members, sorted};
}

Membership define_area(Lowering *lowering, int root, int symbol, int radius) {
    Areas *areas = areas_of(lowering);
    KnownArea **known = &areas->known[root];
    for (; *known; known = &(*known)->next)
        if ((*known)->symbol == symbol && (*known)->radius >= radius)
            return (*known)->membership;
    if (narrowed_literal(lowering, root, symbol) == FALSE_LITERAL)
        return (Membership){0};
    check_stop(lowering->scope);
    Territory territory = {areas->cells[symbol], symbol, radius, .nodes = areas->nodes};
    explore(&territory, root);
    require_room(lowering, territory.cells->flood.inside.count, territory.radius);
    *known = NEW(lowering->scope, KnownArea);
    **known = (KnownArea){symbol, territory.size_limit ? ANY_RADIUS : radius,
                          build_area(lowering, &territory, root), NULL};
    return (*known)->membership;
}

int member_literal(Membership membership, int cell) {
    const Member *member = membership.count == 0
                               ? NULL
                               : bsearch(&(Member){cell, 0}, membership.by_cell,
                                         (size_t)membership.count, sizeof *member, by_cell);
    return member ? member->literal : FALSE_LITERAL;
}
