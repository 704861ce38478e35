/* Regions that meet their quota. */
#ifndef GRIDLAW_REASON_GENERATE_GROW_H
#define GRIDLAW_REASON_GENERATE_GROW_H

#include "formula/quota.h"
#include "reason/generate/layout.h"

/* Fills in a layout whose fields before `regions` are set, such that each region has an allowed
 * size and, unless `solution` is null, holds its quota of it. False if none was found. */
bool grow_regions(Scope *scope, Layout *layout, const Quota *quota, const int *solution,
                  Random *random);

#endif
