/* Tallies as clauses. Cells that exclude each other count for at most one, so a single literal can
 * stand for them all. Counting such cliques instead of cells shortens every counter, and lets it
 * see early that there is no room left. */
#ifndef GRIDLAW_SOLVE_ENCODE_TALLIES_H
#define GRIDLAW_SOLVE_ENCODE_TALLIES_H

#include "formula/conflicts.h"
#include "solve/encode/encoding.h"

CliqueLiterals *clique_literals_new(Encoding *encoding);

Conflicts *symbol_conflicts(Encoding *encoding, int symbol);

/* A literal for each clique, true when one of its cells holds the symbol. */
int *clique_literals(Encoding *encoding, const Cliques *cliques, int symbol);

void encode_tallies(Encoding *encoding);

#endif
