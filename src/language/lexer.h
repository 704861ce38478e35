/* Rule text to tokens. */
#ifndef GRIDLAW_LANGUAGE_LEXER_H
#define GRIDLAW_LANGUAGE_LEXER_H

#include "base/position.h"
#include "base/vector.h"

typedef enum { TOKEN_END, TOKEN_WORD, TOKEN_NUMBER, TOKEN_STRING, TOKEN_MARK } TokenKind;

typedef struct {
    TokenKind kind;
    Span text; /* a string's includes its quotes */
    Position position;
    int place; /* in the text of its statement */
} Token;

static inline bool is_token(const Token *token, const char *text) {
    return token->text.length > 0 && token->text.bytes[0] == text[0] && span_is(token->text, text);
}

/* One statement. A line that ends in a comma or inside parentheses goes on in the next. */
typedef struct {
    const Token *tokens; /* followed by an end */
    const char *text;    /* on one line */
    const char *comment; /* the first that ends one of its lines, or null */
} Lexed;

typedef VECTOR(Lexed) LexedFile;

/* The text begins in the line after `start`. */
LexedFile lex_file(Scope *scope, Position start, Span text);

/* The lines of comment that open the text, up to an empty one, joined and without `#`; or null. */
const char *opening_comment(Scope *scope, Span text);

#endif
