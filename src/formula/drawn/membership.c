/* A set is defined within its territory: the cells that it could have together with its root, as
 * far as its size allows. That is right only if it cannot leave, so clauses close every way out. */
#include "formula/areas/membership.h"
#include "formula/drawn/drawn.h"

enum { UNMET = -1, BARRED = -2 };

typedef struct {
    Lowering *lowering;
    Scope *scope;
    const Division *division;
    DrawnSet set;
    Ints vertices; /* by distance from the root */
    int *nodes;    /* for each vertex, its place among those, or UNMET or BARRED */
} Territory;

static bool may_share_set(const Territory *territory, int vertex) {
    if (territory->set.reaches_out &&
        territory->division->literals[territory->set.root] != TRUE_LITERAL)
        return true;
    SetExtent pair = {{(int[]){territory->set.root, vertex}, 2, 2},
                      .undecided = vertex_count(territory->set.division)};
    assume_extent(territory->lowering, territory->set.division, &pair);
    FOR_EACH (const int, member, pair.cells)
        assume_operand(territory->lowering, territory->division, *member, true);
    const bool may_share = may_be_component(territory->lowering, territory->division, pair.cells);
    end_assumption(territory->lowering);
    return may_share;
}

static void explore(Territory *territory, int radius) {
    const int *literals = territory->division->literals;
    territory->nodes[territory->set.root] = 0;
    PUSH(territory->scope, territory->vertices, territory->set.root);
    for (int next = 0; radius > 0 && next < territory->vertices.count; radius--)
        for (const int end = territory->vertices.count; next < end; next++)
            FOR_ARCS (arc, territory->set.division, territory->vertices.items[next]) {
                const int vertex = (int)arc->vertex;
                if (territory->nodes[vertex] != UNMET || literals[arc->operand] == FALSE_LITERAL ||
                    literals[vertex] == FALSE_LITERAL)
                    continue;
                territory->nodes[vertex] =
                    may_share_set(territory, vertex) ? territory->vertices.count : BARRED;
                if (territory->nodes[vertex] != BARRED)
                    PUSH(territory->scope, territory->vertices, vertex);
            }
}

/* The territory must have been explored to its end. */
static void bar_distant(Territory *territory) {
    const Ints *ways = ways_within_limits(territory->scope, territory->division,
                                          territory->set.root, territory->nodes);
    if (!ways)
        return;
    const Ints met = territory->vertices;
    territory->vertices.count = 1;
    for (int i = 1; i < met.count; i++) {
        const int vertex = met.items[i];
        territory->nodes[vertex] = ways[vertex].count > 0 ? territory->vertices.count : BARRED;
        if (ways[vertex].count > 0)
            met.items[territory->vertices.count++] = vertex;
    }
}

/* A node for each vertex, and after those one for each link that may fail. Where the set is chosen
 * outright, the links follow from it and need none. */
static Network lay_out(const Territory *territory, bool is_chosen) {
    Scope *scope = territory->lowering->scope;
    const int *literals = territory->division->literals;
    Ints nodes = {0};
    Pairs pairs = {0};
    FOR_EACH (const int, vertex, territory->vertices)
        PUSH(scope, nodes,
             *vertex == territory->set.root && territory->set.reaches_out ? TRUE_LITERAL
             : is_chosen && *vertex != territory->set.root ? new_choice(territory->lowering)
                                                           : literals[*vertex]);
    for (int node = 0; node < territory->vertices.count; node++)
        FOR_ARCS (arc, territory->set.division, territory->vertices.items[node]) {
            const int other = territory->nodes[arc->vertex],
                      link = is_chosen ? TRUE_LITERAL : literals[arc->operand];
            if (other <= node || literals[arc->operand] == FALSE_LITERAL)
                continue;
            PUSH(territory->scope, pairs, (Pair){node, link == TRUE_LITERAL ? other : nodes.count});
            if (link != TRUE_LITERAL) {
                PUSH(territory->scope, pairs, (Pair){nodes.count, other});
                PUSH(scope, nodes, link);
            }
        }
    Network network = network_new(scope, nodes, pairs);
    network.link_count = nodes.count - territory->vertices.count;
    return network;
}

/* The bars hold always, and the rest wherever the guard does. */
static void close_ways_out(const Territory *territory, const int *members, int guard) {
    const int *literals = territory->division->literals;
    FOR_EACH (const int, vertex, territory->vertices)
        FOR_ARCS (arc, territory->set.division, *vertex) {
            const int link = literals[arc->operand], beyond = members[arc->vertex];
            require_clause(territory->lowering,
                           territory->nodes[arc->vertex] == BARRED ? TRUE_LITERAL : guard,
                           LITERALS(-members[*vertex], -link, -literals[arc->vertex], beyond));
            if (is_tight(territory->set.division) && arc->vertex > *vertex &&
                !territory->set.reaches_out)
                require_clause(territory->lowering,
                               link == TRUE_LITERAL ? FALSE_LITERAL : members[*vertex],
                               LITERALS(-beyond, link));
        }
}

static const int *members_by_cases(Lowering *lowering, const Division *division, int root) {
    Scope *scope = scope_open(lowering->scope);
    const int count = vertex_count(division->term);
    Ints *placements = NEW_ARRAY(scope, Ints, count);
    int *members = NEW_ARRAY(lowering->scope, int, count);
    FOR_EACH (Case *, placement, division->cases[root])
        FOR_EACH (const int, cell, (*placement)->cells)
            PUSH(scope, placements[*cell], (*placement)->literal);
    for (int cell = 0; cell < count; cell++)
        members[cell] = cell == root
                            ? division->literals[root]
                            : define_or(lowering, placements[cell].items, placements[cell].count);
    scope_close(scope);
    return members;
}

