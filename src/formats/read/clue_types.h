/* What the rules tell of a kind of clue, and so of the text that may stand for one. */
#ifndef GRIDLAW_FORMATS_READ_CLUE_TYPES_H
#define GRIDLAW_FORMATS_READ_CLUE_TYPES_H

#include "formats/read/context.h"

/* A kind whose value no rule reads is a mere mark: a tree, a pearl. */
bool reads_clue_value(const Rules *rules, int kind);

/* False if a clue of that kind and value breaks a rule all by itself, wherever it is tried. */
bool can_be_met(const ReadContext *context, const Puzzle *puzzle, int kind, long long value);

/* `.`, a spreadsheet's empty cell, and what --blank names. */
bool is_sure_blank(const ReadContext *context, Span text);

/* What stands for "no clue" among these entries of one kind: a sure blank, else a usual mark or a
 * number that cannot be met. Null bytes if every entry is a clue. */
Span find_clue_blank(ReadContext *context, const Puzzle *puzzle, int kind, Spans entries);

/* A grid without any blank may be full of clues, or use the context's `possible_blank` for none.
 * Fails unless the puzzle has a solution as it was read, which blanks would hardly leave it. */
void require_no_hidden_blank(ReadContext *context, const Puzzle *puzzle);

#endif
