/* The transfer-matrix method, one site at a time. Two ways to fill the sites so far that leave the
 * same state have the same completions, so it is enough to know how many ways reach each state.
 * With an objective, only the ways with the best score so far can be part of an optimal grid. */
#include "count/sweep/stage.h"
#include "count/sweep/walk.h"

#include <string.h>

enum { STATES_PER_SHARD = 64 /* that a layer must have for the shards to part there */ };

static long long *find_prospects(Scope *scope, const Walk *walk) {
    long long *prospects = NEW_ARRAY(scope, long long, walk->length);
    for (int position = walk->length - 1; position > 0; position--) {
        const Visit *visit = &walk->visits[position];
        long long most = 0;
        for (int choice = 0; visit->score && choice < visit->choices; choice++)
            most = visit->score[choice] > most ? visit->score[choice] : most;
        prospects[position - 1] = prospects[position] + most;
    }
    return prospects;
}

static Sweep sweep_new(Scope *scope, Job *job, const Walk *walk) {
    const bool scored = job->problem->score;
    Sweep sweep = {job,
                   walk,
                   {walk->words, scored, scored && job->wants_grids ? walk->witness_words : 0, 1},
                   .lower_bits = NEW_ARRAY(scope, Word, walk->words),
                   .prospects = find_prospects(scope, walk),
                   .ways = big_new(scope)};
    FOR_EACH (const Partition *const, partition, walk->partitions)
        for (int i = 0; i < (*partition)->words; i++)
            sweep.lower_bits[(*partition)->first_word + i] = lower_bits(*partition);
    int most_bits = 1;
    for (int position = 0; position < walk->length; position++)
        most_bits += walk->visits[position].growth;
    sweep.pages = pages_new(scope, job, ways_offset(&sweep.layout) + words_for_bits(most_bits));
    return sweep;
}

static void start(Scope *scope, Sweep *sweep) {
    const Layout *layout = &sweep->layout;
    sweep->stage = plan_stage(scope, sweep, 0, 1);
    sweep->stage.input_limbs = 1;
    Word *entry = list_extend(scope, &sweep->pages, sweep->stage.input.lists, entry_words(layout));
    memset(entry, 0, (size_t)entry_words(layout) * sizeof *entry);
    entry[layout->words] = entry[ways_offset(layout)] = 1;
    mpz_set_ui(sweep->ways, 1);
}

/* The states at the end, by their value of --by. */
static Table gather_ends(Scope *scope, const Sweep *sweep) {
    const Buckets *ends = &sweep->stage.input;
    const int words = sweep->layout.words, size = entry_words(&sweep->layout);
    Table values = table_new(scope, 1, size - words);
    for (int list = 0; list < ends->count * ends->workers; list++)
        for (const Page *page = ends->lists[list]; page; page = page->next) {
            check_stop(scope);
            for (const Word *entry = page->words; entry < page->words + page->used; entry += size) {
                const Word by = sweep->walk->by_word == NO_WORD ? 0 : entry[sweep->walk->by_word];
                merge_value(&sweep->layout, table_insert(&values, &by, 1, size - words),
                            entry + words);
            }
        }
    return values;
}

/* A problem has a score or --by, not both. */
static void report_ends(Scope *scope, const Sweep *sweep) {
    const Layout *layout = &sweep->layout;
    const Table values = gather_ends(scope, sweep);
    Job *job = sweep->job;
    mpz_ptr ways = big_new(scope);
    for (size_t i = 0; i < values.count; i++) {
        const Word *value = table_value(&values, i);
        big_set_wide(ways, value + ways_offset(layout) - layout->words, layout->limbs);
        job_add(job, ways);
        if (job->problem->by)
            add_frequency(scope, &job->frequencies,
                          sweep->walk->least_by + (long long)*table_key(&values, i), ways);
        if (layout->scored)
            job->best_score = sweep->walk->least_score + (long long)value[0] - 1;
        for (int grid = 0; grid < 2 && layout->grid_words > 0; grid++)
            job->grids[grid] =
                unpack_grid(scope, sweep->walk, value + 1 + grid * layout->grid_words);
    }
}

/* Shards part at the first layer that is large enough, or else at the last stage. */
static void count_by_sweep(Scope *scope, Job *job) {
    Sweep sweep = sweep_new(scope, job, require_walk(scope, narrowest_walk(scope, job->problem)));
    const int length = sweep.walk->length;
    start(scope, &sweep);
    bool parted = false;
    for (long long states = 1; states > 0 && sweep.stage.first < length;) {
        const bool parts_here =
            !parted && (sweep.stage.end == length || states / STATES_PER_SHARD >= job->shard.count);
        sweep.shard = parts_here ? job->shard : (Shard){0, 1};
        parted |= parts_here;
        if (parts_here)
            job->split = hash_add((uint64_t)states, (uint64_t)sweep.stage.first);
        sweep.next = plan_stage(scope, &sweep, sweep.stage.end, states);
        states = run_stage(&sweep);
        scope_close(sweep.stage.scope);
        sweep.stage = sweep.next;
        if (job->checkpoint && states > 0 && sweep.stage.first < length)
            job->checkpoint(scope, job);
    }
    report_ends(scope, &sweep);
}

const Engine sweep_engine = {"sweep", "only the constraints across one cut need be remembered",
                             WALK_KINDS | NEEDS_EDGES | NEEDS_SCORE | NEEDS_BY, walk_misfit,
                             count_by_sweep};
