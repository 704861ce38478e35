/* The values of parameters and the size, for one puzzle. */
#ifndef GRIDLAW_LANGUAGE_GROUND_VALUES_H
#define GRIDLAW_LANGUAGE_GROUND_VALUES_H

#include "language/rules.h"
#include "language/words.h"
#include "model/puzzle/puzzle.h"

typedef enum { VALUE_UNKNOWN, VALUE_PENDING, VALUE_KNOWN } ValueState;

typedef struct {
    ValueState state;
    long long number;
} Value;

struct Values {
    Scope *scope;
    const Rules *rules;
    Value *parameters; /* as in the rules */
    Value height, width;
    long long *for_names; /* of the statement in hand */
    int depth;            /* of parameters that wait for one another */
    int levels;           /* of their expressions */
    long long steps;
    const Puzzle *puzzle;
    int largest_region; /* once it is needed */
};

/* Settles the parameters and the size. The user's settings come first, then the puzzle's, then
 * the puzzle's size, then the defaults. Without a puzzle, it makes an empty one. */
Values settle_values(Scope *scope, const Rules *rules, const Settings *settings,
                     const Puzzle *puzzle);

Values values_of_model(Scope *scope, const Rules *rules, const Model *model);

/* The expression must be is_known(). A condition comes to 0 or 1. */
static inline long long evaluate(Values *values, const Expr *expr) {
    return word_of(expr)->evaluate(values, expr);
}

/* `size`, `height` or `width`. */
bool is_size_name(const char *name);

#endif
