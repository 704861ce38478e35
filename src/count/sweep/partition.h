/* A track's part in a walk's state, and the links that change it. */
#ifndef GRIDLAW_COUNT_SWEEP_PARTITION_H
#define GRIDLAW_COUNT_SWEEP_PARTITION_H

#include "count/tracks/tracks.h"

/* The vertices on the frontier, parted into the pieces that they
 * form so far. Each has a slot, which holds 0 while the vertex is false, and otherwise the label of
 * the slot that will be the last of its piece to leave the frontier. So a partition has one
 * spelling, and no label changes when a vertex leaves. One more slot says that a piece has been
 * finished, after which nothing more may be true.
 *
 * What else a track knows of a piece lies in further words, under the piece's label: its summary,
 * and its rivals, the pieces from which a border parts it for good, as a bit for each label. */
typedef struct {
    int word, shift;
    Word label; /* from 1 */
} VertexSlot;

/* Fields of one size, in words of their own. */
typedef struct {
    int first_word, words, bits;
    Word mask, ones;         /* of one field; and the lowest bit of every field in a word */
    const VertexSlot *slots; /* by label */
} Fields;

typedef struct {
    const Track *track;
    int slots;
    Fields labels, summaries, rivals;
    VertexSlot finished;
    int last_departure;
} Partition;

/* Of every slot in a word, the bits below its highest. */
static inline Word lower_bits(const Partition *partition) {
    return partition->labels.ones * (partition->labels.mask >> 1);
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
    LINK_PART,  /* both are true, and a border lies between them */
    LINK_COUNT, /* a piece that is counted closes with the first */
    LINK_SKIP,  /* none does */
} LinkKind;

typedef struct {
    LinkKind kind;
    const int *test; /* for each choice, TRUE_DIAGRAM if the link applies; null if it always does */
    const Partition *partition;
    Pair vertices;
    int summary;              /* that the first brings, if it enters */
    VertexSlot first, second; /* of those */
    const int *departures;    /* for each label, when its vertex will leave */
} Link;

typedef VECTOR(Link) Links;

static inline Word field_of(const Word *key, const Fields *fields, Word label) {
    return key[fields->slots[label].word] >> fields->slots[label].shift & fields->mask;
}

static inline void flip_field(Word *key, const Fields *fields, Word label, Word bits) {
    key[fields->slots[label].word] ^= bits << fields->slots[label].shift;
}

/* Among the rivals. */
static inline Word bit_of(Word label) {
    return (Word)1 << (label - 1);
}

ALWAYS_INLINE Word label_in(const Word *key, const Partition *partition, const VertexSlot *slot) {
    return key[slot->word] >> slot->shift & partition->labels.mask;
}

ALWAYS_INLINE Word enter_slot(Word *key, const Partition *partition, const VertexSlot *slot) {
    const Word old = label_in(key, partition, slot), added = old ? 0 : slot->label;
    key[slot->word] |= added << slot->shift;
    return old | added;
}

/* The highest bit of each slot of the word that holds the label, moved to the lowest. */
ALWAYS_INLINE Word slots_with(Word word, const Partition *partition, Word label) {
    const Fields *labels = &partition->labels;
    return ~carry_up(word ^ label * labels->ones, lower_bits(partition)) >> (labels->bits - 1) &
           labels->ones;
}

/* Returns the label that is no more. */
ALWAYS_INLINE Word join_labels(Word *key, const Link *link, Word one, Word other) {
    const Partition *partition = link->partition;
    const Word lost = link->departures[one] < link->departures[other] ? one : other;
    Word *word = key + partition->labels.first_word;
    for (const Word *end = word + partition->labels.words; word < end; word++)
        *word ^= slots_with(*word, partition, lost) * (one ^ other);
    return lost;
}

ALWAYS_INLINE bool leave_slot(Word *key, const Partition *partition, const VertexSlot *slot) {
    const Word label = label_in(key, partition, slot);
    key[slot->word] ^= label << slot->shift;
    if (label != slot->label)
        return true;
    for (int i = 0; i < partition->labels.words; i++)
        if (key[partition->labels.first_word + i])
            return false;
    enter_slot(key, partition, &partition->finished);
    return true;
}

/* For a track that may have several pieces. */
bool apply_among_pieces(const Link *link, Word *key);

/* False if the link breaks a rule of its track. */
ALWAYS_INLINE bool apply_link(const Link *link, Word *key) {
    const Partition *partition = link->partition;
    if (!partition->track->is_connected)
        return apply_among_pieces(link, key);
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
    if (link->kind == LINK_DRAW) {
        const Word other = enter_slot(key, partition, &link->second);
        if (partition->track->is_acyclic && one == other)
            return false;
        join_labels(key, link, one, other);
    }
    return !label_in(key, partition, &partition->finished);
}

#endif
