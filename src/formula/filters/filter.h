/* A filter rules out the symbols that no way of meeting one requirement has. Run with the tallies
 * to a fixed point, filters are a player's line logic and sum combinations. They leave little to
 * encode. */
#ifndef GRIDLAW_FORMULA_FILTERS_FILTER_H
#define GRIDLAW_FORMULA_FILTERS_FILTER_H

#include "base/wide.h"
#include "formula/lowering.h"
#include "formula/propagator.h"

/* A set of symbols is a Word, so there are no filters with more symbols than it has bits. */
struct Filter {
    const int *cells; /* one may come twice */
    int count;
    /* Sets each cell's `kept` to a part of its `open`. False if there is no way, which it must
     * find at least when each cell has one symbol. */
    bool (*apply)(Filter *filter, const Word *open, Word *kept);
    void *data;
};

/* ---- The fixed point: filtering.c ---- */

/* For the requirements that are deferred. The lowering must not know any domains yet. */
Filtering *filtering_new(Scope *scope, Lowering *lowering);

/* It may run again after others have used the propagator. */
void filtering_run(Filtering *filtering, Propagator *propagator);

/* Drops the requirements whose cells are all decided, and meet them. */
void drop_met_requirements(const Filtering *filtering);

Scope *filtering_scope(const Filtering *filtering);

/* Whether one group keeps these cells from holding the same symbol. */
bool must_differ(const Filtering *filtering, const int *cells, int count);

/* The symbols of one cell for which a literal is true. */
typedef struct {
    int cell; /* NO_SITE if it is no literal of a cell */
    Word symbols;
} CellTest;

CellTest cell_test(const Formula *formula, int literal);

/* ---- Walks: walk.c ---- */

typedef struct {
    Word symbols;        /* that allow it */
    int length;          /* not negative */
    const Word *landing; /* the states in which it may end; null for any */
} Move;

typedef struct {
    const Move *moves;
    int count;
} Moves;

/* The states are numbers from 0, where it starts. Each cell in turn makes one of its moves. */
typedef struct {
    const int *cells;
    const Moves *moves; /* by cell */
    int count;
    int least_end, most_end;
} Walk;

/* It keeps the walk's arrays. Null if it would cost too much. */
Filter *filter_of_walk(Scope *scope, Walk walk);

/* ---- Sums: sums.c ---- */

/* Null unless each addend is a number of one cell. */
Filter *filter_of_sum(Filtering *filtering, const Formula *formula, const Linear *sum,
                      Range bounds);

#endif
