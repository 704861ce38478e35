/* What the rules ask of each row and each column by itself. */
#ifndef GRIDLAW_COUNT_PROFILE_H
#define GRIDLAW_COUNT_PROFILE_H

#include "formula/formula.h"
#include "model/bounds.h"

/* What is added up along a line: first how many of each symbol it has, and then sums in which each
 * symbol has a weight. A hole is a given of one more symbol, which weighs nothing. */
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

typedef struct {
    Measures measures;
    Side rows, columns;
    bool say_all;      /* that the formula says */
    bool are_possible; /* each by itself */
} Profiles;

Profiles find_profiles(Scope *scope, const Formula *formula);

/* Holes count as givens. */
int given_count(const Side *side, int line);
bool same_profile(const Profile *a, const Profile *b, int length, const Measures *measures);

/* Narrows the bounds to what `size` cells can come to. False if they cannot meet them. */
bool tighten_measures(Bounds *bounds, const Measures *measures, int size);

#endif
