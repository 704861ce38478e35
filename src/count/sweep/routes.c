#include "count/sweep/walk.h"

#include <math.h>

/* Another route must promise this many times fewer states, as the guess is rough. */
static const double LEAST_GAIN = 1.5;

const char *walk_misfit(const Problem *problem) {
    FOR_EACH (const Primitive, primitive, problem->formula->primitives)
        if (primitive->kind == PRIMITIVE_CONNECTED && !takes_graph(problem->formula, primitive))
            return "it cannot follow this kind of connection";
    return NULL;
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

double states_met(const Walk *walk) {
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
    return best && states_met(best) <=
                       log2(states_per_visit * best->length + states_per_node * best->nodes);
}

const Walk *narrowest_walk(Scope *scope, const Problem *problem) {
    Contest contest = {scope, problem, states_and_width, NULL, INFINITY};
    const int *components = find_components(scope, problem);
    for (Course course = BY_ROWS; course < COURSES && !is_good_enough(&contest); course++) {
        if (components)
            try_route(&contest, (Route){course, components, problem->question.images, 0},
                      log2(LEAST_GAIN));
        if (!is_good_enough(&contest))
            try_route(&contest, (Route){course, NULL, problem->question.images, 0},
                      log2(LEAST_GAIN));
    }
    return contest.best;
}

const Walk *require_walk(Scope *scope, const Walk *walk) {
    if (!walk)
        fail(scope, STATUS_BAD_INPUT, "the rules are too intricate for a sweep's tables");
    return walk;
}
