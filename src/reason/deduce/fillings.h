/* The backbone of a few groups: what all their fillings share, given only the local premises. */
#ifndef GRIDLAW_REASON_DEDUCE_FILLINGS_H
#define GRIDLAW_REASON_DEDUCE_FILLINGS_H

#include "reason/deduce/deduce.h"

enum { MOST_FILLED_GROUPS = 4, MOST_OPEN_VARIABLES = 100 /* of one group */ };

/* A premise with something left to decide. */
typedef struct {
    int premise;
    Ints literals; /* the positive ones of its open variables */
} OpenGroup;

typedef struct {
    Deducer *deducer;
    const OpenGroup *groups[MOST_FILLED_GROUPS];
    int group_count;
    Ints agreed;     /* the literals that every filling so far has */
    bool *is_agreed; /* the same, for each literal */
    bool has_filling, is_tracing;
    int choices_left;
} Fillings;

OpenGroup open_group(Scope *scope, const Trail *trail, int premise);

/* Turns every allowed major premise on or off. */
void heed_major_premises(Trail *trail, bool heeded);

/* With the major premises off, or within a fence: puts in the deducer what all fillings agree on,
 * or that there are none. False if nothing follows within a budget of choices. */
bool deduce_from_fillings(Fillings *fillings);

/* The fewest true variables that a filling of one group has among the cells of another; 0 if that
 * takes too many choices to tell. There must be two symbols. */
int least_share(Scope *scope, Trail *trail, int premise, const Group *other);

#endif
