/* Counts the formula's models one by one.
 *
 * Where every rule is about whole lines, rows with one profile can be permuted freely: that keeps
 * each column's tallies, and keeps different columns different. If rows must also differ, m such
 * rows make each solution one of exactly m!, of which just one has them in order. */
#include "count/long/backlog.h"

#include "solve/encode/encode.h"
#include "solve/encode/implied.h"
#include "solve/sat/enumerate.h"

enum { MANY_SOLUTIONS = 256 };

/* Those without givens that are like the last of them. */
static Ints interchangeable_rows(Scope *scope, const Problem *problem) {
    const Side *rows = &problem->rows;
    Ints found = {0};
    int last = rows->lines.count - 1;
    while (last >= 0 && given_count(rows, last) > 0)
        last--;
    if (!problem->only_lines || problem->question.by || !(rows->distinct || rows->kept_apart))
        return found;
    for (int row = 0; row <= last; row++)
        if (same_profile(&rows->profiles[row], &rows->profiles[last], rows->lines.length,
                         &problem->measures))
            PUSH(scope, found, row);
    return found;
}

/* How many models it takes to reach the limit; 0 for no limit, or one that is out of reach. */
static long long models_wanted(Scope *scope, const Job *job, mpz_srcptr orders) {
    if (!job->limit)
        return 0;
    mpz_ptr models = big_new(scope);
    mpz_cdiv_q(models, job->limit, orders);
    return mpz_fits_slong_p(models) ? mpz_get_si(models) : 0;
}

typedef struct {
    Job *job;
    const Encoding *encoding;
    long long listed;
    int *grid;
    mpz_ptr one, orders;
    Backlog *backlog;
    const Enumerator *paused; /* null before the first pause */
} Listing;

static bool note_solution(void *data, const bool *values) {
    Listing *listing = data;
    Job *job = listing->job;
    mpz_add(job->count, job->count, listing->orders);
    if (++listing->listed == MANY_SOLUTIONS && job->interlude)
        job->interlude(job->scope, job);
    const Term *by = job->problem->question.by;
    if (!by)
        return true;
    decode_grid(listing->encoding, values, listing->grid);
    Scope *scratch = scope_open(job->scope);
    Evaluation evaluation = evaluation_new(scratch, job->problem->model, listing->grid);
    const long long value = evaluate_term(&evaluation, by).least;
    scope_close(scratch);
    add_frequency(job->scope, &job->frequencies, value, listing->one);
    return true;
}

static void pack_open_cubes(Parcel *items, void *data) {
    pack_cubes(items, ((const Listing *)data)->paused);
}

static void pause_listing(void *data, const Enumerator *enumerator, uint64_t split_hash) {
    Listing *listing = data;
    Job *job = listing->job;
    const bool is_first = !listing->paused;
    listing->paused = enumerator;
    job->split = listing->backlog->resumed ? job->split : split_hash;
    if (is_first)
        backlog_begin(job->scope, listing->backlog);
    checkpoint_pause(job->scope, listing->backlog->checkpoint, SAVE_ALONE);
    if (count_open_cubes(enumerator) == 0)
        backlog_end(job->scope, listing->backlog);
}

/* Models are told apart by the sites alone, so free variables add none. */
static void count_by_sat(Scope *scope, Job *job) {
    const Model *model = job->problem->model;
    const EncodeOptions options = {.methods = job->methods,
                                   .ordered_rows = interchangeable_rows(scope, job->problem)};
    mpz_ptr orders = big_new(scope);
    mpz_fac_ui(orders, (unsigned long)options.ordered_rows.count);
    Encoding *encoding = encode(scope, model, &options);
    if (!enumerates_easily(encoding->cnf, encoding->projection, DECISIONS_BEFORE_IMPLIED))
        encode_implied(encoding);
    Listing listing = {job,
                       encoding,
                       0,
                       NEW_ARRAY(scope, int, model->site_count),
                       big_new(scope),
                       .orders = orders};
    mpz_set_ui(listing.one, 1);
    listing.backlog =
        backlog_open(scope, job, (uint64_t)encoding->projection.count, pack_open_cubes, &listing);
    const Shard share = job_share_of_work(job);
    const Enumeration enumeration = {.cnf = encoding->cnf,
                                     .projection = encoding->projection,
                                     .limit = models_wanted(scope, job, orders),
                                     .shard = share.index,
                                     .shard_count = share.count,
                                     .visit = note_solution,
                                     .pause = pause_listing,
                                     .data = &listing,
                                     .resumed = listing.backlog->resumed};
    const Enumerated found = enumerate(scope, &enumeration);
    job->split = listing.paused ? job->split : found.split_hash;
}

const Engine sat_engine = {"sat", "there are few enough solutions to list",
                           (PRIMITIVE_BIT(PRIMITIVE_KINDS) - 1) | NEEDS_DISTINCT | NEEDS_EDGES |
                               NEEDS_BY | NEEDS_TRACKS,
                           NULL, count_by_sat};
