/* Dynamic programming across the grid. Two ways to fill the cells so far that leave the same
 * frontier state have the same completions, so it is enough to know how many ways reach each state.
 *
 * The walk goes in stages of a few cells. A stage leaves most fields alone, and states that differ
 * in those cannot merge during it. So the states are sorted into buckets by those fields, and each
 * bucket goes through the whole stage by itself: on any thread, in tables that fit in the cache.
 *
 * No count overflows: a step multiplies the sum of all counts by at most its number of moves, and
 * each stage takes as many limbs as that bound needs. */
#include "base/table.h"
#include "count/sweep/buckets.h"
#include "count/sweep/step.h"

#include "base/random.h"
#include "base/workers.h"

enum {
    BUCKET_STATES = 1024,
    MOST_BUCKETS = 8192,
    MOST_STAGE_GROWTH = 12, /* bits */
    STATES_PER_SHARD = 64,  /* that a layer must have for the shards to part there */
    WORK_BETWEEN_CHECKS = 1 << 16,
};

typedef struct {
    Scope *scope;
    int first, end; /* positions */
    VECTOR(Step) steps;
    int growth;    /* bits that it can add to the sum of the counts */
    Word *resting; /* the bits that it leaves alone */
    Buckets input;
    int input_limbs;
} Stage;

/* What each thread keeps from bucket to bucket. */
typedef struct {
    Table tables[2];
    Word *key;
    Word *sum; /* of the counts that it has put out */
    long long states;
    char rest_of_cache_line[64];
} Worker;

typedef struct {
    Job *job;
    const Frontier *frontier;
    Pages pages;
    Stage stage, next;
    int limbs;
    Shard shard; /* whose states the stage keeps */
    Worker *workers;
} Sweep;

static int growth_at(const Frontier *frontier, int position) {
    const int choices = frontier->domains->choices[frontier_cell(frontier, position)];
    return choices > 1 ? bit_length((Word)choices - 1) : 0;
}

/* Returns how many bits were resting until now. */
static int wake_fields(const Frontier *frontier, int position, Word *resting) {
    int woken = 0;
    FOR_EACH (const Event, event, frontier->events[position]) {
        const Counter *counter = &frontier->counters.items[event->counter];
        woken += resting[counter->word] >> counter->shift & 1 ? counter->bits : 0;
        resting[counter->word] &= ~((((Word)1 << counter->bits) - 1) << counter->shift);
    }
    return woken;
}

/* `states` is a guess at the size of its input. */
static Stage plan_stage(Scope *parent, Sweep *sweep, int first, long long states) {
    const Frontier *frontier = sweep->frontier;
    Scope *scope = scope_open(parent);
    Stage stage = {scope, first, first, .resting = NEW_ARRAY(scope, Word, frontier->words)};
    for (int i = 0; i < frontier->words; i++)
        stage.resting[i] = ~(Word)0;
    for (int woken = 0; stage.end < frontier->length && 5 * woken <= 2 * frontier->bits &&
                        stage.growth < MOST_STAGE_GROWTH;
         stage.end++) {
        woken += wake_fields(frontier, stage.end, stage.resting);
        stage.growth += growth_at(frontier, stage.end);
        if (growth_at(frontier, stage.end) > 0)
            PUSH(scope, stage.steps, step_new(scope, frontier, stage.end));
    }
    const long long buckets = 1 + states / BUCKET_STATES;
    stage.input =
        buckets_new(scope, &sweep->pages, buckets < MOST_BUCKETS ? (int)buckets : MOST_BUCKETS);
    return stage;
}

static void load_page(const Sweep *sweep, const Page *page, Table *table) {
    const int words = table->key_words, limbs = sweep->stage.input_limbs;
    for (const Word *entry = page->words; entry < page->words + page->used;
         entry += words + limbs) {
        if (!shard_owns_key(sweep->shard, entry, words))
            continue;
        /* The keys differ and nothing looks them up, so they need no slots. */
        Word *copy = table_key(table, table->count++);
        for (int i = 0; i < words + sweep->limbs; i++)
            copy[i] = i < words + limbs ? entry[i] : 0;
    }
}

static void load_bucket(Scope *scope, Sweep *sweep, int bucket, Table *table) {
    const Buckets *input = &sweep->stage.input;
    const int words = sweep->frontier->words;
    size_t used = 0;
    for (int worker = 0; worker < input->workers; worker++)
        for (const Page *page = *bucket_list(input, worker, bucket); page; page = page->next)
            used += (size_t)page->used;
    table_reset(table, words, sweep->limbs, used / (size_t)(words + sweep->stage.input_limbs));
    for (int worker = 0, pages = 0; worker < input->workers; worker++) {
        Page **list = bucket_list(input, worker, bucket);
        for (const Page *page = *list; page; page = page->next) {
            if (++pages % 256 == 0)
                check_stop(scope);
            load_page(sweep, page, table);
        }
        list_recycle(input->pages, list);
    }
}

ALWAYS_INLINE void move_states(const Move *move, const Word *entry, size_t count, Table *to,
                               Word *key, int words, int limbs) {
    for (; count > 0; count--, entry += words + limbs)
        if (apply_move(move, entry, key, words))
            wide_add_multiple(table_insert(to, key, words, limbs), entry + words, 1, limbs);
}

