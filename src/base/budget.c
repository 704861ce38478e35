#include "base/budget.h"

#include "base/machine.h"

#include <time.h>

/* No process can run in less. */
enum { SURE_MEMORY = 1 << 20 };

double seconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

const char *budget_stop_reason(const Budget *budget) {
    if (atomic_load_explicit(&budget->interrupted, memory_order_relaxed))
        return "interrupted";
    if (budget->deadline > 0 && seconds_now() >= budget->deadline)
        return "out of time";
    return NULL;
}

int budget_jobs(Budget *budget) {
    if (budget->jobs != MACHINE_JOBS)
        return budget->jobs;
    if (!atomic_load(&budget->machine_jobs))
        atomic_store(&budget->machine_jobs, machine_processors());
    return atomic_load(&budget->machine_jobs);
}

size_t budget_memory_limit(Budget *budget) {
    if (budget->memory_limit != MACHINE_MEMORY)
        return budget->memory_limit;
    if (!atomic_load(&budget->machine_memory))
        atomic_store(&budget->machine_memory, machine_memory());
    return atomic_load(&budget->machine_memory);
}

bool budget_take_memory(Budget *budget, size_t bytes) {
    const size_t used = atomic_fetch_add(&budget->memory_used, bytes) + bytes;
    if (budget->memory_limit == 0 ||
        (budget->memory_limit == MACHINE_MEMORY && used <= SURE_MEMORY) ||
        used <= budget_memory_limit(budget))
        return true;
    budget_return_memory(budget, bytes);
    return false;
}

void budget_return_memory(Budget *budget, size_t bytes) {
    atomic_fetch_sub(&budget->memory_used, bytes);
}
