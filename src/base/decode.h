/* A file's bytes to UTF-8. Bytes that are not UTF-16 stay as they are. */
#ifndef GRIDLAW_BASE_DECODE_H
#define GRIDLAW_BASE_DECODE_H

#include "base/text.h"

typedef enum { CHARSET_UTF8, CHARSET_UTF16LE, CHARSET_UTF16BE } Charset;

/* Those of a byte order mark. Text without one is UTF-8. */
enum { CHARSET_BYTES = 2 };

Charset charset_of(Span start);

/* Removes and returns the whole characters at the front. What is no character comes out as a zero
 * byte, which callers refuse as binary data. */
Span cut_utf8(Scope *scope, Charset charset, Span *bytes);

/* A whole file, without its byte order mark, and with `\n` for every kind of line end. */
Span utf8_from_file_bytes(Scope *scope, Span bytes);

#endif
