/* An oracle on a draft whose regions change between questions. Its spec has loose regions. */
#ifndef GRIDLAW_REASON_GENERATE_REGION_ORACLE_H
#define GRIDLAW_REASON_GENERATE_REGION_ORACLE_H

#include "reason/generate/draft.h"

typedef struct RegionOracle RegionOracle;

RegionOracle *region_oracle_new(Scope *scope, const Draft *draft);

/* Whether a solution that keeps the draft's givens has another symbol in this cell, which is not
 * given. True also when the decisions run out. */
bool regions_let_differ(RegionOracle *oracle, int cell);

/* The opposite, for a cell that has just moved and may well move back. */
bool move_settles(RegionOracle *oracle, int cell);

/* As in oracle.h. */
bool regions_find_doubtful(RegionOracle *oracle, Ints *cells);

/* Whether a solution has another filler than the draft's in this cell, which is not given. No
 * move of the cell can rule that one out. */
bool regions_let_filler_differ(RegionOracle *oracle, int cell);

#endif
