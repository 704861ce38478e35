/* Which route a walk should take, and how it would fare. */
#include "count/sweep/walk.h"

#include "base/forest.h"
#include "count/count.h"

#include <math.h>
#include <stdlib.h>

/* Union-find over the sites, and then the defined variables. */
typedef struct {
    int *parents;
    bool *is_linked;
    int most_members; /* of a constraint that links them */
} Forest;

static void link_members(const Forest *forest, Ints *members) {
    sort_distinct(members);
    for (int i = 1; members->count <= forest->most_members && i < members->count; i++)
        forest->is_linked[unite(forest->parents, members->items[0], members->items[i])] = true;
}

static int member_of(const Formula *formula, int literal) {
    return abs(literal) < formula->first_defined
               ? variable_meaning(formula, abs(literal)).site
               : formula->model->site_count + abs(literal) - formula->first_defined;
}

static void link_constraints(Scope *scope, const Formula *formula, const Forest *forest) {
    Ints members = {0}, outputs = {0};
    FOR_EACH (const Tally, tally, formula->tallies) {
        check_stop_at(scope, tally - formula->tallies.items);
        members.count = 0;
        for (int i = 0; i < tally->size; i++)
            PUSH(scope, members, tally->cells[i]);
        if (tally->when_cell != ALWAYS)
            PUSH(scope, members, tally->when_cell);
        link_members(forest, &members);
    }
    FOR_EACH (const Primitive, primitive, formula->primitives) {
        check_stop_at(scope, primitive - formula->primitives.items);
        list_inputs(scope, primitive, &members);
        list_outputs(scope, primitive, &outputs);
        FOR_EACH (const int, output, outputs)
            PUSH(scope, members, *output);
        FOR_EACH (int, member, members)
            *member = member_of(formula, *member);
        link_members(forest, &members);
    }
}

/* The sets of sites that only constraints on most of the grid link; null if there is just one. */
static const int *find_components(Scope *scope, const Problem *problem) {
    const int sites = problem->model->site_count;
    const int count = sites + problem->formula->definitions.count;
    const Forest forest = {new_forest(scope, count), NEW_ARRAY(scope, bool, count),
                           max_int(2, problem->model->cell_count / 2)};
    link_constraints(scope, problem->formula, &forest);
    int linked = 0;
    for (int site = 0; site < sites; site++) {
        forest.parents[site] = find_root(forest.parents, site);
        linked += forest.parents[site] == site && forest.is_linked[site];
    }
    return linked > 1 ? forest.parents : NULL;
}

/* Another route must promise this many times fewer states, as the guess is rough. */
static const double LEAST_GAIN = 1.5;

const char *walk_misfit(const Problem *problem) {
    return problem->tracks->misfit;
}

typedef struct {
    Scope *scope;
    const Problem *problem;
    double (*cost_of)(const Walk *walk);
    const Walk *best;
    double cost;
} Contest;

static double state_bits(const Walk *walk) {
    return walk->bits;
}

/* The logarithm of the states at all visits, if the registers were independent. */
static double states_met(const Walk *walk) {
    double width = 0, ways = 0, total = 0;
    for (int position = 0; position < walk->length; position++) {
        const Visit *visit = &walk->visits[position];
        width += visit->widening;
        ways += visit->growth > 0 ? log2(visit->choices) : 0;
        const double bits = fmin(width, ways);
        total = fmax(total, bits) + log2(1 + exp2(-fabs(total - bits)));
    }
    return total;
}

/* The first guess alone flatters diagonals, which are short for most of the way. */
static double states_and_width(const Walk *walk) {
    double width = 0, widest = 0;
    for (int position = 0; position < walk->length; position++) {
        width += walk->visits[position].widening;
        widest = fmax(widest, width);
    }
    return states_met(walk) + widest / 2;
}

static void try_route(Contest *contest, Route route, double margin) {
    Scope *scope = scope_open(contest->scope);
    const Walk *walk = walk_new(scope, contest->problem, route);
    const double cost = walk ? contest->cost_of(walk) : INFINITY;
    if (cost + margin >= contest->cost) {
        scope_close(scope);
        return;
    }
    scope_close(contest->best ? contest->best->scope : NULL);
    contest->best = walk;
    contest->cost = cost;
}

const Walk *require_walk(Scope *scope, const Walk *walk) {
    if (!walk)
        fail(scope, STATUS_BAD_INPUT, "the rules are too intricate for a sweep's tables");
    return walk;
}

const Walk *walk_by_lines(Scope *scope, const Problem *problem) {
    Contest contest = {scope, problem, state_bits, NULL, INFINITY};
    for (Course course = BY_ROWS; course <= BY_COLUMNS; course++)
        try_route(&contest, (Route){.course = course}, 0);
    return contest.best;
}

/* A walk is worth no more looking once it has so few states that building another costs more. */
static bool is_good_enough(const Contest *contest) {
    const double states_per_visit = 1024, states_per_node = 32;
    const Walk *best = contest->best;
    return best &&
           states_met(best) <= log2(states_per_visit * best->length +
                                    states_per_node * best->circuit->diagrams.nodes.keys.count);
}

const Walk *best_walk(Scope *scope, const Problem *problem) {
    if (!can_walk(problem))
        return NULL;
    Contest contest = {scope, problem, states_and_width, NULL, INFINITY};
    const int *components = find_components(scope, problem);
    for (Course course = BY_ROWS; course < COURSES && !is_good_enough(&contest); course++) {
        const int *images = problem->question.images;
        if (components)
            try_route(&contest, (Route){course, components, images, 0}, log2(LEAST_GAIN));
        if (!is_good_enough(&contest))
            try_route(&contest, (Route){course, NULL, images, 0}, log2(LEAST_GAIN));
    }
    return contest.best;
}

double estimate_states(Scope *scope, const Problem *problem) {
    Scope *scratch = scope_open(scope);
    const Walk *walk = best_walk(scratch, problem);
    const double states = walk ? states_met(walk) : INFINITY;
    scope_close(scratch);
    return states;
}
