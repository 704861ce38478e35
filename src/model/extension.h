/* Models with constraints of gridlaw's own. */
#ifndef GRIDLAW_MODEL_EXTENSION_H
#define GRIDLAW_MODEL_EXTENSION_H

#include "model/model.h"

/* A copy in which the conditions must hold too, as tests of the whole grid under this rule. */
Model *model_with_tests(Scope *scope, const Model *model, const Rule *rule,
                        const Term *const *tests, int count);

#endif
