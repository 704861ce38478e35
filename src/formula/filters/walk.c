/* A set of states is a row of bits, so a move is a shift. A pass forwards finds the states that
 * each cell can start from. A pass backwards keeps those that lead to an end, and the moves that
 * do. */
#include "formula/filters/filter.h"

/* Of one pass, in moves times words. */
enum { MOST_COST = 1 << 14 };

typedef struct {
    Walk walk;
    int words;
    Word *states; /* before each cell, after the last, the ends, and two more for scratch */
} Walker;

ALWAYS_INLINE Word word_at(const Word *bits, int words, int index) {
    return index >= 0 && index < words ? bits[index] : 0;
}

ALWAYS_INLINE void go_forwards(Word *to, const Word *from, const Move *move, int words) {
    const int skipped = move->length / WORD_BITS, shift = move->length % WORD_BITS;
    for (int i = skipped; i < words; i++) {
        const Word moved = from[i - skipped] << shift |
                           word_at(from, words, i - skipped - 1) >> 1 >> (WORD_BITS - 1 - shift);
        to[i] |= move->landing ? moved & move->landing[i] : moved;
    }
}

/* Returns whether any of the `reached` states leads to one of `later`. */
ALWAYS_INLINE bool go_backwards(Word *earlier, const Word *later, const Word *reached,
                                const Move *move, int words) {
    const int skipped = move->length / WORD_BITS, shift = move->length % WORD_BITS;
    Word any = 0, above = 0;
    for (int i = words - 1; i >= skipped; i--) {
        const Word landed = move->landing ? later[i] & move->landing[i] : later[i];
        const Word moved =
            (landed >> shift | above << 1 << (WORD_BITS - 1 - shift)) & reached[i - skipped];
        earlier[i - skipped] |= moved;
        any |= moved;
        above = landed;
    }
    return any;
}

ALWAYS_INLINE void clear_words(Word *bits, int words) {
    for (int i = 0; i < words; i++)
        bits[i] = 0;
}

ALWAYS_INLINE bool pass_twice(const Walker *walker, const Word *open, Word *kept, int words) {
    const Walk *walk = &walker->walk;
    Word *reached = walker->states;
    for (int i = 0; i < walk->count; i++, reached += words) {
        const Moves moves = walk->moves[i];
        clear_words(reached + words, words);
        for (const Move *move = moves.moves; move < moves.moves + moves.count; move++)
            if (move->symbols & open[i])
                go_forwards(reached + words, reached, move, words);
    }
    Word *later = reached + 2 * words, *earlier = later + words;
    copy_words(later, reached + words, words);
    for (int i = walk->count - 1; i >= 0; i--) {
        const Moves moves = walk->moves[i];
        Word symbols = 0;
        reached -= words;
        clear_words(earlier, words);
        for (const Move *move = moves.moves; move < moves.moves + moves.count; move++)
            if (move->symbols & open[i] && go_backwards(earlier, later, reached, move, words))
                symbols |= move->symbols;
        if (!(kept[i] = symbols & open[i]))
            return false;
        copy_words(later, earlier, words);
    }
    return true;
}

static bool apply(Filter *filter, const Word *open, Word *kept) {
    const Walker *walker = filter->data;
    return walker->words == 1 ? pass_twice(walker, open, kept, 1)
                              : pass_twice(walker, open, kept, walker->words);
}

Filter *filter_of_walk(Scope *scope, Walk walk) {
    const int words = words_for_bits(walk.most_end + 1);
    long long cost = 0;
    for (int i = 0; i < walk.count; i++)
        cost += (long long)walk.moves[i].count * words;
    if (walk.count == 0 || cost > MOST_COST)
        return NULL;
    Walker *walker = NEW(scope, Walker);
    *walker = (Walker){walk, words, NEW_ARRAY(scope, Word, (walk.count + 4) * words)};
    walker->states[0] = 1;
    Word *ends = walker->states + (walk.count + 1) * words;
    for (int end = max_int(walk.least_end, 0); end <= walk.most_end; end++)
        ends[end / WORD_BITS] |= (Word)1 << end % WORD_BITS;
    Filter *filter = NEW(scope, Filter);
    *filter = (Filter){walk.cells, walk.count, apply, walker};
    return filter;
}
