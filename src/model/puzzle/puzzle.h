/* A puzzle, apart from its rules. Cells are numbered in reading order: row * width + column. A
 * grid, whether givens or a solution, is an array with a symbol, UNDECIDED or HOLE for each. */
#ifndef GRIDLAW_MODEL_PUZZLE_PUZZLE_H
#define GRIDLAW_MODEL_PUZZLE_PUZZLE_H

#include "model/puzzle/clues.h"
#include "model/puzzle/colours.h"
#include "model/puzzle/layers.h"

typedef struct {
    const char *name;
    long long value;
    bool implied; /* by a puzzle's form, not typed; rules need not have such a parameter */
} Setting;

typedef VECTOR(Setting) Settings;

const Setting *settings_find(const Settings *settings, const char *name);

/* A copy in which `name` has `value`. */
Settings settings_with(Scope *scope, const Settings *settings, const char *name, long long value);

/* For each cell, whether a wall stands right of it and below it. Those on the rim are ignored. */
typedef struct {
    bool *right, *below;
} Walls;

/* Sites, each with a symbol that it may not hold. */
typedef VECTOR(Pair) Struck;

struct Puzzle {
    int height, width;
    int *givens;
    int *regions; /* for each cell its region, from 0, or HOLE; null if there are none */
    int region_count;
    const char **labels;   /* of the regions; printable */
    const Colour *colours; /* of the regions, as a screenshot or emoji showed them; or null */
    Clues clues;
    Walls walls;       /* besides those between regions; both null if there are none */
    int *edges;        /* the givens of the sites after the cells; or null */
    Struck struck;     /* what its pencil marks leave out */
    Settings settings; /* parameters that the puzzle carries */
    const char *title; /* printable, or null */
    Position position;
    bool has_all_clues; /* its form leaves none out, even of a solution */
};

/* No regions, holes or givens. Fails if a side is outside the limits. */
Puzzle *puzzle_new(Scope *scope, long long height, long long width, Position position);

/* With givens and regions of its own; all else is shared. */
Puzzle *puzzle_copy(Scope *scope, const Puzzle *puzzle);

static inline int puzzle_cell_count(const Puzzle *puzzle) {
    return puzzle->height * puzzle->width;
}

/* What it says of a site, whether or not the holes leave room for one: see site_given(). */
static inline int puzzle_given(const Puzzle *puzzle, int site) {
    const int edge = site - puzzle_cell_count(puzzle);
    return edge < 0 ? puzzle->givens[site] : puzzle->edges ? puzzle->edges[edge] : UNDECIDED;
}

/* What `wall( )` says: on that side of the cell is a wall, another region, a hole, or the rim. */
bool puzzle_has_wall(const Puzzle *puzzle, int cell, Direction direction);

void puzzle_give(Scope *scope, Puzzle *puzzle, const Geometry *geometry, int site, int content);

/* Takes a region number below the cell count, or HOLE, for each cell. Renumbers the regions in
 * order of appearance, and labels them a, b, c... or, past 26 regions, 1, 2, 3... They have
 * no colours. */
void puzzle_set_regions(Scope *scope, Puzzle *puzzle, const int *regions);

#endif
