/* A whole set of rules: a file and all that it uses. The order of statements does not matter. */
#ifndef GRIDLAW_LANG_RULES_H
#define GRIDLAW_LANG_RULES_H

#include "lang/syntax.h"

typedef struct {
    const char *name;         /* as the user gave it */
    Statements parameters;    /* one for each name; a file overrides those that it uses */
    const Statement *grid;    /* or null */
    const Statement *symbols; /* null only if there are lines */
    Statements constraints;   /* each, around and distinct */
    Statements declarations;  /* clue, lines and wrap */
    Statements calls;         /* one for each symbol that has any */
    ClueKinds clue_kinds;
    EdgeKind edges;
    bool wraps_rows, wraps_columns;
    bool uses_regions;
    Words warnings; /* for the user to hear of once */
} Rules;

/* A word with `/` or `.` is a path; any other is a built-in name. */
const Rules *rules_load(Scope *scope, const char *word);

/* Rules from memory, which is copied. They can use only built-in files. */
const Rules *rules_parse(Scope *scope, const char *name, Span text);

/* The text of a built-in file. Fails with the nearest name. */
const char *rules_builtin_text(Scope *scope, const char *name);

/* The index into `parameters`, or -1. */
int rules_find_parameter(const Rules *rules, const char *name);

/* Every statement, such that together they stand without any other file. */
Statements rules_statements(Scope *scope, const Rules *rules);

#endif
