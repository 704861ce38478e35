/* An area is defined within its territory, and the limits that shaped that are checked on what it
 * holds there. That is right only if it cannot leave, so clauses close every way out. */
#include "formula/areas/membership.h"

#include "formula/areas/presolve.h"
#include "formula/areas/territory.h"
#include "formula/network.h"

#include <stdlib.h>

typedef struct {
    int symbol, radius;
    Membership membership;
} KnownArea;

typedef struct {
    AreaFacts limits;
    VECTOR(KnownArea) known;
} Root;

struct Areas {
    Lowering *lowering;
    Domains domains;
    AreaFacts facts;
    Root *roots;
    int *nodes; /* scratch, for territories */
    long long size;
};

Areas *areas_new(Lowering *lowering) {
    const int cell_count = lowering->model->cell_count;
    Areas *areas = NEW(lowering->scope, Areas);
    *areas = (Areas){.lowering = lowering,
                     .domains = lowering->formula->domains,
                     .roots = NEW_ARRAY(lowering->scope, Root, cell_count),
                     .nodes = new_filled_ints(lowering->scope, cell_count, NO_NODE)};
    return areas;
}

void add_area_fact(Areas *areas, AreaFact fact) {
    PUSH(areas->lowering->scope, areas->facts, fact);
    if (fact.is_limit)
        PUSH(areas->lowering->scope, areas->roots[fact.cell].limits, fact);
}

bool has_size_limit(const Areas *areas, int cell) {
    FOR_EACH (const AreaFact, limit, areas->roots[cell].limits)
        if (limit->least_weight > 0)
            return true;
    return false;
}

int narrowed_literal(const Areas *areas, int cell, int symbol) {
    const Place place = domains_place(&areas->domains, cell, symbol);
    if (place == PLACE_OPEN)
        return site_variable_literal(areas->lowering->formula, cell, symbol);
    return place == PLACE_CERTAIN ? TRUE_LITERAL : FALSE_LITERAL;
}

const Domains *narrow_areas(Areas *areas) {
    Lowering *lowering = areas->lowering;
    areas->domains = presolve_areas(lowering->scope, lowering->formula, &areas->facts);
    if (areas->domains.impossible)
        require_clause(lowering, TRUE_LITERAL, NULL, 0);
    for (int cell = 0; cell < areas->domains.cell_count; cell++)
        for (int symbol = 0; symbol < areas->domains.symbol_count; symbol++)
            if (narrowed_literal(areas, cell, symbol) == FALSE_LITERAL)
                require_clause(lowering, TRUE_LITERAL,
                               LITERALS(-site_literal(lowering->formula, cell, symbol)));
    return &areas->domains;
}

static Network network_of_territory(const Areas *areas, const Territory *territory) {
    Scope *scope = areas->lowering->scope;
    const int *nodes = territory->nodes;
    Ints literals = {0};
    Pairs pairs = {0};
    FOR_EACH (const Spot, spot, territory->spots)
        PUSH(scope, literals,
             narrowed_literal(areas, spot_cell(territory, *spot), territory->symbol));
    for (int node = 0; node < literals.count; node++)
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            const int other = cell_beside(
                territory->geometry, spot_cell(territory, territory->spots.items[node]), direction);
            if (other != NO_SITE && nodes[other] > node)
                PUSH(territory->scope, pairs, (Pair){node, nodes[other]});
        }
    return network_new(scope, literals, pairs);
}

/* Far less is built here than the clauses will take, so this refuses early by a low estimate of
 * those: for the ways between cells, for counting a size, and for paths where there are no cuts. */
static void require_room(Areas *areas, const Territory *territory) {
    const Lowering *lowering = areas->lowering;
    const int count = territory->spots.count, radius = min_int(territory->radius, count);
    const bool needs_paths = lowering->formula->presolve == PRESOLVE_UNITS;
    areas->size += count * (24LL + 4LL * min_int(radius, count - radius) +
                            (needs_paths ? 4 * min_int(radius, 100) : 0));
    require_formula_size(lowering->scope, lowering->model, lowering->size + areas->size);
}

