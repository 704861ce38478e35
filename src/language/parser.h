/* Rule text to statements. Names are not looked up here. */
#ifndef GRIDLAW_LANGUAGE_PARSER_H
#define GRIDLAW_LANGUAGE_PARSER_H

#include "language/syntax.h"

/* `file`, `text` and `origin` must live as long as the statements. */
Statements parse_statements(Scope *scope, const char *file, Span text, const Origin *origin);

/* A text that is one expression, as the statement that would maximize it. */
const Statement *parse_quantity(Scope *scope, const char *file, Span text);

#endif
