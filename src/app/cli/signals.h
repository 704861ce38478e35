/* How the program ends before its time. */
#ifndef GRIDLAW_APP_CLI_SIGNALS_H
#define GRIDLAW_APP_CLI_SIGNALS_H

#include "gridlaw.h"

#include <stdbool.h>

/* SIGINT, SIGQUIT, SIGTERM and SIGHUP interrupt the context; null forgets it. A closed pipe or a
 * file size limit becomes a failed write, so that solvers are ended and scratch files removed. */
void stop_on_signals(gridlaw *context);

bool was_signalled(void);

/* Dies of SIGPIPE without a word, as filters do. */
void end_as_closed_pipe(void);

#endif
