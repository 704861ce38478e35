/* Cuts on areas. A piece is cells that hold one symbol and hang together: it is part of the area
 * of each of them, so each one's bounds apply to it. No weight is negative, so sums only grow. */
#include "reason/deduce/cut.h"

typedef struct {
    Ints cells, exits, walls; /* what it took; the open cells beside; the literals that stop it */
    long long *marks, mark;   /* for each cell, the last walk that met it */
} Walk;

struct AreaCuts {
    CutSearch *search;
    const Theory *theory;
    Ints *bounds;        /* for each cell, indices into the theory's */
    Ints *bounded_cells; /* for each symbol */
    const AreaBound **at_most,
        **at_least; /* for each set of weights: the tightest on the piece, or null */
    int symbol;
    Walk piece, other, reach;
    int *distances;
};

AreaCuts *area_cuts_new(CutSearch *search) {
    Scope *scope = search->scope;
    const Theory *theory = search->theory;
    const int cell_count = theory->model->cell_count, set_count = theory->weights.count;
    AreaCuts *areas = NEW(scope, AreaCuts);
    *areas = (AreaCuts){.search = search,
                        .theory = theory,
                        .bounds = NEW_ARRAY(scope, Ints, cell_count),
                        .bounded_cells = NEW_ARRAY(scope, Ints, theory->model->symbols.count),
                        .at_most = NEW_ARRAY(scope, const AreaBound *, set_count),
                        .at_least = NEW_ARRAY(scope, const AreaBound *, set_count),
                        .piece.marks = NEW_ARRAY(scope, long long, cell_count),
                        .other.marks = NEW_ARRAY(scope, long long, cell_count),
                        .reach.marks = NEW_ARRAY(scope, long long, cell_count),
                        .distances = NEW_ARRAY(scope, int, cell_count)};
    for (int i = 0; i < theory->area_bounds.count; i++) {
        const AreaBound *bound = &theory->area_bounds.items[i];
        if (!search->allowed[bound->premise])
            continue;
        PUSH(scope, areas->bounds[bound->cell], i);
        PUSH(scope, areas->bounded_cells[bound->symbol], bound->cell);
    }
    return areas;
}

static int member(const AreaCuts *areas, int cell) {
    return literal_of(areas->theory, cell, areas->symbol);
}

static bool is_member(const AreaCuts *areas, int cell) {
    return areas->search->truth[member(areas, cell)];
}

static int neighbour(const AreaCuts *areas, int cell, int direction) {
    const int other = cell_beside(&areas->theory->model->geometry, cell, (Direction)direction);
    return other != NO_SITE && has_variables(areas->theory, other) ? other : NO_SITE;
}

static void begin_walk(const AreaCuts *areas, Walk *walk, Ints cells) {
    walk->mark++;
    walk->cells.count = walk->exits.count = walk->walls.count = 0;
    FOR_EACH (const int, cell, cells) {
        walk->marks[*cell] = walk->mark;
        PUSH(areas->search->scope, walk->cells, *cell);
    }
}

static void spread(const AreaCuts *areas, Walk *walk, int cell, bool through_open) {
    CutSearch *search = areas->search;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        const int other = neighbour(areas, cell, direction);
        if (other == NO_SITE || walk->marks[other] == walk->mark)
            continue;
        walk->marks[other] = walk->mark;
        const int literal = member(areas, other);
        if (search->truth[negation(literal)]) {
            PUSH(search->scope, walk->walls, negation(literal));
            continue;
        }
        Ints *list = through_open || search->truth[literal] ? &walk->cells : &walk->exits;
        PUSH(search->scope, *list, other);
        if (!search->truth[literal])
            PUSH(search->scope, search->looked_at, literal);
    }
}

static void walk_piece(const AreaCuts *areas, Walk *walk, int cell) {
    begin_walk(areas, walk, (Ints){&cell, 1, 0});
    for (int i = 0; i < walk->cells.count; i++)
        spread(areas, walk, walk->cells.items[i], false);
}

static long long weigh(const AreaCuts *areas, Ints cells, int set) {
    long long sum = 0;
    FOR_EACH (const int, cell, cells)
        sum += areas->theory->weights.items[set].values[*cell];
    return sum;
}

static void add_members(const AreaCuts *areas, Ints cells) {
    FOR_EACH (const int, cell, cells)
        PUSH(areas->search->scope, areas->search->cut->reasons, member(areas, *cell));
}

static void add_walls(const AreaCuts *areas, const Walk *walk) {
    FOR_EACH (const int, literal, walk->walls)
        PUSH(areas->search->scope, areas->search->cut->reasons, *literal);
}

static Cut *begin_area_cut(const AreaCuts *areas, CutKind kind, const AreaBound *bound) {
    Cut *cut = begin_cut(areas->search, kind, bound->premise);
    cut->bound = bound;
    cut->site = bound->cell;
    cut->member = member(areas, bound->cell);
    add_members(areas, areas->piece.cells);
    return cut;
}

static bool limit_piece(const AreaCuts *areas, const AreaBound *bound) {
    const long long room = bound->bounds.most - weigh(areas, areas->piece.cells, bound->weights);
    Cut *cut = begin_area_cut(areas, room < 0 ? CUT_EXCESS : CUT_FULL, bound);
    FOR_EACH (const int, exit, areas->piece.exits)
        if (room >= 0 && areas->theory->weights.items[bound->weights].values[*exit] > room)
            PUSH(areas->search->scope, cut->literals, negation(member(areas, *exit)));
    return room < 0 || cut->literals.count > 0;
}

