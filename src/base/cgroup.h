/* What Linux's control groups, of either version, allow this process. A container or a batch job
 * sees the whole machine, and is killed or throttled if it takes that at its word. */
#ifndef GRIDLAW_BASE_CGROUP_H
#define GRIDLAW_BASE_CGROUP_H

/* 0 is no limit. */
typedef struct {
    long long memory_bytes;
    long long processors; /* rounded up */
} CgroupLimits;

/* The tightest limits of the groups that the file `membership` lists, and of those above them. */
CgroupLimits cgroup_limits(const char *membership, const char *mount);

#endif
