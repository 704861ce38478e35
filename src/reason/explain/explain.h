/* The one thing that there is to say about a puzzle, or about a player's progress on it. */
#ifndef GRIDLAW_REASON_EXPLAIN_EXPLAIN_H
#define GRIDLAW_REASON_EXPLAIN_EXPLAIN_H

#include "reason/explain/cells.h"
#include "reason/explain/conflict.h"

typedef enum {
    EXPLAINS_PATH,      /* steps, grade, spare */
    EXPLAINS_CONFLICT,  /* conflict */
    EXPLAINS_AMBIGUITY, /* undecided */
    EXPLAINS_NEXT_STEP, /* steps: one, or none when the puzzle is finished */
    EXPLAINS_MISTAKE,   /* blame */
} ExplanationKind;

typedef struct {
    ExplanationKind kind;
    Answer answer; /* the grid to show */
    const Theory *theory;
    const char *text; /* the finding, in whole sentences */
    Steps steps;
    Grade grade;
    SpareGivens spare;
    Conflict conflict;
    Ints undecided;
    Blame blame;
} Explanation;

/* The verdict must be unique, multiple or none. */
Explanation explain_answer(Scope *scope, const Answer *answer);

/* `progress` is the givens of all sites, with the player's marks added. If it is null, the marks
 * are among the givens, and any of those may be wrong. */
Explanation give_hint(Scope *scope, const Answer *answer, const int *progress);

/* "easy", "medium" or "hard". */
const char *grade_word(Grade grade);

#endif
