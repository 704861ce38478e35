/* The cells that an area may come to hold. */
#ifndef GRIDLAW_FORMULA_AREAS_TERRITORY_H
#define GRIDLAW_FORMULA_AREAS_TERRITORY_H

#include "formula/areas/fact.h"
#include "formula/domains.h"

enum { NO_NODE = -1 };

typedef struct {
    int row, column, distance;
} Spot;

/* A cell beside one of the territory, which the limit keeps out of the area. */
typedef struct {
    int inside, outside;
    const AreaFact *limit;
} Exit;

typedef struct {
    Scope *scope;
    const Geometry *geometry;
    const Domains *domains;
    const AreaFacts *limits; /* on the root */
    int root, symbol;
    int radius; /* how far it is wanted */
    int *nodes; /* for each cell, its place among the spots; at first all NO_NODE */
    /* What find_territory() adds. */
    const AreaFact *size_limit; /* that has lowered the radius, or null */
    VECTOR(Spot) spots;         /* those that are close in this order are close on the grid */
    VECTOR(Exit) exits;
} Territory;

void find_territory(Territory *territory);

static inline int spot_cell(const Territory *territory, Spot spot) {
    return spot.row * territory->geometry->width + spot.column;
}

#endif
