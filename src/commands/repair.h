/* What `generate` does when it is given puzzles. */
#ifndef GRIDLAW_COMMANDS_REPAIR_H
#define GRIDLAW_COMMANDS_REPAIR_H

#include "run/report.h"

void run_repair(Scope *scope, const Request *request, Report *report);

#endif
