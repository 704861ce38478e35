/* Reading puzzles from text, without the command line. */
#ifndef GRIDLAW_TESTS_READING_H
#define GRIDLAW_TESTS_READING_H

#include "formats/read/reader.h"
#include "language/ground/ground.h"

/* With no settings of the user's. */
Reader *reader_of_text(Scope *scope, const Rules *rules, const char *text, bool filled);
Reader *reader_of_bytes(Scope *scope, const Rules *rules, Span bytes, bool filled);
Reader *reader_with_blank(Scope *scope, const Rules *rules, const char *text, const char *blank);

/* Null if the two have the same size, regions and givens; else how they differ. */
const char *puzzle_difference(const Reading *reading, const Puzzle *wanted);

#endif
