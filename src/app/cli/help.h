#ifndef GRIDLAW_APP_CLI_HELP_H
#define GRIDLAW_APP_CLI_HELP_H

#include "app/cli/command.h"

#include <stdio.h>

/* For one subcommand, or with null for the program. */
void print_help(FILE *stream, const Subcommand *subcommand);

#endif
