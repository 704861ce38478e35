/* A walk decides the sites one by one. Its state, the frontier, is all that the rest of the walk
 * needs to know of the choices so far:
 *
 *     | registers ...        | partitions ...            | the value of --by |
 *       tallies and diagrams   one for each track          if that is asked for
 *
 * A register has a field of bits from its first event to its last. */
#ifndef GRIDLAW_COUNT_SWEEP_WALK_H
#define GRIDLAW_COUNT_SWEEP_WALK_H

#include "count/diagram/circuit.h"
#include "count/engine.h"
#include "count/sweep/partition.h"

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
    bool counts_others; /* the cells that lack the symbol, as that takes fewer values */
    int events_left;    /* while fields are being placed */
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

/* Decides a site, a tile, or else a variable where the circuit is cut. */
typedef struct {
    int site;
    int choices;
    const int *symbols; /* for each choice */
    Cases tiles;        /* for each choice from 1 */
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

/* What a walk may take; walk_misfit() tells whether it does. */
enum {
    WALK_KINDS = CIRCUIT_KINDS | PRIMITIVE_BIT(PRIMITIVE_CONNECTED) |
                 PRIMITIVE_BIT(PRIMITIVE_ACYCLIC) | PRIMITIVE_BIT(PRIMITIVE_PIECES) |
                 PRIMITIVE_BIT(PRIMITIVE_LAZY) | PRIMITIVE_BIT(PRIMITIVE_CHOICE) | NEEDS_TRACKS
};

/* Null if its diagrams or partitions are too large. The problem must not be impossible. */
const Walk *walk_new(Scope *scope, const Problem *problem, Route route);

/* The grid that has these choices, one for each visit. */
const int *grid_of_choices(Scope *scope, const Walk *walk, const int *choices);

static inline bool has_work(const Visit *visit) {
    return visit->choices != 1 || visit->events.count > 0 || visit->links.count > 0;
}

/* For walk_new(). False if the tables would be too large, or the frontier too wide. */
bool add_registers(Walk *walk);
bool add_partition(Walk *walk, const Track *track);

/* Of what the event does to each value of its register, under each choice. */
uint64_t event_hash(Scope *scope, const Walk *walk, const Visit *visit, const Event *event);

/* Why there can be no walk, though the problem has only WALK_KINDS; or null. */
const char *walk_misfit(const Problem *problem);

static inline bool can_walk(const Problem *problem) {
    return !walk_misfit(problem) && !problem->impossible;
}

/* By rows or by columns, whichever has the smaller state; and the one that seems to meet the fewest
 * states. Null if there is none, which require_walk() makes bad input. */
const Walk *walk_by_lines(Scope *scope, const Problem *problem);
const Walk *best_walk(Scope *scope, const Problem *problem);
const Walk *require_walk(Scope *scope, const Walk *walk);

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
