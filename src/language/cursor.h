/* A place among the tokens of one statement, and the steps that every grammar rule takes. */
#ifndef GRIDLAW_LANGUAGE_CURSOR_H
#define GRIDLAW_LANGUAGE_CURSOR_H

#include "language/lexer.h"
#include "language/syntax.h"

typedef struct {
    Scope *scope;
    const Token *token; /* the next one; it never moves past the end */
    const Token *fact;  /* at which the latest fact began */
    Statement *statement;
    long long first_line;
    int nesting;
} Cursor;

Token take_token(Cursor *cursor);

static inline bool is_next(const Cursor *cursor, const char *text) {
    return is_token(cursor->token, text);
}

/* The token's index among `words`, or -1. */
int find_token(const Token *token, const char *const *words, int count);

/* These take the next token if it fits. accept_choice() returns its index, or -1. */
bool accept_token(Cursor *cursor, const char *text);
int accept_choice(Cursor *cursor, const char *const *words, int count);

/* These fail unless it fits. */
void expect(Cursor *cursor, const char *text);
int expect_choice(Cursor *cursor, const char *const *words, int count);
long long expect_number(Cursor *cursor);
const char *expect_name(Cursor *cursor, const char *wanted);

/* "unexpected TOKEN; expected WANTED" */
_Noreturn void fail_expecting(const Cursor *cursor, const char *wanted);

#endif
