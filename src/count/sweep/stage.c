#include "count/sweep/stage.h"

#include "base/workers.h"

enum { BUCKET_STATES = 1024, MOST_BUCKETS = 8192 };

/* In bits. A stage is shorter if a rival waits for its end. */
enum { MOST_STAGE_GROWTH = 12, MOST_TURN_GROWTH = 5 };

/* What each thread keeps from bucket to bucket. */
typedef struct {
    Table tables[2];
    Word *entry;
    Word *sum; /* of the ways that it has put out */
    long long states;
    char rest_of_cache_line[64];
} Worker;

typedef struct {
    Sweep *sweep;
    Worker *workers;
} Crew;

/* Returns `weight` if the bits were resting until now. */
static int wake(Word *resting, Word bits, int weight) {
    const bool was_resting = *resting & bits;
    *resting &= ~bits;
    return was_resting ? weight : 0;
}

static int wake_slot(Word *resting, const Partition *partition, const Slot *slot) {
    return wake(&resting[slot->word], partition->mask << slot->shift, 2);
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
    FOR_EACH (const Partition *const, partition, walk->partitions)
        wake_slot(resting, *partition, &(*partition)->finished);
    return resting;
}

/* A score is kept as its excess over the walk's least, plus 1. */
static Word least_score_at(const Sweep *sweep, int position) {
    const long long *wanted = sweep->job->least_score;
    const long long least =
        wanted ? *wanted - sweep->walk->least_score + 1 - sweep->prospects[position] : 0;
    return least > 0 ? (Word)least : 0;
}

Stage plan_stage(Scope *parent, Sweep *sweep, int first, long long states) {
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
    stage.input =
        buckets_new(scope, &sweep->pages, buckets < MOST_BUCKETS ? (int)buckets : MOST_BUCKETS);
    return stage;
}

static void load_page(const Sweep *sweep, const Page *page, Table *table) {
    const int size = entry_words(&sweep->layout);
    const int stored = ways_offset(&sweep->layout) + sweep->stage.input_limbs;
    table_reserve(table, table->count + (size_t)(page->used / stored));
    for (const Word *entry = page->words; entry < page->words + page->used; entry += stored) {
        if (!shard_owns_key(sweep->shard, entry, table->key_words))
            continue;
        Word *copy = table_key(table, table->count++);
        for (int i = 0; i < size; i++)
            copy[i] = i < stored ? entry[i] : 0;
    }
}

static void load_bucket(Scope *scope, Sweep *sweep, int bucket, Table *table) {
    const Buckets *input = &sweep->stage.input;
    const Layout *layout = &sweep->layout;
    table_as_list(table, layout->words, entry_words(layout) - layout->words);
    for (int worker = 0, pages = 0; worker < input->workers; worker++) {
        Page **list = bucket_list(input, worker, bucket);
        for (const Page *page = *list; page; page = page->next) {
            check_stop_at(scope, pages++);
            load_page(sweep, page, table);
        }
        list_recycle(input->pages, list);
    }
}

static void put_out(Scope *scope, Sweep *sweep, Worker *worker, int index, const Table *table) {
    const Buckets *output = &sweep->next.input;
    const Layout layout = sweep->layout;
    const int size = entry_words(&layout);
    for (size_t i = 0; i < table->count; i++) {
        check_stop_at(scope, (long long)i);
        const Word *entry = table_key(table, i);
        Word hash = 0;
        for (int word = 0; word < layout.words; word++)
            hash = hash_add(hash, carry_up(entry[word], sweep->lower_bits[word]) &
                                      sweep->next.resting[word]);
        Page **list = bucket_list(output, index, (int)((hash >> 32) * (Word)output->count >> 32));
        copy_words(list_extend(scope, output->pages, list, size), entry, size);
        wide_add_multiple(worker->sum, entry + ways_offset(&layout), 1, layout.limbs);
    }
    worker->states += (long long)table->count;
}

static void sweep_bucket(Scope *scope, void *data, int index, long long bucket) {
    const Crew *crew = data;
    Sweep *sweep = crew->sweep;
    const Stage *stage = &sweep->stage;
    Worker *worker = &crew->workers[index];
    if (!worker->entry) {
        worker->tables[0] = worker->tables[1] = table_new(scope, 0, 0);
        worker->entry = NEW_ARRAY(scope, Word, entry_words(&sweep->layout));
    }
    int current = 0;
    load_bucket(scope, sweep, (int)bucket, &worker->tables[current]);
    for (int i = 0; i < stage->transfers.count && worker->tables[current].count > 0; i++) {
        take_step(scope, sweep->job, &sweep->layout, &stage->transfers.items[i],
                  &worker->tables[current], &worker->tables[!current], worker->entry);
        current = !current;
    }
    put_out(scope, sweep, worker, index, &worker->tables[current]);
    job_advance(sweep->job,
                (double)(stage->end - stage->first) / sweep->walk->length / stage->input.count);
}

/* No count overflows: a visit multiplies the sum of all ways by at most its number of choices, and
 * each stage takes as many limbs as that bound needs. */
long long run_stage(Sweep *sweep) {
    Scope *scope = sweep->stage.scope;
    const int workers = scope_jobs(scope), cache_line = 8;
    const int limbs = words_for_bits((int)mpz_sizeinbase(sweep->ways, 2) + sweep->stage.growth);
    sweep->next.input_limbs = sweep->layout.limbs = limbs;
    Crew crew = {sweep, NEW_ARRAY(scope, Worker, workers)};
    for (int i = 0; i < workers; i++)
        crew.workers[i].sum = NEW_ARRAY(scope, Word, limbs + cache_line);
    parallel_for(scope, sweep->stage.input.count, sweep_bucket, &crew);
    Worker *first = &crew.workers[0];
    for (int i = 1; i < workers; i++) {
        wide_add_multiple(first->sum, crew.workers[i].sum, 1, limbs);
        first->states += crew.workers[i].states;
    }
    big_set_wide(sweep->ways, first->sum, limbs);
    return first->states;
}
