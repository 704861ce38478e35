/* The formats of plain text. */
#ifndef GRIDLAW_FORMATS_WRITE_CELLS_H
#define GRIDLAW_FORMATS_WRITE_CELLS_H

#include "model/model.h"

/* Two symbols, and 1 to 26 regions. */
bool suits_letters(const Model *model);

/* Whether the puzzle gives any symbol. */
bool has_givens(const Model *model);

/* For each region a small letter or, past 26, a number. Labels that are letters are kept, unless
 * two differ only in case. */
const char **plain_labels(Scope *scope, const Puzzle *puzzle);

/* "a = red, b = blue" where those labels are not the regions' names; or else null. */
const char *plain_label_key(Scope *scope, const Puzzle *puzzle);

/* How a grid is spelt. */
typedef enum {
    SPELL_SYMBOLS,
    SPELL_GIVENS,  /* the same, but `@` for a hole */
    SPELL_BITS,    /* 0 and 1 for two symbols */
    SPELL_LETTERS, /* regions, with a capital for the second symbol */
    SPELL_REGIONS,
} Spelling;

/* A row to a line. If `marked` is given, those cells stand in brackets, and all are spaced out. */
void write_rows(Text *out, const Model *model, Spelling spelling, const int *grid,
                const bool *marked);

/* All on one line, with no newline. `row_mark`, unless it is 0, stands between the rows. */
void write_in_line(Text *out, const Model *model, Spelling spelling, const int *grid,
                   char row_mark);

/* Whether its sites are told by one cell and the layer's name, and not by two cells. */
static inline bool lies_in_one_cell(const Layer *layer) {
    return layer->kind == LAYER_SYMBOLS ||
           (layer->on_corners && layer->step.rows != 0 && layer->step.columns != 0);
}

/* As `--format line` has it: the cells, further layers, lines and pieces, with `/` between. */
void write_sites(Text *out, const Model *model, const int *grid);

/* `r1c2` for each cell with the second of two symbols; with more symbols, `r1c2=5` for each. Then
 * `r1c1:shade=1` for a further layer, `r1c1-r1c2` or `r1c1:rising` for each line, with `=2` if it
 * is double, and `r1c1|r1c2` for each border. */
void write_coordinates(Text *out, const Model *model, const int *grid);

#endif
