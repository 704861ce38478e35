/* What the parts of a link's body stand for. */
#ifndef GRIDLAW_FORMATS_LINKS_PARTS_H
#define GRIDLAW_FORMATS_LINKS_PARTS_H

#include "formats/links/body.h"

/* cells.c: an entry for each cell, which is */
extern const PartShape cell_numbers;   /* its clue */
extern const PartShape numbered_holes; /* a hole, with its clue if the entry is a number */
extern const PartShape cell_marks;     /* 0, or from 1 the kind of its bare clue, from the part's */
extern const PartShape stones;         /* 0, or from 1 its given symbol */
extern const PartShape given_numbers; /* the same with NO_ENTRY for 0; left out if there are none */

/* regions.c */
extern const PartShape stars_in_a_line, region_walls, region_numbers;

/* sides.c: for each row or column a number, or a list that ends next to the grid. */
extern const PartShape side_numbers, side_lists;

/* kakuro.c: the black cells and their sums. The kinds are across, then down. */
extern const PartShape kakuro_sums;

#endif
