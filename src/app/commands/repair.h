/* What `generate` does when it is given puzzles. */
#ifndef GRIDLAW_APP_COMMANDS_REPAIR_H
#define GRIDLAW_APP_COMMANDS_REPAIR_H

#include "app/run/report.h"

void run_repair(Scope *scope, const Request *request, Report *report);

#endif
