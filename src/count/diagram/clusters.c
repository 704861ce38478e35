/* One cluster has no more states than its parts have together, and often far fewer: many reasons to
 * rule out one symbol become one bit, and the bounds on every prefix of a sum become one counter.
 * So a requirement tries the clusters that end where it does, or that read all that it reads. */
#include "count/diagram/circuit.h"

#include <stdlib.h>

enum { MOST_TRIES = 8, LARGEST_HOST = 2048, STEPS_PER_NODE = 4, SPARE_STEPS = 50000 };

typedef struct {
    Circuit *circuit;
    Clusters clusters;
    Ints *readers;      /* for each level, the clusters that have read it */
    Ints nodes;         /* scratch */
    long long patience; /* steps that may still go on tries that fail */
} Clusterer;

static Cluster measure(Clusterer *clusterer, int diagram) {
    Circuit *circuit = clusterer->circuit;
    Ints *nodes = &clusterer->nodes;
    list_nodes(&circuit->diagrams, diagram, nodes);
    Cluster cluster = {diagram, nodes->count, {0}};
    FOR_EACH (int, node, *nodes)
        *node = top_level(&circuit->diagrams, *node);
    sort_distinct(nodes);
    FOR_EACH (const int, level, *nodes)
        PUSH(circuit->scope, cluster.support, *level);
    return cluster;
}

static int last_level(const Cluster *cluster) {
    return cluster->support.count > 0 ? cluster->support.items[cluster->support.count - 1] : 0;
}

static bool covers(const Ints *whole, const Ints *part) {
    int found = 0;
    for (int i = 0; i < whole->count && found < part->count; i++)
        found += whole->items[i] == part->items[found];
    return found == part->count;
}

static void note_reader(Clusterer *clusterer, int index, const Ints *support, const Ints *known) {
    FOR_EACH (int, level, *support)
        if (!covers(known, &(Ints){level, 1, 1}))
            PUSH(clusterer->circuit->scope, clusterer->readers[*level], index);
}

static bool try_host(Clusterer *clusterer, int index, const Cluster *guest) {
    Diagrams *diagrams = &clusterer->circuit->diagrams;
    Cluster *host = &clusterer->clusters.items[index];
    const long long steps = diagrams->steps_left;
    const long long allowed = (long long)STEPS_PER_NODE * (host->size + guest->size);
    diagrams->steps_left = allowed;
    const int both = diagram_if(diagrams, guest->diagram, host->diagram, FALSE_DIAGRAM);
    const bool is_built = diagrams->steps_left >= 0;
    diagrams->steps_left = steps;
    const Cluster joined = is_built ? measure(clusterer, both) : (Cluster){.size = INT_MAX};
    if (joined.size > host->size + guest->size) {
        clusterer->patience -= allowed;
        return false;
    }
    note_reader(clusterer, index, &guest->support, &host->support);
    *host = joined;
    return true;
}

/* A host that runs along a strip would take its first guests, and then be too large for the rest.
 */
static bool may_host(const Clusterer *clusterer, const Cluster *host, const Cluster *guest) {
    const Circuit *circuit = clusterer->circuit;
    return host->size <= LARGEST_HOST &&
           (circuit->is_strip
                ? host->support.count > 0 &&
                      2 * (last_level(host) - host->support.items[0]) < circuit->levels.count
                : host->size + guest->size <= clusterer->patience) &&
           (last_level(host) == last_level(guest) || covers(&host->support, &guest->support));
}

static void place(Clusterer *clusterer, const Cluster *guest) {
    const Ints *readers = &clusterer->readers[last_level(guest)];
    for (int i = readers->count - 1, tries = 0; i >= 0 && tries < MOST_TRIES; i--) {
        const Cluster *host = &clusterer->clusters.items[readers->items[i]];
        if (!may_host(clusterer, host, guest))
            continue;
        tries++;
        if (try_host(clusterer, readers->items[i], guest))
            return;
    }
    note_reader(clusterer, clusterer->clusters.count, &guest->support, &(Ints){0});
    PUSH(clusterer->circuit->scope, clusterer->clusters, *guest);
}

static int wider_first(const void *a, const void *b) {
    const Cluster *one = a, *other = b;
    return one->support.count != other->support.count ? other->support.count - one->support.count
                                                      : one->diagram - other->diagram;
}

Clusters cluster_requirements(Circuit *circuit) {
    Scope *scope = circuit->scope;
    Clusterer clusterer = {
        circuit, {0}, NEW_ARRAY(scope, Ints, circuit->levels.count), {0}, SPARE_STEPS};
    const int count = circuit->required.count;
    Cluster *single = NEW_ARRAY(scope, Cluster, count);
    for (int i = 0; i < count; i++) {
        check_stop_at(scope, i);
        single[i] = measure(&clusterer, circuit->required.items[i]);
    }
    qsort(single, (size_t)count, sizeof *single, wider_first);
    for (int i = 0; i < count; i++) {
        check_stop_at(scope, 16LL * i + 15);
        clusterer.patience += (long long)MOST_TRIES * single[i].size;
        if (single[i].diagram != TRUE_DIAGRAM)
            place(&clusterer, &single[i]);
    }
    return clusterer.clusters;
}
