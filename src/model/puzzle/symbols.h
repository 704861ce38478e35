/* What a cell may hold. Code refers to a symbol by its index, from 0. */
#ifndef GRIDLAW_MODEL_PUZZLE_SYMBOLS_H
#define GRIDLAW_MODEL_PUZZLE_SYMBOLS_H

#include "base/text.h"

/* What a grid holds where it has no symbol. */
enum { UNDECIDED = -1, HOLE = -2 };

/* What prose calls a symbol, as `call` says. */
typedef struct {
    const char *one, *several;
} Noun;

typedef struct {
    int count;
    int first_number;              /* of numbered symbols */
    const char *const *names;      /* null for numbered symbols */
    const char *const *characters; /* of named symbols: one grapheme each */
    const Noun *nouns; /* for each symbol, with null words where there is no `call`; or null */
    /* For each numbered symbol, the character that pictures show for it, or null; or null. */
    const char *const *faces;
} Symbols;

/* Whether each symbol is written as one character: named ones, and numbers up to 35. */
bool symbols_fit_one_character(const Symbols *symbols);

/* A cell as grids show it: its character if all symbols have one, else its number; or ".". */
void symbol_write(Text *text, const Symbols *symbols, int symbol);

/* As rules and messages call it: its name or its number. */
const char *symbol_name(Scope *scope, const Symbols *symbols, int symbol);

/* The symbol that a cell's text stands for, or UNDECIDED if there is none. A numbered symbol may
 * be decimal or a letter: A or a is 10, or where all are below that, the letter that is its face. A
 * named one is its character or its name. */
int symbol_read(const Symbols *symbols, Span cell);

#endif
