/* The time, memory and threads that one command may use. Its threads share one budget. */
#ifndef GRIDLAW_BASE_BUDGET_H
#define GRIDLAW_BASE_BUDGET_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>

typedef struct {
    double deadline;     /* on the clock of seconds_now(); 0 for none */
    size_t memory_limit; /* bytes; 0 for none */
    int jobs;
    atomic_size_t memory_used;
    atomic_bool interrupted;
    /* May be null. Any thread may call it. A total of 0 is unknown. */
    void (*progress)(void *listener, double done, double total);
    void *listener;
    void (*on_internal_fault)(const char *message); /* null, but for the fuzzers */
} Budget;

double seconds_now(void);

/* Why the work must stop now, or null. */
const char *budget_stop_reason(const Budget *budget);

/* False, with nothing taken, when the bytes would pass the limit. */
bool budget_take_memory(Budget *budget, size_t bytes);
void budget_return_memory(Budget *budget, size_t bytes);

#endif
