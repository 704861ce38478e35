/* A SAT solver that is another program. */
#ifndef GRIDLAW_SOLVE_SAT_OUTSIDE_H
#define GRIDLAW_SOLVE_SAT_OUTSIDE_H

#include "solve/sat/reply.h"

/* Runs `command` without a shell; quotes keep a word together. The formula's path takes the place
 * of the word `{cnf}`, or else comes last. The reply is the program's standard output, or the file
 * that the word `{answer}` stands for. The result is never SAT_UNKNOWN: a solver that gives up,
 * crashes or makes a clause false is a failure. A stop ends the program and all that it started. */
Reply outside_solve(Scope *outer, const char *command, const Cnf *cnf);

#endif
