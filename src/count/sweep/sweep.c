/* The transfer-matrix method, one site at a time. Two ways to fill the sites so far that leave the
 * same state have the same completions, so it is enough to know how many ways reach each state.
 * With an objective, only the ways with the best score so far can be part of an optimal grid. */
#include "count/sweep/stage.h"

#include <string.h>

enum { STATES_PER_SHARD = 64 /* that a layer must have for the shards to part there */ };
enum { BUCKET_STATES = 1024, MOST_BUCKETS = 8192, LEAST_PAGE_WORDS = 510 };

/* In bits. A stage is shorter if a rival waits for its end. */
enum { MOST_STAGE_GROWTH = 12, MOST_TURN_GROWTH = 5 };

/* Returns `weight` if the bits were resting until now. */
static int wake(Word *resting, Word bits, int weight) {
    const bool was_resting = *resting & bits;
    *resting &= ~bits;
    return was_resting ? weight : 0;
}

static int wake_slot(Word *resting, const Partition *partition, const VertexSlot *slot) {
    return wake(&resting[slot->word], partition->labels.mask << slot->shift, 2);
}

/* Returns about how many bits of the state were resting until now. */
static int wake_visit(const Walk *walk, const Visit *visit, Word *resting) {
    int woken = 0;
    FOR_EACH (const Event, event, visit->events) {
        const Register *target = &walk->registers.items[event->target];
        woken += wake(&resting[target->word], (((Word)1 << target->bits) - 1) << target->shift,
                      target->bits);
    }
    FOR_EACH (const Link, link, visit->links)
        if (link->kind != LINK_JOIN)
            woken += wake_slot(resting, link->partition, &link->first) +
                     wake_slot(resting, link->partition, &link->second);
    return woken;
}

/* Any stage may change any label, but only whether a slot is empty counts as resting. */
static Word *all_that_may_rest(Scope *scope, const Sweep *sweep) {
    const Walk *walk = sweep->walk;
    Word *resting = NEW_ARRAY(scope, Word, walk->words);
    for (int i = 0; i < walk->words; i++)
        resting[i] = i == walk->by_word ? 0 : ~sweep->lower_bits[i];
    FOR_EACH (const Partition *const, partition, walk->partitions) {
        const Partition *own = *partition;
        wake_slot(resting, own, &own->finished);
        for (int i = 0; i < own->summaries.words + own->rivals.words; i++)
            resting[own->labels.first_word + own->labels.words + i] = 0;
    }
    return resting;
}

/* A score is kept as its excess over the walk's least, plus 1. */
static Word least_score_at(const Sweep *sweep, int position) {
    const long long *wanted = sweep->job->least_score;
    const long long least =
        wanted ? *wanted - sweep->walk->least_score + 1 - sweep->prospects[position] : 0;
    return least > 0 ? (Word)least : 0;
}

/* `states` is a guess at the size of its input. */
static Stage plan_stage(Scope *parent, Sweep *sweep, int first, long long states) {
    const Walk *walk = sweep->walk;
    Scope *scope = scope_open(parent);
    Stage stage = {scope, first, first, .resting = all_that_may_rest(scope, sweep)};
    const int most_growth = sweep->job->checkpoint ? MOST_TURN_GROWTH : MOST_STAGE_GROWTH;
    bool must_go_on = false;
    for (int woken = 0; stage.end < walk->length &&
                        (must_go_on || (5 * woken <= 2 * walk->bits && stage.growth < most_growth));
         stage.end++) {
        const Visit *visit = &walk->visits[stage.end];
        if (!has_work(visit))
            continue;
        woken += wake_visit(walk, visit, stage.resting);
        stage.growth += visit->growth;
        must_go_on = !visit->merges;
        PUSH(scope, stage.transfers,
             (Transfer){visit, step_new(scope, walk, stage.end), least_score_at(sweep, stage.end)});
    }
    const long long buckets = 1 + states / BUCKET_STATES;
    stage.buckets = buckets < MOST_BUCKETS ? (int)buckets : MOST_BUCKETS;
    stage.input = NEW_ARRAY(scope, Page *, stage.buckets * sweep->workers);
    return stage;
}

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
                   .lower_bits = NEW_ARRAY(scope, Word, walk->words),
                   .prospects = find_prospects(scope, walk),
                   .ways = big_new(scope)};
    FOR_EACH (const Partition *const, partition, walk->partitions)
        for (int i = 0; i < (*partition)->labels.words; i++)
            sweep.lower_bits[(*partition)->labels.first_word + i] = lower_bits(*partition);
    int most_bits = 1;
    for (int position = 0; position < walk->length; position++)
        most_bits += walk->visits[position].growth;
    sweep.page_words =
        max_int(LEAST_PAGE_WORDS, ways_offset(&sweep.layout) + words_for_bits(most_bits));
    return sweep;
}

static void start(Scope *scope, Sweep *sweep) {
    const Layout *layout = &sweep->layout;
    sweep->stage = plan_stage(scope, sweep, 0, 1);
    sweep->stage.input_limbs = 1;
    Word *entry = list_extend(scope, sweep, sweep->stage.input, entry_words(layout));
    memset(entry, 0, (size_t)entry_words(layout) * sizeof *entry);
    entry[layout->words] = entry[ways_offset(layout)] = 1;
    mpz_set_ui(sweep->ways, 1);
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
static void count_by_sweep(Scope *scope, Job *job) {
    Sweep sweep = sweep_new(scope, job, narrowest_walk(scope, job->problem));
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
