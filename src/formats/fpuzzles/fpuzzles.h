/* Variant Sudoku as f-puzzles saves it, which SudokuPad reads too: a JSON object, alone or
 * compressed in a link. docs/links.md says what is refused. */
#ifndef GRIDLAW_FORMATS_FPUZZLES_FPUZZLES_H
#define GRIDLAW_FORMATS_FPUZZLES_FPUZZLES_H

#include "formats/fpuzzles/keys.h"
#include "formats/read/context.h"
#include "formats/write/style.h"
#include "model/answer.h"

/* Whether its `grid` is rows of objects. */
bool is_fpuzzles(const json_t *object);

/* It chooses the rules, and sets `context->has_unread_prose` if there is any. */
Puzzle *read_fpuzzles(ReadContext *context, json_t *object);

/* Of the same: its clues, and then its drawings, which must add nothing to them. */
void read_fpuzzles_clues(ReadContext *context, const json_t *object, Puzzle *puzzle);

/* A string's text, a whole number's digits, or nothing for what says nothing; without blanks. */
Span fpuzzles_text(Scope *scope, const json_t *value);

/* What follows `word:` in the value of a `cage` that is only a remark; null bytes for others. */
Span remark_of(Scope *scope, const json_t *cage, Span *word);

/* Whether the style asks for this: by name, or as the only link that the rules have. They may be
 * null. */
bool wants_fpuzzles(const Rules *rules, const Style *style);

/* One line. But in FORMAT_URL, a unique solution goes with it, for the site to check a player's.
 * Fails unless it can show all of the puzzle. */
void write_fpuzzles(Text *out, const Rules *rules, const Answer *answer, const Style *style);

#endif
