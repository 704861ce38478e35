/* Tokens to expressions: a function for each rule of the grammar. */
#ifndef GRIDLAW_LANGUAGE_EXPR_PARSER_H
#define GRIDLAW_LANGUAGE_EXPR_PARSER_H

#include "language/cursor.h"

Expr *parse_test(Cursor *cursor);
Expr *parse_sum(Cursor *cursor);
Expr *parse_move(Cursor *cursor);
Expr *parse_group(Cursor *cursor);

/* An expression, a side or a move. */
Expr *parse_operand(Cursor *cursor);

/* A term that says which cells are meant, as after `of`. Any word may be a symbol's name there. */
Expr *parse_target(Cursor *cursor, After after);

#endif
