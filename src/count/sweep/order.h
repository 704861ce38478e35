/* Orders in which a sweep may take the sites. */
#ifndef GRIDLAW_COUNT_SWEEP_ORDER_H
#define GRIDLAW_COUNT_SWEEP_ORDER_H

#include "count/problem.h"

typedef enum { BY_ROWS, BY_COLUMNS, BY_DIAGONALS, BY_ANTIDIAGONALS, COURSES } Course;

typedef struct {
    Course course;
    const int *components; /* for each site, a site that names its component; or null */
    const int *images;     /* a permutation of the sites, whose cycles stay together; or null */
    int most_steps;        /* for its diagrams, if less than the usual; or 0 */
} Route;

typedef struct {
    int *sites;
    int *stations; /* for each site; a cell and the edges that lead on from it share one */
} Order;

/* Components come one after another, each along the course. */
Order order_sites(Scope *scope, const Geometry *geometry, Route route);

/* The sets of sites that only constraints on most of the grid link; null if there is just one. */
const int *find_components(Scope *scope, const Problem *problem);

#endif
