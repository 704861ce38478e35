/* Whether a setting only lengthens the grid, so that the rules make a strip. */
#ifndef GRIDLAW_LANGUAGE_GROUND_LENGTHENING_H
#define GRIDLAW_LANGUAGE_GROUND_LENGTHENING_H

#include "language/rules.h"
#include "model/model.h"

/* Raising the setting by `period` adds lines in the middle, under the same rules as the lines
 * before them, once the grid is longer than twice the reach. */
typedef struct {
    bool adds_rows; /* or else columns */
    int step;       /* how many lines each 1 of the setting adds */
    int period, reach;
    long long offset; /* the length is this, and `step` times the setting */
} Lengthening;

/* Of an empty puzzle. It fails if the settings are bad; they must have `name`. */
bool find_lengthening(Scope *scope, const Rules *rules, const Settings *settings, const char *name,
                      Lengthening *found);

/* Every parameter of the rules, on a grid of the model's size, which may be past the limit. */
Settings parameters_of(Scope *scope, const Rules *rules, const Settings *settings,
                       const Model *model);

#endif
