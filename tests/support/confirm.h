/* Confirms explanations with a fresh solver. It knows premises only by their names, and shares no
 * code with what found them. */
#ifndef GRIDLAW_TESTS_CONFIRM_H
#define GRIDLAW_TESTS_CONFIRM_H

#include "reason/explain/explain.h"

static inline int symbols_at(const Model *model, int site) {
    return site_symbol_count(&model->geometry, site);
}

/* Each step follows from the premises that it names and the earlier steps alone. */
bool confirm_steps(Scope *scope, const Theory *theory, Steps steps);

/* The premises cannot hold together, and without any one of them they can. */
bool confirm_conflict(Scope *scope, const Theory *theory, Ints premises);

#endif
