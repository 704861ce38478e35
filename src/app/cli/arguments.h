/* The command line: its parts, what they ask of the library, and its help. */
#ifndef GRIDLAW_APP_CLI_ARGUMENTS_H
#define GRIDLAW_APP_CLI_ARGUMENTS_H

#include "app/run/command.h"

#include <stdio.h>

typedef struct {
    const Command *command; /* null with a bare --help or --version */
    bool help, version;
    const char *values[MOST_OPTIONS]; /* as in the table of options; "yes" for a flag */
    char **words;                     /* the operands and NAME=VALUE words, in order */
    int word_count;
} Arguments;

/* Reorders `argv`. */
Arguments parse_arguments(Scope *scope, int argc, char **argv);

/* Null if the option was not given. */
const char *option_value(const Arguments *arguments, const char *name);

/* Hands over the rules, parameters and inputs. */
void apply_operands(Scope *scope, gridlaw *context, const Arguments *arguments);

/* The format that the name of the output file asks for, or null. Fails if other programs would take
 * the file for something that it is not. */
const char *format_of_path(Scope *scope, const Arguments *arguments, const char *path);

/* For one command, or with null for the program. */
void print_help(FILE *stream, const Command *command);

#endif
