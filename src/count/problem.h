/* A model as the counting engines see it: its formula, and what they would all ask about that. */
#ifndef GRIDLAW_COUNT_PROBLEM_H
#define GRIDLAW_COUNT_PROBLEM_H

#include "count/profile.h"

/* What an engine must take to count a problem: the formula's kinds of primitive, and these. */
enum {
    NEEDS_DISTINCT = PRIMITIVE_BIT(PRIMITIVE_KINDS), /* the formula leaves it out */
    NEEDS_EDGES = NEEDS_DISTINCT << 1,
    NEEDS_SCORE = NEEDS_DISTINCT << 2,
    NEEDS_BY = NEEDS_DISTINCT << 3,
};

typedef struct {
    const Term *by;    /* a number to count the solutions by; or null */
    const int *images; /* a hint: the model ties each site to its image; or null */
} Question;

typedef struct {
    const Model *model;
    Question question;
    const Formula *formula;
    unsigned needs;
    const Linear *score; /* an open objective, turned so that more is better; or null */
    const Linear *by;
    Measures measures;
    Side rows, columns;
    bool only_lines;     /* the profiles say all that the formula says */
    bool lines_possible; /* each by itself, givens aside */
    bool impossible;     /* that is plain already; the formula then means nothing */
} Problem;

/* There may be an open objective or a number to count by, but not both. */
const Problem *problem_new(Scope *scope, const Model *model, Question question);

/* Whether it has regions, clues, or givens other than whole lines. */
bool has_clues(const Problem *problem);

#endif
