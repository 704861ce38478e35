#include "formats/read/scan.h"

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

static int hex_value(char digit) {
    const int letter = digit | 0x20;
    return is_digit(digit) ? digit - '0' : letter >= 'a' && letter <= 'f' ? letter - 'a' + 10 : -1;
}

Span percent_decoded(Scope *scope, Span link) {
    char *bytes = NEW_ARRAY(scope, char, link.length);
    int length = 0;
    for (int at = 0; at < link.length; at++) {
        const char *next = link.bytes + at;
        const bool is_escape = next[0] == '%' && at + 2 < link.length && hex_value(next[1]) > 1 &&
                               hex_value(next[2]) >= 0;
        bytes[length++] =
            (char)(is_escape ? 16 * hex_value(next[1]) + hex_value(next[2]) : next[0]);
        at += 2 * is_escape;
    }
    return (Span){bytes, length};
}

bool has_cell_count(long long height, long long width, int cell_count) {
    long long product;
    return !__builtin_mul_overflow(height, width, &product) && product == cell_count;
}

int square_side(int cell_count) {
    int side = 1;
    while (side * side < cell_count)
        side++;
    return side * side == cell_count ? side : 0;
}