static const int *members_of_only_set(Lowering *lowering, const Division *division, int root) {
    int *members = NEW_ARRAY(lowering->scope, int, vertex_count(division->term));
    for (int vertex = 0; vertex < vertex_count(division->term); vertex++)
        members[vertex] =
            define_and(lowering, LITERALS(division->literals[root], division->literals[vertex]));
    return members;
}

/* Whether the tests on the set at the root fail unless it has the vertex. It lies within its
 * members, or else within the territory. */
static bool must_have(const Territory *territory, int root, int vertex, const int *members) {
    const int count = vertex_count(territory->set.division);
    bool *may_have = NEW_ARRAY(territory->scope, bool, count);
    for (int other = 0; other < count; other++)
        may_have[other] = other != vertex && (members ? members[other] != FALSE_LITERAL
                                                      : territory->nodes[other] >= 0);
    SetExtent extent = {{&root, 1, 1}, .undecided = count, .may_have = may_have};
    assume_extent(territory->lowering, territory->set.division, &extent);
    assume_operand(territory->lowering, territory->division, root, true);
    const bool may_lack = may_be_component(territory->lowering, territory->division, extent.cells);
    end_assumption(territory->lowering);
    scope_release(territory->scope, may_have, (size_t)count);
    return !may_lack;
}

/* Two roots that cannot do without each other share one list of members. */
static const int *members_of_partner(const Territory *territory) {
    const Division *division = territory->division;
    const int root = territory->set.root;
    FOR_EACH (const int, partner, territory->vertices) {
        const int *members = division->members[*partner];
        if (members && must_have(territory, root, *partner, NULL) &&
            must_have(territory, *partner, root, members)) {
            require_clause(territory->lowering, division->literals[root], LITERALS(members[root]));
            require_clause(territory->lowering, members[*partner], LITERALS(members[root]));
            return members;
        }
    }
    return NULL;
}

/* Whether it is tight, and no vertex is in doubt. */
static bool has_only_links(const Division *division) {
    for (int vertex = 0; vertex < vertex_count(division->term); vertex++)
        if (!is_constant(division->literals[vertex]))
            return false;
    return is_tight(division->term);
}

const int *members_within(Lowering *lowering, DrawnSet set, int size, int guard) {
    Division *division = division_of(lowering, set.division);
    const int count = vertex_count(set.division), is_member = division->literals[set.root];
    set.reaches_out &= is_member != TRUE_LITERAL;
    if (!set.reaches_out && division->cases && !division->members[set.root])
        division->members[set.root] = members_by_cases(lowering, division, set.root);
    if (!set.reaches_out && !division->members[set.root] && lowering->drawn->has_one_path &&
        set.division->constants[1] == DIVISION_BY_LINES)
        division->members[set.root] = members_of_only_set(lowering, division, set.root);
    if (!set.reaches_out && division->members[set.root])
        return division->members[set.root];
    check_stop(lowering->scope);
    int *members = new_filled_ints(lowering->scope, count, FALSE_LITERAL);
    if (!set.reaches_out && is_member == FALSE_LITERAL)
        return members;
    Scope *scope = scope_open(lowering->scope);
    Territory territory = {lowering, scope, division,
                           set,      {0},   new_filled_ints(scope, count, UNMET)};
    const int radius = size - (guard != FALSE_LITERAL) + set.reaches_out;
    explore(&territory, radius);
    if (size >= count && !set.reaches_out)
        bar_distant(&territory);
    const int *shared = set.reaches_out || size < count ? NULL : members_of_partner(&territory);
    if (shared) {
        scope_close(scope);
        return division->members[set.root] = shared;
    }
    const bool is_exact =
        !set.reaches_out && (size >= count || guard == TRUE_LITERAL || guard == is_member);
    const bool is_chosen = is_exact && is_member == TRUE_LITERAL && has_only_links(division);
    const Network network = lay_out(&territory, is_chosen);
    const int steps = radius >= territory.vertices.count - 1     ? network.count
                      : network.count > territory.vertices.count ? 2 * radius
                                                                 : radius;
    const RootedComponent *component = add_component(lowering, network, 0, steps);
    require_room(lowering, network.count, steps);
    for (int node = 0; node < territory.vertices.count; node++)
        members[territory.vertices.items[node]] = component->members[node];
    for (int node = 1; node < network.count && is_chosen; node++)
        require_clause(lowering, network.literals[node], LITERALS(component->members[node]));
    close_ways_out(&territory, members, is_chosen ? TRUE_LITERAL : guard);
    members[set.root] = is_member;
    if (is_exact)
        division->members[set.root] = members;
    scope_close(scope);
    return members;
}

const int *members_of_set(Lowering *lowering, DrawnSet set) {
    return members_within(lowering, set, vertex_count(set.division), FALSE_LITERAL);
}

/* Sharing a set is symmetric. Where all cells ask about a few, it is those whose sets are defined.
 */
int define_in_set(Lowering *lowering, const Term *term, int cell) {
    DrawnSet set = drawn_set_of(term->operands[0]);
    if (relax(lowering))
        return new_choice(lowering);
    const Division *division = division_of(lowering, set.division);
    if (set.reaches_out || division->cases || division->members[set.root] ||
        (set.asked == ASKED_OF_FEW && !division->members[cell]))
        return members_of_set(lowering, set)[cell];
    if (set.asked == ASKED_OF_PAIRS && !division->members[cell])
        return define_by_cuts(lowering, term, 1);
    const int root = set.root;
    set.root = cell;
    return members_of_set(lowering, set)[root];
}
