#include "base/position.h"

#include "base/unicode.h"
#include "base/vector.h"

enum { QUOTED_BYTES_EACH_SIDE = 80, LONGEST_COMPARED = 40, MOST_LISTED = 12 };

static int count_characters(Span span) {
    int count = 0;
    for (; span.length > 0; count++)
        span = span_from(span, max_int(1, grapheme_length(span)));
    return count;
}

static void quote_line(Text *message, Span line, int offset) {
    const int first = max_int(0, offset - QUOTED_BYTES_EACH_SIDE);
    const int end = min_int(line.length, offset + QUOTED_BYTES_EACH_SIDE);
    const char *quoted = printable_string(message->scope, (Span){line.bytes + first, end - first});
    text_format(message, "\n    %s\n    %*s^", quoted,
                count_characters((Span){quoted, offset - first}), "");
}

void fail_at(Scope *scope, Position position, const char *format, ...) {
    const Span line = position.line_text;
    Text message = text_new(scope);
    if (position.file) {
        text_format(&message, "%s:", position.file);
        if (position.line > 0)
            text_format(&message, "%lld:", position.line);
        if (line.bytes)
            text_format(&message, "%d:", 1 + count_characters((Span){line.bytes, position.offset}));
        text_add_char(&message, ' ');
    }
    va_list arguments;
    va_start(arguments, format);
    text_format_list(&message, format, arguments);
    va_end(arguments);
    make_printable(message.bytes, false);
    if (line.bytes)
        quote_line(&message, line, position.offset);
    fail(scope, STATUS_BAD_INPUT, "%s", message.bytes);
}

static bool same_letter(char a, char b) {
    return (a | 0x20) == (b | 0x20);
}

/* Insertions, deletions, changes and swaps of neighbours; case is free. */
static int edit_distance(Span a, Span b) {
    const int height = min_int(a.length, LONGEST_COMPARED);
    const int width = min_int(b.length, LONGEST_COMPARED);
    int edits[LONGEST_COMPARED + 1][LONGEST_COMPARED + 1] = {{0}};
    for (int i = 0; i <= height; i++)
        for (int j = 0; j <= width; j++) {
            if (i == 0 || j == 0) {
                edits[i][j] = i + j;
                continue;
            }
            int best = edits[i - 1][j - 1] + !same_letter(a.bytes[i - 1], b.bytes[j - 1]);
            best = min_int(best, 1 + min_int(edits[i - 1][j], edits[i][j - 1]));
            if (i > 1 && j > 1 && same_letter(a.bytes[i - 1], b.bytes[j - 2]) &&
                same_letter(a.bytes[i - 2], b.bytes[j - 1]))
                best = min_int(best, edits[i - 2][j - 2] + 1);
            edits[i][j] = best;
        }
    return edits[height][width];
}

const char *nearest_word(Span word, const char *const *words, int count) {
    const char *nearest = NULL;
    for (int i = 0, fewest = 0; i < count; i++) {
        const int edits = edit_distance(word, span_of(words[i]));
        if (!nearest || edits < fewest) {
            nearest = words[i];
            fewest = edits;
        }
    }
    return nearest;
}

bool is_slip_for(Span typed, const char *word) {
    return 2 * edit_distance(typed, span_of(word)) <= typed.length + 1;
}

const char *suggest_word(Scope *scope, Span word, const char *const *words, int count) {
    const char *nearest = nearest_word(word, words, count);
    if (!nearest)
        return "";
    if (word.length > 0 && (is_slip_for(word, nearest) || count > MOST_LISTED))
        return format_string(scope, "; did you mean `%s`?", nearest);
    Text list = text_new(scope);
    for (int i = 0; i < count; i++)
        text_format(&list, "%s`%s`",
                    i == 0          ? "; expected "
                    : i + 1 < count ? ", "
                                    : " or ",
                    words[i]);
    return list.bytes;
}
