/* States on their way to another rank, or to the disk and back.
 *
 * A bucket needs no other's states, so ranks share out the buckets. Each makes its states into
 * buckets as it would alone. When all have ended the stage, the buckets' sizes are known; they are
 * dealt out evenly, and their pages go to their owners. */
#include "count/sweep/stage.h"

#include <stdlib.h>
#include <string.h>

/* That a rank sends at once, for each rank that there is. */
enum { BATCH_WORDS = 8192 };

/* What a rank may hold, as a percentage of its share; and a share too small to matter. */
enum { MOST_PERCENT = 115, SMALL_SHARE = 128 };
enum { LEAST_BUCKETS = 3 /* that should make up a share */ };

typedef struct {
    Word states;
    int bucket;
} Load;

static int heavier_first(const void *a, const void *b) {
    const Load *one = a, *other = b;
    return one->states != other->states ? (one->states < other->states ? 1 : -1)
                                        : one->bucket - other->bucket;
}

static Word own_states(const Sweep *sweep, const Stage *stage, int bucket) {
    Word words = 0;
    for (int worker = 0; worker < sweep->workers; worker++)
        for (const Page *page = stage->input[worker * stage->buckets + bucket]; page;
             page = page->next)
            words += (Word)page->used;
    return words / (Word)stored_words(sweep, stage);
}

/* Each rank adds up some of the buckets, and tells the others. */
static Load *weigh_buckets(Scope *scope, const Sweep *sweep, const Stage *stage) {
    const Ranks *ranks = sweep->ranks;
    Parcel *out = parcels_new(scope, ranks), sums = {.scope = scope};
    for (int bucket = 0; bucket < stage->buckets; bucket++)
        parcel_add(&out[bucket % ranks->count], own_states(sweep, stage, bucket));
    Parcel *in = ranks_exchange(scope, ranks, sweep->checkpoint->subject, out);
    while (parcel_left(in) > 0) {
        Word sum = 0;
        for (int rank = 0; rank < ranks->count; rank++)
            sum += parcel_take(&in[rank]);
        parcel_add(&sums, sum);
    }
    Parcel *all = ranks_gather(scope, ranks, sweep->checkpoint->subject, sums);
    Load *loads = NEW_ARRAY(scope, Load, stage->buckets);
    for (int bucket = 0; bucket < stage->buckets; bucket++)
        loads[bucket] = (Load){parcel_take(&all[bucket % ranks->count]), bucket};
    return loads;
}

typedef struct {
    int *owners;        /* of the buckets */
    long long most;     /* states that a rank gets */
    long long heaviest; /* bucket */
} Shares;

/* The heaviest bucket that is left goes to the rank that has least. Sets `states`. */
static Shares share_buckets(Sweep *sweep, const Stage *stage) {
    Load *loads = weigh_buckets(stage->scope, sweep, stage);
    qsort(loads, (size_t)stage->buckets, sizeof *loads, heavier_first);
    long long *held = NEW_ARRAY(stage->scope, long long, sweep->ranks->count);
    Shares shares = {NEW_ARRAY(stage->scope, int, stage->buckets), 0, (long long)loads->states};
    sweep->states = 0;
    for (const Load *load = loads; load < loads + stage->buckets && load->states > 0; load++) {
        int least = 0;
        for (int rank = 1; rank < sweep->ranks->count; rank++)
            least = held[rank] < held[least] ? rank : least;
        shares.owners[load->bucket] = least;
        held[least] += (long long)load->states;
        sweep->states += (long long)load->states;
        shares.most = held[least] > shares.most ? held[least] : shares.most;
    }
    return shares;
}

/* A parcel says whether its sender has more, and then has a bucket, a size and words for each page.
 * `done` counts lists, from another for each rank, so that they do not all send to one at once. */
static Parcel *pack_batch(Scope *scope, Sweep *sweep, const Stage *stage, const int *owners,
                          int *done) {
    const Ranks *ranks = sweep->ranks;
    const int lists = stage->buckets * sweep->workers,
              first = stage->buckets / ranks->count * ranks->index;
    Parcel *out = parcels_new(scope, ranks);
    for (int rank = 0; rank < ranks->count; rank++)
        parcel_add(&out[rank], 0);
    for (int words = 0; *done < lists && words < BATCH_WORDS * ranks->count;) {
        const int index = (first + *done) % lists, bucket = index % stage->buckets;
        const Page *page = stage->input[index];
        if (!page || owners[bucket] == ranks->index) {
            ++*done;
            continue;
        }
        parcel_add_words(&out[owners[bucket]], (Word[]){(Word)bucket, (Word)page->used}, 2);
        parcel_add_words(&out[owners[bucket]], page->words, page->used);
        words += page->used;
        recycle_page(sweep, &stage->input[index]);
    }
    for (int rank = 0; rank < ranks->count; rank++) {
        out[rank].items[0] = *done < lists;
        sweep->traffic.words_sent += out[rank].count;
    }
    return out;
}

static void unpack_pages(Scope *scope, Sweep *sweep, Stage *stage, Parcel *parcel) {
    while (parcel_left(parcel) > 0) {
        Page **list = &stage->input[parcel_take(parcel)];
        const Word size = parcel_take(parcel);
        memcpy(list_extend(scope, sweep, list, (int)size), parcel_take_words(parcel, size),
               size * sizeof(Word));
    }
}

