/* The ways to gather the lines of one side into blocks of equal lines, for inclusion-exclusion.
 *
 * Lines with one profile are of one kind, and only their number matters. A node says how many of
 * each kind are left. An edge takes away the block of the first line that is left. So the paths
 * from the first node to the last are the partitions of the lines, up to swaps within a kind. Where
 * lines may repeat, every block is one line, and there is one path. */
#ifndef GRIDLAW_COUNT_SYMMETRY_PARTITIONS_H
#define GRIDLAW_COUNT_SYMMETRY_PARTITIONS_H

#include "count/engine.h"

typedef struct {
    const Profile *profile;
    int count;
} Kind;

/* Lines that are taken to be equal, and so act as one line of greater weight. */
typedef struct {
    int weight;
    int *taken;      /* of each kind */
    Profile profile; /* all that is asked of any of them */
} LineBlock;

typedef struct {
    int block, target;
} MergeEdge;

typedef struct {
    int *left; /* of each kind */
    int lines_left;
    int first_kind; /* that has any left */
    VECTOR(MergeEdge) edges;
} MergeNode;

typedef struct {
    const Side *side;
    const Measures *measures;
    VECTOR(Kind) kinds; /* those with the most givens first */
    VECTOR(LineBlock) blocks;
    VECTOR(MergeNode) nodes; /* 0 is the first */
    int *order;              /* of the nodes, such that every edge leads forward */
} Merging;

Merging merging_new(Scope *scope, Job *job, const Side *side, const Side *across);

/* The Moebius weight of the edge's block, times the number of ways to pick its other lines. */
void edge_coefficient(mpz_ptr coefficient, const Merging *merging, const MergeNode *node,
                      const LineBlock *block);

/* The terms of inclusion-exclusion over the columns: one for each way to gather them into blocks,
 * up to swaps within a kind. For columns all of one kind these are the integer partitions. */
typedef struct {
    const int *blocks; /* equal ones are adjacent */
    int size;
    int number;  /* in the order of discovery */
    double cost; /* a guess, in arbitrary units */
} Summand;

typedef VECTOR(Summand) Summands;

/* The costliest first. `needs` is about how many needs one column can have at one node. */
Summands list_terms(Scope *scope, Job *job, const Merging *columns, double needs);

/* The sum of the Moebius weights of the partitions that the term stands for. */
void term_coefficient(Scope *scope, mpz_ptr coefficient, const Merging *columns,
                      const Summand *term);

#endif
