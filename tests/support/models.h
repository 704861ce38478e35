/* Models to test with, and brute force to test them against. */
#ifndef GRIDLAW_TESTS_MODELS_H
#define GRIDLAW_TESTS_MODELS_H

#include "base/random.h"
#include "language/ground/ground.h"

/* From "size=6 k=2". */
Settings settings_of(Scope *scope, const char *words);

/* Rule text, such as "use kings", on an empty grid. */
Model *model_of(Scope *scope, const char *rules, const char *settings);

/* A square puzzle from a letter for each cell's region, and '.' for a hole. */
Puzzle *puzzle_of_regions(Scope *scope, const char *letters);

/* A grid as `--format line` writes its cells. */
const char *grid_string(Scope *scope, const Model *model, const int *grid);

typedef struct {
    const char *rules;
    const Model *model;
} RandomModel;

/* Any statement of the language, on a small rectangle that may have regions, holes and givens.
 * Many have solutions, and brute force can count them in milliseconds. */
RandomModel random_model(Scope *scope, uint64_t seed);

/* Says how to repeat a case that failed. */
void print_random_model(const RandomModel *random, uint64_t seed);

/* Tries every filling, with nothing but the checker. */
long long brute_force_count(Scope *scope, const Model *model);

#endif
