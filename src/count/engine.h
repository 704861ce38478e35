/* What every counting engine is given, and what it may ask for. */
#ifndef GRIDLAW_COUNT_ENGINE_H
#define GRIDLAW_COUNT_ENGINE_H

#include "base/parcel.h"
#include "base/random.h"
#include "base/table.h"
#include "base/vector.h"
#include "formula/formula.h"
#include "model/bounds.h"
#include "solve/encode/methods.h"

#include <pthread.h>

/* A model as the counting engines see it: its formula, and what they would all ask about that. */

/* What the rules ask of each row and each column by itself. What is added up along a line: first
 * how many of each symbol it has, and then sums in which each symbol has a weight. A hole is a
 * given of one more symbol, which weighs nothing. */
typedef struct {
    int symbols, count;
    Ints weights;  /* for each sum and symbol; none is negative */
    Ints heaviest; /* for each sum */
} Measures;

static inline int weight_in(const Measures *measures, int measure, int symbol) {
    return measures->weights.items[(measure - measures->symbols) * measures->symbols + symbol];
}

typedef struct {
    int *givens;
    Bounds *bounds; /* for each measure */
} Profile;

/* The rows, or the columns. */
typedef struct {
    Lines lines;
    bool kept_apart; /* the tallies alone let no two be equal */
    bool distinct;   /* they must differ, and are not kept apart */
    Profile *profiles;
} Side;

/* Holes count as givens. */
int given_count(const Side *side, int line);
bool same_profile(const Profile *a, const Profile *b, int length, const Measures *measures);

/* Narrows the bounds to what `size` cells can come to. False if they cannot meet them. */
bool tighten_measures(Bounds *bounds, const Measures *measures, int size);

/* What an engine must take to count a problem: the formula's kinds of primitive, and these. */
enum {
    NEEDS_DISTINCT = PRIMITIVE_BIT(PRIMITIVE_KINDS), /* the formula leaves it out */
    NEEDS_EDGES = NEEDS_DISTINCT << 1,
    NEEDS_SCORE = NEEDS_DISTINCT << 2,
    NEEDS_BY = NEEDS_DISTINCT << 3,
    NEEDS_TRACKS = NEEDS_DISTINCT << 4, /* the formula leaves tests on components to them */
};

typedef struct {
    const Term *by;    /* a number to count the solutions by; or null */
    const int *images; /* a hint: the model ties each site to its image; or null */
    bool is_strip;     /* it stands for longer grids too, so nothing may be deduced from its ends */
} Question;

typedef struct {
    const Model *model;
    Question question;
    const Formula *formula;
    const struct Tracks *tracks;
    unsigned needs;
    const Linear *score; /* an open objective, turned so that more is better; or null */
    const Linear *by;
    Measures measures;
    Side rows, columns;
    bool only_lines; /* the profiles say all that the formula says */
    bool impossible; /* that is plain already; the formula then means nothing */
} Problem;

/* There may be an open objective or a number to count by, but not both. */
const Problem *problem_new(Scope *scope, const Model *model, Question question);

/* For problem_new(): sets the measures, the sides and `only_lines`, and may find it impossible. */
void find_profiles(Scope *scope, Problem *problem);

/* Whether it has regions, clues, or givens other than whole lines. */
bool has_clues(const Problem *problem);

/* The same for two models only if they have the same solutions, barring an accident: every test is
 * hashed. With `in_order`, so is their order, on which the engines' choices may depend. */
uint64_t model_fingerprint(Scope *scope, const Model *model, bool in_order);

/* Where all symbols are interchangeable, only one naming of them need be counted. A problem with a
 * few more givens, each of whose solutions stands for `factor` of this one's. Often that is the
 * problem itself, and 1. */
const Problem *fix_symbol_names(Scope *scope, const Problem *problem, mpz_ptr factor);

/* How many solutions have each value of a number. */
typedef struct {
    long long value;
    mpz_ptr count;
} Frequency;

