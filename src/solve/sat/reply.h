/* What a SAT solver says of a formula. */
#ifndef GRIDLAW_SOLVE_SAT_REPLY_H
#define GRIDLAW_SOLVE_SAT_REPLY_H

#include "base/source.h"
#include "solve/sat/cnf.h"

typedef enum { SAT_UNKNOWN, SAT_SATISFIABLE, SAT_UNSATISFIABLE } SatResult;

typedef struct {
    SatResult result;
    bool *values; /* by variable, if satisfiable; false where the solver named none */
    bool claims_best, has_cost;
    long long cost; /* the last that it stated */
} Reply;

/* Reads the competition's `s` and `v` lines, or MiniSat's result file. Refuses a reply that is cut
 * off, that names a variable which the formula lacks, or that makes one of its clauses false. */
Reply reply_read(Scope *scope, Source *source, const Cnf *cnf);

typedef struct {
    void (*visit)(void *data, const Reply *model);
    void *data;
    bool needs_zero; /* a model that leaves out variables must end in 0, as with DIMACS */
} ModelVisitor;

/* The same for any number of models, which are visited as they come. It also reads the answers of
 * pseudo-Boolean and MaxSAT solvers, and what z3 and toulbar2 print. */
Reply reply_read_models(Scope *scope, Source *source, const Cnf *cnf, ModelVisitor visitor);

/* Whether its verdict, if it has any, is that it does not know. */
bool reply_gives_up(Source *source, int size_limit);

/* The most bytes that a reply to this formula may have for each model. */
int reply_size_limit(const Cnf *cnf);

/* A SAT solver that is another program. */

/* Runs `command` without a shell; quotes keep a word together. The formula's path takes the place
 * of the word `{cnf}`, or else comes last. The reply is the program's standard output, or the file
 * that the word `{answer}` stands for. The result is never SAT_UNKNOWN: a solver that gives up,
 * crashes or makes a clause false is a failure. A stop ends the program and all that it started. */
Reply outside_solve(Scope *outer, const char *command, const Cnf *cnf);

#endif
