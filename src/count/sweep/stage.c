#include "count/sweep/stage.h"

#include "base/workers.h"

enum { MOST_SLAB_PAGES = 256, STATES_BETWEEN_CHECKS = 64 };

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

/* Slabs are quicker to free than single pages, which matters when a stop finds millions in use. */
static void add_slab(Scope *scope, void *data) {
    Sweep *sweep = data;
    const size_t bytes = sizeof(Page) + (size_t)sweep->page_words * sizeof(Word);
    sweep->slab_pages = min_int(sweep->slab_pages + 1, MOST_SLAB_PAGES);
    char *slab = scope_resize(scope, NULL, 0, (size_t)sweep->slab_pages * bytes);
    for (int i = 0; i < sweep->slab_pages; i++) {
        Page *page = (Page *)(slab + (size_t)i * bytes);
        page->next = sweep->spare_pages;
        sweep->spare_pages = page;
    }
}

/* False if the first list is empty. */
static bool move_page(Sweep *sweep, Page **from, Page **to) {
    pthread_mutex_lock(&sweep->job->lock);
    Page *page = *from;
    if (page) {
        *from = page->next;
        *page = (Page){*to, 0};
        *to = page;
    }
    pthread_mutex_unlock(&sweep->job->lock);
    return page;
}

void recycle_page(Sweep *sweep, Page **list) {
    move_page(sweep, list, &sweep->spare_pages);
}

Word *list_extend(Scope *scope, Sweep *sweep, Page **list, int words) {
    if (!*list || (*list)->used + words > sweep->page_words)
        while (!move_page(sweep, &sweep->spare_pages, list))
            job_share(scope, sweep->job, add_slab, sweep);
    (*list)->used += words;
    return (*list)->words + (*list)->used - words;
}

static void load_page(const Sweep *sweep, const Page *page, Table *table) {
    const int size = entry_words(&sweep->layout);
    const int stored = stored_words(sweep, &sweep->stage);
    table_reserve(table, table->count + (size_t)(page->used / stored));
    for (const Word *entry = page->words; entry < page->words + page->used; entry += stored) {
        if (!shard_owns_key(sweep->shard, entry, table->key_words))
            continue;
        Word *copy = table_key(table, table->count++);
        for (int i = 0; i < size; i++)
            copy[i] = i < stored ? entry[i] : 0;
    }
}

void load_bucket(Scope *scope, Sweep *sweep, int bucket, Table *table) {
    const Layout *layout = &sweep->layout;
    table_as_list(table, layout->words, entry_words(layout) - layout->words);
    for (int worker = 0, pages = 0; worker < sweep->workers; worker++)
        for (Page **list = &sweep->stage.input[worker * sweep->stage.buckets + bucket]; *list;) {
            check_stop_at(scope, pages++);
            load_page(sweep, *list, table);
            recycle_page(sweep, list);
        }
}

void deal_states(Scope *scope, Sweep *sweep, Stage *stage, int worker, const Word *entries,
                 size_t count) {
    const int size = stored_words(sweep, stage), words = sweep->layout.words;
    const bool is_scattered = stage->kind == STAGE_SCATTERED;
    Page **lists = &stage->input[worker * stage->buckets];
    for (const Word *entry = entries; count-- > 0; entry += size) {
        Word hash = 0;
        for (int word = 0; word < words; word++)
            hash = hash_add(hash, is_scattered ? entry[word]
                                               : contour_of(entry[word], sweep->contours[word]) &
                                                     stage->resting[word]);
        Page **list = &lists[(hash >> 32) * (Word)stage->buckets >> 32];
        copy_words(list_extend(scope, sweep, list, size), entry, size);
    }
}

static void put_out(Scope *scope, Sweep *sweep, Worker *worker, int index, const Table *table) {
    const Layout layout = sweep->layout;
    for (size_t first = 0; first < table->count; first += STATES_BETWEEN_CHECKS) {
        check_stop_at(scope, (long long)first / STATES_BETWEEN_CHECKS);
        const size_t count = table->count - first < STATES_BETWEEN_CHECKS ? table->count - first
                                                                          : STATES_BETWEEN_CHECKS;
        deal_states(scope, sweep, &sweep->next, index, table_key(table, first), count);
        for (size_t i = first; i < first + count; i++)
            wide_add_multiple(worker->sum, table_key(table, i) + ways_offset(&layout), 1,
                              layout.limbs);
    }
    worker->states += (long long)table->count;
}

static void merge_repeats(Scope *scope, const Layout *layout, const Table *from, Table *to) {
    table_reset(to, from->key_words, from->value_words, from->count);
    for (size_t i = 0; i < from->count; i++) {
        check_stop_at(scope, (long long)i);
        merge_value(layout,
                    table_insert(to, table_key(from, i), from->key_words, from->value_words),
                    table_value(from, i));
    }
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
    int current = stage->has_repeats;
    load_bucket(scope, sweep, (int)bucket, &worker->tables[0]);
    if (stage->has_repeats)
        merge_repeats(scope, &sweep->layout, &worker->tables[0], &worker->tables[1]);
    for (int i = 0; i < stage->transfers.count && worker->tables[current].count > 0; i++) {
        take_step(scope, sweep->job, &sweep->layout, &stage->transfers.items[i],
                  &worker->tables[current], &worker->tables[!current], worker->entry);
        current = !current;
    }
    put_out(scope, sweep, worker, index, &worker->tables[current]);
    job_advance(sweep->job,
                (double)(stage->end - stage->first) / sweep->walk->length / stage->buckets);
}

/* No count overflows: a visit multiplies the sum of all ways by at most its number of choices, and
 * each stage takes as many limbs as that bound needs. */
void run_stage(Sweep *sweep) {
    Scope *scope = sweep->stage.scope;
    const int workers = sweep->workers, cache_line = 8;
    const int limbs = words_for_bits((int)mpz_sizeinbase(sweep->ways, 2) + sweep->stage.growth);
    sweep->next.input_limbs = sweep->layout.limbs = limbs;
    Crew crew = {sweep, NEW_ARRAY(scope, Worker, workers)};
    for (int i = 0; i < workers; i++)
        crew.workers[i].sum = NEW_ARRAY(scope, Word, limbs + cache_line);
    parallel_for(scope, sweep->stage.buckets, sweep_bucket, &crew);
    Worker *first = &crew.workers[0];
    for (int i = 1; i < workers; i++) {
        wide_add_multiple(first->sum, crew.workers[i].sum, 1, limbs);
        first->states += crew.workers[i].states;
    }
    big_set_wide(sweep->ways, first->sum, limbs);
    sweep->states = first->states;
}
