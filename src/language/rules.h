/* A whole set of rules: a file and all that it uses, with every name bound to its meaning. The
 * order of statements does not matter. */
#ifndef GRIDLAW_LANGUAGE_RULES_H
#define GRIDLAW_LANGUAGE_RULES_H

#include "language/syntax.h"

typedef struct Rules {
    const char *name;           /* as the user gave it */
    const Origin *origin;       /* of the file itself */
    Statements parameters;      /* one for each name; a file overrides those that it uses */
    const Statement *grid;      /* or null */
    const Statement *symbols;   /* null only if there are lines or pieces */
    Statements constraints;     /* the rules proper, with any objective */
    const Statement *objective; /* or null */
    Statements declarations;    /* clue, lines, pieces and wrap */
    Statements layers;          /* the further ones */
    const Statement *lines;     /* or null */
    const Statement *pieces;    /* or null */
    Statements lets;            /* as parsed: each is bound where it is used */
    Statements calls;           /* one for each symbol that has any */
    ClueKinds clue_kinds;
    VECTOR(const struct Link *) links; /* those of a file after those of the files that it uses */
    Geometry geometry;                 /* of no size, and with no symbols in its cells */
    bool uses_regions;
    bool measures_regions; /* so that even its numbers wait for them */
    bool reads_walls;      /* a puzzle may then have regions, walls, both or neither */
    Words paths;           /* of the files on disk that it was read from */
} Rules;

/* Whether a grid without a heading shows regions. So it does in the files that users have stored
 * for rules with `wall( )`, though other puzzles for those need none. */
static inline bool expects_regions(const Rules *rules) {
    return rules->uses_regions || (rules->reads_walls && !rules->origin->is_built_in);
}

/* A word with `/` or `.` is a path; any other is one of a built-in's names. */
const Rules *rules_load(Scope *scope, const char *word);

/* Rules from memory, which is copied. They can use only built-in files. */
const Rules *rules_parse(Scope *scope, const char *name, Span text);

/* The same, for the lines that rules_statements() gave to an export. */
const Rules *rules_parse_export(Scope *scope, const char *name, Span text);

/* A number over the whole grid, as a bound objective. `source` names the text in errors. */
const Statement *rules_quantity(Scope *scope, const Rules *rules, const char *source,
                                const char *text);

/* Says that no built-in has that name, and which is nearest. */
_Noreturn void fail_unknown_builtin(Scope *scope, const char *name);

/* Whether each of a bound group's kind is one cell, which is then the current cell. */
bool is_one_cell(const Rules *rules, const Expr *group);

/* The index into `parameters`, or -1. */
int rules_find_parameter(const Rules *rules, const char *name);

/* Every statement, such that together they stand without any other file. */
Statements rules_statements(Scope *scope, const Rules *rules);

/* Whether the first file is the second, or uses it. */
bool origin_sees(const Origin *origin, const Origin *other);

#endif
