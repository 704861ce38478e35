/* The rule language once more, written from the manual as plainly as can be, for full grids. It has
 * its own trees and its own geometry, and uses only the fields of a puzzle. */
#ifndef GRIDLAW_TESTS_REFERENCE_H
#define GRIDLAW_TESTS_REFERENCE_H

#include "model/puzzle/puzzle.h"

#include <string.h>

enum { MOST_CELLS = 20, MOST_KIDS = 3, MOST_GROUPS = 64 };

typedef struct Node Node;
typedef struct Reference Reference;

typedef struct {
    int cells[MOST_CELLS];
    int count;
} CellList;

/* A condition is 0 or 1. */
typedef struct {
    bool exists;
    long long number;
} Maybe;

/* Where an expression is read. */
typedef struct Spot {
    const Reference *world;
    const int *grid;
    int for_value;
    const CellList *group;
    const Clue *clue; /* under `each` */
    int cell;
    const CellList *drawn_from;
    int index;
    const struct Spot *outer; /* null at the top */
} Spot;

typedef struct {
    const char *word; /* null for no move */
    const Node *rows, *columns, *until;
} RefMove;

typedef Maybe Sense(const Node *node, const Spot *spot);

struct Node {
    Sense *sense;
    const char *word; /* tells apart the words that share a sense */
    const char *text;
    int level; /* of the grammar, from 0 for a test to 6 for a term */
    const Node *kids[MOST_KIDS];
    int shifts[MOST_KIDS]; /* 1 for a kid that speaks of a group's cells; -1 under `centre` */
    RefMove move;
    long long number;     /* a constant, a symbol, a kind of clue, or a Direction */
    const char *relation; /* "<=", or "at most" */
    bool is_constant;
};

typedef struct {
    const char *word;  /* "row", "window" or "clue" */
    int first, second; /* its sides, or its kind of clue */
} RefShape;

typedef struct {
    const char
        *word; /* "each", "around", "connected", "loop", "match", "distinct", "minimize"... */
    const char *text;
    int for_first, for_last;
    RefShape shapes[2];
    RefMove moves[2];
    const Node *subjects[2];
    const Node *tests[2];
} RefStatement;

struct Reference {
    Puzzle *puzzle;
    int height, width, cell_count, site_count;
    bool wraps_rows, wraps_columns;
    EdgeKind edges;
    int symbol_count, first_number;
    bool has_symbols, has_names;
    VECTOR(Placement) placements; /* by kind of clue */
    VECTOR(RefStatement) statements;
};

static inline bool is(const char *word, const char *other) {
    return word[0] == other[0] && strcmp(word, other) == 0;
}

/* reference_cells.c */
bool ref_is_hole(const Reference *world, int cell);
int ref_cell_after(const Reference *world, int cell, long long rows, long long columns); /* or -1 */
int ref_edge(const Reference *world, int cell, int direction);                           /* or -1 */
CellList ref_clue_cells(const Reference *world, const Clue *clue); /* with any holes */
const Clue *ref_clue_at(const Reference *world, int kind, int cell);
CellList ref_reach(const RefMove *moves, int count, const Spot *spot);
int ref_groups(const Reference *world, RefShape shape, CellList groups[MOST_GROUPS]);

static inline Maybe read_node(const Node *node, const Spot *spot) {
    return node->sense(node, spot);
}

/* reference_words.c */
Sense sense_constant, sense_for_name, sense_arithmetic, sense_compare, sense_logic, sense_if;
Sense sense_holds, sense_cell_word, sense_clue, sense_centre, sense_fold, sense_amount, sense_runs;

/* reference_rules.c */
bool ref_obeys(const Reference *world, const RefStatement *statement, const int *grid);
Maybe ref_objective(const Reference *world, const RefStatement *statement, const int *grid);

#endif
