/* One cell of a frontier's walk, compiled to look-up tables. */
#ifndef GRIDLAW_COUNT_SWEEP_STEP_H
#define GRIDLAW_COUNT_SWEEP_STEP_H

#include "base/wide.h"
#include "count/sweep/frontier.h"

enum { BROKEN = -1 };

typedef struct {
    int word, shift;
    Word mask;
    const int *flips; /* for each value of the field, the bits that change; or BROKEN */
} Update;

/* What putting one symbol in the cell does to a state. */
typedef struct {
    int symbol;
    VECTOR(Update) updates;
} Move;

/* A hole has one move, which does nothing. */
typedef VECTOR(Move) Step;

Step step_new(Scope *scope, const Frontier *frontier, int position);

/* False if the move breaks a rule. `words` is the frontier's. */
ALWAYS_INLINE bool apply_move(const Move *move, const Word *from, Word *to, int words) {
    copy_words(to, from, words);
    for (int i = 0; i < move->updates.count; i++) {
        const Update *update = &move->updates.items[i];
        Word *word = words == 1 ? to : to + update->word;
        const int flips = update->flips[*word >> update->shift & update->mask];
        if (flips == BROKEN)
            return false;
        *word ^= (Word)flips << update->shift;
    }
    return true;
}

#endif
