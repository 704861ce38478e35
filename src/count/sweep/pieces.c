/* The links of a track that may have several pieces. */
#include "count/sweep/partition.h"

static inline Word take_field(Word *key, const Fields *fields, Word label) {
    const Word value = field_of(key, fields, label);
    flip_field(key, fields, label, value);
    return value;
}

static inline bool add_summary(Word *key, const Partition *partition, Word label, Word added) {
    const Summaries *summaries = partition->track->summaries;
    const Word old = field_of(key, &partition->summaries, label);
    const int merged = summaries->merged[old * (Word)summaries->count + added];
    if (merged == DOOMED)
        return false;
    flip_field(key, &partition->summaries, label, old ^ (Word)merged);
    return true;
}

static inline void add_rivals(Word *key, const Fields *rivals, Word label, Word bits) {
    key[rivals->slots[label].word] |= bits << rivals->slots[label].shift;
}

/* The rivals of `lost` become those of `heir`; or with an heir of 0, of none. */
static inline void hand_on_rivals(Word *key, const Fields *rivals, Word lost, Word heir) {
    const Word own = take_field(key, rivals, lost), heirs = heir ? bit_of(heir) : 0;
    if (heir)
        add_rivals(key, rivals, heir, own);
    for (Word *word = key + rivals->first_word, *end = word + rivals->words; word < end; word++) {
        const Word has = *word >> (lost - 1) & rivals->ones;
        *word = (*word ^ has << (lost - 1)) | has * heirs;
    }
}

static Word first_label(Word bits) {
    return (Word)__builtin_ctzll(bits) + 1;
}

/* With two pieces in the end, a rival's rivals are allies. */
static Word allies_of(const Word *key, const Fields *rivals, Word label) {
    const Word own = field_of(key, rivals, label);
    return own ? field_of(key, rivals, first_label(own)) : bit_of(label);
}

/* Each piece is the rival of the whole other side, so the state does not tell which have met. */
static bool take_sides(Word *key, const Fields *rivals, Word one, Word other, bool are_allied) {
    const Word allies = allies_of(key, rivals, other), foes = field_of(key, rivals, other);
    const Word sides[] = {allies_of(key, rivals, one) | (are_allied ? allies : foes),
                          field_of(key, rivals, one) | (are_allied ? foes : allies)};
    for (int side = 0; side < 2; side++)
        for (Word rest = sides[side]; rest; rest &= rest - 1)
            add_rivals(key, rivals, first_label(rest), sides[!side]);
    return !(sides[0] & sides[1]);
}

static bool part_pieces(Word *key, const Partition *partition, Word one, Word other) {
    if (partition->track->has_two_at_most)
        return take_sides(key, &partition->rivals, one, other, false);
    add_rivals(key, &partition->rivals, one, bit_of(other));
    add_rivals(key, &partition->rivals, other, bit_of(one));
    return one != other;
}

static bool join_pieces(Word *key, const Link *link, Word one, Word other) {
    const Partition *partition = link->partition;
    const Track *track = partition->track;
    if (one == other)
        return !track->is_acyclic;
    if ((track->has_borders && field_of(key, &partition->rivals, one) & bit_of(other)) ||
        (track->has_two_at_most && !take_sides(key, &partition->rivals, one, other, true)))
        return false;
    const Word lost = join_labels(key, link, one, other), heir = one ^ other ^ lost;
    if (track->has_borders)
        hand_on_rivals(key, &partition->rivals, lost, heir);
    return !track->summaries ||
           add_summary(key, partition, heir, take_field(key, &partition->summaries, lost));
}

static bool close_piece(Word *key, const Partition *partition, Word label) {
    const Track *track = partition->track;
    if (track->has_borders)
        hand_on_rivals(key, &partition->rivals, label, 0);
    for (int i = 0; i < partition->rivals.words && track->has_two_at_most; i++)
        if (key[partition->rivals.first_word + i])
            return false;
    return !track->summaries ||
           track->summaries->may_close[take_field(key, &partition->summaries, label)];
}

/* In a forest, or where all must be joined, a vertex that is alone on the frontier might as well
 * have no edge yet. */
static void forget_if_alone(Word *key, const Partition *partition, Word label) {
    const Fields *labels = &partition->labels;
    flip_field(key, labels, label, label);
    Word others = 0;
    for (int i = 0; i < labels->words; i++)
        others |= slots_with(key[labels->first_word + i], partition, label);
    flip_field(key, labels, label, others ? label : 0);
}

static bool leave_piece(Word *key, const Link *link) {
    const Partition *partition = link->partition;
    const Track *track = partition->track;
    const Word own = link->first.label, label = take_field(key, &partition->labels, own);
    if (track->is_spanning && (!label || label == own))
        return link->departures[own] == partition->last_departure;
    if (label && label != own && (track->is_acyclic || track->is_spanning))
        forget_if_alone(key, partition, label);
    return label != own || close_piece(key, partition, label);
}

static bool closes_counted(const Word *key, const Partition *partition, const VertexSlot *slot) {
    return label_in(key, partition, slot) == slot->label &&
           partition->track->summaries
               ->is_counted[field_of(key, &partition->summaries, slot->label)];
}

bool apply_among_pieces(const Link *link, Word *key) {
    const Partition *partition = link->partition;
    if (link->kind == LINK_LEAVE)
        return leave_piece(key, link);
    if (link->kind == LINK_COUNT || link->kind == LINK_SKIP)
        return closes_counted(key, partition, &link->first) == (link->kind == LINK_COUNT);
    if (link->kind == LINK_JOIN) {
        const Word one = label_in(key, partition, &link->first);
        const Word other = label_in(key, partition, &link->second);
        return !one || !other || join_pieces(key, link, one, other);
    }
    const Word one = enter_slot(key, partition, &link->first);
    if (link->kind == LINK_ENTER)
        return link->summary == 0 ||
               (link->summary != DOOMED && add_summary(key, partition, one, (Word)link->summary));
    const Word other = enter_slot(key, partition, &link->second);
    return link->kind == LINK_DRAW ? join_pieces(key, link, one, other)
                                   : part_pieces(key, partition, one, other);
}
