/* Where results go: standard output, or a file that is replaced only once the new one is whole. */
#ifndef GRIDLAW_APP_CLI_OUTPUT_H
#define GRIDLAW_APP_CLI_OUTPUT_H

#include "base/scope.h"
#include "gridlaw.h"

/* Stands in for any of the three that is closed, so that no file gets its number. Using it still
 * fails. */
void reserve_standard_streams(void);

/* A null path is standard output. Waiting for a slow reader ends after `timeout` seconds of the
 * program's life, unless that is 0. */
void output_open(Scope *scope, const char *path, double timeout);

bool output_is_terminal(void);

/* The width of the terminal, or 0. */
int output_columns(void);

/* The library's output handler. Nothing is buffered, so a finished line is never lost. */
int output_write(void *user, const char *bytes, size_t length);

/* Keeps or discards a file according to the command's status, reports a failed write, and returns
 * the status to exit with. */
gridlaw_status output_close(gridlaw_status status);

#endif
