/* A puzzle's clues and drawn lines, checked in one way whatever form they came in. */
#ifndef GRIDLAW_FORMATS_READ_FORMS_CLUE_LIST_H
#define GRIDLAW_FORMATS_READ_FORMS_CLUE_LIST_H

#include "formats/read/context.h"

/* Adds the clues of one kind to a puzzle whose regions and holes are known. */
typedef struct {
    ReadContext *context;
    Puzzle *puzzle;
    const ClueKind *kind;
    int kind_index;
    int *taken_by; /* for each place or cell, the number from 1 of the last clue there */
    bool has_noted_hole;
} ClueList;

ClueList clue_list_open(ReadContext *context, Puzzle *puzzle, int kind);

/* Whether a clue of the kind stands at this corner or side already. */
bool clue_list_has(const ClueList *list, const Clue *clue);

/* Fails at the clue's position if its place is taken, or it does not suit its kind. */
void clue_list_add(ClueList *list, Clue clue);

/* The index of the kind with that name, or -1. */
int find_clue_kind(const Rules *rules, Span name);

/* The cell at a row and column that count from 1. Fails if there is none. */
int require_cell(Scope *scope, const Puzzle *puzzle, long long row, long long column,
                 Position position);

Geometry geometry_under_rules(const Rules *rules, int height, int width);

/* Draws the edge, crosses it out, or leaves it UNDECIDED. Fails where holes forbid the line. */
void mark_edge(ReadContext *context, Puzzle *puzzle, int edge, int mark, Position position);

/* An answer to rules without symbols has nothing to say of its cells. */
void fill_unshown_cells(const ReadContext *context, Puzzle *puzzle);

#endif
