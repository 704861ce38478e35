/* A diagram's register holds the node at which the choices so far have arrived. The nodes that can
 * be reached between two of its levels are numbered from 0, so the first and the last state is 0.
 */
#include "count/diagram/circuit.h"
#include "count/sweep/walk.h"

#include <math.h>

static const int *flips_at(Scope *scope, const Diagrams *diagrams, int level, const Table *before,
                           Table *after) {
    const int states = (int)before->count, choices = diagrams->arities[level];
    int *flips = NEW_ARRAY(scope, int, states *choices);
    for (int state = 0; state < states; state++) {
        check_stop_at(scope, state);
        const int node = (int)*table_key(before, (size_t)state);
        for (int choice = 0; choice < choices; choice++) {
            const int child = diagram_after(diagrams, node, level, choice);
            flips[choice * states + state] =
                child == FALSE_DIAGRAM ? BROKEN : state ^ table_intern(after, &(Word){(Word)child});
        }
    }
    return flips;
}

/* `layers` is room for the states before and after a level. */
static void add_cluster(Walk *walk, Diagrams *diagrams, const Cluster *cluster,
                        const int *positions, Table *layers) {
    size_t widest = 1;
    table_reset(&layers[0], 1, 0, 0);
    table_intern(&layers[0], &(Word){(Word)cluster->diagram});
    for (int i = 0; i < cluster->support.count; i++) {
        const int level = cluster->support.items[i];
        Table *before = &layers[i % 2], *after = &layers[!(i % 2)];
        diagrams->steps_left -= (long long)before->count * diagrams->arities[level] / 4;
        if (diagrams->steps_left < 0)
            return;
        table_reset(after, 1, 0, before->count);
        const Event event = {.target = walk->registers.count,
                             .flips = flips_at(walk->scope, diagrams, level, before, after),
                             .states = (int)before->count};
        Visit *visit = &walk->visits[positions[level]];
        PUSH(walk->scope, visit->events, event);
        visit->widening += log2((double)after->count / (double)before->count);
        widest = after->count > widest ? after->count : widest;
    }
    PUSH(walk->scope, walk->registers,
         (Register){.events_left = cluster->support.count,
                    .word = NO_WORD,
                    .bits = max_int(1, bit_length(widest - 1))});
}

bool add_diagrams(Walk *walk, Circuit *circuit, const int *positions) {
    const Clusters clusters = cluster_requirements(circuit);
    Table layers[] = {table_new(walk->scope, 1, 0), table_new(walk->scope, 1, 0)};
    FOR_EACH (const Cluster, cluster, clusters) {
        check_stop_at(walk->scope, cluster - clusters.items);
        if (cluster->diagram == FALSE_DIAGRAM)
            walk->visits[0].choices = 0;
        else
            add_cluster(walk, &circuit->diagrams, cluster, positions, layers);
    }
    return !is_too_large(circuit);
}
