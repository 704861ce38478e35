// NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): for the affinity mask
#define _GNU_SOURCE

#include "base/text.h"

#include <fcntl.h>
#include <limits.h>
#include <sched.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

/* No process can run in less. */
enum { SURE_MEMORY = 1 << 20 };

static const char own_groups[] = "/proc/self/cgroup", group_mount[] = "/sys/fs/cgroup";

/* Empty if it cannot be read. */
static Span read_small_file(const char *path, char *buffer, size_t capacity) {
    const int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return span_of("");
    const ssize_t length = read(descriptor, buffer, capacity);
    close(descriptor);
    return span_trim((Span){buffer, length > 0 ? (int)length : 0});
}

/* The file's first two words. "max", -1 and a missing one all give 0. */
static void read_numbers(const char *folder, const char *name, long long numbers[2]) {
    char path[PATH_MAX + 32], buffer[64];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    Span rest = read_small_file(path, buffer, sizeof buffer);
    rest = span_cut_line(&rest);
    for (int i = 0; i < 2; i++)
        if (!span_integer(span_cut_word(&rest), &numbers[i]) || numbers[i] < 0)
            numbers[i] = 0;
}

static void tighten(long long *limit, long long amount, long long unit) {
    const long long units = amount > 0 && unit > 0 ? (amount - 1) / unit + 1 : 0;
    if (units > 0 && (*limit == 0 || units < *limit))
        *limit = units;
}

/* Version 2 has one hierarchy, with no name. Version 1 has one for each controller. */
static void read_group(CgroupLimits *limits, Span controller, const char *folder) {
    long long numbers[2], period[2];
    if (controller.length == 0 || span_is(controller, "memory")) {
        read_numbers(folder, controller.length ? "memory.limit_in_bytes" : "memory.max", numbers);
        tighten(&limits->memory_bytes, numbers[0], 1);
    }
    if (controller.length == 0) {
        read_numbers(folder, "cpu.max", numbers);
        tighten(&limits->processors, numbers[0], numbers[1]);
    } else if (span_is(controller, "cpu")) {
        read_numbers(folder, "cpu.cfs_quota_us", numbers);
        read_numbers(folder, "cpu.cfs_period_us", period);
        tighten(&limits->processors, numbers[0], period[0]);
    }
}

/* Inside a container the lower folders may be missing, and its own group is the topmost. */
static void read_ancestors(CgroupLimits *limits, const char *mount, Span controller, Span group) {
    while (group.length > 0) {
        char folder[PATH_MAX];
        snprintf(folder, sizeof folder, "%s/%.*s%.*s", mount, SPAN_ARGUMENTS(controller),
                 SPAN_ARGUMENTS(group));
        read_group(limits, controller, folder);
        for (group.length--; group.length > 0 && group.bytes[group.length - 1] != '/';)
            group.length--;
    }
}

CgroupLimits cgroup_limits(const char *membership, const char *mount) {
    CgroupLimits limits = {0};
    char buffer[4096];
    for (Span lines = read_small_file(membership, buffer, sizeof buffer); lines.length > 0;) {
        Span line = span_cut_line(&lines); /* NUMBER:CONTROLLER,CONTROLLER:GROUP */
        span_cut(&line, ':');
        Span controllers = span_cut(&line, ':');
        do
            read_ancestors(&limits, mount, span_cut(&controllers, ','), line);
        while (controllers.length > 0);
    }
    return limits;
}

static int allowed_processors(void) {
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return CPU_COUNT(&allowed);
#endif
    const long online = sysconf(_SC_NPROCESSORS_ONLN);
    return online > 0 ? (int)online : 1;
}

/* Under a job scheduler or in a container, these are fewer than the machine's. */
static int machine_processors(void) {
    const int processors = allowed_processors();
    const long long quota = cgroup_limits(own_groups, group_mount).processors;
    return quota > 0 && quota < processors ? (int)quota : processors;
}

/* Three quarters of it, since past the whole the kernel would kill rather than refuse. SIZE_MAX if
 * it is unknown. */
static size_t machine_memory(void) {
    const long pages = sysconf(_SC_PHYS_PAGES), page_size = sysconf(_SC_PAGESIZE);
    const long long allowed = cgroup_limits(own_groups, group_mount).memory_bytes;
    long long bytes = pages > 0 && page_size > 0 ? (long long)pages * page_size : 0;
    if (allowed > 0 && allowed < bytes)
        bytes = allowed;
    return bytes > 0 ? (size_t)(bytes / 4 * 3) : SIZE_MAX;
}

double seconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

const char *budget_end_reason(const Budget *budget) {
    if (atomic_load_explicit(&budget->interrupted, memory_order_relaxed))
        return "interrupted";
    if (budget->deadline > 0 && seconds_now() >= budget->deadline)
        return "out of time";
    return NULL;
}

const char *budget_stop_reason(Budget *budget) {
    const char *reason = budget_end_reason(budget);
    if (!reason || budget->grace == 0)
        return reason;
    const double now = seconds_now();
    if (budget->waiting_since == 0)
        budget->waiting_since = now;
    return now - budget->waiting_since >= budget->grace ? reason : NULL;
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
