/* Counts solutions up to the symmetries of the grid. */
#ifndef GRIDLAW_COUNT_CLASSES_CLASSES_H
#define GRIDLAW_COUNT_CLASSES_CLASSES_H

#include "count/count.h"

/* Bad input, unless the model is shown to have those symmetries. It takes no shard. */
Count count_classes(Scope *scope, const Model *model, const CountOptions *options,
                    bool with_mirrors);

#endif
