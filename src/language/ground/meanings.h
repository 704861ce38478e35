/* What each kind of expression means. A new word needs a function, and a line in the table. */
#ifndef GRIDLAW_LANGUAGE_GROUND_MEANINGS_H
#define GRIDLAW_LANGUAGE_GROUND_MEANINGS_H

#include "language/ground/grounder.h"

/* Null for the kinds that are always known. */
extern Meaning *const meanings[EXPR_KINDS];

/* operations.c */
Meaning ground_arithmetic, ground_comparison, ground_not, ground_junction, ground_if;

/* cell_words.c */
Meaning ground_holds, ground_has_clue, ground_clue_value, ground_value, ground_place;
Meaning ground_line, ground_lines, ground_wall, ground_centre;

/* totals.c */
Meaning ground_amount, ground_total;

/* sequences.c */
Meaning ground_product, ground_extreme, ground_end, ground_increasing, ground_runs;

#endif
