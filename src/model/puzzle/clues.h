/* The kinds of clue that rules declare, and the clues that a puzzle has. A clue is a place and an
 * entry. Formats know places only by `placement_traits`, and entries only by the two functions that
 * read and write one. */
#ifndef GRIDLAW_MODEL_PUZZLE_CLUES_H
#define GRIDLAW_MODEL_PUZZLE_CLUES_H

#include "base/position.h"
#include "base/vector.h"
#include "model/puzzle/geometry.h"

#include <limits.h>

typedef enum { ON_CELL, ON_CORNER, ON_REGION, ON_SIDE, ON_CELLS, ON_GRID } Placement;
enum { PLACEMENTS = ON_GRID + 1 };

typedef enum {
    DRAWN_PLAIN,
    DRAWN_AS_CAGE,
    DRAWN_AS_THERMOMETER,
    DRAWN_AS_ARROW,
    DRAWN_AS_LINE,
    DRAWN_AS_SIGN,
    DRAWN_AS_RAY,
    DRAWN_AS_SYMBOL, /* its value shows as the symbol with that number does */
} ClueStyle;

typedef struct {
    const char *name;
    Placement placement;
    ClueStyle style;
    const char *mark;  /* the string after `as`, or null */
    bool is_list;      /* the rules compare it with `runs`, `sizes`, `sums` or `shapes` */
    bool holds_shapes; /* with `shapes` */
    bool is_pointing;
    const char *colour; /* a name that colour_named() knows, or null */
} ClueKind;

typedef VECTOR(ClueKind) ClueKinds;

/* In reading order, from the top left corner of the box around them. */
typedef VECTOR(Offset) ShapeCells;

/* A `?` among the values of a list. */
#define ANY_ENTRY LLONG_MIN

typedef struct {
    int kind;  /* an index into the rules' kinds */
    int place; /* in its table, in reading order; a cell of the region; or the first of `cells` */
    Direction side;          /* ON_SIDE: the side of the grid that it stands on */
    Ints cells;              /* ON_CELLS: as listed */
    const long long *values; /* none for a bare clue; the list `0` has one */
    int value_count;
    Position position;
    Offset way;               /* one king's move, or none */
    const ShapeCells *shapes; /* one for each value, which is its size or ANY_ENTRY; or null */
    const char *colour;       /* in place of its kind's; or null */
} Clue;

static inline bool has_way(const Clue *clue) {
    return clue->way.rows != 0 || clue->way.columns != 0;
}

typedef VECTOR(Clue) Clues;

typedef struct Puzzle Puzzle;

/* Where the clues of one placement may stand. The places form tables, each of which is a section of
 * the puzzle file. */
typedef struct {
    const char *word;  /* after `on` */
    int table_count;   /* 1; one for each side of the grid; or 0 if each clue lists its cells */
    int dimensions;    /* of a table: 2 like the grid, 1 along a side, or 0 for a single place */
    int rim;           /* the rows and columns that a table has beyond the grid's */
    bool is_regional;  /* the cells of a region are all one place */
    const char *shape; /* what a clue's cells are, for messages */
    Ints (*cells)(Scope *scope, const Puzzle *puzzle, const Clue *clue);
    const char *(*name)(Scope *scope, const Puzzle *puzzle, const ClueKind *kind, const Clue *clue);
} PlacementTraits;

extern const PlacementTraits placement_traits[PLACEMENTS];

static inline const PlacementTraits *traits_of(const ClueKind *kind) {
    return &placement_traits[kind->placement];
}

static inline bool has_sides(const ClueKind *kind) {
    return traits_of(kind)->table_count == DIRECTIONS;
}

/* The rows and columns of one table, in a grid of that size. */
Offset table_size(const ClueKind *kind, int height, int width, Direction side);

/* "number" or "view top". */
const char *table_heading(Scope *scope, const ClueKind *kind, Direction side);

/* The clue's cells in their order, with any holes among them. */
Ints clue_cells(Scope *scope, const Puzzle *puzzle, const ClueKind *kind, const Clue *clue);

/* A bare clue at each place that has this cell, which stands for its own region. */
Clues places_with_cell(Scope *scope, const Puzzle *puzzle, const ClueKind *kind, int cell);

/* "top", "bottom", "left" or "right". */
const char *side_word(Direction side);

/* How many clues of one kind fit on that side of the grid. */
int side_length(const Puzzle *puzzle, Direction side);

/* The index of the kind with that name, or -1. */
int clue_kind_named(ClueKinds kinds, Span name);

/* ---- Entries: entries.c ---- */

/* A number, or a list such as `1,2`, `2,?` or `?,`. Any other text leaves the clue bare, and is
 * false. With a null clue it only tells which. */
bool read_entry_values(Scope *scope, Span entry, Clue *clue);

/* The same for a whole entry of that kind, which may end in a way, or be a list of shapes. */
bool read_entry(Scope *scope, const ClueKind *kind, Span entry, Clue *clue);

/* Takes `^`, `v`, `<`, `>` or an arrow off the end. The way is none if there is no such thing. */
Offset cut_way(Span *entry);

/* Takes a word in brackets, as in `3(red)`, off the end, and returns it; or nothing. */
Span cut_colour(Span *entry);

/* Rows such as `###/.#.`. It has no cells if the text is no shape. */
ShapeCells read_shape(Scope *scope, Span rows);

/* The rows and columns of the box around it. */
Offset shape_size(ShapeCells shape);

/* The numbers or shapes; empty for a bare clue. */
const char *clue_values(Scope *scope, const Clue *clue);

/* Those and then the way, which is in ASCII if it can be. */
const char *clue_entry(Scope *scope, const Clue *clue);

/* One of the eight arrows; empty for no way. */
const char *way_arrow(Offset way);

/* ---- Adding clues: clues.c ---- */

/* Adds the clues of one kind to a puzzle whose regions and holes are known, and checks them in one
 * way whatever form they came in. */
typedef struct {
    Scope *scope;
    Puzzle *puzzle;
    const ClueKind *kind;
    int kind_index;
    int *taken_by; /* for each place or cell, the number from 1 of the last clue there; or null */
} ClueList;

ClueList clue_list_new(Scope *scope, Puzzle *puzzle, ClueKinds kinds, int kind);

/* Whether a clue of the kind stands at this place already. */
bool clue_list_has(const ClueList *list, const Clue *clue);

/* Fails at the clue's position if its place is taken, or it does not suit its kind. */
void clue_list_add(ClueList *list, Clue clue);

#endif
