/* The steps from rule text to rules, in their order. */
#ifndef GRIDLAW_LANGUAGE_LOADING_H
#define GRIDLAW_LANGUAGE_LOADING_H

#include "language/rules.h"

typedef VECTOR(Statement *) Parsed;

/* parser.c. Names are not looked up. `file`, `text` and `origin` must outlive the statements. */
Parsed parse_statements(Scope *scope, const char *file, Span text, const Origin *origin);

/* A text that is one expression, as the statement that would maximize it. */
Statement *parse_quantity(Scope *scope, const char *file, Span text);

/* hiding.c: tells each mention of a built-in word which declarations do not hide it. */
void settle_hiding(Scope *scope, Parsed statements, bool is_export);

/* In an export, where all files are one, a comment that opens so lists a statement's `unhidden`. */
#define UNHIDDEN_WORDS "built-in words:"

/* gather.c. A file's statements must come after those of the files that it uses. */
void gather_statements(Scope *scope, Rules *rules, Parsed statements);

/* resolve.c: replaces each statement by its bound copy. */
void resolve_rules(Scope *scope, Rules *rules);

#endif
