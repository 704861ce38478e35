/* The puzzle file's sections of clues and lines, read and written. */
#ifndef GRIDLAW_FORMATS_CLUES_SECTIONS_H
#define GRIDLAW_FORMATS_CLUES_SECTIONS_H

#include "formats/read/context.h"
#include "formats/read/forms/section.h"

/* A side that is not known is 0. */
typedef struct {
    long long height, width;
} Size;

/* Whether it is a grid of clues or of lines. */
bool is_grid_section(const Rules *rules, const Section *section);

/* Completes the size from a grid of clues or lines, the rules' own size, or the sides' lists. */
Size measure_sections(ReadContext *context, const Sections *sections, Size known);

/* The puzzle has its regions and givens already. */
void read_clue_sections(ReadContext *context, const Sections *sections, Puzzle *puzzle);

/* Whether the rules declare clues or lines, so that their puzzles need no grid of cells. */
bool has_clues_or_lines(const Model *model);

/* Whether the puzzle has a clue, or a line that is drawn or crossed out. */
bool has_more_than_cells(const Model *model);

/* A section for each kind, or side, that has clues. */
void write_clue_sections(Text *out, const Model *model);

/* `horizontal lines:` and `vertical lines:`, unless the grid decides no edge. */
void write_edge_sections(Text *out, const Model *model, const int *grid);

bool decides_an_edge(const Model *model, const int *grid);

#endif
