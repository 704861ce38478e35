#include "count/sweep/walk.h"

#include "base/forest.h"
#include "base/limits.h"

#include <stdlib.h>

typedef struct {
    int *sites;
    int *stations; /* for each site; a cell shares one with the lines that lead on from it,
                    * and the borders behind it */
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
    const Layer *layer = site_layer(geometry, site);
    const int stride = geometry->width + layer->on_corners;
    const int one = rank_on(course, ends.first / stride, ends.first % stride);
    const int other = rank_on(course, ends.second / stride, ends.second % stride);
    return layer->kind == LAYER_BORDERS ? max_int(one, other) : min_int(one, other);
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
        const bool is_cut = walk->circuit->is_cut[level];
        const Cases tiles = levels->tiles ? levels->tiles[level] : (Cases){0};
        if (site == NO_SITE && !is_cut && tiles.count == 0)
            continue;
        const int growth = is_cut ? 0 : bit_length((Word)choices - 1);
        bit += bit % WORD_BITS + growth > WORD_BITS ? WORD_BITS - bit % WORD_BITS : 0;
        if (site != NO_SITE)
            walk->positions[site] = walk->length;
        walk->level_positions[level] = walk->length;
        walk->visits[walk->length++] = (Visit){.site = site,
                                               .choices = choices,
                                               .symbols = levels->symbols[level],
                                               .tiles = tiles,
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
static void cut_at_track(Circuit *circuit, const Track *track) {
    const Graph *graph = track->graph;
    for (int i = 0; graph->vertices && i < graph->vertex_count && !is_too_large(circuit); i++)
        shallow_literal(circuit, graph->vertices[i]);
    for (int i = 0; i < graph->edges.count && !is_too_large(circuit); i++)
        shallow_literal(circuit, graph->edges.items[i].literal);
    for (int i = 0; i < track->traits.count && !is_too_large(circuit); i++)
        shallow_literal(circuit, track->traits.items[i].literal);
}

const Walk *walk_new(Scope *scope, const Problem *problem, Route route) {
    const Order order = order_sites(scope, &problem->model->geometry, route);
    Circuit *circuit = circuit_new(scope, problem->formula, problem->tracks, order.sites);
    if (route.most_steps > 0)
        circuit->diagrams.steps_left = route.most_steps;
    circuit->is_strip = problem->question.is_strip;
    add_definitions(circuit);
    add_requirements(circuit);
    const Linear nothing = {0};
    const Gains score = gains_of(circuit, problem->score ? problem->score : &nothing);
    const Gains by = gains_of(circuit, problem->by ? problem->by : &nothing);
    FOR_EACH (const Track, track, problem->tracks->list)
        cut_at_track(circuit, track);
    if (problem->tracks->tiling)
        add_tiling(circuit);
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
    FOR_EACH (const Track, track, problem->tracks->list)
        if (!add_partition(walk, track))
            return NULL;
    add_gains(walk, score, by);
    mark_merges(walk, &order);
    return walk;
}

static void clear_inner_borders(const Geometry *geometry, Ints cells, int *grid) {
    FOR_EACH (const int, cell, cells)
        for (int side = 0; side < DIRECTIONS; side++)
            if (has_int(cells, cell_beside(geometry, *cell, side)))
                grid[border_of_cell(geometry, *cell, side)] = 0;
}

const int *grid_of_choices(Scope *scope, const Walk *walk, const int *choices) {
    const Model *model = walk->problem->model;
    int *grid = NEW_ARRAY(scope, int, model->site_count);
    for (int i = 0; i < walk->length; i++)
        if (walk->visits[i].site != NO_SITE)
            grid[walk->visits[i].site] = walk->visits[i].symbols[choices[i]];
    for (int i = 0; i < walk->length; i++)
        if (walk->visits[i].tiles.count > 0 && choices[i] > 0)
            clear_inner_borders(&model->geometry,
                                walk->visits[i].tiles.items[choices[i] - 1]->cells, grid);
    return grid;
}
