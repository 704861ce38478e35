/* One line of rule text, as tokens. */
#ifndef GRIDLAW_LANG_LEXER_H
#define GRIDLAW_LANG_LEXER_H

#include "base/position.h"

typedef enum { TOKEN_END, TOKEN_WORD, TOKEN_NUMBER, TOKEN_STRING, TOKEN_MARK } TokenKind;

typedef struct {
    TokenKind kind;
    Span text; /* a string's includes its quotes */
    Position position;
} Token;

/* The first token at or after a position. A comment is the end of the line. With `hyphens`, a
 * word may hold them and start with a digit, as the name of a file does. */
Token token_at(Scope *scope, Position position, bool hyphens);

/* The position just past a token. */
Position token_end(Token token);

#endif
