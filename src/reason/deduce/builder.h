/* What the parts of theory_new() share. Each adds to the premise in hand. */
#ifndef GRIDLAW_REASON_DEDUCE_BUILDER_H
#define GRIDLAW_REASON_DEDUCE_BUILDER_H

#include "formula/premises.h"
#include "model/bounds.h"
#include "reason/deduce/theory.h"
#include "solve/encode/encoding.h"

typedef struct {
    Scope *scope, *scratch; /* the second ends when the theory is built */
    Theory *theory;
    Premise premise;           /* it will be the theory's next */
    long long size;            /* literals so far */
    Bounds *bounds;            /* for each symbol, in the group at hand */
    Ints counted;              /* room for its literals */
    StatedAmounts own_amounts; /* and for its amounts */
    int *marks, mark;          /* for each cell, the last group that was found to have it */
    const Formula *formula;
    Encoding *encoding; /* null until a premise has a primitive */
    Ints literals;      /* for each variable of the encoding, as for own_literal() */
} Builder;

/* Takes a limit without its literals, and returns those, to be filled in. */
int *add_limit(Builder *builder, Limit limit);

/* Returns its positive literal. */
int add_variable(Builder *builder, Meaning meaning);

/* One of the literals is true. */
void add_clause(Builder *builder, const int *literals, int count);

/* So many of the literals are true, if the guard is. */
void add_count(Builder *builder, LimitKind kind, Ints literals, Range bounds, int guard);

/* `literals` has the theory's literal for each variable of a formula, or 0. Then that gets a new
 * auxiliary one. */
int own_literal(Builder *builder, int *literals, int literal);
void add_cnf(Builder *builder, const Cnf *cnf, int *literals);

/* theory_counts.c. An amount counts a group if prose can speak of it by the group's name. */
bool counts_group(Builder *builder, const Amount *amount, const Group *group);
void add_counts(Builder *builder, StatedAmounts amounts);

/* theory_clauses.c. False if the limits say less than the primitives do. */
bool add_primitives(Builder *builder, const Primitive *primitives, int count);
void add_different_lines(Builder *builder);

/* theory_networks.c */
void add_connection(Builder *builder, Connection connection);
void add_area_bounds(Builder *builder);

#endif
