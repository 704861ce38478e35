/* A model as a player reasons about it: premises that have names, each made of limits.
 *
 * A variable says that a cell holds a symbol; with two symbols, one variable serves the cell.
 * Literal 2v says that variable v is true and 2v + 1 that it is false. Unlike the tallies that the
 * encodings use, no limit draws on more than one premise, so a step can name just what it used. */
#ifndef GRIDLAW_DEDUCE_THEORY_H
#define GRIDLAW_DEDUCE_THEORY_H

#include "model/model.h"

typedef enum { PREMISE_GROUP, PREMISE_ROWS, PREMISE_COLUMNS, PREMISE_GIVEN } PremiseKind;

/* All that one rule says of the group of one name; or that two lines differ; or a given. */
typedef struct {
    PremiseKind kind;
    const Rule *rule;   /* null for a given */
    const Group *group; /* null but for PREMISE_GROUP */
    int first, second;  /* the two lines; or, in `first`, the given's cell */
    int first_limit, limit_count;
} Premise;

enum { NO_PREMISE = -1, NO_LITERAL = -1 };

/* If `guard` is true, at most `most` of the literals are. A lower bound is a limit on the cells
 * that lack the symbol. That a cell holds exactly one symbol needs no premise. */
typedef struct {
    const int *literals;
    int size, most;
    int guard;
    int premise;
    bool is_lower;
    bool mirrors_last; /* it is the lower bound on what the limit before it counts */
} Limit;

typedef struct {
    const Model *model;
    bool binary;  /* there are two symbols */
    bool sparse;  /* and the rules speak only of `featured`, so the other is its absence */
    int featured; /* the symbol of a true variable, if `binary` */
    int variable_count;
    int always; /* a true literal, the guard of a limit that has no condition */
    VECTOR(Premise) premises;
    VECTOR(Limit) limits;
    int first_row_pair, first_column_pair;
    int *given_premises; /* for each cell that has a given */
} Theory;

const Theory *theory_new(Scope *scope, const Model *model);

/* The premise that two lines differ; `first` < `second`. */
int pair_premise(const Theory *theory, PremiseKind kind, int first, int second);

/* The lines that a premise of PREMISE_ROWS or PREMISE_COLUMNS is about. */
Lines premise_lines(const Theory *theory, PremiseKind kind);

/* "row 4", "around r3c4", "columns 2 and 5", "given r1c1". */
const char *premise_name(Scope *scope, const Theory *theory, int premise);

/* Every cell that it speaks of. */
Ints premise_cells(Scope *scope, const Theory *theory, int premise);

/* Whether it is about a line, region, box or the like. The others are local: a player keeps
 * them in mind everywhere at once, and does not count them as groups. */
bool is_major(const Premise *premise);

bool group_has_cell(const Group *group, int cell);

/* Sorts them, and drops repeats. */
void sort_distinct(Ints *numbers);

static inline int variables_per_cell(const Theory *theory) {
    return theory->binary ? 1 : theory->model->symbols.count;
}

static inline int literal_of(const Theory *theory, int cell, int symbol) {
    if (theory->binary)
        return 2 * cell + (symbol != theory->featured);
    return 2 * (cell * theory->model->symbols.count + symbol);
}

static inline int negation(int literal) {
    return literal ^ 1;
}

static inline bool is_positive(int literal) {
    return (literal & 1) == 0;
}

static inline int literal_cell(const Theory *theory, int literal) {
    return theory->binary ? literal / 2 : literal / 2 / theory->model->symbols.count;
}

/* Whether it settles its cell. */
static inline bool literal_decides(const Theory *theory, int literal) {
    return theory->binary || is_positive(literal);
}

/* The symbol that it puts in its cell if it decides that, and else the one that it rules out. */
static inline int literal_symbol(const Theory *theory, int literal) {
    return theory->binary ? theory->featured ^ (literal & 1)
                          : literal / 2 % theory->model->symbols.count;
}

/* Whether a player would say that it places a symbol, and not that it rules one out. */
static inline bool is_placement(const Theory *theory, int literal) {
    return is_positive(literal) || (theory->binary && !theory->sparse);
}

/* The symbol that is placed or ruled out. */
static inline int spoken_symbol(const Theory *theory, int literal) {
    return theory->sparse ? theory->featured : literal_symbol(theory, literal);
}

#endif
