/* What tells the shards of one count from those of another. */
#ifndef GRIDLAW_COUNT_FINGERPRINT_H
#define GRIDLAW_COUNT_FINGERPRINT_H

#include "count/problem.h"

#include <stdint.h>

/* The same for two problems only if they have the same solutions, barring an accident. Stored
 * records hold it, so it must never change. There is no open objective, and nothing to count by. */
uint64_t problem_fingerprint(Scope *scope, const Problem *problem);

#endif
