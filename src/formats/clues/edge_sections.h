/* The puzzle file's sections for further layers, lines, borders, pieces and walls. */
#ifndef GRIDLAW_FORMATS_CLUES_EDGE_SECTIONS_H
#define GRIDLAW_FORMATS_CLUES_EDGE_SECTIONS_H

#include "formats/read/context.h"
#include "formats/read/forms/section.h"

/* It passes over a section of any other kind. */
void read_edge_section(ReadContext *context, const Section *section, Puzzle *puzzle);

/* The layers of each kind of which the grid decides a site. Borders that make a whole division are
 * written as `pieces:`. */
void write_edge_sections(Text *out, const Model *model, const int *grid);

void write_wall_sections(Text *out, const Puzzle *puzzle);

bool decides_an_edge(const Geometry *geometry, LayerKind kind, const int *grid);

#endif