static void move_any_states(const Move *move, const Word *entry, size_t count, Table *to,
                            Word *key) {
    const int words = to->key_words, limbs = to->value_words;
    Word one_word;
    if (words == 1 && limbs == 1)
        move_states(move, entry, count, to, &one_word, 1, 1);
    else if (words == 1 && limbs == 2)
        move_states(move, entry, count, to, &one_word, 1, 2);
    else if (words == 2 && limbs == 1)
        move_states(move, entry, count, to, key, 2, 1);
    else
        move_states(move, entry, count, to, key, words, limbs);
}

static void take_step(Scope *scope, Job *job, const Step *step, const Table *from, Table *to,
                      Word *key) {
    table_reset(to, from->key_words, from->value_words, from->count + from->count / 2);
    FOR_EACH (const Move, move, *step) {
        const size_t cost = 1 + (size_t)(from->key_words + from->value_words) / 4;
        const size_t slice = 1 + WORK_BETWEEN_CHECKS / cost;
        for (size_t done = 0; done < from->count; done += slice) {
            const size_t count = from->count - done < slice ? from->count - done : slice;
            move_any_states(move, table_key(from, done), count, to, key);
            job_spend(scope, job, (long long)count * (long long)cost);
        }
    }
}

static void put_out(Scope *scope, Sweep *sweep, int index, const Table *table) {
    Worker *worker = &sweep->workers[index];
    const Buckets *output = &sweep->next.input;
    const int words = table->key_words, size = words + table->value_words;
    for (size_t i = 0; i < table->count; i++) {
        if (i % WORK_BETWEEN_CHECKS == WORK_BETWEEN_CHECKS - 1)
            check_stop(scope);
        const Word *entry = table_key(table, i);
        Word hash = 0;
        for (int word = 0; word < words; word++)
            hash = hash_add(hash, entry[word] & sweep->next.resting[word]);
        Page **list = bucket_list(output, index, (int)((hash >> 32) * (Word)output->count >> 32));
        copy_words(list_extend(scope, output->pages, list, size), entry, size);
        wide_add_multiple(worker->sum, entry + words, 1, table->value_words);
    }
    worker->states += (long long)table->count;
}

static void sweep_bucket(Scope *scope, void *data, int index, long long bucket) {
    Sweep *sweep = data;
    Worker *worker = &sweep->workers[index];
    if (!worker->key) {
        worker->tables[0] = worker->tables[1] = table_new(scope, 0, 0);
        worker->key = NEW_ARRAY(scope, Word, sweep->frontier->words);
    }
    int current = 0;
    load_bucket(scope, sweep, (int)bucket, &worker->tables[current]);
    FOR_EACH (const Step, step, sweep->stage.steps) {
        take_step(scope, sweep->job, step, &worker->tables[current], &worker->tables[!current],
                  worker->key);
        current = !current;
    }
    put_out(scope, sweep, index, &worker->tables[current]);
    const Stage *stage = &sweep->stage;
    job_advance(sweep->job,
                (double)(stage->end - stage->first) / sweep->frontier->length / stage->input.count);
}

/* Leaves the sum of the counts in the job, and returns the number of states. */
static long long run_stage(Sweep *sweep) {
    Scope *scope = sweep->stage.scope;
    mpz_ptr sum = sweep->job->count;
    const int workers = scope_jobs(scope), cache_line = 8;
    sweep->limbs = words_for_bits((int)mpz_sizeinbase(sum, 2) + sweep->stage.growth);
    sweep->next.input_limbs = sweep->limbs;
    sweep->workers = NEW_ARRAY(scope, Worker, workers);
    for (int i = 0; i < workers; i++)
        sweep->workers[i].sum = NEW_ARRAY(scope, Word, sweep->limbs + cache_line);
    parallel_for(scope, sweep->stage.input.count, sweep_bucket, sweep);
    Worker *first = &sweep->workers[0];
    for (int i = 1; i < workers; i++) {
        wide_add_multiple(first->sum, sweep->workers[i].sum, 1, sweep->limbs);
        first->states += sweep->workers[i].states;
    }
    big_set_wide(sum, first->sum, sweep->limbs);
    return first->states;
}

static void start(Scope *scope, Sweep *sweep) {
    const Frontier *frontier = sweep->frontier;
    int most_bits = 1;
    for (int position = 0; position < frontier->length; position++)
        most_bits += growth_at(frontier, position);
    sweep->pages = pages_new(scope, sweep->job, frontier->words + words_for_bits(most_bits));
    sweep->stage = plan_stage(scope, sweep, 0, 1);
    sweep->stage.input_limbs = 1;
    Word *entry = list_extend(scope, &sweep->pages, sweep->stage.input.lists, frontier->words + 1);
    for (int i = 0; i <= frontier->words; i++)
        entry[i] = i == frontier->words;
    mpz_set_ui(sweep->job->count, 1);
}

/* Shards part at the first layer that is large enough, or else at the last stage. */
static void count_by_sweep(Scope *scope, Job *job) {
    if (job->problem->impossible)
        return;
    Sweep sweep = {.job = job, .frontier = frontier_new(scope, job->problem)};
    const int length = sweep.frontier->length;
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
    }
}

static const char *sweep_misfit(const Problem *problem) {
    return problem->rows.distinct || problem->columns.distinct
               ? "its state cannot remember whole lines, as `distinct` needs"
               : NULL;
}

const Engine sweep_engine = {"sweep",
                             "every rule is a tally, so only the open tallies need be remembered",
                             sweep_misfit, count_by_sweep};
