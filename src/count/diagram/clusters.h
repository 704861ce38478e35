/* A circuit's requirements, conjoined where that makes them no larger. */
#ifndef GRIDLAW_COUNT_DIAGRAM_CLUSTERS_H
#define GRIDLAW_COUNT_DIAGRAM_CLUSTERS_H

#include "count/diagram/circuit.h"

typedef struct {
    int diagram;
    int size;     /* in nodes */
    Ints support; /* the levels that it reads, ascending */
} Cluster;

typedef VECTOR(Cluster) Clusters;

/* None is TRUE_DIAGRAM. */
Clusters cluster_requirements(Circuit *circuit);

#endif
