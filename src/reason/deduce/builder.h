/* What the parts of theory_new() share. Each adds to the premise in hand. */
#ifndef GRIDLAW_REASON_DEDUCE_BUILDER_H
#define GRIDLAW_REASON_DEDUCE_BUILDER_H

#include "model/bounds.h"
#include "reason/deduce/theory.h"
#include "solve/sat/cnf.h"

typedef struct AreaTerms AreaTerms;

typedef struct {
    Scope *scope;
    Theory *theory;
    Premise premise; /* it will be the theory's next */
    long long size;  /* literals so far */
    Bounds *bounds;  /* for each symbol, in the group at hand */
    Ints counted;    /* room for its literals */
    AreaTerms *area_terms;
} Builder;

/* Takes a limit without its literals, and returns those, to be filled in. */
int *add_limit(Builder *builder, Limit limit);

/* Returns its positive literal. */
int add_variable(Builder *builder, Meaning meaning);

/* One of the literals is true. */
void add_clause(Builder *builder, const int *literals, int count);

/* So many of the literals are true, if the guard is. */
void add_count(Builder *builder, Ints literals, Range bounds, int guard);

/* `literals` has the theory's literal for each variable of a formula, or 0. Then that gets a new
 * auxiliary one. */
int own_literal(Builder *builder, int *literals, int literal);
void add_cnf(Builder *builder, const Cnf *cnf, int *literals);

/* theory_counts.c: the amounts among constraints on one group. */
void add_counts(Builder *builder, const Constraint *constraints, int count);

/* theory_clauses.c: constraints that have no areas in them. False if the limits say less than they
 * do. */
bool add_encoded(Builder *builder, Constraints constraints);
void add_different_lines(Builder *builder);

/* theory_networks.c */
void add_connection(Builder *builder, Connection connection);

/* theory_areas.c */
bool reads_areas(Builder *builder, const Term *term);
void add_area_bounds(Builder *builder, const Term *test);

#endif
