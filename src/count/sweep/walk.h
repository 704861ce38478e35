/* A walk decides the sites one by one. Its state, the frontier, is all that the rest of the walk
 * needs to know of the choices so far:
 *
 *     | registers ...        | partitions ...            | the value of --by |
 *       tallies and diagrams   a label for each vertex     if that is asked for
 *
 * A register has a field of bits from its first event to its last. */
#ifndef GRIDLAW_COUNT_SWEEP_WALK_H
#define GRIDLAW_COUNT_SWEEP_WALK_H

#include "count/diagram/circuit.h"
#include "count/engine.h"

/* Connectivity in a walk's state: the vertices on the frontier, parted into the pieces that they
 * form so far. Each has a slot, which holds 0 while the vertex is false, and otherwise the label of
 * the slot that will be the last of its piece to leave the frontier. So a partition has one
 * spelling, and no label changes when a vertex leaves. One more slot says that a piece has been
 * finished, after which nothing more may be true. */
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

/* Orders in which a sweep may take the sites. */
typedef enum { BY_ROWS, BY_COLUMNS, BY_DIAGONALS, BY_ANTIDIAGONALS, COURSES } Course;

typedef struct {
    Course course;
    const int *components; /* for each site, a site that names its component; or null */
    const int *images;     /* a permutation of the sites, whose cycles stay together; or null */
    int most_steps;        /* for its diagrams, if less than the usual; or 0 */
} Route;

enum { BROKEN = -1, NO_WORD = -1 };

/* A tally's counts from 0 to `top`. One with a condition also has the value top + 1: before the
 * condition's cell that means "broken, so the condition must not hold", and after it "met". */
typedef struct {
    int least, most, top;
    bool conditional;
    int events_left; /* while fields are being placed */
    int word, shift, bits;
} Register;

/* A visit's part in a register. */
typedef struct {
    int target;
    /* Of a diagram: for each choice and state, the bits that change, or BROKEN. */
    const int *flips;
    int states;
    /* Of a tally, if there are no flips. */
    int symbol;
    bool is_condition, condition_to_come;
    int cells_to_come; /* that it counts */
} Event;

/* Decides a site, or else a variable where the circuit is cut. */
typedef struct {
    int site;
    int choices;
    const int *symbols; /* for each choice */
    int growth;         /* bits that it can add to the number of ways */
    int witness_bit;    /* where its choice lies in a packed grid */
    bool merges;        /* it is the last at its station, so equal states are worth looking for */
    VECTOR(Event) events;
    Links links;
    const long long *score, *by; /* what each choice adds to them; or null */
    double widening;             /* about how many bits it adds to the number of states */
} Visit;

typedef struct {
    Scope *scope;
    const Problem *problem;
    Course course;
    Circuit *circuit;
    Visit *visits;
    int length;
    int *positions, *level_positions; /* of each site, and of each level */
    VECTOR(Register) registers;
    VECTOR(const Partition *) partitions;
    int bits;  /* of the registers and partitions */
    int words; /* of a state */
    int by_word, witness_words;
    long long least_score, least_by;
} Walk;

/* The kinds of primitive that a walk takes. */
enum { WALK_KINDS = CIRCUIT_KINDS | PRIMITIVE_BIT(PRIMITIVE_CONNECTED) };

/* Null if its diagrams or partitions are too large. The problem must not be impossible. */
const Walk *walk_new(Scope *scope, const Problem *problem, Route route);

static inline bool has_work(const Visit *visit) {
    return visit->choices != 1 || visit->events.count > 0 || visit->links.count > 0;
}

/* For walk_new(). False if the tables would be too large, or the frontier too wide. */
bool add_registers(Walk *walk);
bool add_partition(Walk *walk, const Graph *graph);

/* Why there can be no walk, though the problem has only WALK_KINDS; or null. */
const char *walk_misfit(const Problem *problem);

/* Both fail if every walk is too large. By rows or by columns, whichever has the smaller state;
 * and the one that seems to meet the fewest states. */
const Walk *walk_by_lines(Scope *scope, const Problem *problem);
const Walk *narrowest_walk(Scope *scope, const Problem *problem);

/* One visit of a walk, compiled to look-up tables. */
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
