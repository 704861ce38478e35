/* A model as the counting engines see it: its formula, and what they would all ask about that. */
#ifndef GRIDLAW_COUNT_PROBLEM_H
#define GRIDLAW_COUNT_PROBLEM_H

#include "base/wide.h"
#include "formula/formula.h"
#include "model/bounds.h"

#include <stdint.h>

/* What the rules ask of each row and each column by itself. What is added up along a line: first
 * how many of each symbol it has, and then sums in which each symbol has a weight. A hole is a
 * given of one more symbol, which weighs nothing. */
typedef struct {
    int symbols, count;
    Ints weights;  /* for each sum and symbol; none is negative */
    Ints heaviest; /* for each sum */
} Measures;

static inline int weight_in(const Measures *measures, int measure, int symbol) {
    return measures->weights.items[(measure - measures->symbols) * measures->symbols + symbol];
}

typedef struct {
    int *givens;
    Bounds *bounds; /* for each measure */
} Profile;

/* The rows, or the columns. */
typedef struct {
    Lines lines;
    bool kept_apart; /* the tallies alone let no two be equal */
    bool distinct;   /* they must differ, and are not kept apart */
    Profile *profiles;
} Side;

/* Holes count as givens. */
int given_count(const Side *side, int line);
bool same_profile(const Profile *a, const Profile *b, int length, const Measures *measures);

/* Narrows the bounds to what `size` cells can come to. False if they cannot meet them. */
bool tighten_measures(Bounds *bounds, const Measures *measures, int size);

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
    bool only_lines; /* the profiles say all that the formula says */
    bool impossible; /* that is plain already; the formula then means nothing */
} Problem;

/* There may be an open objective or a number to count by, but not both. */
const Problem *problem_new(Scope *scope, const Model *model, Question question);

/* For problem_new(): sets the measures, the sides and `only_lines`, and may find it impossible. */
void find_profiles(Scope *scope, Problem *problem);

/* Whether it has regions, clues, or givens other than whole lines. */
bool has_clues(const Problem *problem);

/* The same for two models only if they have the same solutions, barring an accident: every test is
 * hashed. With `in_order`, so is their order, on which the engines' choices may depend. */
uint64_t model_fingerprint(Scope *scope, const Model *model, bool in_order);

/* Where all symbols are interchangeable, only one naming of them need be counted. A problem with a
 * few more givens, each of whose solutions stands for `factor` of this one's. Often that is the
 * problem itself, and 1. */
const Problem *fix_symbol_names(Scope *scope, const Problem *problem, mpz_ptr factor);

#endif
