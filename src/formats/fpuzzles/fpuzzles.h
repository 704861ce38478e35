/* Variant Sudoku as f-puzzles saves it, which SudokuPad reads too: a JSON object, alone or
 * compressed in a link. docs/links.md says what is refused. */
#ifndef GRIDLAW_FORMATS_FPUZZLES_FPUZZLES_H
#define GRIDLAW_FORMATS_FPUZZLES_FPUZZLES_H

#include "formats/read/context.h"
#include "formats/write/style.h"
#include "model/answer.h"

#include <jansson.h>

/* Whether its `grid` is rows of objects. */
bool is_fpuzzles(const json_t *object);

/* It chooses the rules, and sets `context->has_unread_prose` if there is any. */
Puzzle *read_fpuzzles(ReadContext *context, json_t *object);

/* Of the same: its clues, and then its drawings, which must add nothing to them. */
void read_fpuzzles_clues(ReadContext *context, const json_t *object, Puzzle *puzzle);

/* A string's text, a whole number's digits, or nothing for what says nothing; without blanks. */
Span fpuzzles_text(Scope *scope, const json_t *value);

/* What follows `word:` in the value of a `cage` that is only a remark; null bytes for others. */
Span remark_of(Scope *scope, const json_t *cage, Span *word);

/* Whether the style asks for this: by name, or as the only link that the rules have. They may be
 * null. */
bool wants_fpuzzles(const Rules *rules, const Style *style);

/* One line. But in FORMAT_URL, a unique solution goes with it, for the site to check a player's.
 * Fails unless it can show all of the puzzle. */
void write_fpuzzles(Text *out, const Rules *rules, const Answer *answer, const Style *style);

/* ---- keys.c: the members that are rules, and what each is in `variant-sudoku` ---- */

typedef enum {
    KEY_FLAG,     /* true or false */
    KEY_NEGATIVE, /* a word in the list `negative` */
    /* The others are lists of objects, with these members: */
    KEY_CELL,     /* cell */
    KEY_MARKS,    /* cells, each of which is a clue */
    KEY_CORNER,   /* cells, values */
    KEY_SIDE,     /* cell, which is outside; value */
    KEY_CELLS,    /* cells, value */
    KEY_DOT,      /* two cells, value */
    KEY_LETTER,   /* two cells, and a value of X or V */
    KEY_CLONE,    /* cells, cloneCells */
    KEY_LINES,    /* lines, value */
    KEY_ARROW,    /* cells of its circle or pill, lines */
    KEY_DIAGONAL, /* cell, which is outside; direction; value */
} KeyShape;

/* How the sites show a rule that only an extension of f-puzzles knows. */
typedef struct {
    const char *name; /* the extension's, by which it knows the drawing for its own */
    const char *colour;
    int ringed_ends;
} Cosmetic;

enum { HALF_THE_SIZE = -1 };

typedef struct {
    const char *key;
    KeyShape shape;
    int usual;
    /* The parameter; or the kind of clue where the value is empty or `usual`, and that for any
     * other value. Without the first an empty clue is passed over; without the second it takes no
     * value. They are also X and V, and an arrow and a pill. */
    const char *plain, *other;
    const char *sentence; /* for players */
    Cosmetic cosmetic;
} Key;

/* Ends with a null key. */
extern const Key fpuzzles_keys[];

static inline bool is_flag(const Key *key) {
    return key->shape == KEY_FLAG || key->shape == KEY_NEGATIVE;
}

static inline int usual_value(const Key *key, int size) {
    return key->usual == HALF_THE_SIZE ? (size + 1) / 2 : key->usual;
}

/* Null, false, 0, and an empty string, list or object say nothing. */
bool says_nothing(const json_t *value);

/* Whether the object has that flag on, or some such clue. */
bool has_key(const json_t *object, const Key *key);

/* The sentences of the keys that it has. As a `ruleset`, they add nothing to it. */
const char *ruleset_of(Scope *scope, const json_t *object);

/* How high the boxes are unless the cells say otherwise. */
int usual_box_height(int size);

int box_of(int size, int box_height, int cell);

/* `sudoku-x` has the diagonals without their parameters. */
bool is_always_on(const Rules *rules, const Key *key);

#endif
