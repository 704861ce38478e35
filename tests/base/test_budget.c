#include "support/test.h"

#include "base/budget.h"
#include "base/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

static void remove_entry(void *path) {
    remove(path);
}

/* Pairs of a path and its text, which is null for a folder. The first is the membership. */
static CgroupLimits limits_in(Scope *scope, const char *const entries[][2], int count) {
    char *root = format_string(scope, "/tmp/gridlaw-XXXXXX");
    EXPECT(mkdtemp(root) != NULL);
    scope_defer(scope, remove_entry, root);
    for (int i = 0; i < count; i++) {
        char *path = format_string(scope, "%s/%s", root, entries[i][0]);
        FILE *file = entries[i][1] ? fopen(path, "w") : NULL;
        EXPECT(file ? fputs(entries[i][1], file) >= 0 && fclose(file) == 0 : !mkdir(path, 0700));
        scope_defer(scope, remove_entry, path);
    }
    return cgroup_limits(format_string(scope, "%s/%s", root, entries[0][0]), root);
}

TEST(the_tightest_cgroup_above_the_process_counts) {
    static const char *const entries[][2] = {
        {"member", "0::/a/b\n"},
        {"a", NULL},
        {"a/b", NULL},
        {"a/memory.max", "1000\n"},
        {"a/b/memory.max", "max\n"},
        {"a/cpu.max", "max 100000\n"},
        {"a/b/cpu.max", "150000 100000\n"},
        {"cpu.max", "400000 100000\n"},
    };
    const CgroupLimits limits = limits_in(scope, entries, COUNT_OF(entries));
    EXPECT_INT(limits.memory_bytes, 1000);
    EXPECT_INT(limits.processors, 2);
}

TEST(a_container_has_its_cgroup_of_version_1_at_the_top) {
    static const char *const entries[][2] = {
        {"member", "5:cpu,cpuacct:/docker/f00\n4:memory:/docker/f00\n1:name=systemd:/\n"},
        {"cpu", NULL},
        {"memory", NULL},
        {"cpu/cpu.cfs_quota_us", "50000\n"},
        {"cpu/cpu.cfs_period_us", "100000\n"},
        {"memory/memory.limit_in_bytes", "4096\n"},
    };
    const CgroupLimits limits = limits_in(scope, entries, COUNT_OF(entries));
    EXPECT_INT(limits.memory_bytes, 4096);
    EXPECT_INT(limits.processors, 1);
}

TEST(without_cgroups_there_is_no_limit) {
    const CgroupLimits limits = cgroup_limits("/dev/null", "/");
    EXPECT(limits.memory_bytes == 0 && limits.processors == 0);
}
