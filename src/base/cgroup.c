#include "base/cgroup.h"

#include "base/span.h"

#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <unistd.h>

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
