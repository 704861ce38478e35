/* Several ways to do one piece of work, which take turns until one of them finishes. Each has a
 * thread to keep its place, but only one runs at a time, and it may use all the jobs. So a race of
 * two takes about twice as long as the faster, with nothing started twice. */
#ifndef GRIDLAW_BASE_RACE_H
#define GRIDLAW_BASE_RACE_H

#include "base/scope.h"

enum { MOST_RACERS = 4, NO_WINNER = -1 };

typedef struct Racer Racer;

/* It loses its turn only where it checks for a stop. */
typedef void RacerWork(Scope *scope, void *data, int index, Racer *racer);

/* Returns the winner, whose scope lasts as long as `scope`. Racers start in order, but from
 * `first`. The last runs on the calling thread, and no other may use the caller's scopes. One that
 * fails says why in `failures`; for the others that is STATUS_OK. A stop is raised. */
int race(Scope *scope, int count, int first, RacerWork *work, void *data, Failure *failures);

/* Lets the others have so many seconds each before its next turn; with INFINITY, until they fail.
 */
void racer_wait(Racer *racer, double seconds);

#endif
