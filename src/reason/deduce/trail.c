#include "reason/deduce/trail.h"

#include "reason/deduce/components.h"

enum { NO_NODE = -1 };

typedef struct {
    const Connection *connection;
    Flood flood;
    int *first_nodes, *next_nodes; /* lists of the nodes of each variable */
} WatchedConnection;

struct CutFinder {
    VECTOR(WatchedConnection) connections;
    BoundedNetwork **cells; /* for each symbol, or null if it has no bounds */
    const PathOrder *order; /* or null */
};

static WatchedConnection watch(Scope *scope, Trail *trail, const Connection *connection) {
    const Flood flood = flood_new(scope, connection->network, trail->truth, &trail->looked_at);
    const Network *network = &connection->network;
    int *first_nodes = new_filled_ints(scope, trail->theory->variables.count, NO_NODE);
    int *next_nodes = NEW_ARRAY(scope, int, network->count);
    for (int node = 0; node < network->count; node++) {
        next_nodes[node] = first_nodes[network->literals[node] / 2];
        first_nodes[network->literals[node] / 2] = node;
    }
    return (WatchedConnection){connection, flood, first_nodes, next_nodes};
}

/* Null if there can be none. */
static CutFinder *cut_finder_new(Scope *scope, Trail *trail) {
    const Theory *theory = trail->theory;
    if (theory->connections.count == 0 && theory->area_bounds.count == 0 && !trail->components)
        return NULL;
    CutFinder *finder = NEW(scope, CutFinder);
    finder->order = order_new(trail);
    finder->cells = NEW_ARRAY(scope, BoundedNetwork *, theory->model->symbols.count);
    FOR_EACH (const Connection, connection, theory->connections)
        if (trail->allowed[connection->premise])
            PUSH(scope, finder->connections, watch(scope, trail, connection));
    FOR_EACH (const ComponentBound, bound, theory->area_bounds) {
        BoundedNetwork **cells = &finder->cells[bound->symbol];
        if (!trail->allowed[bound->premise])
            continue;
        if (!*cells)
            *cells = bounded_network_new(
                flood_new(scope, theory->cells[bound->symbol], trail->truth, &trail->looked_at));
        add_component_bound(*cells, bound);
    }
    return finder;
}

/* Near a literal that has just become true. Unless `is_thorough`, it gives up on a long walk. */
static bool find_cut(Trail *trail, int literal, bool is_thorough, Cut *cut) {
    const Theory *theory = trail->theory;
    const CutFinder *finder = trail->finder;
    const int cell = theory->area_bounds.count > 0 ? literal_site(theory, literal) : NO_SITE;
    if (cell != NO_SITE && cell < theory->model->cell_count)
        for (int symbol = 0; symbol < theory->model->symbols.count; symbol++)
            if (finder->cells[symbol] && literal_of(theory, cell, symbol) / 2 == literal / 2 &&
                find_bound_cut(finder->cells[symbol], cell, cut))
                return true;
    if (finder->order && find_order_cut(trail, finder->order, literal, cut))
        return true;
    FOR_EACH (WatchedConnection, watched, finder->connections)
        for (int node = watched->first_nodes[literal / 2]; node != NO_NODE;
             node = watched->next_nodes[node])
            if (find_connection_cut(watched->connection, &watched->flood, node, is_thorough, cut))
                return true;
    return trail->components &&
           find_component_cut(trail->components, literal, cut, &trail->looked_at);
}

/* Guards come first in a literal's list, so that a symbol's own neighbourhood clears the cells
 * round it, and not each of theirs. */
static void build_watches(Scope *scope, Trail *trail) {
    const Theory *theory = trail->theory;
    int *starts = trail->watch_starts = NEW_ARRAY(scope, int, literal_count(theory) + 1);
    FOR_EACH (const Limit, limit, theory->limits) {
        starts[limit->guard] += limit->guard != ALWAYS_TRUE;
        for (int i = 0; i < limit->size; i++)
            starts[limit->literals[i]]++;
    }
    for (int literal = 0; literal < literal_count(theory); literal++)
        starts[literal + 1] += starts[literal];
    trail->watches = NEW_ARRAY(scope, Watch, starts[literal_count(theory)]);
    for (int limit = theory->limits.count - 1; limit >= 0; limit--)
        for (int i = 0; i < limit_at(trail, limit)->size; i++)
            trail->watches[--starts[limit_at(trail, limit)->literals[i]]] = (Watch){limit, true};
    for (int limit = theory->limits.count - 1; limit >= 0; limit--)
        if (limit_at(trail, limit)->guard != ALWAYS_TRUE)
            trail->watches[--starts[limit_at(trail, limit)->guard]] = (Watch){limit, false};
}

