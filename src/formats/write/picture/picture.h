/* What a picture of an answer shows, on a terminal or in print. It all follows from the structure
 * of the rules and the puzzle, and never from their names. */
#ifndef GRIDLAW_FORMATS_WRITE_PICTURE_PICTURE_H
#define GRIDLAW_FORMATS_WRITE_PICTURE_PICTURE_H

#include "formats/write/picture/lettering.h"
#include "formats/write/picture/spots.h"
#include "model/answer.h"

/* The colour behind a region. */
typedef struct {
    int rgb;      /* for print */
    int xterm;    /* the nearest of a terminal's 256 */
    bool is_dark; /* it needs white text */
} Tint;

/* One for each region: the puzzle's own colour, or else a pale one. */
const Tint *region_tints(Scope *scope, const Puzzle *puzzle);

/* What stands beside the rows or columns on one side: clues, and the lines' own numbers. */
typedef struct {
    int lines, depth;
    const char **entries; /* null where there is none */
    bool has_lists;
    bool is_numbered; /* the outermost entries are the numbers of the lines */
} Margin;

/* A depth of 0 is next to the grid. */
static inline const char *margin_entry(const Margin *margin, int line, int depth) {
    return margin->entries[depth * margin->lines + line];
}

static inline bool holds_numbers(const Margin *margin, int depth) {
    return margin->is_numbered && depth == margin->depth - 1;
}

typedef struct {
    const char *text; /* null if there is no inscription; may be empty */
    Figure figure;
    bool is_pointer; /* an inequality sign, which points in `direction` */
    Direction direction;
} Inscription;

/* Its text, and then its figure as a character. */
const char *inscription_text(Scope *scope, Inscription inscription, Medium medium);

enum { CAGE_LAYERS = 3, NO_CAGE = -1 };

typedef struct {
    Inscription *inscriptions;   /* for each spot */
    const char **labels;         /* for each cell: small, at its top left; or null */
    const char **across, **down; /* for each cell: in the halves of a split hole; or null */
    int *cages[CAGE_LAYERS];     /* for each cell a clue's index or NO_CAGE; null if unused */
    VECTOR(const Clue *) paths;  /* thermometers, arrows and lines */
    bool has_labels;
    bool names_cells; /* the legend does */
} ClueLayout;

/* The spot between two cells that touch, if only at a corner. False if they do not. */
bool spot_between(const Model *model, int cell, int other, Spot *between);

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

/* Its steps. A clue that finds no room in the grid is spelt out in the legend. */
void lay_out_clues(Scope *scope, Picture *picture, const Lettering *letterings);
void lay_out_margins(Scope *scope, Picture *picture, const Lettering *letterings, bool numbered);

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
