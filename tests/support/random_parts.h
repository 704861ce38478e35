/* The parts of a random rule file: its puzzle, and its expressions. */
#ifndef GRIDLAW_TESTS_RANDOM_PARTS_H
#define GRIDLAW_TESTS_RANDOM_PARTS_H

#include "base/random.h"
#include "support/random_rules.h"
#include "support/reference.h"

/* The first kinds of clue, if there are clues. A kind is named `c` and its number. */
enum { LIST_CLUE = 0, CELL_CLUE = 1 };

typedef struct {
    Scope *scope;
    Random random;
    int features;
    Reference *world;
    int *planted;       /* a full grid that most statements are chosen to allow */
    Text declarations;  /* all but the rules proper */
    Text pending_lets;  /* of the statement in hand */
    const Node *shared; /* a `let` that needs only a current cell, or null */
    int let_count;
    const RefStatement *statement; /* in hand */
    bool has_for;
} Drawer;

static inline int draw(Drawer *drawer, int bound) {
    return random_below(&drawer->random, bound);
}

static inline bool one_in(Drawer *drawer, int bound) {
    return draw(drawer, bound) == 0;
}

/* random_puzzle.c. Sets the world, the planted grid and their declarations. */
void draw_puzzle(Drawer *drawer);

/* Fills the sites that the puzzle leaves open. */
int *draw_filling(Drawer *drawer);

/* What the words at some place may speak of. */
typedef struct Place {
    bool has_cell, is_drawn, has_group;
    const struct Place *outer;
} Place;

/* random_exprs.c. The depth bounds how deeply operators nest. */
const Node *draw_condition(Drawer *drawer, const Place *place, int depth);
const Node *draw_number(Drawer *drawer, const Place *place, int depth);

void draw_shared_let(Drawer *drawer);

/* A term that names cells, as after `of`. */
const Node *draw_target(Drawer *drawer, const Place *place, int depth);
RefMove draw_move(Drawer *drawer, const Place *place, int depth, bool follows_in);
const char *move_text(Scope *scope, const RefMove *move);

#endif
