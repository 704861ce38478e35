/* Rules applied to one puzzle. Each constraint is one test on one group of cells, as the user
 * wrote it, and remembers its rule. Engines work on its Formula instead. */
#ifndef GRIDLAW_MODEL_MODEL_H
#define GRIDLAW_MODEL_MODEL_H

#include "model/puzzle/puzzle.h"
#include "model/term.h"

typedef struct {
    const char *text; /* the whole statement */
    const char *file;
    int line;
    const char *comment; /* at the end of its line, or null */
} Rule;

/* That of the constraints which say what a puzzle's pencil marks do. */
extern const Rule pencil_rule;

typedef enum {
    GROUP_ROW,
    GROUP_COLUMN,
    GROUP_REGION,
    GROUP_GRID,
    GROUP_DIAGONAL,
    GROUP_RUN,
    GROUP_BOX,
    GROUP_WINDOW,
    GROUP_AROUND,
    GROUP_CELL,
    GROUP_CLUE,
    GROUP_DRAWN, /* the piece, area or path of a cell; its rule says the same of each of its cells
                  */
} GroupKind;

/* How prose speaks of the cells that a move reaches. */
typedef struct {
    const char *where;     /* " touching it" */
    const char *relation;  /* "next to" */
    const char *forbidden; /* what two symbols may not do: "touch" */
} MoveWords;

typedef struct Group {
    GroupKind kind;
    int index; /* which row, column, region, box, cell or clue; or the cell that it is around */
    const int *cells; /* in order, without holes */
    int size;
    bool varies;           /* the grid decides which of those cells it has */
    const MoveWords *move; /* of GROUP_AROUND */
    const Clue *clue;      /* that its statement runs over, or null */
    /* Of a single cell whose tests look at others: the group that `around` would make of those. */
    const struct Group *around;
} Group;

/* The group that prose speaks of. */
static inline const Group *spoken_group(const Group *group) {
    return group->around ? group->around : group;
}

typedef struct {
    const Rule *rule;
    const Group *group;
    const Term *test;
} Constraint;

typedef VECTOR(Constraint) Constraints;

typedef struct {
    const Rule *rule;
    const Term *term; /* null if the rules have no objective */
    bool maximizes;
    bool is_settled; /* a constraint holds it to its best value, so solving may ignore it */
} Objective;

struct Model {
    const struct Rules *rules; /* that it was ground from, for formats that state them */
    const Puzzle *puzzle;
    int height, width, cell_count;
    Geometry geometry;
    int site_count; /* the length of a grid */
    Symbols symbols;
    ClueKinds clue_kinds;
    Settings parameters; /* every parameter of the rules, with its value */
    int regions_wanted;  /* how many regions the rules imply; 0 if any number will do */
    Terms *terms;
    Constraints constraints;
    Objective objective;
    const Rule *distinct_rows, *distinct_columns; /* of those constraints, or null */
};

/* What the puzzle gives a site. An edge that the holes leave no room for is a HOLE too. */
int site_given(const Model *model, int site);

/* The same for every site, as a grid. */
int *model_givens(Scope *scope, const Model *model);

/* The same rules with other givens, one for each site. The holes must stay as they are. */
const Model *model_with_givens(Scope *scope, const Model *model, const int *givens);

/* For each place, whether the grid has it; or, where that is undecided, the pencil marks do. */
bool *pencilled_places(Scope *scope, const Model *model, const int *grid);

bool group_has_cell(const Group *group, int cell);

/* The cell that the group is around, or that has its clue; or NO_SITE. */
int group_centre(const Model *model, const Group *group);

/* "row 4", "region c", "box 5", "around r3c4", "run r1c1-r1c3"; or the name of its clue. */
const char *group_name(Scope *scope, const Model *model, const Group *group);

/* Rows or columns, for code that treats them alike. */
typedef struct {
    const char *noun;
    const Rule *distinct;
    int count, length;
    int line_step, cell_step;
} Lines;

Lines model_rows(const Model *model);
Lines model_columns(const Model *model);

static inline int line_cell(const Lines *lines, int line, int place) {
    return line * lines->line_step + place * lines->cell_step;
}

#endif
