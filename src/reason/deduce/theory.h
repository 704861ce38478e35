/* A model as a player reasons about it: premises that have names, each made of limits.
 *
 * A variable says that a site holds a symbol; where there are two, one variable serves the site.
 * After those come the auxiliary variables of clauses, each of one premise, which are never spoken
 * of. Literal 2v says that variable v is true and 2v + 1 that it is false. Unlike the tallies that
 * the encodings use, each limit says what it draws on, so a step can name what it used. */
#ifndef GRIDLAW_REASON_DEDUCE_THEORY_H
#define GRIDLAW_REASON_DEDUCE_THEORY_H

#include "formula/graph/cuts.h"

typedef enum { PREMISE_GROUP, PREMISE_ROWS, PREMISE_COLUMNS, PREMISE_GIVEN } PremiseKind;

/* All that one rule says of the group of one name; or that two lines differ; or a given. */
typedef struct {
    PremiseKind kind;
    const Rule *rule;   /* null for a given */
    const Group *group; /* as prose has it; null but for PREMISE_GROUP */
    const Group *named; /* the same, as the rule has it */
    int first, second;  /* the two lines; or, in `first`, the given's site */
    int first_limit, limit_count;
    int first_auxiliary, auxiliary_count; /* variables */
    Ints sites;                           /* those of its limits, or the given's; ascending */
    bool has_clauses;                     /* or else it only counts in its group */
    Ints constraints;                     /* of the model, which its limits do not say in full */
} Premise;

enum { NO_PREMISE = -1, NO_LITERAL = -1, ALWAYS_TRUE = 0 };

typedef enum {
    LIMIT_COUNT,  /* of one symbol or the lines in a group, or of the symbols in a cell */
    LIMIT_CLAUSE, /* not all of the literals */
    LIMIT_DEGREE, /* of a loop's lines at one point */
} LimitKind;

/* If `guard` is true, at most `most` of the literals are. A lower bound is a limit on the cells
 * that lack the symbol. That a cell holds exactly one symbol needs no premise. */
typedef struct {
    const int *literals;
    int size, most;
    int guard;
    int premise;
    union {
        int point;   /* of LIMIT_DEGREE */
        int partner; /* the premise that connects the other colour, if it `forbids_crossing` */
    };
    LimitKind kind : 8;
    bool forbids_crossing; /* it follows from two colours being connected in the plane */
    bool is_lower;
    bool mirrors_last; /* it is the lower bound on what the limit before it counts */
} Limit;

/* A symbol of some layer, as a player thinks of it. Layers that name their symbols alike, as those
 * of lines do, share their contents. The first layer's are numbered as its symbols are. */
typedef struct {
    const Layer *layer;
    int symbol;
    bool is_sparse; /* it is one of two, and the other is only its absence */
} Content;

/* What a variable says when it is true. An auxiliary one has NO_SITE. */
typedef struct {
    int site, symbol, content;
    bool is_binary; /* it is the one variable of a site with two values */
} Variable;

typedef struct {
    const Model *model;
    bool has_candidates; /* some sites have other than two symbols, and so take pencil marks */
    bool has_clues;      /* or other premises that are neither counts nor pairs of lines */
    VECTOR(Content) contents;
    VECTOR(Variable) variables; /* the first is ALWAYS_TRUE */
    int *first_variables;       /* for each site, and one past the last */
    VECTOR(Premise) premises;
    VECTOR(Limit) limits;
    VECTOR(Connection) connections;
    ComponentBounds area_bounds;
    Network *cells;      /* for each symbol, if there are such bounds */
    int *given_premises; /* for each site that has a given */
} Theory;

const Theory *theory_new(Scope *scope, const Model *model);

/* The same puzzle under just these constraints. */
const Model *model_of_constraints(Scope *scope, const Model *model, Constraints constraints);

/* The lines that a premise of PREMISE_ROWS or PREMISE_COLUMNS is about. */
Lines premise_lines(const Theory *theory, PremiseKind kind);

/* For scripts, so a region goes by its label: "row 4", "around r3c4", "the cage of 17 at r3c4",
 * "columns 2 and 5", "given r1c1". */
const char *premise_name(Scope *scope, const Theory *theory, int premise);

/* Whether it counts symbols in a line, region, box or the like. The others are local: a player
 * keeps them in mind everywhere at once, and does not count them as groups. */
