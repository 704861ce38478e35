/* Finds misspelt parameters and symbols as soon as rules are loaded, whatever the puzzle. */
#ifndef GRIDLAW_LANG_NAMES_H
#define GRIDLAW_LANG_NAMES_H

#include "lang/rules.h"

void check_names(Scope *scope, const Rules *rules);

/* The parameters, then `width` and `height`. */
Words names_of_numbers(Scope *scope, const Rules *rules);

/* The index of a named symbol, or -1. */
int find_symbol_name(const Rules *rules, const char *name);

#endif
