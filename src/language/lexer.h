/* Rule text to tokens, a statement at a time. */
#ifndef GRIDLAW_LANGUAGE_LEXER_H
#define GRIDLAW_LANGUAGE_LEXER_H

#include "base/position.h"
#include "base/vector.h"

typedef enum { TOKEN_END, TOKEN_WORD, TOKEN_NUMBER, TOKEN_STRING, TOKEN_MARK } TokenKind;

typedef struct {
    TokenKind kind;
    Span text; /* a string's includes its quotes */
    Position position;
} Token;

typedef struct {
    Scope *scope;
    Span rest;
    Position line; /* the last one that was read */
    /* Of the last statement. Its tokens are followed by an end. */
    VECTOR(Token) tokens;
    const char *text;    /* on one line */
    const char *comment; /* the first that ends one of its lines, or null */
} Lexer;

Lexer lexer_new(Scope *scope, const char *file, Span text);

/* A line that ends in a comma or inside parentheses goes on in the next. False after the last. */
bool lex_statement(Lexer *lexer);

/* The lines of comment that open the text, up to an empty one, joined and without `#`; or null. */
const char *opening_comment(Scope *scope, Span text);

#endif
