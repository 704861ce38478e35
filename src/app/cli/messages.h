/* Standard error: notes, errors and the progress bar, which makes way for them. */
#ifndef GRIDLAW_APP_CLI_MESSAGES_H
#define GRIDLAW_APP_CLI_MESSAGES_H

#include "gridlaw.h"

#include <stdbool.h>

/* The program's own message. Control characters in the arguments are replaced. */
void say(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* The library's notes, and on a terminal that can redraw its progress, go to standard error. */
void show_messages_of(gridlaw *context, bool can_redraw);

/* For calls other than commands, which give no notes. Returns the status. */
gridlaw_status show_failure(const gridlaw *context, gridlaw_status status);

void erase_progress_bar(void);

/* Since the first call. */
double seconds_elapsed(void);

#endif
