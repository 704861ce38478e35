/* Symbols that can trade names in any solution. */
#ifndef GRIDLAW_ENCODE_SYMBOL_SYMMETRY_H
#define GRIDLAW_ENCODE_SYMBOL_SYMMETRY_H

#include "encode/encode.h"

/* The largest such set that the model shows, ascending; empty if it has fewer than two. */
Ints interchangeable_symbols(Scope *scope, const Model *model);

/* Narrows the domains, before any propagation. */
void break_symbol_symmetry(Scope *scope, Encoding *encoding, const Ints *symbols);

#endif