/* A zeroed one is empty. Every addition to it must name the same scope. */
typedef struct {
    VECTOR(Frequency) list;
    Table places; /* in the list, by value */
} Frequencies;

void add_frequency(Scope *scope, Frequencies *frequencies, long long value, mpz_srcptr count);
void add_frequencies(Scope *scope, Frequencies *sum, const Frequencies *more);

void pack_frequencies(Parcel *parcel, const Frequencies *frequencies);
void unpack_frequencies(Scope *scope, Parcel *parcel, Frequencies *sum);

/* By ascending value. Nothing may be added afterwards. */
void sort_frequencies(Frequencies *frequencies);

/* One of `count` parts of a count, from 0. */
typedef struct {
    int index, count;
} Shard;

/* One engine's try at one problem. */
typedef struct Job {
    Scope *scope; /* that of the calling thread */
    const struct Engine *engine;
    const Problem *problem;
    Shard shard;
    mpz_srcptr limit; /* the engine may stop once it has counted this many; or null */
    Methods methods;
    const long long *least_score; /* grids with a lower score may be left out; or null */
    bool wants_grids;             /* with a score */
    long long allowance;          /* in steps of some ten nanoseconds; 0 for no bound */
    /* May be null. SAT calls it once, after a few hundred solutions; the sweep after each stage. */
    void (*interlude)(Scope *scope, struct Job *job);
    void *data;
    const struct LongRun *run;   /* or null */
    const struct Survey *survey; /* for backtracking; or null */
    struct Racer *racer;         /* or null; it is told of a sweep's progress */
    atomic_llong spent;
    atomic_bool gave_up;
    pthread_mutex_t lock;
    double done; /* from 0 to 1 */
    /* What it has found, in the job's scope. */
    mpz_ptr count;
    uint64_t split;          /* a hash of the choices that decide what falls to which shard */
    Frequencies frequencies; /* if the problem has a number to count by */
    long long best_score;    /* if it has a score, which is then that of all the grids counted */
    const int *grids[2];     /* two of those, which differ unless there is just one */
} Job;

typedef struct Engine {
    const char *name;
    const char *strength;                          /* why it suits a problem that it fits */
    unsigned takes;                                /* it declines a problem that needs more */
    const char *(*misfit)(const Problem *problem); /* why it cannot count one that does not */
    void (*count)(Scope *scope, Job *job); /* never of a problem that is plainly impossible */
} Engine;

extern const Engine sat_engine, sweep_engine, symmetry_engine, rows_engine, backtrack_engine;

/* Null if it fits. */
const char *engine_misfit(const Engine *engine, const Problem *problem);

/* Runs the job, of which the caller has set what it asks for, in `scope`. */
ScopeWork job_run;

/* The same, but false if the engine does not fit, gives up, or finds the problem too large. */
bool job_try(Scope *scope, Job *job);

/* Any thread calls this every few milliseconds. It fails if the job must stop or give up. */
void job_spend(Scope *scope, Job *job, long long steps);
_Noreturn void job_give_up(Scope *scope, Job *job);

/* Lets a worker, whose scope is `scope`, change what the workers share. The work runs alone and
 * in the job's own tree of scopes, so it may allocate from any scope of the calling thread. */
void job_share(Scope *scope, Job *job, ScopeWork *work, void *data);

/* Adds to the count, from any thread. True if that has reached the limit. */
bool job_add(Job *job, mpz_srcptr part);

/* Moves the progress bar on by a fraction of the whole job, from any thread. */
void job_advance(Job *job, double fraction);

/* Whether a numbered item falls to this shard. */
static inline bool shard_owns(Shard shard, uint64_t item) {
    return item % (uint64_t)shard.count == (uint64_t)shard.index;
}

static inline bool shard_owns_key(Shard shard, const Word *key, int words) {
    return shard.count == 1 || shard_owns(shard, hash_add(hash_key(key, words), 0));
}

#endif
