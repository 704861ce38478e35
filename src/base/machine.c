// NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): for the affinity mask
#define _GNU_SOURCE

#include "base/machine.h"

#include "base/cgroup.h"

#include <sched.h>
#include <stdint.h>
#include <unistd.h>

static CgroupLimits own_limits(void) {
    return cgroup_limits("/proc/self/cgroup", "/sys/fs/cgroup");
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

int machine_processors(void) {
    const int processors = allowed_processors();
    const long long quota = own_limits().processors;
    return quota > 0 && quota < processors ? (int)quota : processors;
}

size_t machine_memory(void) {
    const long pages = sysconf(_SC_PHYS_PAGES), page_size = sysconf(_SC_PAGESIZE);
    const long long allowed = own_limits().memory_bytes;
    long long bytes = pages > 0 && page_size > 0 ? (long long)pages * page_size : 0;
    if (allowed > 0 && allowed < bytes)
        bytes = allowed;
    return bytes > 0 ? (size_t)(bytes / 4 * 3) : SIZE_MAX;
}
