/* Where each clue inside the grid is drawn. One that finds no room is spelt out in the legend. */
#ifndef GRIDLAW_FORMATS_WRITE_PICTURE_CLUE_LAYOUT_H
#define GRIDLAW_FORMATS_WRITE_PICTURE_CLUE_LAYOUT_H

#include "formats/write/picture/lettering.h"
#include "formats/write/picture/spots.h"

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

/* With `writes_in_cells` a clue on a cell becomes a label, and leaves room for a symbol. */
ClueLayout lay_out_clues(Scope *scope, const Model *model, const Lettering *letterings,
                         Medium medium, bool writes_in_cells, Sentences *legend);

/* The spot between two cells that touch, if only at a corner. False if they do not. */
bool spot_between(const Model *model, int cell, int other, Spot *between);

#endif
