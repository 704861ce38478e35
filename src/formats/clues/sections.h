/* The sections that the rules add to the puzzle file, and those of clues in particular. */
#ifndef GRIDLAW_FORMATS_CLUES_SECTIONS_H
#define GRIDLAW_FORMATS_CLUES_SECTIONS_H

#include "formats/read/forms/section.h"

/* A side that is not known is 0. */
typedef struct {
    long long height, width;
} Size;

/* Whether it is a table with rows and columns. */
bool is_grid_section(const Rules *rules, const Section *section);

/* Completes the size from a grid of clues or lines, the rules' own size, or the sides' lists. */
Size measure_sections(ReadContext *context, const Sections *sections, Size known);

/* The puzzle has its regions and givens already. */
void read_clue_sections(ReadContext *context, const Sections *sections, Puzzle *puzzle);

/* Whether the puzzle may have sections besides regions and givens, and so needs no grid of cells.
 */
bool has_clues_or_lines(const Model *model);

/* Whether the puzzle has a clue, a wall, or a given that is no cell's symbol. */
bool has_more_than_cells(const Model *model);

/* A section for each kind, or side, that has clues. */
void write_clue_sections(Text *out, const Model *model);

/* ---- edge_sections.c: further layers, lines, borders, pieces and walls ---- */

/* It passes over a section of any other kind. */
void read_edge_section(ReadContext *context, const Section *section, Puzzle *puzzle);

/* The layers of each kind of which the grid decides a site. Borders that make a whole division are
 * written as `pieces:`. */
void write_edge_sections(Text *out, const Model *model, const int *grid);

void write_wall_sections(Text *out, const Puzzle *puzzle);

bool decides_an_edge(const Geometry *geometry, LayerKind kind, const int *grid);

#endif
