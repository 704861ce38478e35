/* Union-find. Each number has a parent that is no larger, so the root of a set is its least. */
#ifndef GRIDLAW_BASE_FOREST_H
#define GRIDLAW_BASE_FOREST_H

#include "base/vector.h"

/* Each is a set of its own. */
static inline int *new_forest(Scope *scope, int count) {
    int *parents = NEW_ARRAY(scope, int, count);
    for (int member = 0; member < count; member++)
        parents[member] = member;
    return parents;
}

static inline int find_root(int *parents, int member) {
    while (parents[member] != member)
        member = parents[member] = parents[parents[member]];
    return member;
}

/* Returns the root of the union. */
static inline int unite(int *parents, int one, int other) {
    const int a = find_root(parents, one), b = find_root(parents, other);
    return parents[max_int(a, b)] = min_int(a, b);
}

#endif
