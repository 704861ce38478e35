/* What the commands that solve have in common. */
#ifndef GRIDLAW_APP_COMMANDS_SOLVE_H
#define GRIDLAW_APP_COMMANDS_SOLVE_H

#include "app/run/report.h"
#include "solve/solve.h"

/* Solves with the request's options, trying the range of a parameter that has no value. Says so
 * when it has. */
Answer solve_with_guess(Scope *scope, const Request *request, Report *report, const Puzzle *puzzle);

/* The answer, its status and, unless the format has it, its verdict in words. */
void report_verdict(Report *report, const Request *request, const Answer *answer);

/* Grades a unique answer that has no grade yet, if a booklet is to show it. */
void grade_for_booklet(Scope *scope, const Request *request, Answer *answer);

#endif