static void trade_pages(Sweep *sweep, Stage *stage, const int *owners) {
    int done = 0;
    for (bool goes_on = true; goes_on;) {
        Scope *scope = scope_open(stage->scope);
        Parcel *in = ranks_exchange(scope, sweep->ranks, sweep->checkpoint->subject,
                                    pack_batch(scope, sweep, stage, owners, &done));
        goes_on = false;
        for (int rank = 0; rank < sweep->ranks->count; rank++) {
            goes_on |= parcel_take(&in[rank]);
            unpack_pages(scope, sweep, stage, &in[rank]);
        }
        scope_close(scope);
    }
}

static void shorten_stage(Scope *scope, Sweep *sweep, Stage *stage) {
    Stage shorter = plan_stage(scope, sweep, stage->first, stage->kind + 1);
    shorter.input_limbs = stage->input_limbs;
    for (int i = 0; i < stage->buckets * sweep->workers; i++)
        for (Page **list = &stage->input[i]; *list; recycle_page(sweep, list))
            deal_states(scope, sweep, &shorter, 0, (*list)->words,
                        (size_t)((*list)->used / stored_words(sweep, stage)));
    scope_close(stage->scope);
    *stage = shorter;
}

static void add_up_ways(Scope *scope, Sweep *sweep) {
    Parcel own = {.scope = scope};
    parcel_add_big(&own, sweep->ways);
    Parcel *all = ranks_gather(scope, sweep->ranks, sweep->checkpoint->subject, own);
    mpz_set_ui(sweep->ways, 0);
    for (int rank = 0; rank < sweep->ranks->count; rank++)
        mpz_add(sweep->ways, sweep->ways, parcel_take_big(&all[rank]));
}

/* A few huge buckets may hold equal numbers of states, and yet take unequal times. */
static bool is_uneven(const Sweep *sweep, const Stage *stage, Shares shares) {
    const long long fair = sweep->states / sweep->ranks->count + SMALL_SHARE;
    return (stage->kind < STAGE_SCATTERED && 100 * shares.most > MOST_PERCENT * fair) ||
           (stage->kind == STAGE_LONG && shares.heaviest > fair / LEAST_BUCKETS + SMALL_SHARE);
}

void spread_stage(Scope *scope, Sweep *sweep, Stage *stage) {
    if (sweep->ranks->count == 1)
        return;
    Shares shares = share_buckets(sweep, stage);
    while (is_uneven(sweep, stage, shares)) {
        shorten_stage(scope, sweep, stage);
        shares = share_buckets(sweep, stage);
    }
    trade_pages(sweep, stage, shares.owners);
    add_up_ways(stage->scope, sweep);
    Traffic *traffic = &sweep->traffic;
    traffic->most_held = shares.most > traffic->most_held ? shares.most : traffic->most_held;
    traffic->most_states =
        sweep->states > traffic->most_states ? sweep->states : traffic->most_states;
}

void tell_traffic(Scope *scope, const Sweep *sweep) {
    const LongRun *run = sweep->job->run;
    const Traffic *traffic = &sweep->traffic;
    if (traffic->most_states == 0 || traffic->states_made == 0 || !run->is_verbose ||
        run->ranks->index > 0)
        return;
    const long long percent = (100 * traffic->most_held - 1) / traffic->most_states + 1;
    const double bytes = (double)traffic->words_sent * sizeof(Word) / (double)traffic->states_made;
    run->note(run->listener,
              format_string(scope,
                            "the sweep had at most %lld states, and no rank over %lld%% of that; "
                            "the first made %lld, and sent %.0f bytes for each",
                            traffic->most_states, percent, traffic->states_made, bytes));
}

void pack_sweep(Draft *draft, void *data) {
    const Sweep *sweep = data;
    const Stage *stage = &sweep->stage;
    Parcel head = {.scope = draft_scope(draft)};
    parcel_add_words(&head,
                     (Word[]){(Word)stage->first, (Word)stage->input_limbs, (Word)sweep->states,
                              sweep->has_parted},
                     4);
    parcel_add_big(&head, sweep->ways);
    pack_findings(&head, sweep->job);
    draft_add(draft, head.items, (size_t)head.count);
    for (int i = 0; i < stage->buckets * sweep->workers; i++)
        for (const Page *page = stage->input[i]; page; page = page->next)
            draft_add(draft, page->words, (size_t)page->used);
}

/* All parts start alike, and the first rank tells those that have none. */
void resume_sweep(Scope *outer, Sweep *sweep) {
    const Checkpoint *checkpoint = sweep->checkpoint;
    Scope *scope = scope_open(outer);
    Stored *part = checkpoint_part(scope, checkpoint, 0);
    Parcel *head = ranks_gather(scope, sweep->ranks, checkpoint->subject,
                                part ? *require_block(part) : (Parcel){0});
    const Word *facts = parcel_take_words(head, 4);
    sweep->states = (long long)facts[2];
    sweep->has_parted = facts[3];
    sweep->stage = plan_stage(outer, sweep, (int)facts[0], STAGE_LONG);
    sweep->layout.limbs = sweep->stage.input_limbs = (int)facts[1];
    mpz_mul_ui(sweep->ways, parcel_take_big(head), sweep->ranks->index == 0);
    add_findings(head, sweep->job);
    for (int index = 1; part; index++) {
        for (Parcel *block; (block = next_block(part)); check_stop(scope))
            deal_states(scope, sweep, &sweep->stage, 0, block->items,
                        (size_t)(block->count / stored_words(sweep, &sweep->stage)));
        scope_close(scope);
        scope = scope_open(outer);
        part = checkpoint_part(scope, checkpoint, index);
        if (part)
            require_block(part);
    }
    scope_close(scope);
    spread_stage(outer, sweep, &sweep->stage);
}
