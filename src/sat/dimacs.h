/* Formulas as DIMACS text. */
#ifndef GRIDLAW_SAT_DIMACS_H
#define GRIDLAW_SAT_DIMACS_H

#include "base/position.h"
#include "sat/cnf.h"

/* Takes whole lines, some tens of kilobytes at a time. */
typedef struct {
    void (*write)(void *data, Span lines);
    void *data;
} Sink;

/* The header, a `c p show` line for variables 1 to `shown`, and a line for each clause. */
void dimacs_write(const Cnf *cnf, int shown, Sink sink);

typedef struct {
    Position position;
    Span text; /* after "c " */
} Comment;

typedef struct {
    VECTOR(Comment) comments; /* those before the header */
    Cnf *cnf;
} Dimacs;

/* The header's counts must be exact, which shows up a file that was cut off. */
Dimacs dimacs_parse(Scope *scope, const char *file, Span text);

#endif
