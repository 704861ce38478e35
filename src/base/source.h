/* Bytes from a file, a pipe or memory. Waiting for them never outlasts the budget. */
#ifndef GRIDLAW_BASE_SOURCE_H
#define GRIDLAW_BASE_SOURCE_H

#include "base/text.h"

typedef struct {
    Scope *scope;
    const char *name; /* for messages */
    int descriptor;   /* -1 for memory */
    Span unread;      /* of memory, or what was peeked at */
    long long offset; /* bytes read so far */
    long long size;   /* 0 when unknown */
} Source;

/* The path "-" is standard input. The file closes with the scope. */
Source *source_open_file(Scope *scope, const char *path);

/* It does not copy the bytes. */
Source *source_open_memory(Scope *scope, const char *name, Span bytes);

/* The first bytes, up to 4 KiB, which are still there to be read. Call it before any read. */
Span source_peek(Source *source);

/* The same, but it waits only for that many, since a pipe's writer may be waiting for an answer. */
Span source_peek_at_least(Source *source, int least);

/* At least one byte, or 0 at the end. */
int source_read(Source *source, char *buffer, int capacity);

/* Everything that is left, as UTF-8 with `\n` line ends. Binary data, or more than `limit` bytes,
 * is bad input. `what` is for the message: "a rule file". */
Span source_read_text(Source *source, int limit, const char *what);

#endif