bool is_major(const Premise *premise);

static inline const Premise *premise_at(const Theory *theory, int premise) {
    return &theory->premises.items[premise];
}

static inline bool has_clue(const Premise *premise) {
    return premise->group && premise->group->clue;
}

/* Whether a player counts it as one of the things that a step looks at. */
static inline bool is_group(const Premise *premise) {
    return is_major(premise) || has_clue(premise);
}

/* Whether it is all that a rule says of a clue's one cell, as when no number is a mine. */
static inline bool is_plain_fact(const Theory *theory, const Limit *limit) {
    return limit->kind == LIMIT_COUNT && limit->size == 1 && limit->guard == ALWAYS_TRUE &&
           limit->premise != NO_PREMISE && has_clue(&theory->premises.items[limit->premise]) &&
           theory->premises.items[limit->premise].group->kind == GROUP_CLUE;
}

static inline int literal_count(const Theory *theory) {
    return 2 * theory->variables.count;
}

/* A hole has none, and nor has a cell where there are only lines. */
static inline bool has_variables(const Theory *theory, int site) {
    return theory->first_variables[site] < theory->first_variables[site + 1];
}

/* Whether its site has two values, so that its negation says the other. */
static inline bool is_binary(const Theory *theory, int literal) {
    return theory->variables.items[literal / 2].is_binary;
}

static inline int negation(int literal) {
    return literal ^ 1;
}

static inline bool is_positive(int literal) {
    return (literal & 1) == 0;
}

/* The site must have variables. */
static inline int literal_of(const Theory *theory, int site, int symbol) {
    const int first = theory->first_variables[site];
    if (is_binary(theory, 2 * first))
        return 2 * first + (symbol != theory->variables.items[first].symbol);
    return 2 * (first + symbol);
}

static inline int literal_site(const Theory *theory, int literal) {
    return theory->variables.items[literal / 2].site;
}

static inline bool is_auxiliary(const Theory *theory, int literal) {
    return literal_site(theory, literal) == NO_SITE;
}

/* Whether it speaks of a line or a border. It must have a site. */
static inline bool is_on_edge(const Theory *theory, int literal) {
    return site_layer(&theory->model->geometry, literal_site(theory, literal))->kind !=
           LAYER_SYMBOLS;
}

/* Whether it settles its site. */
static inline bool literal_decides(const Theory *theory, int literal) {
    return is_binary(theory, literal) || (is_positive(literal) && !is_auxiliary(theory, literal));
}

/* The symbol that it puts in its site if it decides that, and else the one that it rules out. */
static inline int literal_symbol(const Theory *theory, int literal) {
    const Variable about = theory->variables.items[literal / 2];
    return about.symbol ^ (literal & about.is_binary);
}

/* Whether it says that its site has, or lacks, the one symbol that matters there. */
static inline bool is_sparse(const Theory *theory, int literal) {
    return is_binary(theory, literal) &&
           theory->contents.items[theory->variables.items[literal / 2].content].is_sparse;
}

/* Whether a player would say that it places something, and not that it rules something out. */
static inline bool is_placement(const Theory *theory, int literal) {
    return literal_decides(theory, literal) &&
           (is_positive(literal) || !is_sparse(theory, literal));
}

/* Whether it says that a line which may be double is absent; or, if it is negative, is not. */
static inline bool is_of_no_line(const Theory *theory, int literal) {
    const Variable about = theory->variables.items[literal / 2];
    return !about.is_binary && about.symbol == 0 && is_on_edge(theory, literal);
}

/* Whether it puts something on the grid that is more than a cross. */
static inline bool draws_something(const Theory *theory, int literal) {
    return is_placement(theory, literal) && !is_of_no_line(theory, literal);
}

/* As literal_symbol(). */
static inline int literal_content(const Theory *theory, int literal) {
    const Variable about = theory->variables.items[literal / 2];
    return about.content - about.symbol + literal_symbol(theory, literal);
}

/* The content that is placed or ruled out. */
static inline int spoken_content(const Theory *theory, int literal) {
    return literal_content(theory, is_sparse(theory, literal) ? literal & ~1 : literal);
}

/* The same, as a symbol of its site. */
static inline int spoken_symbol(const Theory *theory, int literal) {
    return theory->contents.items[spoken_content(theory, literal)].symbol;
}

#endif
