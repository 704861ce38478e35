/* Calls to the caller's handlers. They take turns, and raise nothing. Once the output handler has
 * failed, the command is stopped and nothing more is delivered. */
#ifndef GRIDLAW_APP_RUN_DELIVERY_H
#define GRIDLAW_APP_RUN_DELIVERY_H

#include "base/text.h"
#include "gridlaw.h"

void deliver_output(gridlaw *context, Span bytes);

/* The first note of the highest status also becomes gridlaw_error(). */
void deliver_note(gridlaw *context, Status status, const char *message);

void deliver_result(gridlaw *context, const gridlaw_result *result);

#endif
