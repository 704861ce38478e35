#include "base/budget.h"

#include <time.h>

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

bool budget_take_memory(Budget *budget, size_t bytes) {
    const size_t used = atomic_fetch_add(&budget->memory_used, bytes) + bytes;
    if (budget->memory_limit == 0 || used <= budget->memory_limit)
        return true;
    budget_return_memory(budget, bytes);
    return false;
}

void budget_return_memory(Budget *budget, size_t bytes) {
    atomic_fetch_sub(&budget->memory_used, bytes);
}
