/* The program around the library: its command line, messages and output. */
#ifndef GRIDLAW_APP_CLI_CLI_H
#define GRIDLAW_APP_CLI_CLI_H

#include "app/run/command.h"
#include "base/position.h"

#include <stdio.h>

typedef struct {
    const Command *command; /* null with a bare --help or --version */
    bool help, version;
    const char *values[MOST_OPTIONS]; /* as in the table of options; "yes" for a flag */
    char **words;                     /* the operands and NAME=VALUE words, in order */
    int word_count;
    bool starts_with_puzzle; /* in place of a command, so that there are no rules */
} Arguments;

/* Reorders `argv`. */
Arguments parse_arguments(Scope *scope, int argc, char **argv);

/* Null if the option was not given. */
const char *option_value(const Arguments *arguments, const char *name);

/* The format that the name of the output file asks for, or null. Fails if other programs would take
 * the file for something that it is not. */
const char *format_of_path(Scope *scope, const Arguments *arguments, const char *path);

/* For one command, or with null for the program. */
void print_help(FILE *stream, const Command *command);

/* The processes that share a count; null in the plain program. */
const struct Ranks *join_ranks(void);

/* Returns the status to exit with. The error is what this rank failed with, if it did. */
int leave_ranks(int status, const char *error);

/* Standard error: notes, errors and the progress bar, which makes way for them. */

/* The program's own message. Control characters in the arguments are replaced. */
void say(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* The library's notes, and on a terminal that can redraw its progress, go to standard error. */
void show_messages_of(gridlaw *context, bool can_redraw);

/* A message that is printable already. */
void show_note(const char *message);

/* Bad usage. Control characters in the arguments are replaced. */
#define REFUSE(scope, ...) fail_at(scope, (Position){0}, __VA_ARGS__)

void erase_progress_bar(void);

/* Since the first call. */
double seconds_elapsed(void);

/* SIGINT, SIGQUIT, SIGTERM and SIGHUP interrupt the context; null forgets it. A closed pipe or a
 * file size limit becomes a failed write, so that solvers are ended and scratch files removed. */
void stop_on_signals(gridlaw *context);

/* Where results go: standard output, or a file that is replaced only once the new one is whole. */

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
