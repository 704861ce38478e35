/* The command line, sorted into its parts. */
#ifndef GRIDLAW_APP_CLI_ARGUMENTS_H
#define GRIDLAW_APP_CLI_ARGUMENTS_H

#include "app/cli/command.h"

typedef struct {
    const Subcommand *subcommand; /* null with a bare --help or --version */
    bool help, version;
    const char *values[MOST_OPTIONS]; /* as in the table of options; "yes" for a flag */
    char **words;                     /* the operands and NAME=VALUE words, in order */
    int word_count;
} Arguments;

/* Reorders `argv`. False after it has said what is wrong. */
bool parse_arguments(int argc, char **argv, Arguments *arguments);

/* Null if the option was not given. */
const char *option_value(const Arguments *arguments, const char *name);

/* Whether a word is NAME=VALUE, rather than a path or a URL. */
bool is_parameter(const char *word);

#endif
