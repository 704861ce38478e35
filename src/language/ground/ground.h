/* Rules, the user's settings and a puzzle, to a model. The model points into the rules and the
 * puzzle. A null puzzle is an empty one, of the size that the rules or the settings give. */
#ifndef GRIDLAW_LANGUAGE_GROUND_GROUND_H
#define GRIDLAW_LANGUAGE_GROUND_GROUND_H

#include "language/rules.h"
#include "model/model.h"

Model *ground(Scope *scope, const Rules *rules, const Settings *settings, const Puzzle *puzzle);

/* All of a model but its constraints, at little cost. It looks only at the puzzle's size and
 * settings, so a reader can learn the symbols before it has read the cells. */
Model *ground_outline(Scope *scope, const Rules *rules, const Settings *settings,
                      const Puzzle *puzzle);

/* A number, read as it would be after `maximize`, among the terms of a model of these rules.
 * `has_value` becomes the condition that it has one. `source` names the text in errors. */
const Term *ground_expression(Scope *scope, const Rules *rules, const Model *model,
                              const char *source, const char *text, const Term **has_value);

/* Fails on a name that means nothing to the rules. */
void check_settings(Scope *scope, const Rules *rules, const Settings *settings, Position where);

/* Whether there is a grid to work on without a puzzle. */
bool settings_give_size(const Rules *rules, const Settings *settings);

/* A parameter with a range, to which nobody gave a value. */
typedef struct {
    const char *name;
    long long first, last;
} OpenParameter;

typedef VECTOR(OpenParameter) OpenParameters;

OpenParameters open_parameters(Scope *scope, const Rules *rules, const Settings *settings,
                               const Puzzle *puzzle);

/* Gives the geometry of bound rules its layers, for readers that have no puzzle yet. Lines have the
 * steps of the parameters' defaults, and no range of symbols is worked out. */
void outline_layers(Scope *scope, Rules *rules);

/* A copy whose puzzle has these pencil marks too. */
const Model *with_pencil_marks(Scope *scope, const Model *model, Struck struck);

#endif
