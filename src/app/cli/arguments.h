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

/* Reorders `argv`. False after it has said what is wrong. */
bool parse_arguments(int argc, char **argv, Arguments *arguments);

/* Null if the option was not given. */
const char *option_value(const Arguments *arguments, const char *name);

/* Hands over the rules, parameters and inputs. If that fails, it has said what is wrong. */
gridlaw_status apply_operands(gridlaw *context, const Arguments *arguments);

/* The format that a file's extension names, or null. */
const char *format_of_path(const char *path);

/* False, after it has said so, if other programs would take the file for something that it is not.
 */
bool extension_suits(const Arguments *arguments, const char *path);

/* For one command, or with null for the program. */
void print_help(FILE *stream, const Command *command);

#endif
