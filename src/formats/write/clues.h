/* Clues and lines, as the puzzle file and JSON carry them. */
#ifndef GRIDLAW_FORMATS_WRITE_CLUES_H
#define GRIDLAW_FORMATS_WRITE_CLUES_H

#include "formats/write/json.h"

/* Whether the rules declare clues or lines, so that their puzzles need no grid of cells. */
bool has_clues_or_lines(const Model *model);

/* Whether the puzzle has a clue, or a line that is drawn or crossed out. */
bool has_more_than_cells(const Model *model);

/* A section for each kind, or side, that has clues. */
void write_clue_sections(Text *out, const Model *model);

/* `horizontal lines:` and `vertical lines:`, unless the grid decides no edge. */
void write_edge_sections(Text *out, const Model *model, const int *grid);

/* The members `clues`, if the rules declare any, and `given_lines`. */
void json_add_clues(Json object, const Model *model);

/* The member `holes`, if there are any and no regions to show them. */
void json_add_holes(Json object, const Model *model);

/* Rows of 1, 0 and null under `horizontal` and `vertical`, unless the grid decides no edge. */
void json_add_lines(Json object, const char *key, const Model *model, const int *grid);

#endif
