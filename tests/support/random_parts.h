/* The parts of a random rule file: its puzzle, its expressions and its moves. */
#ifndef GRIDLAW_TESTS_RANDOM_PARTS_H
#define GRIDLAW_TESTS_RANDOM_PARTS_H

#include "base/random.h"
#include "support/random_rules.h"
#include "support/reference.h"

/* The kinds of clue, if there are clues. A kind is named `c` and its number. The two after
 * CELL_CLUE may stand anywhere, and those after them come only with the features that use them. */
enum { LIST_CLUE = 0, CELL_CLUE = 1, DOT_CLUE = 4, RING_CLUE, FLEET_CLUE, BANK_CLUE };

/* The levels of the grammar. */
enum { TEST, OR, AND, FACT, SUM, PRODUCT, TERM };

typedef struct {
    Scope *scope;
    Random random;
    int features;
    Reference *world;
    int *planted;       /* a full grid that most statements are chosen to allow */
    RefGroups favoured; /* WITH_DRAWN: the groups that clues and regions are planted for */
    Text declarations;  /* all but the rules proper */
    Text pending_lets;  /* of the statement in hand */
    const Node *shared; /* a `let` that needs only a current cell, or null */
    int let_count;
    const RefStatement *statement; /* in hand */
    bool has_for, has_side;        /* its `for` names `a`, and `d` */
} Drawer;

static inline int draw(Drawer *drawer, int bound) {
    return random_below(&drawer->random, bound);
}

static inline bool one_in(Drawer *drawer, int bound) {
    return draw(drawer, bound) == 0;
}

/* It draws nothing without the features, so a new one leaves the other cases as they were. */
static inline bool sometimes(Drawer *drawer, int features, int bound) {
    return (drawer->features & features) == features && one_in(drawer, bound);
}

static inline Spot planted_spot(const Drawer *drawer) {
    return (Spot){.world = drawer->world, .grid = drawer->planted};
}

/* random_puzzle.c. Sets the world, the planted grid and their declarations. */
void draw_puzzle(Drawer *drawer);

/* Fills the sites that the puzzle leaves open. */
int *draw_filling(Drawer *drawer);

/* random_planting.c. Gives the planted grid the loops, paths and pieces that chance hardly would.
 */
void plant_groups(Drawer *drawer);

/* random_clues.c */
void draw_clues(Drawer *drawer);

/* What the words at some place may speak of. */
typedef struct Place {
    bool has_cell, is_drawn, has_group;
    const struct Place *outer;
    bool is_corner; /* at the top of the `each` of a clue there */
} Place;

/* random_exprs.c. The depth bounds how deeply operators nest. */
const Node *draw_condition(Drawer *drawer, const Place *place, int depth);
const Node *draw_number(Drawer *drawer, const Place *place, int depth);

/* A test that bounds its group, as a solver needs to list the group's placements or anchor it. */
const Node *draw_bound(Drawer *drawer, const Place *place);
void draw_shared_let(Drawer *drawer);

/* A term that names cells. A lone one, as after `of`, may start with `not`. */
const Node *draw_target(Drawer *drawer, const Place *place, int depth);
const Node *draw_lone_term(Drawer *drawer, const Place *place, int depth);
const Node *symbol_target(Drawer *drawer, int symbol);
const Node *small_constant(Drawer *drawer, int least, int most);
Node *leaf(Drawer *drawer, Sense *sense, const char *word, long long number, const char *text);

/* random_moves.c */
const Node *draw_side(Drawer *drawer, const Place *place);
RefMove draw_move(Drawer *drawer, const Place *place, int depth, bool follows_in);

/* What follows the `by` of an area, of `connected` or of `each two`. Returns how many. */
int draw_joining_moves(Drawer *drawer, RefMove moves[2]);
const char *moves_text(Scope *scope, const RefMove *moves, int count);

/* Sets what follows an `each`, and returns its text. */
const char *draw_groups(Drawer *drawer, RefGroups *groups);
const char *groups_text(Scope *scope, const RefGroups *groups);

/* The move to the cell's own such group, which must be a drawn one. */
RefMove move_within(const RefGroups *groups);
Place top_of_groups(const Drawer *drawer, const RefGroups *groups);

#endif
