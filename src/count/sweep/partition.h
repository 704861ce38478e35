/* Connectivity in a walk's state: the vertices on the frontier, parted into the pieces that they
 * form so far. Each has a slot, which holds 0 while the vertex is false, and otherwise the label of
 * the slot that will be the last of its piece to leave the frontier. So a partition has one
 * spelling, and no label changes when a vertex leaves. One more slot says that a piece has been
 * finished, after which nothing more may be true. */
#ifndef GRIDLAW_COUNT_SWEEP_PARTITION_H
#define GRIDLAW_COUNT_SWEEP_PARTITION_H

#include "count/diagram/circuit.h"

typedef struct {
    int word, shift;
    Word label; /* from 1 */
} Slot;

typedef struct {
    int slots, first_word, words, bits;
    Word mask, ones; /* of one slot; and the lowest bit of every slot in a word */
    Slot finished;
} Partition;

/* Of every slot in a word, the bits below its highest. */
static inline Word lower_bits(const Partition *partition) {
    return partition->ones * (partition->mask >> 1);
}

/* The highest bit of each slot then says whether the slot was other than 0. */
static inline Word carry_up(Word word, Word lower_bits) {
    return ((word & lower_bits) + lower_bits) | word;
}

typedef enum {
    LINK_ENTER, /* the first vertex is true */
    LINK_DRAW,  /* both are, and an edge joins them */
    LINK_JOIN,  /* an edge joins them if both are true */
    LINK_LEAVE, /* the first has no edge still to come */
} LinkKind;

typedef struct {
    LinkKind kind;
    const int *test; /* for each choice, TRUE_DIAGRAM if the link applies; null if it always does */
    const Partition *partition;
    Pair vertices;
    Slot first, second;    /* of those */
    const int *departures; /* for each label, when its vertex will leave */
} Link;

typedef VECTOR(Link) Links;

ALWAYS_INLINE Word label_in(const Word *key, const Partition *partition, const Slot *slot) {
    return key[slot->word] >> slot->shift & partition->mask;
}

ALWAYS_INLINE Word enter_slot(Word *key, const Partition *partition, const Slot *slot) {
    const Word old = label_in(key, partition, slot), added = old ? 0 : slot->label;
    key[slot->word] |= added << slot->shift;
    return old | added;
}

ALWAYS_INLINE void join_labels(Word *key, const Link *link, Word one, Word other) {
    const Partition *partition = link->partition;
    const Word lost = link->departures[one] < link->departures[other] ? one : other;
    for (Word *word = key + partition->first_word, *end = word + partition->words; word < end;
         word++) {
        const Word differs = carry_up(*word ^ lost * partition->ones, lower_bits(partition));
        *word ^= (~differs >> (partition->bits - 1) & partition->ones) * (one ^ other);
    }
}

ALWAYS_INLINE bool leave_slot(Word *key, const Partition *partition, const Slot *slot) {
    const Word label = label_in(key, partition, slot);
    key[slot->word] ^= label << slot->shift;
    if (label != slot->label)
        return true;
    for (int i = 0; i < partition->words; i++)
        if (key[partition->first_word + i])
            return false;
    enter_slot(key, partition, &partition->finished);
    return true;
}

/* False if the true vertices can no longer be one piece. */
ALWAYS_INLINE bool apply_link(const Link *link, Word *key) {
    const Partition *partition = link->partition;
    if (link->kind == LINK_LEAVE)
        return leave_slot(key, partition, &link->first);
    if (link->kind == LINK_JOIN) {
        const Word one = label_in(key, partition, &link->first);
        const Word other = label_in(key, partition, &link->second);
        if (one && other)
            join_labels(key, link, one, other);
        return true;
    }
    const Word one = enter_slot(key, partition, &link->first);
    if (link->kind == LINK_DRAW)
        join_labels(key, link, one, enter_slot(key, partition, &link->second));
    return !label_in(key, partition, &partition->finished);
}

#endif
