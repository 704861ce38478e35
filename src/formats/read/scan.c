#include "formats/read/scan.h"

#include <ctype.h>
#include <stdlib.h>

bool has_letters_in_a_row(Span text) {
    for (int at = 1; at < text.length; at++) {
        const char *pair = text.bytes + at - 1;
        if (is_letter(pair[0]) && is_letter(pair[1]) && pair[0] != pair[1])
            return true;
    }
    return false;
}

bool cut_number(Span *rest, long long *value) {
    Span digits = {rest->bytes, 0};
    while (digits.length < rest->length && is_digit(rest->bytes[digits.length]))
        digits.length++;
    *rest = span_from(*rest, digits.length);
    return span_integer(digits, value);
}

Span cut_name(Span *rest) {
    Span name = {rest->bytes, 0};
    for (; name.length < rest->length; name.length++) {
        const char byte = rest->bytes[name.length];
        if (!is_letter(byte) && !is_digit(byte) && byte != '_')
            break;
    }
    *rest = span_trim(span_from(*rest, name.length));
    return name;
}

bool skip_mark(Span *rest, const char *prefix) {
    Span after = span_trim(*rest);
    if (!span_skip(&after, prefix))
        return false;
    *rest = span_trim(after);
    return true;
}

Span unquoted(Span cell) {
    cell = span_trim(cell);
    if (cell.length >= 2 && cell.bytes[0] == cell.bytes[cell.length - 1] &&
        (cell.bytes[0] == '"' || cell.bytes[0] == '\'' || cell.bytes[0] == '`'))
        return span_trim((Span){cell.bytes + 1, cell.length - 2});
    return cell;
}

Span percent_decoded(Scope *scope, Span link) {
    Text plain = text_new(scope);
    for (; link.length > 0; link = span_from(link, 1)) {
        const char *next = link.bytes;
        const bool is_escape = link.length > 2 && next[0] == '%' && next[1] > '1' &&
                               isxdigit((unsigned char)next[1]) && isxdigit((unsigned char)next[2]);
        text_add_char(&plain,
                      (char)(is_escape ? strtol((char[]){next[1], next[2], 0}, NULL, 16) : *next));
        link = span_from(link, 2 * is_escape);
    }
    return text_span(&plain);
}

int square_side(int cell_count) {
    int side = 1;
    while (side * side < cell_count)
        side++;
    return side * side == cell_count ? side : 0;
}
