#include "count/sweep/walk.h"

#include "count/diagram/circuit.h"

typedef VECTOR(GraphTests) Graphs;

static void add_visits(Walk *walk, const Circuit *circuit, int *positions) {
    const Levels *levels = &circuit->levels;
    int bit = 0;
    for (int level = 0; level < levels->count; level++) {
        const int site = levels->sites[level], choices = levels->arities[level];
        if (site == NO_SITE && !circuit->is_cut[level])
            continue;
        const int growth = site == NO_SITE ? 0 : bit_length((Word)choices - 1);
        bit += bit % WORD_BITS + growth > WORD_BITS ? WORD_BITS - bit % WORD_BITS : 0;
        if (site != NO_SITE)
            walk->positions[site] = walk->length;
        positions[level] = walk->length;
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

/* A field is 0 after its register's last event, and so ready for another of its size. */
static void place_field(Walk *walk, Register *target, Ints *vacant) {
    int offset = walk->bits;
    if (vacant->count > 0) {
        offset = vacant->items[--vacant->count];
    } else {
        if (offset % WORD_BITS + target->bits > WORD_BITS)
            offset += WORD_BITS - offset % WORD_BITS;
        walk->bits = offset + target->bits;
    }
    target->word = offset / WORD_BITS;
    target->shift = offset % WORD_BITS;
}

static void place_fields(Scope *scope, Walk *walk) {
    Ints vacant[WORD_BITS] = {{0}}; /* by size */
    long long seen = 0;
    for (int position = 0; position < walk->length; position++)
        FOR_EACH (const Event, event, walk->visits[position].events) {
            check_stop_at(scope, seen++);
            Register *target = &walk->registers.items[event->target];
            if (target->word == NO_WORD)
                place_field(walk, target, &vacant[target->bits]);
            if (--target->events_left == 0)
                PUSH(scope, vacant[target->bits], target->word * WORD_BITS + target->shift);
        }
    walk->words = words_for_bits(walk->bits);
}

static bool add_partition(Walk *walk, const GraphTests *graph, const int *positions) {
    Links *links = NEW_ARRAY(walk->scope, Links, walk->length);
    const Partition *partition =
        partition_new(walk->scope, graph, positions, walk->length, walk->words, links);
    if (!partition)
        return false;
    PUSH(walk->scope, walk->partitions, partition);
    walk->words += partition->words;
    walk->bits += 2 * partition->slots;
    for (int position = 0; position < walk->length; position++) {
        Visit *visit = &walk->visits[position];
        FOR_EACH (const Link, link, links[position]) {
            PUSH(walk->scope, visit->links, *link);
            visit->widening += link->widening;
        }
    }
    return true;
}

static void add_gains(Walk *walk, const Circuit *circuit, const int *positions, Gains score,
                      Gains by) {
    walk->least_score = score.constant;
    walk->least_by = by.constant;
    walk->by_word = walk->problem->by ? walk->words++ : NO_WORD;
    for (int level = 0; level < circuit->levels.count; level++) {
        if (score.gains[level])
            walk->visits[positions[level]].score = score.gains[level];
        if (by.gains[level])
            walk->visits[positions[level]].by = by.gains[level];
    }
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
    Graphs graphs = {0};
    FOR_EACH (const Primitive, primitive, problem->formula->primitives)
        if (primitive->kind == PRIMITIVE_CONNECTED)
            PUSH(scope, graphs, graph_tests(circuit, primitive->graph));
    if (is_too_large(circuit))
        return NULL;
    Walk *walk = NEW(scope, Walk);
    *walk = (Walk){scope, problem, route.course, NEW_ARRAY(scope, Visit, circuit->levels.count),
                   .positions = NEW_ARRAY(scope, int, problem->model->site_count)};
    int *positions = NEW_ARRAY(scope, int, circuit->levels.count);
    add_visits(walk, circuit, positions);
    add_tallies(walk, &problem->formula->tallies);
    if (!add_diagrams(walk, circuit, positions))
        return NULL;
    place_fields(scope, walk);
    FOR_EACH (const GraphTests, graph, graphs)
        if (!add_partition(walk, graph, positions))
            return NULL;
    add_gains(walk, circuit, positions, score, by);
    mark_merges(walk, &order);
    walk->nodes = circuit->diagrams.nodes.keys.count;
    return walk;
}
