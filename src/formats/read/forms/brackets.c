#include "formats/read/forms/brackets.h"

#include "formats/read/scan.h"

int quoted_length(Span text) {
    const char quote = first_byte(text);
    if (quote != '"' && quote != '\'')
        return 0;
    for (int at = 1; at < text.length && text.bytes[at] != '\n'; at++) {
        if (text.bytes[at] == quote)
            return at + 1;
        at += text.bytes[at] == '\\';
    }
    return 0;
}

static bool starts_comment(Span line, int at) {
    Span rest = span_from(line, at);
    return (at == 0 || line.bytes[at - 1] == ' ' || line.bytes[at - 1] == '\t') &&
           (span_skip(&rest, "# ") || span_skip(&rest, "% ") || span_skip(&rest, "//"));
}

/* Returns the line up to any comment. A quote that is never closed ends the search for them. */
static Span follow_depth(Span line, int *depth) {
    bool has_quotes = true;
    for (int at = 0; at < line.length; at++) {
        const char byte = line.bytes[at];
        if (has_quotes && (byte == '"' || byte == '\'')) {
            const int length = quoted_length(span_from(line, at));
            has_quotes = length > 0;
            at += max_int(0, length - 1);
        } else if (starts_comment(line, at)) {
            return (Span){line.bytes, at};
        }
        *depth += (byte == '[' || byte == '{') - (byte == ']' || byte == '}');
    }
    return line;
}

Span take_bracketed(ReadContext *context) {
    Text text = text_new(context->scope);
    int depth = 0;
    do {
        const Span line = stream_peek(context->stream, 0);
        if (!line.bytes)
            REFUSE(context, "the input ends before the bracket that opens here is closed");
        text_add_span(&text, follow_depth(line, &depth));
        text_add_char(&text, '\n');
        stream_drop(context->stream, 1);
    } while (depth > 0);
    return text_span(&text);
}
