/* The transfer-matrix method, one site at a time. Two ways to fill the sites so far that leave the
 * same state have the same completions, so it is enough to know how many ways reach each state.
 * With an objective, only the ways with the best score so far can be part of an optimal grid. */
#include "count/sweep/stage.h"

enum { STATES_PER_SHARD = 64 /* that a layer must have for the shards to part there */ };
enum { LEAST_PAGE_WORDS = 510 };
enum { STAGES_PER_TRY = 6 /* of a longer kind than the last */ };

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
                   .workers = scope_jobs(scope),
                   .contours = NEW_ARRAY(scope, Contour, walk->words),
                   .prospects = find_prospects(scope, walk),
                   .ways = big_new(scope),
                   .ranks = job->run ? job->run->ranks : &lone_rank};
    FOR_EACH (const Partition *const, partition, walk->partitions)
        for (int i = 0; i < (*partition)->labels.words; i++)
            sweep.contours[(*partition)->labels.first_word + i] =
                (Contour){lower_bits(*partition),
                          (*partition)->track->has_borders ? (*partition)->labels.bits : 0};
    int most_bits = 1;
    for (int position = 0; position < walk->length; position++)
        most_bits += walk->visits[position].growth;
    sweep.page_words =
        max_int(LEAST_PAGE_WORDS, ways_offset(&sweep.layout) + words_for_bits(most_bits));
    return sweep;
}

static void start(Scope *scope, Sweep *sweep) {
    Layout *layout = &sweep->layout;
    sweep->states = 1;
    mpz_set_ui(sweep->ways, sweep->ranks->index == 0);
    sweep->stage = plan_stage(scope, sweep, 0, STAGE_LONG);
    sweep->stage.input_limbs = 1;
    Word *entry = NEW_ARRAY(scope, Word, entry_words(layout));
    entry[layout->words] = entry[ways_offset(layout)] = 1;
    deal_states(scope, sweep, &sweep->stage, 0, entry, sweep->ranks->index == 0);
    spread_stage(scope, sweep, &sweep->stage);
}

/* What the meaning of a saved state depends on, beside the problem. */
static uint64_t hash_layout(const Sweep *sweep) {
    const Walk *walk = sweep->walk;
    uint64_t hash = hash_add((uint64_t)walk->bits, (uint64_t)ways_offset(&sweep->layout));
    for (const Visit *visit = walk->visits; visit < walk->visits + walk->length; visit++)
        hash = hash_add(hash_add(hash, (uint64_t)visit->site), (uint64_t)visit->events.count);
    return hash;
}

/* The states at the end, by their value of --by. */
static Table gather_ends(Scope *scope, Sweep *sweep) {
    const int size = entry_words(&sweep->layout) - sweep->layout.words,
              by_word = sweep->walk->by_word;
    Table ends = table_new(scope, 0, 0), values = table_new(scope, 1, size);
    sweep->shard = (Shard){0, 1};
    for (int bucket = 0; bucket < sweep->stage.buckets; bucket++) {
        check_stop(scope);
        load_bucket(scope, sweep, bucket, &ends);
        for (size_t i = 0; i < ends.count; i++) {
            const Word by = by_word == NO_WORD ? 0 : table_key(&ends, i)[by_word];
            merge_value(&sweep->layout, table_insert(&values, &by, 1, size), table_value(&ends, i));
        }
    }
    return values;
}

/* A problem has a score or --by, not both. */
static void report_ends(Scope *scope, Sweep *sweep) {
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
static void part_from_shards(Sweep *sweep) {
    Job *job = sweep->job;
    const bool parts_here =
        !sweep->has_parted && (sweep->stage.end == sweep->walk->length ||
                               sweep->states / STATES_PER_SHARD >= job->shard.count);
    sweep->shard = parts_here ? job->shard : (Shard){0, 1};
    sweep->has_parted |= parts_here;
    if (parts_here)
        job->split = hash_add((uint64_t)sweep->states, (uint64_t)sweep->stage.first);
}

static void take_stage(Scope *scope, Sweep *sweep) {
    part_from_shards(sweep);
    const bool tries_longer =
        ++sweep->stages % STAGES_PER_TRY == 0 && sweep->stage.kind > STAGE_LONG;
    sweep->next = plan_stage(scope, sweep, sweep->stage.end, sweep->stage.kind - tries_longer);
    run_stage(sweep);
    sweep->traffic.states_made += sweep->states;
    spread_stage(scope, sweep, &sweep->next);
    sweep->next.has_repeats = sweep->stage.kind == STAGE_SCATTERED;
    scope_close(sweep->stage.scope);
    sweep->stage = sweep->next;
    scope_budget(scope)->states = sweep->states;
}

static bool has_stages_left(const Sweep *sweep) {
    return sweep->states > 0 && sweep->stage.first < sweep->walk->length;
}

static void take_stages(Scope *scope, void *data) {
    Sweep *sweep = data;
    Job *job = sweep->job;
    while (has_stages_left(sweep)) {
        take_stage(scope, sweep);
        if (!has_stages_left(sweep))
            break;
        checkpoint_pause(scope, sweep->checkpoint, SAVE_TOGETHER);
        foresee_memory(scope, sweep);
        if (job->interlude)
            job->interlude(scope, job);
    }
}

static void count_by_sweep(Scope *scope, Job *job) {
    Sweep sweep = sweep_new(scope, job, require_walk(scope, best_walk(scope, job->problem)));
    sweep.checkpoint = job_checkpoint(scope, job, hash_layout(&sweep), pack_sweep, &sweep);
    (sweep.checkpoint && sweep.checkpoint->parts > 0 ? resume_sweep : start)(scope, &sweep);
    Failure failure;
    const bool has_ended = attempt(scope, take_stages, &sweep, &failure);
    scope_budget(scope)->states = 0;
    if (!has_ended)
        fail_sweep(scope, &sweep, &failure);
    report_ends(scope, &sweep);
    tell_traffic(scope, &sweep);
}

const Engine sweep_engine = {"sweep", "only the constraints across one cut need be remembered",
                             WALK_KINDS | NEEDS_EDGES | NEEDS_SCORE | NEEDS_BY, walk_misfit,
                             count_by_sweep};
