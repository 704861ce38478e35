/* No word of a test is reserved, so a symbol may be named `none` and a parameter `not`. These tell
 * a keyword from a name by the tokens around it. */
#ifndef GRIDLAW_LANGUAGE_LOOKAHEAD_H
#define GRIDLAW_LANGUAGE_LOOKAHEAD_H

#include "language/lexer.h"

/* Whether the token is a number, or a word that could not follow a name. */
bool is_plainly_operand(const Token *token);

/* Whether the token could begin a term. */
bool may_open_term(const Token *token);

/* Whether only operands and the four signs of arithmetic, in turn, lie between an opening
 * parenthesis and its partner: `(not - 1)` subtracts. */
bool encloses_arithmetic(const Token *opening);

#endif
