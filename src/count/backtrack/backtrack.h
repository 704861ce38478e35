/* Backtracking on bit sets. A state has a bit for each literal that is known to be true, so it only
 * gains bits, and going back is dropping a copy:
 *
 *     | 64 variables: true | the same: false | ... | 64 covers: met | unused | ...
 *
 * Here a literal is the number of its bit. Variable 0 is always true. */
#ifndef GRIDLAW_COUNT_BACKTRACK_BACKTRACK_H
#define GRIDLAW_COUNT_BACKTRACK_BACKTRACK_H

#include "count/backtrack/survey.h"

#include <stdlib.h>

enum { TRUE_BIT = 0, FALSE_BIT = WORD_BITS, PAIR_BITS = 2 * WORD_BITS };

static inline int opposite(int literal) {
    return literal ^ WORD_BITS;
}

static inline Word bit_in_word(int literal) {
    return (Word)1 << (unsigned)literal % WORD_BITS;
}

static inline bool has_bit(const Word *state, int literal) {
    return state[(unsigned)literal / WORD_BITS] & bit_in_word(literal);
}

static inline int lowest_bit(int word, Word bits) {
    return word * WORD_BITS + __builtin_ctzll(bits);
}

/* A set of literals, as the words in which it has any. */
typedef struct {
    int word;
    Word bits;
} Chunk;

typedef VECTOR(Chunk) Mask;

/* A constraint that is looked at as a whole. */
typedef struct {
    int guard;
    bool defines;
    Range bounds;
    Mask members;           /* what it counts; or else what it reads */
    VECTOR(Addend) addends; /* of a sum; or an automaton's inputs, and then its ends */
    const Automaton *automaton;
} Check;

/* What follows when a literal becomes true. */
typedef struct {
    Mask implied;
    VECTOR(Pair) triples; /* the rest of each clause of three that has its opposite */
    Ints woken;           /* checks */
    Ints links;           /* all the checks that have it as a member or a guard */
} Reaction;

/* A formula, compiled. Threads share it. */
typedef struct Tables {
    const Problem *problem;
    int words, first_cover_word;
    int *literals; /* for each variable of the formula; 0 if it has no bit */
    Ints places;   /* the formula's variable for each of the first ones here, those of the sites */
    Word *of_sites;
    Reaction *reactions;
    Word *watched; /* the literals that have any consequence */
    VECTOR(Check) checks;
    /* Checks that need some of their members to be true, which gives the search its choices. */
    VECTOR(Check) covers;
    VECTOR(Addend) by;
    int most_states; /* of an automaton */
    Word *start;
} Tables;

/* ---- tables.c ---- */

const Tables *tables_new(Scope *scope, const Problem *problem);

/* Of a constant, or of one of the formula's literals that has a bit. */
static inline int literal_bit(const Tables *tables, int literal) {
    const int bit = is_constant(literal) ? TRUE_BIT : tables->literals[abs(literal)];
    return literal < 0 ? opposite(bit) : bit;
}

/* ---- propagate.c ---- */

typedef struct Level Level;

enum { TOUCHES_PER_STEP = 2 };

/* What one thread needs. */
typedef struct {
    Scope *scope;
    const Tables *tables;
    Job *job;                /* or null */
    long long touches;       /* words and clauses that it has looked at */
    int *fresh, fresh_count; /* literals that have not had their consequences */
    int *waiting, waiting_count;
    bool *is_waiting;
    Word clash;
    unsigned char *reached;   /* states of an automaton */
    long long *visits, visit; /* by check, the latest flood that met it */
    VECTOR(Level *) levels;
} Searcher;

Searcher *searcher_new(Scope *scope, const Tables *tables, Job *job);

/* False on a clash, which leaves the state of no use. */
bool assume(Searcher *searcher, Word *state, int literal);

/* The state in which nothing has been chosen; null if even that clashes. */
Word *first_state(Searcher *searcher);

/* Literals of which one must be true: the first; or else the second; and so on. */
enum { MOST_WAYS = 32, DEAD_END = -1 };

/* Returns how many it writes; 0 if all the sites of the part are decided; or DEAD_END. It makes the
 * choices that leave only one way. A part is a set of variables, as positive literals. */
int choose(Searcher *searcher, Word *state, const Word *part, int ways[MOST_WAYS]);

/* Whether no further choice can break it, or make it draw a consequence. */
bool is_settled(const Check *check, const Word *state);

Range range_of_sum(const Addend *addends, int count, const Word *state);

/* ---- search.c ---- */

/* Moves the first open variable of `rest` to `part`, with all that open constraints link it to.
 * The last part with a site gets all that is left. Returns its variables of sites. Call it after
 * choose(). */
int take_part(Searcher *searcher, const Word *state, Word *rest, Word *part);

/* A copy in which the covers outside the part count as met. */
void copy_for_part(const Tables *tables, Word *copy, const Word *state, const Word *part);

/* Writes the state's open variables within `part`, which may be null. */
void open_variables(const Tables *tables, const Word *state, const Word *part, Word *open);

/* The completions of a state. It may stop at the job's limit. Frequencies go in `scope`. */
void count_completions(Scope *scope, Searcher *searcher, const Word *state, mpz_ptr count,
                       Frequencies *frequencies);

#endif
