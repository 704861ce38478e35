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

typedef struct {
    const Model *model;
    Verdict verdict;
    const int *grid;     /* null without a solution; may have undecided cells */
    const int *other;    /* a second solution, or null */
    const bool *marked;  /* cells to draw the eye to, or null */
    const char *guessed; /* "k=2" when a parameter was found by trying its range, or null */
} Answer;

/* "unique", "multiple" and so on. */
const char *verdict_word(Verdict verdict);

#endif
