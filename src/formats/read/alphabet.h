/* How a puzzle writes the rules' symbols and its blanks. */
#ifndef GRIDLAW_FORMATS_READ_ALPHABET_H
#define GRIDLAW_FORMATS_READ_ALPHABET_H

#include "formats/read/table.h"

/* Whether it commonly stands for an undecided cell. */
bool is_blank_mark(Span text);

/* Whether each cell is a symbol, a bit or undecided. */
bool holds_only_symbols(const ReadContext *context, const CellTable *table, const Symbols *symbols);

/* For each token a symbol, UNDECIDED or HOLE. Notes any alphabet but the rules' own, and fails if
 * none fits. */
const int *find_meanings(ReadContext *context, const CellTable *table, const Symbols *symbols);

#endif
