/* Bytes from a file, a pipe or memory. Waiting for them never outlasts the budget. */
#ifndef GRIDLAW_BASE_SOURCE_H
#define GRIDLAW_BASE_SOURCE_H

#include "base/text.h"

typedef struct {
    Scope *scope;
    const char *name; /* for messages */
    int descriptor;   /* -1 for memory */
    Span unread;      /* of memory */
    long long offset; /* bytes read so far */
    long long size;   /* 0 when unknown */
} Source;

/* The path "-" is standard input. The file closes with the scope. */
Source *source_open_file(Scope *scope, const char *path);

/* Neither copies nor takes over what it is given. */
Source *source_open_memory(Scope *scope, const char *name, Span bytes);
Source *source_open_descriptor(Scope *scope, const char *name, int descriptor);

/* At least one byte, or 0 at the end. */
int source_read(Source *source, char *buffer, int capacity);

/* Everything that is left, as UTF-8. A NUL byte shows early that it is no text, unless it begins
 * with the mark of UTF-16. More than `limit` bytes is bad input. */
Span source_read_text(Source *source, int limit, const char *what);

/* Everything that is left. More than `limit` bytes is bad input, `what` being "a rule file". */
Span source_read_all(Source *source, int limit, const char *what);

#endif