static const Area *add_area(const Areas *areas, const Territory *territory) {
    Lowering *lowering = areas->lowering;
    const Network network = network_of_territory(areas, territory);
    const int root = territory->nodes[territory->root];
    int *members = NEW_ARRAY(lowering->scope, int, network.count);
    for (int node = 0; node < network.count; node++)
        members[node] = node == root ? network.literals[root] : new_defined_variable(lowering);
    Area *area = NEW(lowering->scope, Area);
    *area = (Area){network, root, min_int(territory->radius, network.count - 1), members};
    if (network.count > 1)
        add_primitive(lowering,
                      (Primitive){.kind = PRIMITIVE_AREA, .guard = TRUE_LITERAL, .area = area},
                      network.count + network.starts[network.count]);
    return area;
}

static void close_ways_out(const Areas *areas, const Territory *territory, const Area *area) {
    Lowering *lowering = areas->lowering;
    const int constraint = lowering->constraint, *members = area->members;
    FOR_EACH (const Exit, way, territory->exits) {
        lowering->constraint = way->limit->constraint;
        require_clause(lowering, members[territory->nodes[way->inside]],
                       LITERALS(-narrowed_literal(areas, way->outside, territory->symbol)));
    }
    for (int node = 0; node < area->network.count && territory->size_limit; node++) {
        lowering->constraint = territory->size_limit->constraint;
        FOR_NEIGHBOURS (other, &area->network, node)
            if (*other != area->root)
                require_clause(lowering, members[node],
                               LITERALS(-area->network.literals[*other], members[*other]));
    }
    lowering->constraint = constraint;
}

static int by_cell(const void *a, const void *b) {
    return ((const Member *)a)->cell - ((const Member *)b)->cell;
}

static Membership build_area(const Areas *areas, const Territory *territory) {
    Scope *scope = areas->lowering->scope;
    const int count = territory->spots.count;
    const Area *area = add_area(areas, territory);
    close_ways_out(areas, territory, area);
    Member *members = NEW_ARRAY(scope, Member, count);
    for (int node = 0; node < count; node++) {
        members[node] =
            (Member){spot_cell(territory, territory->spots.items[node]), area->members[node]};
        territory->nodes[members[node].cell] = NO_NODE;
    }
    Member *sorted = COPY_ARRAY(scope, members, count);
    qsort(sorted, (size_t)count, sizeof *sorted, by_cell);
    return (Membership){count, members, sorted};
}

Membership define_area(Areas *areas, int root, int symbol, int radius) {
    Lowering *lowering = areas->lowering;
    FOR_EACH (const KnownArea, known, areas->roots[root].known)
        if (known->symbol == symbol && known->radius >= radius)
            return known->membership;
    if (narrowed_literal(areas, root, symbol) == FALSE_LITERAL)
        return (Membership){0};
    Territory territory = {.scope = scope_open(lowering->scope),
                           .geometry = &lowering->model->geometry,
                           .domains = &areas->domains,
                           .limits = &areas->roots[root].limits,
                           .root = root,
                           .symbol = symbol,
                           .radius = radius,
                           .nodes = areas->nodes};
    check_stop(territory.scope);
    find_territory(&territory);
    require_room(areas, &territory);
    const KnownArea known = {symbol, territory.size_limit ? ANY_RADIUS : radius,
                             build_area(areas, &territory)};
    scope_close(territory.scope);
    PUSH(lowering->scope, areas->roots[root].known, known);
    return known.membership;
}

int member_literal(Membership membership, int cell) {
    const Member *member = membership.count == 0
                               ? NULL
                               : bsearch(&(Member){cell, 0}, membership.by_cell,
                                         (size_t)membership.count, sizeof *member, by_cell);
    return member ? member->literal : FALSE_LITERAL;
}
