/* Building strings. */
#ifndef GRIDLAW_BASE_TEXT_H
#define GRIDLAW_BASE_TEXT_H

#include "base/scope.h"
#include "base/span.h"

#include <stdarg.h>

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
