/* Rule text to statements. Names are not looked up here. */
#ifndef GRIDLAW_LANG_PARSER_H
#define GRIDLAW_LANG_PARSER_H

#include "lang/syntax.h"

/* `file` and `text` must live as long as the statements. */
Statements parse_statements(Scope *scope, const char *file, Span text);

#endif
