/* The lines of an input in tidy UTF-8, with a bounded look ahead. */
#ifndef GRIDLAW_FORMATS_READ_STREAM_H
#define GRIDLAW_FORMATS_READ_STREAM_H

#include "base/position.h"
#include "base/source.h"
#include "formats/read/scan.h"
#include "model/puzzle/symbols.h"

typedef struct Stream Stream;

typedef struct {
    Span text;
    long long number;
} NumberedLine;

typedef VECTOR(NumberedLine) NumberedLines;

/* `symbols` are spared from the tidying. The stream lives in the source's scope. */
Stream *stream_open(Source *source, const Symbols *symbols);

/* Starts a puzzle, which may take MAX_PUZZLE_BYTES. Failures are raised in `scope` from now on. */
void stream_begin(Stream *stream, Scope *scope);

/* The line that many ahead, without its end; null bytes past the last. It lasts until the stream
 * is asked for a later one. */
Span stream_peek(Stream *stream, int ahead);
void stream_drop(Stream *stream, int count);

/* The lines that are dropped between these two calls come again. */
void stream_mark(Stream *stream);
void stream_rewind(Stream *stream);

/* Drops the next line, and returns a copy. */
Span stream_take(Stream *stream);

/* Of the next line. */
Position stream_position(const Stream *stream);

/* Whether the last failure ended the input, as stream_break() makes the next one do. */
bool stream_is_broken(const Stream *stream);
void stream_break(Stream *stream);

/* ---- tidy.c ---- */

/* Drops invisible characters, and turns wide spaces, curly quotes, long dashes and box drawing
 * into ASCII, unless they are among the symbols. Returns the new length, which is never more. */
int tidy_line(char *bytes, int length, const Symbols *symbols);

/* Whether a named symbol is written so. */
bool is_symbol_character(const Symbols *symbols, Span character);

/* An emoji looks the same with and without the selector that may follow it. */
Span without_emoji_selector(Span cell);

#endif
