#include "base/text.h"

#include <string.h>

Span span_of(const char *string) {
    return (Span){string, (int)strlen(string)};
}

Span span_from(Span span, int offset) {
    return offset ? (Span){span.bytes + offset, span.length - offset} : span;
}

static bool is_blank(char byte) {
    return byte == ' ' || (byte >= '\t' && byte <= '\r');
}

static Span skip_blanks(Span span) {
    while (span.length > 0 && is_blank(span.bytes[0]))
        span = span_from(span, 1);
    return span;
}

Span span_trim(Span span) {
    span = skip_blanks(span);
    while (span.length > 0 && is_blank(span.bytes[span.length - 1]))
        span.length--;
    return span;
}

bool span_equal(Span a, Span b) {
    return a.length == b.length &&
           (a.length == 0 || memcmp(a.bytes, b.bytes, (size_t)a.length) == 0);
}

bool span_is(Span span, const char *string) {
    return span_equal(span, span_of(string));
}

bool span_skip(Span *span, const char *prefix) {
    const Span wanted = span_of(prefix);
    if (span->length < wanted.length || !span_equal((Span){span->bytes, wanted.length}, wanted))
        return false;
    *span = span_from(*span, wanted.length);
    return true;
}

Span span_cut(Span *rest, char separator) {
    const char *end = rest->length ? memchr(rest->bytes, separator, (size_t)rest->length) : NULL;
    const Span part = {rest->bytes, end ? (int)(end - rest->bytes) : rest->length};
    *rest = span_from(*rest, end ? part.length + 1 : part.length);
    return part;
}

Span span_cut_line(Span *rest) {
    Span line = {rest->bytes, 0};
    while (line.length < rest->length && line.bytes[line.length] != '\n' &&
           line.bytes[line.length] != '\r')
        line.length++;
    *rest = span_from(*rest, line.length);
    span_skip(rest, "\r");
    span_skip(rest, "\n");
    return line;
}

Span span_cut_word(Span *rest) {
    *rest = skip_blanks(*rest);
    Span word = {rest->bytes, 0};
    while (word.length < rest->length && !is_blank(word.bytes[word.length]))
        word.length++;
    *rest = skip_blanks(span_from(*rest, word.length));
    return word;
}

bool span_integer(Span span, long long *value) {
    const bool negative = span_skip(&span, "-");
    long long magnitude = 0;
    for (int i = 0; i < span.length; i++) {
        const int digit = span.bytes[i] - '0';
        if (digit < 0 || digit > 9 || __builtin_mul_overflow(magnitude, 10, &magnitude) ||
            __builtin_add_overflow(magnitude, digit, &magnitude))
            return false;
    }
    *value = negative ? -magnitude : magnitude;
    return span.length > 0;
}
