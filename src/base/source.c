#include "base/source.h"

#include "base/decode.h"
#include "base/vector.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { POLL_MILLISECONDS = 50, PEEKED_BYTES = 4096 };

Source *source_open_memory(Scope *scope, const char *name, Span bytes) {
    Source *source = NEW(scope, Source);
    *source = (Source){scope, name, -1, bytes, 0, bytes.length};
    return source;
}

static void close_descriptor(void *descriptor) {
    close(*(int *)descriptor);
}

Source *source_open_file(Scope *scope, const char *path) {
    Source *source = source_open_memory(scope, "standard input", (Span){0});
    source->descriptor = STDIN_FILENO;
    if (strcmp(path, "-") != 0) {
        source->name = path;
        /* Without O_NONBLOCK, a named pipe with no writer would hang here, past any deadline. */
        source->descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
        if (source->descriptor < 0)
            fail_system(scope, "open", path);
        scope_defer(scope, close_descriptor, &source->descriptor);
    }
    struct stat file;
    if (fstat(source->descriptor, &file) == 0 && S_ISREG(file.st_mode))
        source->size = file.st_size;
    return source;
}

static int read_descriptor(Source *source, char *buffer, int capacity) {
    for (;;) {
        check_stop(source->scope);
        struct pollfd watched = {.fd = source->descriptor, .events = POLLIN};
        const int ready = poll(&watched, 1, POLL_MILLISECONDS);
        if (ready == 0)
            continue;
        const ssize_t length = ready < 0 ? -1 : read(source->descriptor, buffer, (size_t)capacity);
        if (length >= 0)
            return (int)length;
        if (errno != EINTR && errno != EAGAIN)
            fail_system(source->scope, "read", source->name);
    }
}

static int read_memory(Source *source, char *buffer, int capacity) {
    const int length = min_int(capacity, source->unread.length);
    if (length > 0)
        memcpy(buffer, source->unread.bytes, (size_t)length);
    source->unread = span_from(source->unread, length);
    return length;
}

Span source_peek(Source *source) {
    return source_peek_at_least(source, PEEKED_BYTES);
}

Span source_peek_at_least(Source *source, int least) {
    if (source->descriptor < 0)
        return (Span){source->unread.bytes, min_int(source->unread.length, PEEKED_BYTES)};
    char *buffer = NEW_ARRAY(source->scope, char, PEEKED_BYTES);
    int length = 0;
    for (int more = 1; more > 0 && length < least; length += more)
        more = read_descriptor(source, buffer + length, PEEKED_BYTES - length);
    source->unread = (Span){buffer, length};
    return source->unread;
}

int source_read(Source *source, char *buffer, int capacity) {
    const int length = source->descriptor < 0 || source->unread.length > 0
                           ? read_memory(source, buffer, capacity)
                           : read_descriptor(source, buffer, capacity);
    source->offset += length;
    return length;
}

static void require_text(const Source *source, Span text, const char *what) {
    if (text.length > 0 && memchr(text.bytes, '\0', (size_t)text.length))
        fail(source->scope, STATUS_BAD_INPUT, "%s: this is binary data, not %s", source->name,
             what);
}

Span source_read_text(Source *source, int limit, const char *what) {
    Text text = text_new(source->scope);
    char buffer[16384];
    for (int length; (length = source_read(source, buffer, COUNT_OF(buffer))) > 0;) {
        if (length > limit - text.length || source->size > limit)
            fail(source->scope, STATUS_BAD_INPUT, "%s: too large: the limit for %s is %d MiB",
                 source->name, what, limit >> 20);
        text_add_span(&text, (Span){buffer, length});
        if (charset_of(text_span(&text)) == CHARSET_UTF8)
            require_text(source, (Span){buffer, length}, what);
    }
    const Span decoded = utf8_from_file_bytes(source->scope, text_span(&text));
    require_text(source, decoded, what);
    return decoded;
}
