/* Small steps through ASCII text, whatever the locale. */
#ifndef GRIDLAW_FORMATS_READ_SCAN_H
#define GRIDLAW_FORMATS_READ_SCAN_H

#include "base/text.h"
#include "base/vector.h"

#include <string.h>

typedef VECTOR(Span) Spans;

static inline bool is_digit(char byte) {
    return byte >= '0' && byte <= '9';
}

static inline bool is_lower(char byte) {
    return byte >= 'a' && byte <= 'z';
}

static inline bool is_upper(char byte) {
    return byte >= 'A' && byte <= 'Z';
}

static inline bool is_letter(char byte) {
    return is_lower(byte) || is_upper(byte);
}

/* The first byte, or 0. */
static inline char first_byte(Span span) {
    return (char)(span.length > 0 ? span.bytes[0] : '\0');
}

static inline bool has_byte(Span span, char byte) {
    return span.length > 0 && memchr(span.bytes, byte, (size_t)span.length);
}

static inline bool has_any(Span span, const char *bytes) {
    for (; *bytes; bytes++)
        if (has_byte(span, *bytes))
            return true;
    return false;
}

/* Whether the span is one byte, and one of these. */
static inline bool is_one_of(Span span, const char *bytes) {
    return span.length == 1 && strchr(bytes, span.bytes[0]);
}

#define DIGITS "0123456789"

/* Remove and return the bytes at the front that are among these; and those that are not. */
Span cut_among(Span *rest, const char *bytes);
Span cut_before(Span *rest, const char *bytes);

bool has_only(Span span, const char *bytes);

/* In either case. */
bool is_word(Span span, const char *word);

/* Of words between spaces. */
bool lists_word(const char *words, Span word);

/* Whether two different letters stand together, as in a comment and in no row of numbers. */
bool has_letters_in_a_row(Span text);

/* Removes the digits at the front. False if there are none, or too many. */
bool cut_number(Span *rest, long long *value);

/* Removes and returns the letters, digits and underscores at the front, and any blanks after. */
Span cut_name(Span *rest);

/* Removes a cell such as `r3c4` or `R3C4`. False if there is none. */
bool cut_cell(Span *rest, long long *row, long long *column);

/* Removes `prefix` and the blanks around it, if it is there. */
bool skip_mark(Span *rest, const char *prefix);

/* Without quotes or blanks around it. */
Span unquoted(Span cell);

/* A copy with each `%2F` and the like of a link turned back into its byte. */
Span percent_decoded(Scope *scope, Span link);

/* The side of a square of that many cells, or 0. */
int square_side(int cell_count);

/* In backquotes, printable, and cut short if it is long. */
const char *quoted(Scope *scope, Span text);

#endif
