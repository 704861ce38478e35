/* The kinds of clue that rules declare, and the clues that a puzzle has. */
#ifndef GRIDLAW_MODEL_PUZZLE_CLUES_H
#define GRIDLAW_MODEL_PUZZLE_CLUES_H

#include "base/position.h"
#include "base/vector.h"
#include "model/puzzle/geometry.h"

typedef enum { ON_CELL, ON_CORNER, ON_REGION, ON_SIDE, ON_CELLS } Placement;

typedef enum {
    DRAWN_PLAIN,
    DRAWN_AS_CAGE,
    DRAWN_AS_THERMOMETER,
    DRAWN_AS_ARROW,
    DRAWN_AS_LINE,
    DRAWN_AS_SIGN,
} ClueStyle;

typedef struct {
    const char *name;
    Placement placement;
    ClueStyle style;
    const char *mark; /* the string after `as`, or null */
    bool is_list;     /* the rules compare it with `runs` */
} ClueKind;

typedef VECTOR(ClueKind) ClueKinds;

typedef struct {
    int kind; /* an index into the rules' kinds */
    /* The cell; the corner, in reading order; a cell of the region; or the row or column. */
    int place;
    Direction side;          /* ON_SIDE: the side of the grid that it stands on */
    Ints cells;              /* ON_CELLS: as listed */
    const long long *values; /* none for a bare clue; the list `0` has one */
    int value_count;
    Position position;
} Clue;

typedef VECTOR(Clue) Clues;

typedef struct Puzzle Puzzle;

/* The clue's cells in their order, with any holes among them. */
Ints clue_cells(Scope *scope, const Puzzle *puzzle, const ClueKind *kind, const Clue *clue);

/* "top", "bottom", "left" or "right". */
const char *side_word(Direction side);

/* How many clues of one kind fit on that side of the grid. */
int side_length(const Puzzle *puzzle, Direction side);

#endif
