#include "base/stats.h"

#include <pthread.h>

const char *const activity_names[ACTIVITIES] = {"read", "ground", "presolve", "encode",
                                                "load", "search", "check",    "write"};
const char *const statistic_names[STATISTICS] = {"variables", "clauses", "cuts", "decisions",
                                                 "propagations"};

struct Stats {
    pthread_t timed_thread;
    Activity activity;
    double since;
    atomic_llong nanoseconds[ACTIVITIES], figures[STATISTICS];
};

static void stop_recording(void *budget) {
    ((Budget *)budget)->stats = NULL;
}

void stats_start(Scope *scope) {
    Stats *stats = NEW(scope, Stats);
    scope_defer(scope, stop_recording, scope_budget(scope));
    scope_budget(scope)->stats = stats;
    stats_reset(scope);
}

void stats_reset(const Scope *scope) {
    Stats *stats = scope_budget(scope)->stats;
    if (stats)
        *stats = (Stats){pthread_self(), SEARCHING, .since = seconds_now()};
}

static bool is_timed(const Stats *stats) {
    return stats && pthread_equal(stats->timed_thread, pthread_self());
}

Activity begin_activity(const Scope *scope, Activity activity) {
    Stats *stats = scope_budget(scope)->stats;
    if (!is_timed(stats))
        return activity;
    const Activity interrupted = stats->activity;
    const double now = seconds_now();
    stats->nanoseconds[interrupted] += (long long)((now - stats->since) * 1e9);
    stats->activity = activity;
    stats->since = now;
    return interrupted;
}

void stats_add(const Scope *scope, Statistic statistic, long long amount) {
    Stats *stats = scope_budget(scope)->stats;
    if (stats)
        stats->figures[statistic] += amount;
}

static void raise_to(atomic_llong *statistic, long long value) {
    for (long long known = *statistic; known < value;)
        if (atomic_compare_exchange_weak(statistic, &known, value))
            return;
}

void note_formula(const Scope *scope, int variables, int clauses) {
    Stats *stats = scope_budget(scope)->stats;
    if (!stats)
        return;
    raise_to(&stats->figures[STAT_VARIABLES], variables);
    raise_to(&stats->figures[STAT_CLAUSES], clauses);
}

bool stats_read(const Scope *scope, StatsSnapshot *snapshot) {
    const Stats *stats = scope_budget(scope)->stats;
    if (!stats)
        return false;
    if (is_timed(stats))
        begin_activity(scope, stats->activity);
    for (int activity = 0; activity < ACTIVITIES; activity++)
        snapshot->microseconds[activity] = stats->nanoseconds[activity] / 1000;
    for (int statistic = 0; statistic < STATISTICS; statistic++)
        snapshot->figures[statistic] = stats->figures[statistic];
    return true;
}
