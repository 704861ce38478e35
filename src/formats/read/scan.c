#include "formats/read/scan.h"

#include "base/unicode.h"

#include <ctype.h>
#include <stdlib.h>
#include <strings.h>

enum { LONGEST_QUOTED = 24 };

static Span cut_while(Span *rest, const char *bytes, bool is_among) {
    Span front = {rest->bytes, 0};
    while (front.length < rest->length && !strchr(bytes, rest->bytes[front.length]) != is_among)
        front.length++;
    *rest = span_from(*rest, front.length);
    return front;
}

Span cut_among(Span *rest, const char *bytes) {
    return cut_while(rest, bytes, true);
}

Span cut_before(Span *rest, const char *bytes) {
    return cut_while(rest, bytes, false);
}

bool has_only(Span span, const char *bytes) {
    cut_among(&span, bytes);
    return span.length == 0;
}

bool is_word(Span span, const char *word) {
    return span.length == (int)strlen(word) && strncasecmp(span.bytes, word, strlen(word)) == 0;
}

bool lists_word(const char *words, Span word) {
    for (Span rest = span_of(words); rest.length > 0;)
        if (span_equal(span_cut_word(&rest), word))
            return true;
    return false;
}

bool has_letters_in_a_row(Span text) {
    for (int at = 1; at < text.length; at++) {
        const char *pair = text.bytes + at - 1;
        if (is_letter(pair[0]) && is_letter(pair[1]) && pair[0] != pair[1])
            return true;
    }
    return false;
}

bool cut_number(Span *rest, long long *value) {
    return span_integer(cut_among(rest, DIGITS), value);
}

bool cut_cell(Span *rest, long long *row, long long *column) {
    return cut_among(rest, "rR").length == 1 && cut_number(rest, row) &&
           cut_among(rest, "cC").length == 1 && cut_number(rest, column);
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

const char *quoted(Scope *scope, Span text) {
    int length = 0;
    for (int shown = 0; shown < LONGEST_QUOTED && length < text.length; shown++)
        length += max_int(1, grapheme_length(span_from(text, length)));
    length = min_int(length, 8 * LONGEST_QUOTED);
    return format_string(scope, "`%s%s`", printable_string(scope, (Span){text.bytes, length}),
                         length < text.length ? "..." : "");
}
