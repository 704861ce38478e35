/* Solving a puzzle that may not say what its parameters are. */
#ifndef GRIDLAW_SOLVE_GUESS_H
#define GRIDLAW_SOLVE_GUESS_H

#include "language/ground/ground.h"
#include "solve/solve.h"

/* solve_model(), or one like it. */
typedef Answer Solving(Scope *scope, const Model *model, const SolveOptions *options);

typedef struct {
    Answer answer;      /* its model has the values that were taken, and `guessed` names them */
    const char *reason; /* for taking those */
    bool is_default;    /* they are the first of their ranges */
} Guess;

/* Parameters that have a range and no value take the first values with exactly one solution, or
 * else their first values. Uniqueness is examined for that even with `first_only`. A few givens
 * make a puzzle unique at many values, so regions and clues that decide it alone come first. */
Guess solve_guessing(Scope *scope, const Rules *rules, const Settings *settings,
                     const Puzzle *puzzle, const SolveOptions *options, Solving *solve);

/* Marks are givens and lines, but not holes. */
bool has_marks(const Puzzle *puzzle);
const Puzzle *without_marks(Scope *scope, const Puzzle *puzzle);

#endif