/* The bound by which the other piece cannot take so many more cells, or null. */
static const AreaBound *too_small_for(const AreaCuts *areas, int extra) {
    FOR_EACH (const int, cell, areas->other.cells)
        FOR_EACH (const int, index, areas->bounds[*cell]) {
            const AreaBound *bound = &areas->theory->area_bounds.items[*index];
            if (bound->symbol == areas->symbol &&
                areas->theory->weights.items[bound->weights].is_size &&
                areas->other.cells.count + extra > bound->bounds.most)
                return bound;
        }
    return NULL;
}

/* Whether the piece cannot grow through this cell, as it would then join one that is too small.
 * The cell's distance is the fewest that it takes to get there. */
static bool is_blocked(AreaCuts *areas, int cell) {
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        const int other = neighbour(areas, cell, direction);
        if (other == NO_SITE || !is_member(areas, other) ||
            areas->reach.marks[other] == areas->reach.mark)
            continue;
        walk_piece(areas, &areas->other, other);
        bool is_entered = false;
        FOR_EACH (const int, part, areas->other.cells)
            is_entered |= areas->reach.marks[*part] == areas->reach.mark;
        const AreaBound *bound =
            is_entered ? NULL
                       : too_small_for(areas, areas->piece.cells.count + areas->distances[cell]);
        if (bound) {
            PUSH(areas->search->scope, areas->search->cut->others, bound->premise);
            add_members(areas, areas->other.cells);
            return true;
        }
    }
    return false;
}

/* Breadth first, through all that the piece may grow into, until that has enough. */
static bool lacks_room(AreaCuts *areas, const AreaBound *bound) {
    Walk *reach = &areas->reach;
    Cut *cut = begin_area_cut(areas, CUT_SHORT, bound);
    begin_walk(areas, reach, areas->piece.cells);
    long long sum = 0;
    for (int i = 0; i < reach->cells.count; i++) {
        const int cell = reach->cells.items[i], known = reach->cells.count;
        if (i < areas->piece.cells.count)
            areas->distances[cell] = 0;
        else if (!is_member(areas, cell) && is_blocked(areas, cell))
            continue;
        sum += areas->theory->weights.items[bound->weights].values[cell];
        if (sum >= bound->bounds.least)
            return false;
        spread(areas, reach, cell, true);
        for (int j = known; j < reach->cells.count; j++)
            areas->distances[reach->cells.items[j]] = areas->distances[cell] + 1;
    }
    add_walls(areas, reach);
    cut->kind = cut->others.count > 0 ? CUT_TOO_FAR : CUT_SHORT;
    return true;
}

static bool grow_piece(AreaCuts *areas, const AreaBound *bound) {
    if (weigh(areas, areas->piece.cells, bound->weights) >= bound->bounds.least)
        return false;
    if (lacks_room(areas, bound))
        return true;
    if (areas->piece.exits.count != 1)
        return false;
    Cut *cut = begin_area_cut(areas, CUT_GROWTH, bound);
    add_walls(areas, &areas->piece);
    PUSH(areas->search->scope, cut->literals, member(areas, areas->piece.exits.items[0]));
    return true;
}

static void find_tightest_bounds(const AreaCuts *areas) {
    for (int set = 0; set < areas->theory->weights.count; set++)
        areas->at_most[set] = areas->at_least[set] = NULL;
    FOR_EACH (const int, cell, areas->piece.cells)
        FOR_EACH (const int, index, areas->bounds[*cell]) {
            const AreaBound *bound = &areas->theory->area_bounds.items[*index];
            const AreaBound **upper = &areas->at_most[bound->weights];
            const AreaBound **lower = &areas->at_least[bound->weights];
            if (bound->symbol != areas->symbol)
                continue;
            if (!*upper || bound->bounds.most < (*upper)->bounds.most)
                *upper = bound;
            if (!*lower || bound->bounds.least > (*lower)->bounds.least)
                *lower = bound;
        }
}

static bool examine_piece(AreaCuts *areas, int cell) {
    if (cell == NO_SITE || !is_member(areas, cell))
        return false;
    walk_piece(areas, &areas->piece, cell);
    find_tightest_bounds(areas);
    for (int set = areas->theory->weights.count - 1; set >= 0; set--)
        if (areas->at_most[set] && limit_piece(areas, areas->at_most[set]))
            return true;
    for (int set = 0; set < areas->theory->weights.count; set++)
        if (areas->at_least[set] && grow_piece(areas, areas->at_least[set]))
            return true;
    return false;
}

static bool may_be_bounded(const AreaCuts *areas) {
    FOR_EACH (const int, cell, areas->bounded_cells[areas->symbol])
        if (!areas->search->truth[negation(member(areas, *cell))])
            return true;
    return false;
}

bool find_area_cut(AreaCuts *areas, int literal) {
    const Theory *theory = areas->theory;
    const int cell = literal_site(theory, literal);
    if (cell == NO_SITE || is_edge(theory, cell))
        return false;
    for (areas->symbol = 0; areas->symbol < theory->model->symbols.count; areas->symbol++) {
        if (member(areas, cell) / 2 != literal / 2 || !may_be_bounded(areas))
            continue;
        if (examine_piece(areas, cell))
            return true;
        for (int direction = 0; !is_member(areas, cell) && direction < DIRECTIONS; direction++)
            if (examine_piece(areas, neighbour(areas, cell, direction)))
                return true;
    }
    return false;
}