Fence fence_around_all(Scope *scope, const Theory *theory) {
    const Fence fence = {NEW_ARRAY(scope, bool, theory->variables.count),
                         NEW_ARRAY(scope, bool, theory->premises.count), false};
    for (int i = 0; i < theory->variables.count; i++)
        fence.variables[i] = true;
    for (int i = 0; i < theory->premises.count; i++)
        fence.premises[i] = true;
    return fence;
}

static bool is_heeded(const Trail *trail, int index) {
    const Limit *limit = limit_at(trail, index);
    const Fence *fence = trail->fence;
    return trail->active[index] &&
           (!fence || limit->premise == NO_PREMISE || fence->premises[limit->premise] ||
            (!fence->stands_alone && limit->kind != LIMIT_CLAUSE));
}

static void note_if_broken(Trail *trail, int limit) {
    if (limit_room(trail, limit) < 0 && is_heeded(trail, limit) &&
        trail->truth[limit_at(trail, limit)->guard] && !is_broken(trail))
        trail->broken = limit;
}

static void write_givens(Trail *trail) {
    const Theory *theory = trail->theory;
    for (int site = 0; site < theory->model->site_count; site++) {
        const int given = trail->grid[site];
        if (given != HOLE)
            trail->grid[site] = has_variables(theory, site) ? UNDECIDED : 0;
        if (theory->given_premises[site] != NO_PREMISE &&
            trail->allowed[theory->given_premises[site]])
            trail_set(trail, literal_of(theory, site, given), BY_GIVEN);
    }
    trail->settled = trail->length;
}

Trail *trail_new(Scope *scope, const Theory *theory, const bool *allowed) {
    Trail *trail = NEW(scope, Trail);
    *trail = (Trail){.scope = scope, .theory = theory, .broken = NO_LIMIT};
    trail->allowed = NEW_ARRAY(scope, bool, theory->premises.count);
    for (int premise = 0; premise < theory->premises.count; premise++)
        trail->allowed[premise] = !allowed || allowed[premise];
    trail->active = NEW_ARRAY(scope, bool, theory->limits.count);
    trail->truth = NEW_ARRAY(scope, bool, literal_count(theory));
    trail->grid = model_givens(scope, theory->model);
    trail->literals = NEW_ARRAY(scope, int, theory->variables.count);
    trail->places = NEW_ARRAY(scope, int, theory->variables.count);
    trail->reasons = NEW_ARRAY(scope, int, theory->variables.count);
    trail->counts = NEW_ARRAY(scope, int, theory->limits.count);
    trail->truth[ALWAYS_TRUE] = true;
    build_watches(scope, trail);
    for (int limit = 0; limit < theory->limits.count; limit++) {
        const Limit *own = limit_at(trail, limit);
        trail->active[limit] = own->premise == NO_PREMISE ||
                               (trail->allowed[own->premise] &&
                                (!own->forbids_crossing || trail->allowed[own->partner]));
        note_if_broken(trail, limit);
    }
    write_givens(trail);
    trail->components = components_new(scope, theory, trail->allowed, trail->grid);
    trail->finder = cut_finder_new(scope, trail);
    return trail;
}

void trail_drop_cuts(Trail *trail) {
    trail->used_cuts = trail->settled_cuts;
    trail->looked_at.count = 0;
}

void trail_set(Trail *trail, int literal, int reason) {
    const Theory *theory = trail->theory;
    if (reason == BY_CHOICE && trail->length == trail->settled)
        trail_drop_cuts(trail);
    trail->truth[literal] = true;
    trail->places[literal / 2] = trail->length;
    trail->reasons[literal / 2] = reason;
    trail->literals[trail->length++] = literal;
    if (literal_decides(theory, literal))
        trail->grid[literal_site(theory, literal)] = literal_symbol(theory, literal);
    const Watch *end = trail->watches + trail->watch_starts[literal + 1];
    for (const Watch *watch = trail->watches + trail->watch_starts[literal]; watch < end; watch++) {
        trail->counts[watch->limit] += watch->counts;
        note_if_broken(trail, watch->limit);
    }
}

