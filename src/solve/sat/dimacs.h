/* Formulas as DIMACS text. */
#ifndef GRIDLAW_SOLVE_SAT_DIMACS_H
#define GRIDLAW_SOLVE_SAT_DIMACS_H

#include "base/position.h"
#include "solve/sat/cnf.h"

/* Takes whole lines, some tens of kilobytes at a time. */
typedef struct {
    void (*write)(void *data, Span lines);
    void *data;
} Sink;

typedef struct {
    Text lines;
    Sink sink;
} LineWriter;

/* These empty the lines into the sink: at once, or once they are that long. */
void pass_on(LineWriter *out);
void pass_on_if_long(LineWriter *out);

/* Adds a line for each list of literals that ends in 0, and passes them on as they grow long. */
void write_clauses(LineWriter *out, const char *prefix, Ints literals);

enum { NOTHING_SHOWN = -1, MOST_SHOWN_EARLY = 12000 };

/* The header, a line for each clause, and a `c p show` line for variables 1 to `shown`. That line
 * follows the header if it is short, and else comes last: drat-trim stops at a comment of 64 KiB,
 * but reads no further than the last clause. */
void dimacs_write(const Cnf *cnf, int shown, Sink sink);

typedef struct {
    Position position;
    Span text; /* after "c " */
} Comment;

typedef VECTOR(Comment) Comments;

/* Those before anything else. They start with `c`, or in OPB with `*`. */
Comments leading_comments(Scope *scope, const char *file, Span text);

/* The header's counts must be exact, which shows up a file that was cut off. */
Cnf *dimacs_parse(Scope *scope, const char *file, Span text);

#endif
