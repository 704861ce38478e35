/* Every way to give values to the parameters that have a range and no value. */
#ifndef GRIDLAW_LANGUAGE_GROUND_RANGES_H
#define GRIDLAW_LANGUAGE_GROUND_RANGES_H

#include "language/ground/ground.h"

typedef struct {
    Scope *scope;
    const Rules *rules;
    const Puzzle *puzzle;
    OpenParameters open;
    Settings settings; /* the user's, and then one for each open parameter */
} Ranges;

/* At the first value of each. */
Ranges ranges_open(Scope *scope, const Rules *rules, const Settings *settings,
                   const Puzzle *puzzle);

/* Counts through the ranges like an odometer; false after the last values. Fails if they are too
 * many to try. */
bool ranges_next(Ranges *ranges);
void ranges_skip_to_last(Ranges *ranges);

/* "k=2", or null if no parameter is open. */
const char *ranges_text(Scope *scope, const Ranges *ranges);

typedef Model *ModelMaker(Scope *scope, const Rules *rules, const Settings *settings,
                          const Puzzle *puzzle);

/* Runs ground() or ground_outline() on the current values; null if the rules refuse them. */
Model *ranges_try(Scope *scope, const Ranges *ranges, ModelMaker *make);

/* Whether the model has each of the grid's symbols, which were read as those of `read_as`. */
bool has_symbols_of(const Model *model, const int *grid, const Symbols *read_as);

#endif
