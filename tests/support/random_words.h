/* The words that random expressions are made of. A new one needs a line in one of the tables, and a
 * sense in the reference.
 *
 * In a pattern, `%n4` is a number of at least level 4 of the grammar, `%c4` a condition, and `%e4`
 * a thing of the sort in hand; in capitals they speak of the cells of a group. Before the letter,
 * `^` reads it one level out, `@` at another cell, and `~` in the second group. The others are:
 *
 *   %T a target           %m perhaps `in` and a move   %a an amount      %r a relation
 *   %k a small constant   %d a divisor                 %p a product      %s a side
 *   %z what follows `at`  %g groups and their test     %l a written shape
 *   %h a symbol           %H one of a layer            %j a layer
 *   %q a clue             %y one with a value          %Y one with a list   %B one with shapes
 *   %D one for dots       %Q the one on a cell         %V its value
 *   %b a condition that cannot be a number
 *   %L `length`           %K `kinds(region)`           %F the group's shape
 *   %= `=`                %! `!=`                      %< `<=`              %1 `exactly 1` */
#ifndef GRIDLAW_TESTS_RANDOM_WORDS_H
#define GRIDLAW_TESTS_RANDOM_WORDS_H

#include "support/random_parts.h"

/* What a word needs of its place. */
enum {
    CELL = 1 << 0,
    DRAWN = 1 << 1,
    OUTER = 1 << 2,
    GROUP = 1 << 3,
    CELLS = 1 << 4, /* a group, or a cell to move from */
    SYMBOLS = 1 << 5,
    FOR = 1 << 6,
    DEEP = 1 << 7,
    VALUED = 1 << 8,
    LISTED = 1 << 9,
    BANKED = 1 << 10,
    PAIRED = 1 << 11,
    FLAT = 1 << 12,
    SIDE_LINES = 1 << 13,
    DIAGONALS = 1 << 14,
    CORNER = 1 << 15,
    WALLS = 1 << 16,
    VARIES = 1 << 17, /* every place has it: the word is no constant */
    /* The sorts, of which one is in hand. */
    A_REGION = 1 << 18,
    A_PIECE = 1 << 19,
    A_SHAPE = 1 << 20,
    A_FIXED_SHAPE = 1 << 21,
    A_SIDE = 1 << 22,
    SORTS = 1 << 23,  /* the case has one of those */
    SHAPED = 1 << 24, /* that in hand is either kind of shape */
    FOLDED = 1 << 25, /* that in hand is no side */
};

typedef struct {
    const char *pattern;
    Sense *sense;
    const char *word;
    int level, needs, weight, features;
} Entry;

/* Each ends with an empty entry. */
extern const Entry number_words[], product_words[], condition_words[], sort_words[], bound_words[];

#endif
