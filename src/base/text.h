/* Strings: taking them apart without allocating, and building them. */
#ifndef GRIDLAW_BASE_TEXT_H
#define GRIDLAW_BASE_TEXT_H

#include "base/scope.h"

#include <stdarg.h>

/* Bytes that something else owns, with no terminator. */
typedef struct {
    const char *bytes;
    int length;
} Span;

#define SPAN_ARGUMENTS(span) (span).length, (span).bytes /* for %.*s */

Span span_of(const char *string);
Span span_from(Span span, int offset);
Span span_trim(Span span);
bool span_is(Span span, const char *string);
bool span_equal(Span a, Span b);

/* Removes `prefix` from the front, if it is there. */
bool span_skip(Span *span, const char *prefix);

/* Remove and return the bytes before the next separator, or the next word between blanks. */
Span span_cut(Span *rest, char separator);
Span span_cut_word(Span *rest);

/* The same for a line, which ends in LF, CR LF or CR. */
Span span_cut_line(Span *rest);

/* The whole span as a decimal number, perhaps negative. False if it is not one or overflows. */
bool span_integer(Span span, long long *value);

/* A growing string, always terminated. */
typedef struct {
    Scope *scope;
    char *bytes;
    int length, capacity;
} Text;

Text text_new(Scope *scope);
void text_clear(Text *text);
void text_add(Text *text, const char *string);
void text_add_span(Text *text, Span span);
void text_add_char(Text *text, char byte);
void text_add_integer(Text *text, long long value);
void text_format(Text *text, const char *format, ...) PRINTF_LIKE(2);
void text_format_list(Text *text, const char *format, va_list arguments);
Span text_span(const Text *text);

char *span_string(Scope *scope, Span span);
char *format_string(Scope *scope, const char *format, ...) PRINTF_LIKE(2);

/* "s" unless the count is one. */
const char *plural(long long count);

#endif
