/* Counts the formula's models one by one.
 *
 * Where every rule is about whole lines, rows with one profile can be permuted freely: that keeps
 * each column's tallies, and keeps different columns different. If rows must also differ, m such
 * rows make each solution one of exactly m!, of which just one has them in order. */
#include "count/engine.h"

#include "encode/encode.h"
#include "encode/implied.h"
#include "sat/enumerate.h"

/* Those without givens that are like the last of them. */
static Ints interchangeable_rows(Scope *scope, const Problem *problem) {
    const Side *rows = &problem->rows;
    Ints found = {0};
    int last = rows->lines.count - 1;
    while (last >= 0 && given_count(rows, last) > 0)
        last--;
    if (!problem->only_lines || !(rows->distinct || rows->kept_apart))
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

static void count_by_sat(Scope *scope, Job *job) {
    const EncodeOptions options = {.methods = job->methods,
                                   .ordered_rows = interchangeable_rows(scope, job->problem)};
    mpz_ptr orders = big_new(scope);
    mpz_fac_ui(orders, (unsigned long)options.ordered_rows.count);
    const long long wanted = models_wanted(scope, job, orders), allowed = job->allowance.solutions;
    Encoding *encoding = encode(scope, job->problem->model, &options);
    if (!enumerates_easily(encoding->cnf, encoding->projection, DECISIONS_BEFORE_IMPLIED))
        encode_implied(encoding);
    const Enumeration enumeration = {.cnf = encoding->cnf,
                                     .projection = encoding->projection,
                                     .limit = allowed && (!wanted || allowed < wanted) ? allowed
                                                                                       : wanted,
                                     .decision_limit = job->allowance.decisions,
                                     .shard = job->shard.index,
                                     .shard_count = job->shard.count};
    const Enumerated found = enumerate(scope, &enumeration);
    if (!found.complete && !(wanted && found.count >= wanted))
        job_give_up(scope, job);
    job->split = found.split_hash;
    big_set_wide(job->count, &(Word){(Word)found.count}, 1);
    mpz_mul(job->count, job->count, orders);
}

const Engine sat_engine = {"sat", "there are few enough solutions to list", NULL, count_by_sat};