bool trail_forces(const Trail *trail, int limit) {
    const Limit *tested = limit_at(trail, limit);
    if (!trail->active[limit])
        return false;
    if (!trail->truth[tested->guard])
        return limit_room(trail, limit) < 0 && is_open(trail, tested->guard);
    return limit_room(trail, limit) == 0 && limit_need(trail, limit) > 0;
}

static bool may_set(const Trail *trail, int literal) {
    return is_open(trail, literal) && (!trail->fence || trail->fence->variables[literal / 2]);
}

void trail_enforce(Trail *trail, int limit) {
    const Limit *enforced = limit_at(trail, limit);
    const int room = limit_room(trail, limit);
    if (room > 0 || !is_heeded(trail, limit))
        return;
    if (room < 0 && may_set(trail, enforced->guard))
        trail_set(trail, negation(enforced->guard), limit);
    else if (room == 0 && trail->truth[enforced->guard])
        for (int i = 0; i < enforced->size; i++)
            if (may_set(trail, enforced->literals[i]))
                trail_set(trail, negation(enforced->literals[i]), limit);
}

Cut *trail_spare_cut(Trail *trail) {
    if (trail->used_cuts == trail->cuts.count)
        PUSH(trail->scope, trail->cuts, (Cut){0});
    return &trail->cuts.items[trail->used_cuts];
}

int trail_find_cut(Trail *trail, int literal, bool is_thorough) {
    const bool found = find_cut(trail, literal, is_thorough, trail_spare_cut(trail));
    return found ? trail->theory->limits.count + trail->used_cuts++ : NO_LIMIT;
}

/* Only the first supposition is worth a long walk. */
static void follow_cuts(Trail *trail, int literal) {
    while (!is_broken(trail)) {
        const int reason =
            trail_find_cut(trail, literal, trail->places[literal / 2] == trail->settled);
        if (reason == NO_LIMIT)
            return;
        const Cut *cut = cut_at(trail, reason);
        if (cut->literals.count == 0)
            trail->broken = reason;
        FOR_EACH (const int, forced, cut->literals)
            if (is_open(trail, *forced))
                trail_set(trail, *forced, reason);
    }
}

static void follow_literal(Trail *trail, int literal) {
    const int end = trail->watch_starts[literal + 1];
    for (int i = trail->watch_starts[literal]; i < end && !is_broken(trail); i++)
        trail_enforce(trail, trail->watches[i].limit);
    if (!trail->fence && trail->finder)
        follow_cuts(trail, literal);
}

/* Returns where to go on next time. */
static int follow_auxiliaries(Trail *trail, int place) {
    for (; place < trail->length && !is_broken(trail); place++)
        if (is_auxiliary(trail->theory, trail->literals[place]))
            follow_literal(trail, trail->literals[place]);
    return place;
}

bool trail_follow(Trail *trail, int rounds) {
    int place = follow_auxiliaries(trail, trail->followed);
    while (rounds-- > 0 && trail->followed < trail->length && !is_broken(trail))
        for (const int end = trail->length; trail->followed < end && !is_broken(trail);) {
            const int literal = trail->literals[trail->followed++];
            if (!is_auxiliary(trail->theory, literal))
                follow_literal(trail, literal);
            place = follow_auxiliaries(trail, place);
        }
    return !is_broken(trail);
}

void trail_follow_all(Trail *trail) {
    for (int limit = 0; limit < trail->theory->limits.count; limit++)
        trail_enforce(trail, limit);
    trail_follow(trail, ALL_ROUNDS);
}

void trail_undo(Trail *trail, int length) {
    while (trail->length > length) {
        const int literal = trail->literals[--trail->length];
        trail->truth[literal] = false;
        if (literal_decides(trail->theory, literal))
            trail->grid[literal_site(trail->theory, literal)] = UNDECIDED;
        const int end = trail->watch_starts[literal + 1];
        for (int i = trail->watch_starts[literal]; i < end; i++)
            trail->counts[trail->watches[i].limit] -= trail->watches[i].counts;
    }
    trail->followed = length;
    trail->broken = NO_LIMIT;
}

int limit_need(const Trail *trail, int limit) {
    const Limit *counted = limit_at(trail, limit);
    int open = 0;
    for (int i = 0; i < counted->size; i++)
        open += is_open(trail, counted->literals[i]);
    return open - limit_room(trail, limit);
}
