/* The rule language once more, written from the manual as plainly as can be, for full grids. It has
 * its own trees and its own geometry, and uses only the fields of a puzzle. */
#ifndef GRIDLAW_TESTS_REFERENCE_H
#define GRIDLAW_TESTS_REFERENCE_H

#include "model/puzzle/puzzle.h"

#include <string.h>

enum { MOST_CELLS = 20, MOST_KIDS = 3, MOST_GROUPS = 64, MOST_FURTHER_LAYERS = 2 };
enum { MOST_POINTS = 2 * MOST_CELLS, MOST_SITES = 13 * MOST_CELLS };

typedef struct Node Node;
typedef struct Reference Reference;

typedef struct {
    int cells[MOST_CELLS];
    int count;
} CellList;

/* A condition is 0 or 1. A side, a shape, a region and a piece each have a number too. */
typedef struct {
    bool exists;
    long long number;
} Maybe;

/* Where an expression is read. */
typedef struct Spot {
    const Reference *world;
    const int *grid;
    int for_value;
    Direction for_side;
    const CellList *group;
    const Clue *clue; /* under `each` */
    int cell;
    const CellList *drawn_from;
    int index;
    const struct Spot *outer;  /* null at the top */
    const struct Spot *second; /* under `each two` */
} Spot;

typedef struct RefMove {
    const char *word; /* null for no move; "side" for a side alone, and "(" for several moves */
    const Node *rows, *columns, *until, *side, *where;
    const Node *test;            /* of `area( )` */
    const struct RefMove *parts; /* in the parentheses, or after the `by` of an area */
    int part_count;
    int kind; /* of clue, for `joined` */
} RefMove;

/* What follows `each`. */
typedef struct {
    const char *word;  /* "row", "window", "clue" or "piece" */
    int first, second; /* its sides, or its kind of clue */
    RefMove area;
    const Node *where;
} RefGroups;

typedef Maybe Sense(const Node *node, const Spot *spot);

struct Node {
    Sense *sense;
    const char *word; /* tells apart the words that share a sense */
    const char *text;
    int level; /* of the grammar, from 0 for a test to 6 for a term */
    const Node *kids[MOST_KIDS];
    int shifts[MOST_KIDS]; /* 1 for a kid that speaks of other cells; -1 under `centre` */
    RefMove move;
    RefGroups groups;     /* of `count(each` */
    long long number;     /* a constant, a symbol, a layer, or a kind of clue */
    const char *relation; /* "<=", or "at most" */
    bool is_constant;
};

typedef struct {
    const char
        *word; /* "each", "around", "connected", "loop", "match", "distinct", "minimize"... */
    const char *text;
    int for_first, for_last;
    bool is_for_sides;
    RefGroups groups[2];
    RefMove moves[2];
    const Node *subjects[2];
    const Node *tests[2];
} RefStatement;

typedef struct {
    int choices;
    int cells[2];  /* that it lies in, joins or parts; -1 is outside */
    int points[2]; /* of a line: the cells or corners at its ends */
} RefSite;

typedef struct {
    int symbol_count, first_number;
    bool has_names;
} RefLayer;

struct Reference {
    Puzzle *puzzle;
    int height, width, cell_count;
    bool wraps_rows, wraps_columns;
    int symbol_count, first_number;
    bool has_symbols, has_names, has_pieces;
    RefLayer layers[MOST_FURTHER_LAYERS];
    int layer_count;
    EdgeKind edges;
    const Offset *steps; /* of lines between cells, as `--format line` orders them */
    int step_count, most_lines;
    bool lines_cross;
    VECTOR(Placement) placements; /* by kind of clue */
    VECTOR(RefStatement) statements;

    /* From ref_lay_out(). */
    RefSite sites[MOST_SITES];
    int first_line, first_border, site_count;
    int line_of[MOST_CELLS][DIRECTIONS]; /* or -1 */
};

static inline bool is(const char *word, const char *other) {
    return word[0] == other[0] && strcmp(word, other) == 0;
}

static inline Maybe just(long long number) {
    return (Maybe){true, number};
}

static inline Maybe read_node(const Node *node, const Spot *spot) {
    return node->sense(node, spot);
}

static inline void add_cell(CellList *list, int cell) {
    list->cells[list->count++] = cell;
}

static inline bool has_cell(const CellList *list, int cell) {
    for (int i = 0; i < list->count; i++)
        if (list->cells[i] == cell)
            return true;
    return false;
}

static inline int move_count(const RefStatement *statement) {
    return (statement->moves[0].word != NULL) + (statement->moves[1].word != NULL);
}

/* reference_sites.c */
void ref_lay_out(Reference *world);
bool ref_is_hole(const Reference *world, int cell);
int ref_cell_after(const Reference *world, int cell, long long rows, long long columns); /* or -1 */
int ref_cell_beside(const Reference *world, int cell, int direction);                    /* or -1 */
int ref_lines_toward(const Spot *spot, int cell, int direction); /* 0 for a direction of -1 */
int ref_lines_at(const Spot *spot, int point);
CellList ref_linked(const Spot *spot, int cell);

Offset offset_of_direction(int direction);
long long side_of_offset(Offset offset);
Offset offset_of_side(long long side);
int direction_of_side(Maybe side); /* -1 for a diagonal, or for none */

/* reference_cells.c */
CellList ref_clue_cells(const Reference *world, const Clue *clue); /* with any holes */
const Clue *ref_clue_at(const Reference *world, int kind, int cell);
CellList ref_all_cells(const Reference *world);
CellList ref_cells_where(const Node *condition, Spot spot);
CellList ref_reach(const RefMove *moves, int count, const Spot *spot);

/* reference_groups.c */
typedef struct {
    const Clue *clue;
    CellList list;
    int cell; /* the current one, if it has one */
} RefGroup;

int ref_groups(const Spot *spot, const RefGroups *which, RefGroup groups[MOST_GROUPS]);

/* reference_parts.c. Points, each with the connected part that it lies in. */
typedef struct {
    int part[MOST_POINTS]; /* 0 for a point that is not there */
    int degree[MOST_POINTS];
    bool has_cycle;
} Parts;

/* Cells that one of the moves joins, either way; or without moves, that lie side by side. */
Parts parts_of_cells(const Spot *spot, const CellList *cells, const RefMove *moves, int count);
Parts parts_of_lines(const Spot *spot);
Parts parts_of_pieces(const Spot *spot);

/* Of "piece", "path" or "area"; the move says which areas. */
Parts drawn_parts(const Spot *spot, const char *word, const RefMove *area);
int count_parts(const Parts *parts);
int list_parts(const Parts *parts, CellList lists[MOST_POINTS]);

/* reference_words.c */
Sense sense_constant, sense_for_name, sense_arithmetic, sense_compare, sense_logic, sense_if;
Sense sense_holds, sense_cell_word, sense_clue, sense_centre, sense_fold, sense_amount;
Sense sense_layer, sense_side, sense_side_word, sense_lines, sense_at, sense_other, sense_nth;

/* The cells that `count` would count; with a null condition, all of them. */
CellList ref_counted(const Node *node, const Node *condition, const Spot *spot);

/* reference_shapes.c */
Sense sense_form, sense_runs, sense_parts;
long long ref_shape(const CellList *list, int width, bool is_fixed);

/* reference_rules.c */
Sense sense_count_each;
bool ref_obeys(const Reference *world, const RefStatement *statement, const int *grid);
Maybe ref_objective(const Reference *world, const RefStatement *statement, const int *grid);

#endif
