#include "lang/lexer.h"

#include "base/unicode.h"

#include <string.h>

static bool is_digit(char byte) {
    return byte >= '0' && byte <= '9';
}

static bool is_letter(char byte) {
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') || byte == '_';
}

static Span skip_spaces(Span rest) {
    /* The last is the no-break space, which comes along with text pasted from a web page. */
    while (span_skip(&rest, " ") || span_skip(&rest, "\t") || span_skip(&rest, "\xc2\xa0"))
        ;
    return rest;
}

static int word_length(Span rest, bool hyphens) {
    int length = 0;
    while (length < rest.length && (is_letter(rest.bytes[length]) || is_digit(rest.bytes[length]) ||
                                    (hyphens && rest.bytes[length] == '-')))
        length++;
    return length;
}

static int number_length(Span rest) {
    int length = 0;
    while (length < rest.length && is_digit(rest.bytes[length]))
        length++;
    return length;
}

static int string_length(Scope *scope, Span rest, Position position) {
    const char *closing = memchr(rest.bytes + 1, '"', (size_t)rest.length - 1);
    if (!closing)
        fail_at(scope, position, "this string has no closing quote");
    return (int)(closing - rest.bytes) + 1;
}

static int mark_length(Scope *scope, Span rest, Position position) {
    const Span character = {rest.bytes, grapheme_length(rest)};
    if (character.length == 0 || !is_printable(character))
        fail_at(scope, position, "unexpected byte 0x%02x: a rule file is text in UTF-8",
                (unsigned char)rest.bytes[0]);
    return span_skip(&rest, "..") ? 2 : character.length;
}

Token token_at(Scope *scope, Position position, bool hyphens) {
    const Span rest = skip_spaces(span_from(position.line_text, position.offset));
    position.offset = position.line_text.length - rest.length;
    if (rest.length == 0 || rest.bytes[0] == '#')
        return (Token){TOKEN_END, {rest.bytes, 0}, position};
    const char first = rest.bytes[0];
    if (is_letter(first) || (hyphens && is_digit(first)))
        return (Token){TOKEN_WORD, {rest.bytes, word_length(rest, hyphens)}, position};
    if (is_digit(first))
        return (Token){TOKEN_NUMBER, {rest.bytes, number_length(rest)}, position};
    if (first == '"')
        return (Token){TOKEN_STRING, {rest.bytes, string_length(scope, rest, position)}, position};
    return (Token){TOKEN_MARK, {rest.bytes, mark_length(scope, rest, position)}, position};
}

Position token_end(Token token) {
    token.position.offset += token.text.length;
    return token.position;
}
