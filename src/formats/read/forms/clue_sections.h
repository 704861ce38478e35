/* What the puzzle file's sections of clues and lines mean. */
#ifndef GRIDLAW_FORMATS_READ_FORMS_CLUE_SECTIONS_H
#define GRIDLAW_FORMATS_READ_FORMS_CLUE_SECTIONS_H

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

#endif
