#include "formats/write/prose.h"

#include "base/unicode.h"
#include "base/vector.h"

#include <utf8proc.h>

static int grapheme_columns(Span grapheme) {
    int widest = 1;
    for (int step; grapheme.length > 0; grapheme = span_from(grapheme, max_int(step, 1))) {
        utf8proc_int32_t code;
        step =
            (int)utf8proc_iterate((const utf8proc_uint8_t *)grapheme.bytes, grapheme.length, &code);
        const bool is_emoji = code == 0xfe0f || (code >= 0x1f1e6 && code <= 0x1f1ff);
        widest = max_int(widest, is_emoji ? 2 : utf8proc_charwidth(code));
    }
    return widest;
}

int columns_of(Span text) {
    int columns = 0;
    while (text.length > 0) {
        const int length = max_int(1, grapheme_length(text));
        columns += grapheme_columns((Span){text.bytes, length});
        text = span_from(text, length);
    }
    return columns;
}

/* The next word, with the spaces before it. Chinese and Japanese have no spaces, and break after
 * any of their characters unless punctuation follows. */
static Span cut_spaced_word(Span *rest) {
    Span word = {rest->bytes, 0};
    while (word.length < rest->length && word.bytes[word.length] == ' ')
        word.length++;
    for (bool may_break = false; word.length < rest->length && word.bytes[word.length] != ' ';) {
        utf8proc_int32_t code;
        const int step = (int)utf8proc_iterate((const utf8proc_uint8_t *)word.bytes + word.length,
                                               rest->length - word.length, &code);
        if (may_break && utf8proc_category(code) == UTF8PROC_CATEGORY_LO)
            break;
        may_break = code >= 0x3000 && code < 0xa000;
        word.length += max_int(step, 1);
    }
    *rest = span_from(*rest, word.length);
    return word;
}

void write_wrapped(Text *out, const char *line, int indent, const Style *style) {
    int column = indent;
    for (Span rest = span_of(line); rest.length > 0;) {
        Span word = style->columns ? cut_spaced_word(&rest) : span_cut(&rest, '\0');
        if (style->columns && column > indent && column + columns_of(word) > style->columns) {
            text_format(out, "\n%*s", indent, "");
            column = indent;
            word = span_trim(word);
        }
        text_add_span(out, word);
        column += style->columns ? columns_of(word) : 0;
    }
    text_add_char(out, '\n');
}
