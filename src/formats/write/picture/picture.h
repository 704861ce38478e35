/* What a picture of an answer shows, on a terminal or in print. It all follows from the structure
 * of the rules and the puzzle, and never from their names. */
#ifndef GRIDLAW_FORMATS_WRITE_PICTURE_PICTURE_H
#define GRIDLAW_FORMATS_WRITE_PICTURE_PICTURE_H

#include "formats/write/picture/clue_layout.h"
#include "formats/write/picture/margins.h"
#include "formats/write/picture/tints.h"
#include "model/answer.h"

typedef struct {
    const Model *model;
    Medium medium;
    const int *givens;     /* for each site */
    const int *grids[2];   /* the second may be null */
    bool *marked;          /* for each site; also where the two differ */
    const Figure *figures; /* for each symbol */
    const char **texts; /* for each symbol: its character or, if the medium lacks that, its name */
    bool has_symbols, has_lines_through, has_lines_around;
    const int *zones;           /* walls part different ones: regions, boxes or cages; or HOLE */
    bool has_zones;             /* more than one */
    const Tint *tints;          /* for each region; or null */
    const char **region_labels; /* for each cell, where a piece of a region is named; or null */
    bool has_diagonals[2];      /* the falling and the rising one have rules of their own */
    bool writes_in_cells;       /* no symbol is blank, so clues must leave room */
    ClueLayout clues;
    const Margin *margins; /* for each Direction */
    Sentences legend;
    const char *title;   /* or null */
    const char *caption; /* or null */
} Picture;

/* Shows the givens if the answer has no grid. */
Picture picture_of(Scope *scope, const Answer *answer, const Style *style);

bool has_figure(const Picture *picture, Figure figure);

static inline Inscription inscription_at(const Picture *picture, Spot spot) {
    return picture->clues.inscriptions[spot_index(picture->model, spot)];
}

/* Whether it is a hole that a diagonal splits between two clues. */
static inline bool is_split(const Picture *picture, int cell) {
    return picture->clues.across[cell] || picture->clues.down[cell];
}

/* HOLE for NO_SITE. */
static inline int zone_of(const Picture *picture, int cell) {
    return cell == NO_SITE ? HOLE : picture->zones[cell];
}

/* Whether any of the cells at a corner is no hole. */
bool touches_cell(const Picture *picture, Spot corner);

#endif
