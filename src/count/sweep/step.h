/* One visit of a walk, compiled to look-up tables. */
#ifndef GRIDLAW_COUNT_SWEEP_STEP_H
#define GRIDLAW_COUNT_SWEEP_STEP_H

#include "count/sweep/walk.h"

typedef struct {
    int word, shift;
    Word mask;
    const int *flips; /* for each value of the field, the bits that change; or BROKEN */
} Update;

/* What one choice does to a state. */
typedef struct {
    int choice;
    VECTOR(Update) updates;
    Links links;
    Word by; /* is added to the state's last word */
} Move;

typedef VECTOR(Move) Step;

Step step_new(Scope *scope, const Walk *walk, int position);

/* False if the move breaks a rule. `words` is the walk's; one word holds only registers. */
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
    if (words == 1)
        return true;
    for (int i = 0; i < move->links.count; i++)
        if (!apply_link(&move->links.items[i], to))
            return false;
    to[words - 1] += move->by;
    return true;
}

#endif
