#include "solve/export/comments.h"

#include <stdlib.h>
#include <string.h>

enum { FOLD_BYTES = 2000 };

/* drat-trim takes the first `cnf` that a number follows for the header, even in a comment. */
static bool needs_escape(const char *rest, bool ends_line) {
    return *rest == '%' || (unsigned char)*rest < ' ' || (*rest == ' ' && ends_line) ||
           (*rest == 'c' && strncmp(rest, "cnf", 3) == 0);
}

static bool continues_character(char byte) {
    return (byte & 0xc0) == 0x80;
}

void write_comment(CommentWriter *writer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_format_list(&writer->comment, format, arguments);
    va_end(arguments);
    Text *lines = &writer->out.lines;
    int start = lines->length;
    text_format(lines, "%c ", writer->mark);
    for (const char *next = writer->comment.bytes; *next; next++) {
        if (lines->length - start >= FOLD_BYTES && !continues_character(*next)) {
            start = lines->length;
            text_format(lines, "\n%c +", writer->mark);
        }
        if (needs_escape(next, !next[1] || lines->length + 1 - start >= FOLD_BYTES))
            text_format(lines, "%%%02X", (unsigned)*next);
        else
            text_add_char(lines, *next);
    }
    text_add_char(lines, '\n');
    text_clear(&writer->comment);
    pass_on_if_long(&writer->out);
}

static void add_unescaped(Text *text, Span escaped) {
    for (int i = 0; i < escaped.length; i++) {
        char digits[3] = "", *end = digits;
        if (escaped.bytes[i] == '%' && i + 2 < escaped.length)
            memcpy(digits, escaped.bytes + i + 1, 2);
        const long byte = strtol(digits, &end, 16);
        const bool is_escape = end == digits + 2 && byte > 0;
        text_add_char(text, (char)(is_escape ? byte : escaped.bytes[i]));
        i += is_escape ? 2 : 0;
    }
}

static Comments unfold(Scope *scope, Comments lines) {
    Comments comments = {0};
    Text text = text_new(scope);
    for (int i = 0; i < lines.count;) {
        check_stop_at(scope, comments.count);
        const Position position = lines.items[i].position;
        text_clear(&text);
        add_unescaped(&text, lines.items[i++].text);
        for (; i < lines.count && span_skip(&lines.items[i].text, "+"); i++)
            add_unescaped(&text, lines.items[i].text);
        PUSH(scope, comments, (Comment){position, span_of(span_string(scope, text_span(&text)))});
    }
    return comments;
}

CommentReader comment_reader_new(Scope *scope, const char *file, Comments comments, int version) {
    return (CommentReader){.scope = scope,
                           .comments = version > 1 ? unfold(scope, comments) : comments,
                           .whole.file = file};
}

bool next_comment(CommentReader *reader, const char *keyword) {
    while (reader->next < reader->comments.count) {
        check_stop_at(reader->scope, reader->next);
        const Comment *comment = &reader->comments.items[reader->next++];
        reader->rest = comment->text;
        reader->here = comment->position;
        if (span_is(span_cut_word(&reader->rest), keyword))
            return true;
    }
    reader->next = 0;
    return false;
}

long long take_integer(CommentReader *reader, long long least, long long most) {
    long long number;
    if (!span_integer(span_cut_word(&reader->rest), &number) || number < least || number > most)
        fail_damaged(
            reader, reader->here,
            format_string(reader->scope, "expected a number from %lld to %lld", least, most));
    return number;
}

int take_number(CommentReader *reader, int least, int most) {
    return (int)take_integer(reader, least, most);
}

void fail_damaged(const CommentReader *reader, Position position, const char *fault) {
    fail_at(reader->scope, position, "the comments that describe the puzzle are damaged: %s",
            fault);
}
