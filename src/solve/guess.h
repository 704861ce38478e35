/* Solving a puzzle that may not say what its parameters are. */
#ifndef GRIDLAW_SOLVE_GUESS_H
#define GRIDLAW_SOLVE_GUESS_H

#include "language/ground/ground.h"
#include "solve/solve.h"

/* solve_model(), or one like it. */
typedef Answer Solving(Scope *scope, const Model *model, const SolveOptions *options);

/* Parameters that have a range and no value take the first values with exactly one solution, or
 * else their first values; `guessed` then names them. Uniqueness is examined for that even with
 * `first_only`. The answer's model has the values that were taken. */
Answer solve_guessing(Scope *scope, const Rules *rules, const Settings *settings,
                      const Puzzle *puzzle, const SolveOptions *options, Solving *solve);

#endif
