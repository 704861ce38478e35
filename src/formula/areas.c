/* An area's network is found by breadth-first search from its root. A limit on its size ends the
 * search at that distance, and any limit bars the cells that would pass it together with the root
 * and their own certain neighbours. The limit is then checked on what the network holds, which is
 * right only if the area cannot leave it: so clauses say that it has no way out. */
#include "formula/areas.h"

#include "formula/area_presolve.h"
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

enum { UNSEEN = -1 };

struct Areas {
    Lowering *lowering;
    Domains domains;
    AreaFacts facts;
    Root *roots;
    int *nodes; /* of each cell in the search in hand */
};

typedef struct {
    int row, column, distance;
} Spot;

/* A cell beside a node, which the limit keeps out of the area. */
typedef struct {
    int inside, outside;
    const AreaFact *limit;
} Exit;

typedef struct {
    Areas *areas;
    const Model *model;
    Scope *scope;
    int root, symbol, radius;
    const AreaFact *size_limit; /* that sets the radius, or null */
    VECTOR(Spot) spots;
    VECTOR(Exit) exits;
} Search;

Areas *areas_new(Lowering *lowering) {
    const int cell_count = lowering->model->cell_count;
    Areas *areas = NEW(lowering->scope, Areas);
    *areas = (Areas){lowering,
                     lowering->formula->domains,
                     {0},
                     NEW_ARRAY(lowering->scope, Root, cell_count),
                     new_filled_ints(lowering->scope, cell_count, UNSEEN)};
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

static void narrow_radius(Search *search) {
    FOR_EACH (const AreaFact, limit, search->areas->roots[search->root].limits) {
        if (!applies_to(limit, search->symbol) || limit->least_weight == 0)
            continue;
        const long long size = limit->bounds.most / limit->least_weight;
        if (size - 1 <= search->radius) {
            search->radius = size > 0 ? (int)size - 1 : 0;
            search->size_limit = limit;
        }
    }
}

static int holds(const Search *search, int cell) {
    return cell == NO_SITE ? FALSE_LITERAL : narrowed_literal(search->areas, cell, search->symbol);
}

static int cell_of(const Search *search, Spot spot) {
    return spot.row * search->model->width + spot.column;
}

static const AreaFact *barring_limit(const Search *search, int cell) {
    int company[2 + DIRECTIONS] = {search->root, cell}, count = 2;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        const int other = cell_beside(&search->model->geometry, cell, direction);
        if (other != search->root && holds(search, other) == TRUE_LITERAL)
            company[count++] = other;
    }
    FOR_EACH (const AreaFact, limit, search->areas->roots[search->root].limits) {
        long long room = limit->bounds.most;
        for (int i = 0; i < count && room >= 0; i++)
            room -= limit->weights->operands[company[i]]->range.least;
        if (room < 0 && applies_to(limit, search->symbol))
            return limit;
    }
    return NULL;
}

static void add_spot(Search *search, int cell, int distance) {
    const int width = search->model->width;
    search->areas->nodes[cell] = search->spots.count;
    PUSH(search->scope, search->spots, (Spot){cell / width, cell % width, distance});
}

/* Starts from the certain cells that are joined to the root, if a limit has to allow for them.
 * Returns how far the search may go from there. */
static int add_start(Search *search) {
    add_spot(search, search->root, 0);
    for (int i = 0; i < search->spots.count && search->size_limit; i++)
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            const int other = cell_beside(&search->model->geometry,
                                          cell_of(search, search->spots.items[i]), direction);
            if (holds(search, other) == TRUE_LITERAL && search->areas->nodes[other] == UNSEEN)
                add_spot(search, other, 0);
        }
    return max_int(search->radius - (search->spots.count - 1), 0);
}

static void explore(Search *search) {
    const int reach = add_start(search);
    for (int i = 0; i < search->spots.count; i++)
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            const Spot spot = search->spots.items[i];
            const int cell = cell_of(search, spot);
            const int other = cell_beside(&search->model->geometry, cell, direction);
            if (holds(search, other) == FALSE_LITERAL || search->areas->nodes[other] != UNSEEN)
                continue;
            const bool is_far = spot.distance == reach;
            const AreaFact *limit = is_far ? search->size_limit : barring_limit(search, other);
            if (limit)
                PUSH(search->scope, search->exits, (Exit){cell, other, limit});
            else if (!is_far)
                add_spot(search, other, spot.distance + 1);
        }
}

static int by_row(const void *a, const void *b) {
    const Spot *one = a, *other = b;
    return one->row != other->row ? one->row - other->row : one->column - other->column;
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

static Network network_of_search(const Search *search) {
    Scope *scope = search->areas->lowering->scope;
    int *nodes = search->areas->nodes;
    Ints literals = {0};
    Pairs pairs = {0};
    FOR_EACH (const Spot, spot, search->spots) {
        nodes[cell_of(search, *spot)] = literals.count;
        PUSH(scope, literals, holds(search, cell_of(search, *spot)));
    }
    for (int node = 0; node < literals.count; node++)
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            const int other = cell_beside(&search->model->geometry,
                                          cell_of(search, search->spots.items[node]), direction);
            if (other != NO_SITE && nodes[other] > node)
                PUSH(search->scope, pairs, (Pair){node, nodes[other]});
        }
    return network_new(scope, literals, pairs);
}

static const Area *add_area(const Search *search) {
    Lowering *lowering = search->areas->lowering;
    const Network network = network_of_search(search);
    const int root = search->areas->nodes[search->root];
    int *members = NEW_ARRAY(lowering->scope, int, network.count);
    for (int node = 0; node < network.count; node++)
        members[node] = node == root ? network.literals[root] : new_defined_variable(lowering);
    Area *area = NEW(lowering->scope, Area);
    *area = (Area){network, root, min_int(search->radius, network.count - 1), members};
    if (network.count > 1)
        add_primitive(lowering,
                      (Primitive){.kind = PRIMITIVE_AREA, .guard = TRUE_LITERAL, .area = area},
                      network.count + network.starts[network.count]);
    return area;
}

static void close_ways_out(const Search *search, const Area *area) {
    Lowering *lowering = search->areas->lowering;
    const int constraint = lowering->constraint, *members = area->members;
    FOR_EACH (const Exit, way, search->exits) {
        lowering->constraint = way->limit->constraint;
        require_clause(lowering, members[search->areas->nodes[way->inside]],
                       LITERALS(-holds(search, way->outside)));
    }
    for (int node = 0; node < area->network.count && search->size_limit; node++) {
        lowering->constraint = search->size_limit->constraint;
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

static Membership build_area(Search *search) {
    Scope *scope = search->areas->lowering->scope;
    explore(search);
    const int count = search->spots.count;
    order_by_halves(search->spots.items, count);
    const Area *area = add_area(search);
    close_ways_out(search, area);
    Member *members = NEW_ARRAY(scope, Member, count);
    for (int node = 0; node < count; node++) {
        members[node] = (Member){cell_of(search, search->spots.items[node]), area->members[node]};
        search->areas->nodes[members[node].cell] = UNSEEN;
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
    Search search = {.areas = areas,
                     .model = lowering->model,
                     .scope = scope_open(lowering->scope),
                     .root = root,
                     .symbol = symbol,
                     .radius = radius};
    check_stop(search.scope);
    narrow_radius(&search);
    const KnownArea known = {symbol, search.size_limit ? ANY_RADIUS : radius, build_area(&search)};
    scope_close(search.scope);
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
