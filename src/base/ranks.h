/* The processes that share one count. They all run the same code, and meet only in exchanges, which
 * every one of them must come to in the same order. So a failure of one must end them all. */
#ifndef GRIDLAW_BASE_RANKS_H
#define GRIDLAW_BASE_RANKS_H

#include "base/parcel.h"

typedef struct Ranks {
    int index, count;
    int on_machine; /* how many share this one's memory */
    /* Sends a parcel to each other rank, and fills one from each, whose count is set already. */
    void (*swap)(const Parcel *out, Parcel *in);
    void (*say)(const char *message); /* for the ranks whose notes are not shown */
} Ranks;

extern const Ranks lone_rank;

/* An empty parcel for each rank. */
Parcel *parcels_new(Scope *scope, const Ranks *ranks);

/* Takes a parcel for each rank, and returns one from each. All must name the same `subject`. A stop
 * does not end the wait. */
Parcel *ranks_exchange(Scope *scope, const Ranks *ranks, Word subject, const Parcel *out);

/* The same parcel goes to all. */
Parcel *ranks_gather(Scope *scope, const Ranks *ranks, Word subject, Parcel own);

/* The bits that any of them has. */
Word ranks_unite(Scope *outer, const Ranks *ranks, Word subject, Word bits);

#endif
