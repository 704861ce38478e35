/* Limits on the sums of a set keep it near its root: it has a vertex only with a whole way there,
 * and that way must keep every limit at once. So each vertex gets the totals of the ways to it,
 * less those that another way beats in every sum. */
#include "formula/drawn/drawn.h"

enum { MOST_LIMITS = 8, MOST_WAYS_FOR_A_VERTEX = 64 };

typedef struct {
    int vertex;
    long long totals[MOST_LIMITS];
} Way;

typedef struct {
    Scope *scope;
    const SumLimit *limits;
    int limit_count;
    VECTOR(Way) ways;
    Ints *ways_to; /* by vertex */
} Reach;

static bool is_no_heavier(const Reach *reach, const Way *way, const Way *other) {
    for (int i = 0; i < reach->limit_count; i++)
        if (way->totals[i] > other->totals[i])
            return false;
    return true;
}

static void extend_way(Reach *reach, Way way, int vertex) {
    way.vertex = vertex;
    for (int i = 0; i < reach->limit_count; i++) {
        const SumLimit *limit = &reach->limits[i];
        if (vertex < limit->sum.end)
            way.totals[i] += limit->sum.weights->operands[vertex]->range.least;
        if (way.totals[i] > limit->most)
            return;
    }
    FOR_EACH (const int, known, reach->ways_to[vertex])
        if (is_no_heavier(reach, &reach->ways.items[*known], &way))
            return;
    PUSH(reach->scope, reach->ways_to[vertex], reach->ways.count);
    PUSH(reach->scope, reach->ways, way);
}

const Ints *ways_within_limits(Scope *scope, const Division *division, int root, const int *nodes) {
    if (!division->limits || division->limits[root].count == 0)
        return NULL;
    Reach reach = {scope, division->limits[root].items,
                   .limit_count = min_int(division->limits[root].count, MOST_LIMITS)};
    reach.ways_to = NEW_ARRAY(scope, Ints, vertex_count(division->term));
    extend_way(&reach, (Way){0}, root);
    for (int next = 0; next < reach.ways.count; next++) {
        const Way way = reach.ways.items[next];
        check_stop_at(scope, next);
        if (reach.ways_to[way.vertex].count > MOST_WAYS_FOR_A_VERTEX)
            return NULL;
        FOR_ARCS (arc, division->term, way.vertex)
            if (nodes[arc->vertex] >= 0 && division->literals[arc->operand] != FALSE_LITERAL)
                extend_way(&reach, way, (int)arc->vertex);
    }
    return reach.ways_to;
}
