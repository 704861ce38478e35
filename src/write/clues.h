/* Clues and lines, as the puzzle file and JSON carry them. */
#ifndef GRIDLAW_WRITE_CLUES_H
#define GRIDLAW_WRITE_CLUES_H

#include "write/json.h"

/* A section for each kind, or side, that has clues. */
void write_clue_sections(Text *out, const Model *model);

/* `horizontal lines:` and `vertical lines:`, unless the grid decides no edge. */
void write_edge_sections(Text *out, const Model *model, const int *grid);

/* The member `clues`, if the rules declare any. */
void json_add_clues(Json object, const Model *model);

/* Rows of 1, 0 and null under `horizontal` and `vertical`, unless the grid decides no edge. */
void json_add_lines(Json object, const char *key, const Model *model, const int *grid);

#endif
