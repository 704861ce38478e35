#include "read/line.h"

#include "read/scan.h"

static bool has_only(Span line, const char *bytes) {
    for (int at = 0; at < line.length; at++)
        if (!strchr(bytes, line.bytes[at]))
            return false;
    return true;
}

LineKind line_kind(Span line) {
    Span inner = span_trim(line);
    if (inner.length == 0)
        return has_byte(line, '\t') ? LINE_SEPARATORS : LINE_BLANK;
    if (is_letter(inner.bytes[0]) || is_digit(inner.bytes[0]))
        return LINE_PLAIN;
    if (span_skip(&inner, "```") || span_skip(&inner, "~~~"))
        return LINE_DASHES;
    if (inner.bytes[0] == '#' || inner.bytes[0] == '%' || span_skip(&inner, "// "))
        return LINE_COMMENT;
    if (has_only(inner, ",;\" \t"))
        return LINE_SEPARATORS;
    if (has_only(inner, "-=,; \t"))
        return LINE_DASHES;
    /* Some Sudoku programs draw their corners with `*` or `.`. */
    if (inner.length > 6 && is_one_of((Span){inner.bytes, 1}, "*.") &&
        inner.bytes[inner.length - 1] == inner.bytes[0] &&
        (inner.bytes[0] == '*' || has_byte(inner, '+')))
        inner = (Span){inner.bytes + 1, inner.length - 2};
    return has_only(inner, "-=+|: \t") ? LINE_BORDER : LINE_PLAIN;
}
