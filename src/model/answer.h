/* What became of a puzzle, ready to be shown. */
#ifndef GRIDLAW_MODEL_ANSWER_H
#define GRIDLAW_MODEL_ANSWER_H

#include "model/model.h"

typedef enum {
    VERDICT_UNIQUE,
    VERDICT_MULTIPLE,
    VERDICT_SOLVED, /* uniqueness was not examined */
    VERDICT_NONE,
    VERDICT_UNKNOWN,
    VERDICT_ERROR,
} Verdict;

/* What all the solutions together show, by place. */
typedef struct {
    const bool *possible;
    const char *const *counts; /* how many have it, if it is possible; or null */
    const char *total;         /* with the counts */
} Prospects;

typedef struct {
    const Model *model;
    Verdict verdict;
    const int *grid;            /* null without a solution; may have undecided cells */
    const int *other;           /* a second solution, or null */
    const bool *marked;         /* for each site, whether to draw the eye to it; or null */
    const char *guessed;        /* "k=2" when a parameter was found by trying its range, or null */
    const char *grade;          /* "easy" and so on, for a booklet; or null */
    const Prospects *prospects; /* or null */
    const char *const *notes;   /* for each site, what a picture writes there, or null; or null */
    const char *caption;        /* or null */
} Answer;

/* "unique", "multiple" and so on. */
const char *verdict_word(Verdict verdict);

/* False if the rules have no objective, or the grid does not decide its value. */
bool objective_value(Scope *scope, const Model *model, const int *grid, long long *value);

#endif
