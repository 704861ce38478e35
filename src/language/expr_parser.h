/* Tokens to expressions: a function for each rule of the grammar. */
#ifndef GRIDLAW_LANGUAGE_EXPR_PARSER_H
#define GRIDLAW_LANGUAGE_EXPR_PARSER_H

#include "language/cursor.h"
#include "language/expr.h"

const Expr *parse_test(Cursor *cursor);
const Expr *parse_sum(Cursor *cursor);
const Expr *parse_term(Cursor *cursor);
MoveSyntax parse_move(Cursor *cursor);

/* A term that says which cells are meant, as after `of`. Any word may be a symbol's name there. */
const Expr *parse_target(Cursor *cursor);

#endif
