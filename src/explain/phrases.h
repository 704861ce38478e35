/* The puzzle's own words for symbols, cells and groups, as parts of English sentences. */
#ifndef GRIDLAW_EXPLAIN_PHRASES_H
#define GRIDLAW_EXPLAIN_PHRASES_H

#include "deduce/theory.h"

typedef struct {
    Scope *scope;
    const Theory *theory;
} Speaker;

typedef VECTOR(const char *) Phrases;

/* "a, b and c", or with another conjunction. */
const char *say_list(Speaker speaker, Phrases items, const char *conjunction);

/* "tree", "black cells", "5s". */
const char *say_noun(Speaker speaker, int symbol, bool several);

/* "no tree", "a tree", "2 trees", "two 5s"; or "one more tree". */
const char *say_amount(Speaker speaker, int symbol, int count, bool more);

/* "one tree" where say_amount() has "a tree". */
const char *say_count(Speaker speaker, int symbol, int count);

/* What follows "is" or "are": "a tree", "trees", "black", "5". */
const char *say_predicate(Speaker speaker, int symbol, bool several);

const char *say_cell(Speaker speaker, int cell);
const char *say_cells(Speaker speaker, Ints cells, const char *conjunction);

/* Premises about groups: "rows 4 to 6 and regions c and d". */
const char *say_groups(Speaker speaker, Ints premises);
const char *say_group(Speaker speaker, int premise);

/* "r1c1 and r1c2 cannot be trees". */
const char *say_conclusion(Speaker speaker, Ints literals);

/* With a full stop, and a capital unless it starts with a cell's name. */
const char *as_sentence(Speaker speaker, const char *clause);

#define SAY(speaker, ...) format_string((speaker).scope, __VA_ARGS__)

#endif
