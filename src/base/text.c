#include "base/text.h"

#include "base/vector.h"

#include <stdio.h>
#include <string.h>

static void make_room(Text *text, int more) {
    const int wanted = text->length + more + 1;
    if (wanted > text->capacity)
        text->bytes = vector_grow(text->scope, text->bytes, &text->capacity, wanted, 1);
}

Text text_new(Scope *scope) {
    return (Text){scope, NEW_ARRAY(scope, char, 64), 0, 64};
}

void text_clear(Text *text) {
    text->length = 0;
    text->bytes[0] = '\0';
}

void text_add_span(Text *text, Span span) {
    if (span.length == 0)
        return;
    make_room(text, span.length);
    memcpy(text->bytes + text->length, span.bytes, (size_t)span.length);
    text->length += span.length;
    text->bytes[text->length] = '\0';
}

void text_add(Text *text, const char *string) {
    text_add_span(text, span_of(string));
}

void text_add_char(Text *text, char byte) {
    text_add_span(text, (Span){&byte, 1});
}

/* Formulas and large grids hold millions of numbers, and printf would dominate. */
void text_add_integer(Text *text, long long value) {
    char digits[24];
    int first = COUNT_OF(digits);
    unsigned long long rest = value < 0 ? -(unsigned long long)value : (unsigned long long)value;
    do
        digits[--first] = (char)('0' + rest % 10);
    while (rest /= 10);
    if (value < 0)
        digits[--first] = '-';
    text_add_span(text, (Span){digits + first, COUNT_OF(digits) - first});
}

void text_format_list(Text *text, const char *format, va_list arguments) {
    va_list copy;
    va_copy(copy, arguments);
    const int length = max_int(0, vsnprintf(NULL, 0, format, copy));
    va_end(copy);
    make_room(text, length);
    vsnprintf(text->bytes + text->length, (size_t)length + 1, format, arguments);
    text->length += length;
}

void text_format(Text *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_format_list(text, format, arguments);
    va_end(arguments);
}

Span text_span(const Text *text) {
    return (Span){text->bytes, text->length};
}

char *span_string(Scope *scope, Span span) {
    char *string = NEW_ARRAY(scope, char, span.length + 1);
    return span.length ? memcpy(string, span.bytes, (size_t)span.length) : string;
}

char *format_string(Scope *scope, const char *format, ...) {
    Text text = text_new(scope);
    va_list arguments;
    va_start(arguments, format);
    text_format_list(&text, format, arguments);
    va_end(arguments);
    return text.bytes;
}

const char *plural(long long count) {
    return count == 1 ? "" : "s";
}
