/* What the name of an output file says about its content. */
#ifndef GRIDLAW_APP_CLI_EXTENSIONS_H
#define GRIDLAW_APP_CLI_EXTENSIONS_H

#include "app/cli/command.h"

/* The format that a file's extension names, or null. */
const char *format_of_path(const char *path);

/* Warns if other programs will take the file for something that it is not. `format` is the one
 * that the user asked for, or null. */
void warn_of_extension(const Subcommand *subcommand, const char *path, const char *format);

#endif
