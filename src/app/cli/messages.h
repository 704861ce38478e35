/* Standard error: notes, errors and the progress bar, which makes way for them. */
#ifndef GRIDLAW_APP_CLI_MESSAGES_H
#define GRIDLAW_APP_CLI_MESSAGES_H

#include "base/position.h"
#include "gridlaw.h"

/* The program's own message. Control characters in the arguments are replaced. */
void say(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* The library's notes, and on a terminal that can redraw its progress, go to standard error. */
void show_messages_of(gridlaw *context, bool can_redraw);

/* A message that is printable already. */
void show_note(const char *message);

/* For calls other than commands, which give no notes. */
void require_success(Scope *scope, const gridlaw *context, gridlaw_status status);

/* Bad usage. Control characters in the arguments are replaced. */
#define REFUSE(scope, ...) fail_at(scope, (Position){0}, __VA_ARGS__)

void erase_progress_bar(void);

/* Since the first call. */
double seconds_elapsed(void);

#endif
