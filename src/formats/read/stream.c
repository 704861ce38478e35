/* Each puzzle may be read by another thread, into another tree of scopes. The buffers outlast them
 * all, so they have a tree of their own, and a failure there is raised again in the caller's. */
#include "formats/read/stream.h"

#include "base/decode.h"
#include "base/limits.h"
#include "base/vector.h"

#include <string.h>

enum { CHUNK_BYTES = 16384 };

typedef struct {
    int start, length; /* in the stream's text */
    bool is_tidy;      /* it waits for the first look, since a line above may name the rules */
} Line;

struct Stream {
    Source *source;
    const Symbols *symbols;
    Scope *scope; /* the current puzzle's */
    Scope *own;   /* of the text and the lines */
    Text text;
    VECTOR(Line) lines;
    int next; /* the first that has not been dropped */
    int mark; /* the line to rewind to, or -1 */
    int rest; /* where the unfinished line starts */
    long long dropped, offset_at_begin;
    Charset charset;
    bool has_charset, after_return, ended, broken;
    Span arrived;
    Span held; /* the bytes of `raw` that make no whole character yet */
    char raw[CHUNK_BYTES];
};

static void close_tree(void *root) {
    scope_close(root);
}

Stream *stream_open(Source *source, const Symbols *symbols) {
    Stream *stream = NEW(source->scope, Stream);
    stream->source = source;
    stream->symbols = symbols;
    stream->mark = -1;
    stream->own = scope_open_root(scope_budget(source->scope));
    if (!stream->own)
        fail_out_of_memory(source->scope);
    scope_defer(source->scope, close_tree, stream->own);
    return stream;
}

void stream_begin(Stream *stream, Scope *scope) {
    stream->scope = scope;
    stream->offset_at_begin = stream->source->offset;
}

static void read_chunk(Stream *stream) {
    Source source = *stream->source;
    source.scope = stream->scope;
    const int held = stream->held.length;
    if (held > 0)
        memmove(stream->raw, stream->held.bytes, (size_t)held);
    const int length = source_read(&source, stream->raw + held, CHUNK_BYTES - held);
    stream->source->unread = source.unread;
    stream->source->offset = source.offset;
    stream->held = (Span){stream->raw, held + length};
    stream->ended = length == 0;
}

static void forget_dropped_lines(Stream *stream) {
    const int kept = stream->lines.count - stream->next;
    const int shift = kept > 0 ? stream->lines.items[stream->next].start : stream->rest;
    if (shift == 0 || stream->mark >= 0)
        return;
    for (int i = 0; i < kept; i++) {
        stream->lines.items[i] = stream->lines.items[stream->next + i];
        stream->lines.items[i].start -= shift;
    }
    stream->lines.count = kept;
    stream->next = 0;
    stream->rest -= shift;
    stream->text.length -= shift;
    memmove(stream->text.bytes, stream->text.bytes + shift, (size_t)stream->text.length);
}

static void finish_line(Stream *stream, int end) {
    PUSH(stream->text.scope, stream->lines, (Line){stream->rest, end - stream->rest, false});
    stream->rest = min_int(end + 1, stream->text.length);
}

static void add_arrived(Scope *own, void *data) {
    Stream *stream = data;
    if (!stream->text.scope)
        stream->text = text_new(own);
    forget_dropped_lines(stream);
    const int first = stream->text.length;
    text_add_span(&stream->text, stream->arrived);
    const char *bytes = stream->text.bytes;
    for (int at = first; (at += (int)strcspn(bytes + at, "\n\r")) < stream->text.length; at++) {
        if (bytes[at] == '\n' && at == stream->rest && stream->after_return)
            stream->rest++;
        else
            finish_line(stream, at);
        stream->after_return = bytes[at] == '\r';
    }
    if (stream->ended && stream->rest < stream->text.length)
        finish_line(stream, stream->text.length);
}

static void fill(Stream *stream) {
    stream->broken = true;
    if (stream->source->offset - stream->offset_at_begin > MAX_PUZZLE_BYTES)
        fail_at(stream->scope, stream_position(stream),
                "too large: the limit for one puzzle is %d MiB", MAX_PUZZLE_BYTES >> 20);
    check_stop(stream->scope);
    do
        read_chunk(stream);
    while (stream->held.length < CHARSET_BYTES && !stream->has_charset && !stream->ended);
    if (!stream->has_charset)
        stream->charset = charset_of(stream->held);
    stream->has_charset = true;
    stream->arrived = cut_utf8(stream->scope, stream->charset, &stream->held);
    if (memchr(stream->arrived.bytes, '\0', (size_t)stream->arrived.length))
        fail_at(stream->scope, (Position){.file = stream->source->name},
                "this is binary data, not text; save the puzzle as plain text or CSV, in UTF-8");
    Failure failure;
    if (!attempt(stream->own, add_arrived, stream, &failure))
        fail_with(stream->scope, &failure);
    stream->broken = false;
}

Span stream_peek(Stream *stream, int ahead) {
    while (stream->next + ahead >= stream->lines.count) {
        if (stream->ended)
            return (Span){0};
        fill(stream);
    }
    Line *line = &stream->lines.items[stream->next + ahead];
    if (!line->is_tidy)
        line->length = tidy_line(stream->text.bytes + line->start, line->length, stream->symbols);
    line->is_tidy = true;
    return (Span){stream->text.bytes + line->start, line->length};
}

void stream_drop(Stream *stream, int count) {
    count = min_int(count, stream->lines.count - stream->next);
    stream->next += count;
    stream->dropped += count;
}

void stream_mark(Stream *stream) {
    stream->mark = stream->next;
}

void stream_rewind(Stream *stream) {
    stream->dropped -= stream->next - stream->mark;
    stream->next = stream->mark;
    stream->mark = -1;
}

Span stream_take(Stream *stream) {
    const Span line = stream_peek(stream, 0);
    stream_drop(stream, 1);
    return (Span){line.bytes ? COPY_ARRAY(stream->scope, line.bytes, line.length) : NULL,
                  line.length};
}

Position stream_position(const Stream *stream) {
    return (Position){.file = stream->source->name, .line = stream->dropped + 1};
}

bool stream_is_broken(const Stream *stream) {
    return stream->broken;
}

void stream_break(Stream *stream) {
    stream->broken = true;
}
