#ifndef GRIDLAW_COUNT_LONG_MEMO_H
#define GRIDLAW_COUNT_LONG_MEMO_H

#include "count/count.h"

typedef Count Counter(Scope *scope, const Model *model, const CountOptions *options);

/* For a count in a long run. It gives the run the count's key. */
Count count_or_recall(Scope *scope, const Model *model, const CountOptions *options,
                      Counter *count_anew);

#endif
