/* Rules applied to one puzzle. Each constraint is one test on one group of cells, as the user
 * wrote it, and remembers its rule. Engines work on the normal form in tally.h instead. */
#ifndef GRIDLAW_MODEL_MODEL_H
#define GRIDLAW_MODEL_MODEL_H

#include "puzzle/puzzle.h"

typedef struct {
    const char *text; /* the whole statement */
    const char *file;
    int line;
} Rule;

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
} GroupKind;

typedef struct {
    GroupKind kind;
    int index;        /* which row, column, region or box; or the cell that this is around */
    const int *cells; /* ascending, without holes */
    int size;
} Group;

/* In place of a symbol. */
enum { ANY_SYMBOL = -3, EACH_SYMBOL = -4, SAME_SYMBOL = -5 };

/* From `least` to `most` of the group's cells hold `symbol`. `all different` is at most one of
 * EACH_SYMBOL. Either bound may be above the group's size. */
typedef struct {
    const Rule *rule;
    const Group *group;
    int when;   /* applies only if the cell that the group is around holds this; or ANY_SYMBOL */
    int symbol; /* or EACH_SYMBOL; or SAME_SYMBOL, that of the cell that the group is around */
    int least, most;
} Constraint;

enum { UNBOUNDED = 1 << 30 };

typedef struct {
    const Puzzle *puzzle;
    int height, width, cell_count;
    Symbols symbols;
    Settings parameters; /* every parameter of the rules, with its value */
    int regions_wanted;  /* how many regions the rules imply; 0 if any number will do */
    VECTOR(Constraint) constraints;
    const Rule *distinct_rows, *distinct_columns; /* null when lines may repeat */
} Model;

/* "row 4", "region c", "box 5", "around r3c4", "run r1c1-r1c3". */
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
