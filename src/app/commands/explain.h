/* What `explain` and `hint` have in common. */
#ifndef GRIDLAW_APP_COMMANDS_EXPLAIN_H
#define GRIDLAW_APP_COMMANDS_EXPLAIN_H

#include "app/run/report.h"

/* As solve_with_guess(), but always with PicoSAT and a search for a second solution. */
Answer solve_to_explain(Scope *scope, const Request *request, Report *report, const Puzzle *puzzle);

#endif
