/* Hands the rules, parameters and inputs of a command line to the library. */
#ifndef GRIDLAW_APP_CLI_OPERANDS_H
#define GRIDLAW_APP_CLI_OPERANDS_H

#include "app/cli/arguments.h"

/* Unless it returns GRIDLAW_OK, it has said what is wrong. */
gridlaw_status apply_operands(gridlaw *context, const Arguments *arguments);

#endif
