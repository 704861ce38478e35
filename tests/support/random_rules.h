/* Random rule files over the whole language, each with a puzzle, and their solutions by brute
 * force. The solutions come from the reference, which knows nothing of the code under test. */
#ifndef GRIDLAW_TESTS_RANDOM_RULES_H
#define GRIDLAW_TESTS_RANDOM_RULES_H

#include "base/random.h"
#include "language/ground/ground.h"

/* What a case may have; each has only some of it. With none there are still arithmetic, logic,
 * moves, `for` and `let`. */
enum {
    WITH_CLUES = 1 << 0,
    WITH_HOLES = 1 << 1,
    WITH_REGIONS = 1 << 2,
    WITH_WRAP = 1 << 3,
    WITH_LINES = 1 << 4,
    WITH_AREAS = 1 << 5,
    WITH_CONNECTION = 1 << 6, /* and loops, if there are lines */
    WITH_MATCH = 1 << 7,      /* under which an export has more models than solutions */
    WITH_OBJECTIVE = 1 << 8,
    WITH_GIVENS = 1 << 9,            /* and so grids of up to 20 cells */
    WITH_EVERYTHING = (1 << 10) - 1, /* of those above */

    WITH_FOLDS = 1 << 10,     /* `kinds`, `first( )`, `nth`, `next`, `distance`, `at`, `region =` */
    WITH_MOVES = 1 << 11,     /* `row`, `along`, `joined`, `step(left)`, `where`, unions */
    WITH_SIDES = 1 << 12,     /* `for d in sides`, `back`, and clues that point */
    WITH_FUNCTIONS = 1 << 13, /* a `let` with operands */
    WITH_PAIRS = 1 << 14,     /* `each two`, `other`, `count(each`, and a group's `where` */
    WITH_SHAPES = 1 << 15,    /* `rectangle`, `shape`, `symmetric`, and `connected` as a test */
    WITH_LISTS = 1 << 16,     /* `sizes`, `shapes`, `sums`, `?`, and clues on the grid */
    WITH_WALLS = 1 << 17,
    WITH_LAYERS = 1 << 18,
    WITH_LINE_KINDS = 1 << 19, /* `by`, `up to`, `crossing` and `across` */
    WITH_GRAPHS = 1 << 20,     /* the statements `acyclic`, and `connected` with `by` */
    WITH_PIECES = 1 << 21,
    WITH_DRAWN = 1 << 22, /* `piece`, `area` and `path`, as groups and as moves */
    WITH_WIDER = (1 << 23) - (1 << 10),
};

typedef struct RandomRules {
    uint64_t seed;
    int features; /* those that it has drawn */
    const char *text;
    const Puzzle *puzzle;
    const Rules *rules;
    const Model *model;
    const struct Reference *reference;
} RandomRules;

/* Most have solutions, and none has more than 4096 ways to fill its open sites. */
RandomRules random_rules(Scope *scope, uint64_t seed, int features);

/* The same with the wider words. Each seed is sure of one of those features, with what that needs,
 * and may have any other that is not left out. WITHOUT in the environment leaves out more bits. */
RandomRules wider_rules(Scope *scope, uint64_t seed, int left_out);

/* FIRST_SEED and SEEDS in the environment choose other cases, or more. */
uint64_t first_seed(void);
uint64_t seed_count(uint64_t usual);

/* FEW_SEEDS=1 takes a fifth, for a slow build. What the cases cover together is then not judged. */
bool has_few_seeds(void);
#define EXPECT_OF_ALL_SEEDS(condition) EXPECT(has_few_seeds() || (condition))

/* Says how to repeat a case that failed, with its rules and its puzzle. */
void print_random_rules(Scope *scope, const RandomRules *random);

typedef struct {
    VECTOR(const int *) fillings;  /* every way to fill the open sites */
    VECTOR(const int *) valid;     /* those that obey the rules, whatever their objective */
    VECTOR(const int *) solutions; /* the best of those; all, without an objective */
    long long best;
} BruteForce;

BruteForce brute_force(Scope *scope, const RandomRules *random);
bool is_brute_solution(const RandomRules *random, const BruteForce *found, const int *grid);

/* Its sites, and the statements that it breaks. */
void print_random_grid(Scope *scope, const RandomRules *random, const int *grid);

/* Whether a full grid obeys the rules, givens aside. If so, `value` gets its objective, or 0. */
bool obeys_random_rules(const RandomRules *random, const int *grid, long long *value);

#endif
