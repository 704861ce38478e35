/* What a sweep knows of graphs. A track follows the components of one graph along the frontier, and
 * has all that the rules ask of them. A tiling stands in for the track of pieces whose possible
 * extents have been listed. */
#ifndef GRIDLAW_COUNT_TRACKS_TRACKS_H
#define GRIDLAW_COUNT_TRACKS_TRACKS_H

#include "formula/drawn/drawn.h"

/* A summary is all that the tests need to know of an open component. With no cell it is 0. */
enum { DOOMED = -1 };

typedef struct {
    int count;
    const int *merged; /* for two summaries, that of the union; DOOMED if it could never close */
    const bool *may_close, *is_counted;
} Summaries;

/* Where the literal holds, the vertex is a member, and brings this summary to its component. */
typedef struct {
    int vertex, literal, summary;
} Trait;

typedef struct {
    const Graph *graph;
    bool is_connected, is_acyclic;
    bool is_spanning;           /* one component has every vertex that might have an edge */
    bool has_borders;           /* the ends of a false edge lie in different components */
    bool has_two_at_most;       /* other constraints allow no more components than that */
    const Summaries *summaries; /* or null */
    VECTOR(Trait) traits;
    /* Null, or for each vertex a literal that the track decides: a counted component closes there.
     * It is a PRIMITIVE_CHOICE, whose `clause` has the literals that must be decided first. */
    const int *closers;
} Track;

typedef struct Tracks {
    VECTOR(Track) list;
    const Division *tiling; /* or null */
    bool *is_covered;       /* for each primitive, whether these say all that it does */
    const char *misfit;     /* why a sweep cannot take some other primitive; or null */
} Tracks;

/* ---- tracks.c ---- */

/* Adds what the primitives say of graphs. The formula must be complete. */
void cover_primitives(Scope *scope, const Formula *formula, Tracks *tracks);

/* How many cells a piece may have, if the track asks nothing else of it; else any number. */
Range piece_sizes(const Model *model, const Track *track);

/* The graph of the borders, if the division is the one into pieces; else null. */
const Graph *graph_of_pieces(const Formula *formula, const Division *division);

/* ---- census.c ---- */

/* A formula, and tracks, that together say what the model does: tests on the sums of components go
 * to the tracks, and so do counts of components, there or in `number`. Null unless the model has
 * such tests and no others on components. `number` may be null. */
Formula *formula_with_tracks(Scope *scope, const Model *model, const FormulaOptions *options,
                             const Term *number, Tracks *tracks);

/* ---- summaries.c ---- */

/* A point is a value for each of some sums, from 0 to its cap, which stands for all from there on.
 * A verdict is a set of points, as a bool for each. */
typedef struct {
    Scope *scope;
    Ints caps;
    int size; /* in points */
    Interner verdicts;
} SumSpace;

enum { ALL_POINTS, NO_POINTS, MOST_POINTS = 1024 };

/* What some cells come to, and where their tests let a component that has them end up. */
typedef struct {
    int point, verdict;
} Stock;

/* Its size is above MOST_POINTS if it would be too large to use. */
SumSpace space_new(Scope *scope, Ints caps);
int point_value(const SumSpace *space, int point, int sum);
int point_along(const SumSpace *space, int sum, long long value);
Stock joint_stock(SumSpace *space, Stock one, Stock other);

/* The fewest summaries for components that are made of these stocks, and counted at the points of
 * a verdict. Writes the summary of each stock. Null if there would be too many. */
const Summaries *summaries_new(SumSpace *space, const Stock *stocks, int count, int counted,
                               int *summaries);

#endif
