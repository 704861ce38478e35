/* Taking strings apart, without allocating. */
#ifndef GRIDLAW_BASE_SPAN_H
#define GRIDLAW_BASE_SPAN_H

#include <stdbool.h>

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

#endif
