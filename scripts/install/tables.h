/* The man page and the completions are written from the program's own tables of commands and
 * options, so that they cannot fall behind. This is what their writers share. */
#ifndef GRIDLAW_INSTALL_TABLES_H
#define GRIDLAW_INSTALL_TABLES_H

#include "app/run/command.h"

/* The command's options in turn: null gives the first, and follows the last. */
const Option *next_option(const Command *command, const Option *previous);

/* The words that the option can take, between spaces; nothing if they are not known. */
void print_choices(const Command *command, const Option *option);

bool takes_path(const Option *option);

/* "rules", "builtin" for built-in rules only, "file" or "none". */
const char *first_operand(const Command *command);

#endif
