#include "base/unicode.h"

#include <string.h>
#include <utf8proc.h>

/* The length of the first code point, or 0. */
static int decode(Span span, utf8proc_int32_t *code) {
    const utf8proc_ssize_t length =
        utf8proc_iterate((const utf8proc_uint8_t *)span.bytes, span.length, code);
    return length > 0 ? (int)length : 0;
}

int grapheme_length(Span span) {
    if (span.length == 0)
        return 0;
    const unsigned char *bytes = (const unsigned char *)span.bytes;
    if (bytes[0] < 0x80 && (span.length == 1 || bytes[1] < 0x80))
        return 1;
    utf8proc_int32_t code, next, state = 0;
    int length = decode(span, &code);
    while (length > 0 && length < span.length) {
        const int step = decode(span_from(span, length), &next);
        if (step == 0 || utf8proc_grapheme_break_stateful(code, next, &state))
            break;
        length += step;
        code = next;
    }
    return length;
}

/* Controls, line separators, changes of writing direction, and what XML forbids. */
static bool is_unsafe(utf8proc_int32_t code) {
    return code < 0x20 || (code >= 0x7f && code <= 0x9f) || (code >= 0x2028 && code <= 0x202e) ||
           (code >= 0x2066 && code <= 0x2069) || code == 0xfffe || code == 0xffff;
}

static int printable_prefix(Span span) {
    int length = 0;
    while (length < span.length) {
        utf8proc_int32_t code;
        const bool is_plain = span.bytes[length] >= ' ' && span.bytes[length] <= '~';
        const int step = is_plain ? 1 : decode(span_from(span, length), &code);
        if (!is_plain && (step == 0 || is_unsafe(code)))
            break;
        length += step;
    }
    return length;
}

bool is_printable(Span span) {
    return printable_prefix(span) == span.length;
}

static void replace_unsafe(char *bytes, int length, bool keep_newlines) {
    for (int at = 0; (at += printable_prefix((Span){bytes + at, length - at})) < length; at++)
        if (bytes[at] != '\n' || !keep_newlines)
            bytes[at] = bytes[at] == '\t' ? ' ' : '?';
}

void make_printable(char *string, bool keep_newlines) {
    replace_unsafe(string, (int)strlen(string), keep_newlines);
}

char *printable_string(Scope *scope, Span span) {
    char *string = span_string(scope, span);
    replace_unsafe(string, span.length, false);
    return string;
}
