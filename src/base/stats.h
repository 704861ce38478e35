/* Where the time and the effort go, for --stats. Without that, these calls do nothing. */
#ifndef GRIDLAW_BASE_STATS_H
#define GRIDLAW_BASE_STATS_H

#include "base/scope.h"

/* SEARCHING also has the counting engines, and whatever no other activity claims. */
typedef enum {
    READING,
    GROUNDING,
    PRESOLVING,
    ENCODING,
    LOADING,
    SEARCHING,
    CHECKING,
    WRITING,
    ACTIVITIES
} Activity;

typedef enum {
    STAT_VARIABLES,
    STAT_CLAUSES,
    STAT_CUTS,
    STAT_DECISIONS,
    STAT_PROPAGATIONS,
    STATISTICS
} Statistic;

extern const char *const activity_names[ACTIVITIES], *const statistic_names[STATISTICS];

typedef struct Stats Stats;

/* Records for all that shares the scope's budget, until the scope closes. The clock follows this
 * thread alone; the figures come from every thread. */
void stats_start(Scope *scope);
void stats_reset(const Scope *scope);

/* Returns the one that it interrupts, for the caller to begin again. */
Activity begin_activity(const Scope *scope, Activity activity);

void stats_add(const Scope *scope, Statistic statistic, long long amount);

/* The most of each are kept. */
void note_formula(const Scope *scope, int variables, int clauses);

typedef struct {
    long long microseconds[ACTIVITIES], figures[STATISTICS];
} StatsSnapshot;

/* Those since the last reset. False if nothing is recorded. */
bool stats_read(const Scope *scope, StatsSnapshot *snapshot);

#endif
