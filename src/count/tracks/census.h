/* Takes the tests on components out of a model, and gives them to tracks.
 *
 * A test qualifies if it reads sums over the component at one root, and at most one site besides.
 * Its verdict comes from the operators' own evaluation with values put in for the sums, so the
 * spelling does not matter. A count of components is a sum of such tests, each true only at the
 * first cell of its component. A sweep sees a component whole only at its last cell, so it adds up
 * closers instead, which come to the same. */
#ifndef GRIDLAW_COUNT_TRACKS_CENSUS_H
#define GRIDLAW_COUNT_TRACKS_CENSUS_H

#include "count/tracks/tracks.h"

enum { NOT_ASKED, IS_PLAIN, HAS_COMPONENT, IS_COUNTED };
enum { NO_VERDICT = -1, MOST_SYMBOLS = 64 };

/* A condition on the component at a root. */
typedef struct {
    const Term *term;
    const Term *division; /* null for the areas of the symbols */
    int root;
    bool reaches_out;
    TermList sums;
    const Term *earlier; /* how many of its cells come before the root; or null */
    Ints sites;
    int *verdicts;     /* for each symbol of its site; one, if it has none */
    const Term *total; /* the count that it is part of; null if it must hold */
    long long weight;  /* in that */
} Test;

typedef VECTOR(Test) Tests;

/* The components of a division, or the areas of one symbol. */
typedef struct {
    const Term *division;
    int symbol;
    Tests tests;
    TermList weights; /* of each sum */
    SumSpace space;
    int *members; /* a literal for each cell */
} Subject;

typedef struct {
    Scope *scope;
    const Model *model;
    char *kinds; /* by term */
    VECTOR(Subject) subjects;
    TermList totals;
    Evaluation evaluation;
    int *grid;
    Ints learnt;
    Lowering *lowering;
    Tracks *tracks;
} Census;

static inline const Term *weights_of(const Term *sum) {
    return sum->operands[sum->operand_count - 1];
}

static inline int index_among(Scope *scope, TermList *terms, const Term *term) {
    for (int i = 0; i < terms->count; i++)
        if (terms->items[i] == term)
            return i;
    PUSH(scope, *terms, term);
    return terms->count - 1;
}

static inline int count_cases(const Census *census, const Test *test) {
    return test->sites.count > 0 ? site_symbol_count(&census->model->geometry, test->sites.items[0])
                                 : 1;
}

/* verdicts.c. Gives the subject its space, and each test its verdicts; false if that is too large.
 */
bool judge_all(Census *census, Subject *subject);

/* drafts.c. Makes the tracks, and then lowers the constraints that count components, which it adds
 * to `rest`, the formula's model. False if some count is not of all the components. */
bool lower_census(Census *census, Model *rest, Constraints counting);

#endif
