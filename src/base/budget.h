/* The time, memory and threads that one command may use. Its threads share one budget. */
#ifndef GRIDLAW_BASE_BUDGET_H
#define GRIDLAW_BASE_BUDGET_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* For as much as the machine allows. Finding that out takes as long as solving a small puzzle, so
 * it is done only when it matters. */
#define MACHINE_MEMORY SIZE_MAX
enum { MACHINE_JOBS = -1 };

typedef struct {
    double deadline;     /* on the clock of seconds_now(); 0 for none */
    size_t memory_limit; /* bytes; 0 for none */
    int jobs;
    atomic_int machine_jobs; /* these two are 0 until they are looked up */
    atomic_size_t machine_memory;
    atomic_size_t memory_used;
    atomic_bool interrupted;
    _Atomic double grace; /* seconds for which a stop waits, so that the work can be saved */
    _Atomic double waiting_since; /* or 0 */
    atomic_llong states;          /* that a sweep holds, to show with its progress */
    /* May be null. Any thread may call it. A total of 0 is unknown. */
    void (*progress)(void *listener, double done, double total);
    void *listener;
    struct Stats *stats;                            /* null without --stats */
    void (*on_internal_fault)(const char *message); /* null, but for the fuzzers */
} Budget;

double seconds_now(void);

/* Why the work must stop now, or null. */
const char *budget_stop_reason(Budget *budget);

/* The same, but at once, whatever the grace. */
const char *budget_end_reason(const Budget *budget);

int budget_jobs(Budget *budget);
size_t budget_memory_limit(Budget *budget);

/* False, with nothing taken, when the bytes would pass the limit. */
bool budget_take_memory(Budget *budget, size_t bytes);
void budget_return_memory(Budget *budget, size_t bytes);

/* What Linux's control groups, of either version, allow; 0 is no limit. A container or a batch job
 * sees the whole machine, and is killed or throttled if it takes that at its word. */
typedef struct {
    long long memory_bytes;
    long long processors; /* rounded up */
} CgroupLimits;

/* The tightest limits of the groups that the file `membership` lists, and of those above them. */
CgroupLimits cgroup_limits(const char *membership, const char *mount);

#endif
