#include "count/rows/tails.h"

#include <string.h>

Tails tails_new(Scope *scope, int properties) {
    Tails tails = {.scope = scope, .places = NEW_ARRAY(scope, int, properties)};
    PUSH(scope, tails.sets, (TailSet){{0}});
    return tails;
}

void tails_clear(Tails *tails) {
    FOR_EACH (const int, property, tails->in_use) {
        memset(tails->sets.items[tails->places[*property]].words, 0,
               (size_t)words_for_bits(tails->count) * sizeof(Word));
        tails->places[*property] = 0;
    }
    tails->in_use.count = tails->count = 0;
}

void tails_mark(Tails *tails, int property) {
    int *place = &tails->places[property];
    if (*place == 0) {
        PUSH(tails->scope, tails->in_use, property);
        *place = tails->in_use.count;
        if (*place == tails->sets.count)
            PUSH(tails->scope, tails->sets, (TailSet){{0}});
    }
    tails->sets.items[*place].words[tails->count / WORD_BITS] |= (Word)1
                                                                 << tails->count % WORD_BITS;
}
