/* The exact number of a model's solutions, by whichever engine suits it. */
#ifndef GRIDLAW_COUNT_COUNT_H
#define GRIDLAW_COUNT_COUNT_H

#include "count/engine.h"
#include "count/long/checkpoint.h"
#include "model/answer.h"

typedef struct {
    const Engine *engine; /* null to choose one */
    mpz_srcptr limit;     /* or null; always null for a shard, or with a number to count by */
    Shard shard;          /* a count of 0 for the whole */
    Methods methods;
    Question question;
    const LongRun *run; /* or null; it takes no limit */
    /* May be null. It is told which engines start: "sweep and sat, in turns". */
    void (*on_start)(void *listener, const char *engines);
    void *listener;
} CountOptions;

typedef struct {
    mpz_ptr number; /* at most the limit; for a shard, its part, which may be negative */
    bool at_limit;
    Frequencies frequencies; /* sorted */
    const Engine *engine;
    const char *reason;      /* why that engine */
    uint64_t problem, split; /* fingerprints, for a shard */
} Count;

/* Several, which must all make the same choices. */
static inline bool has_ranks(const CountOptions *options) {
    return options->run && options->run->ranks->count > 1;
}

/* With an objective, of the optimal grids. */
Count count_solutions(Scope *scope, const Model *model, const CountOptions *options);

/* Makes the number at most the limit, which may be null. */
void clamp_to_limit(Count *count, mpz_srcptr limit);

/* Null if the word, which may be null, names none. */
const Engine *engine_named(const char *name);

/* By the engine that is asked for, or the one that finishes first. There is no open objective. */
Count count_problem(Scope *scope, const Problem *problem, const CountOptions *options);

/* Bad input, unless the engine fits. */
void require_fit(Scope *scope, const Engine *engine, const Problem *problem);

/* What can be told cheaply about how the engines would fare. None of it affects a count, and all of
 * it is the same on every machine. Of a problem that a walk does not take, nothing can be told. The
 * logarithm of a bound on the states that a sweep meets; or INFINITY. */
double estimate_states(Scope *scope, const Problem *problem);

/* Ignoring `distinct`. It is often far too low, and seldom far too high; or 0. A quick one is 0 for
 * intricate rules too. */
double estimate_solutions(Scope *scope, const Problem *problem, bool is_quick);

/* What may make two grids alike, in the order of their bits. */
#define UP_TO_WORDS "rotation", "symmetry", "symbols", "shifts", "rows", "columns"
enum {
    UP_TO_ROTATION = 1,
    UP_TO_SYMMETRY = 2,
    UP_TO_SYMBOLS = 4,
    UP_TO_SHIFTS = 8,
    UP_TO_ROWS = 16,
    UP_TO_COLUMNS = 32
};

/* The model must be shown to have the group that those generate. It takes no shard. */
Count count_classes(Scope *scope, const Model *model, const CountOptions *options, unsigned up_to);

/* ---- sample.c: solutions at random, each exactly as likely as any other ---- */

typedef struct Sampler Sampler;

/* Null if there is no solution. The model has no open objective. */
Sampler *sampler_new(Scope *scope, const Model *model, Methods methods);

/* A checked solution, in `scope`. It depends only on the model and the random numbers. */
const int *draw_sample(Scope *scope, Sampler *sampler, Random *random);

/* ---- prospects.c: which symbols each site holds in some solution, and in how many ---- */

/* Takes an answer that is unique or multiple. The one returned has prospects, and its grid has
 * what all solutions share. */
Answer find_prospects(Scope *scope, const Answer *answer, bool with_counts);

#endif
