/* Errors that say where. */
#ifndef GRIDLAW_BASE_POSITION_H
#define GRIDLAW_BASE_POSITION_H

#include "base/text.h"

typedef struct {
    const char *file; /* null when there is none */
    long long line;   /* from 1; 0 for the whole file */
    Span line_text;   /* if given, it is quoted, with a caret */
    int offset;       /* of the caret, in bytes of line_text */
} Position;

/* Bad input: "FILE:LINE:COLUMN: MESSAGE", with as much of the position as is known. */
_Noreturn void fail_at(Scope *scope, Position position, const char *format, ...) PRINTF_LIKE(3);

/* The word with the fewest edits from `word`; null only when there are no words. */
const char *nearest_word(Span word, const char *const *words, int count);

/* Whether few enough edits lie between the two. */
bool is_slip_for(Span typed, const char *word);

/* "; did you mean `x`?" if a word is near, else "; expected `a`, `b` or `c`". */
const char *suggest_word(Scope *scope, Span word, const char *const *words, int count);

#endif
