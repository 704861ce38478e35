/* Looks for cuts in a theory's networks, under the premises that are allowed. */
#ifndef GRIDLAW_REASON_DEDUCE_CUT_FINDER_H
#define GRIDLAW_REASON_DEDUCE_CUT_FINDER_H

#include "reason/deduce/theory.h"

typedef struct CutFinder CutFinder;

/* Null if there can be none. `looked_at` gathers the open literals on which its answers depend. */
CutFinder *cut_finder_new(Scope *scope, const Theory *theory, const bool *allowed, bool *truth,
                          Ints *looked_at);

/* Near a literal that has just become true. Unless `is_thorough`, it gives up on a long walk. */
bool find_cut(CutFinder *finder, int literal, bool is_thorough, Cut *cut);

#endif
