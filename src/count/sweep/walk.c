#include "count/sweep/walk.h"

#include "base/forest.h"
#include "base/limits.h"

#include <stdlib.h>

typedef struct {
    int *sites;
    int *stations; /* for each site; a cell and the edges that lead on from it share one */
} Order;

/* Of a cell, or of the corner at its top left. */
static int rank_on(Course course, int row, int column) {
    const int side = MAX_SIDE + 1;
    const int ranks[COURSES] = {row * side + column, column * side + row,
                                (row + column) * side + row, (row - column + side) * side + row};
    return ranks[course];
}

static int station_of(const Geometry *geometry, Course course, int site) {
    const Pair ends = edge_points(geometry, site);
    const int stride = geometry->width + site_layer(geometry, site)->on_corners;
    return min_int(rank_on(course, ends.first / stride, ends.first % stride),
                   rank_on(course, ends.second / stride, ends.second % stride));
}

typedef struct {
    int component, station, site;
} SortKey;

static int compare_keys(const void *a, const void *b) {
    const SortKey *one = a, *other = b;
    if (one->component != other->component)
        return one->component - other->component;
    return one->station != other->station ? one->station - other->station : one->site - other->site;
}

/* Components come one after another, each along the course. */
static Order order_sites(Scope *scope, const Geometry *geometry, Route route) {
    const int count = count_sites(geometry);
    const Order order = {new_forest(scope, count), NEW_ARRAY(scope, int, count)};
    int *starts = new_filled_ints(scope, count, INT_MAX);
    for (int site = 0; site < count; site++) {
        int station = station_of(geometry, route.course, site);
        for (int other = route.images ? route.images[site] : site; other != site;
             other = route.images[other])
            station = min_int(station, station_of(geometry, route.course, other));
        order.stations[site] = station;
        int *start = &starts[route.components ? route.components[site] : 0];
        *start = min_int(*start, station);
    }
    SortKey *keys = NEW_ARRAY(scope, SortKey, count);
    for (int site = 0; site < count; site++)
        keys[site] = (SortKey){starts[route.components ? route.components[site] : 0],
                               order.stations[site], site};
    qsort(keys, (size_t)count, sizeof *keys, compare_keys);
    for (int place = 0; place < count; place++)
        order.sites[place] = keys[place].site;
    return order;
}

static void add_visits(Walk *walk) {
    const Levels *levels = &walk->circuit->levels;
    int bit = 0;
    for (int level = 0; level < levels->count; level++) {
        const int site = levels->sites[level], choices = levels->arities[level];
        if (site == NO_SITE && !walk->circuit->is_cut[level])
            continue;
        const int growth = site == NO_SITE ? 0 : bit_length((Word)choices - 1);
        bit += bit % WORD_BITS + growth > WORD_BITS ? WORD_BITS - bit % WORD_BITS : 0;
        if (site != NO_SITE)
            walk->positions[site] = walk->length;
        walk->level_positions[level] = walk->length;
        walk->visits[walk->length++] = (Visit){.site = site,
                                               .choices = choices,
                                               .symbols = levels->symbols[level],
                                               .growth = growth,
                                               .witness_bit = growth > 0 ? bit : 0};
        bit += growth;
    }
    walk->witness_words = words_for_bits(bit);
}

static void mark_merges(Walk *walk, const Order *order) {
    Visit *latest = NULL;
    for (int position = 0, station = -1, latest_station = -1; position < walk->length; position++) {
        Visit *visit = &walk->visits[position];
        station = visit->site == NO_SITE ? station : order->stations[visit->site];
        if (!has_work(visit))
            continue;
        if (latest && latest_station == station)
            latest->merges = false;
        visit->merges = true;
        latest = visit;
        latest_station = station;
    }
}

static void add_gains(Walk *walk, Gains score, Gains by) {
    walk->least_score = score.constant;
    walk->least_by = by.constant;
    walk->by_word = walk->problem->by ? walk->words++ : NO_WORD;
    for (int level = 0; level < walk->circuit->levels.count; level++) {
        if (score.gains[level])
            walk->visits[walk->level_positions[level]].score = score.gains[level];
        if (by.gains[level])
            walk->visits[walk->level_positions[level]].by = by.gains[level];
    }
}

/* A link must read one level at most. */
static void cut_at_graph(Circuit *circuit, const Graph *graph) {
    const int count = graph->vertices ? graph->vertex_count : graph->edges.count;
    for (int i = 0; i < count && !is_too_large(circuit); i++)
        shallow_literal(circuit,
                        graph->vertices ? graph->vertices[i] : graph->edges.items[i].literal);
}

const Walk *walk_new(Scope *scope, const Problem *problem, Route route) {
    const Order order = order_sites(scope, &problem->model->geometry, route);
    Circuit *circuit = circuit_new(scope, problem->formula, order.sites);
    if (route.most_steps > 0)
        circuit->diagrams.steps_left = route.most_steps;
    add_definitions(circuit);
    add_requirements(circuit);
    const Linear nothing = {0};
    const Gains score = gains_of(circuit, problem->score ? problem->score : &nothing);
    const Gains by = gains_of(circuit, problem->by ? problem->by : &nothing);
    FOR_EACH (const Primitive, primitive, problem->formula->primitives)
        if (primitive->kind == PRIMITIVE_CONNECTED)
            cut_at_graph(circuit, primitive->graph);
    if (is_too_large(circuit))
        return NULL;
    Walk *walk = NEW(scope, Walk);
    *walk = (Walk){scope,
                   problem,
                   route.course,
                   circuit,
                   NEW_ARRAY(scope, Visit, circuit->levels.count),
                   .positions = NEW_ARRAY(scope, int, problem->model->site_count),
                   NEW_ARRAY(scope, int, circuit->levels.count)};
    add_visits(walk);
    if (!add_registers(walk))
        return NULL;
    FOR_EACH (const Primitive, primitive, problem->formula->primitives)
        if (primitive->kind == PRIMITIVE_CONNECTED && !add_partition(walk, primitive->graph))
            return NULL;
    add_gains(walk, score, by);
    mark_merges(walk, &order);
    return walk;
}
