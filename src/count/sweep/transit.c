/* States on their way to another rank, or to the disk and back.
 *
 * The hash that picks a state's bucket also picks its rank, so no bucket needs another rank's
 * states. Those for other ranks wait in pages of the common pool until the stage has ended. */
#include "count/sweep/stage.h"

/* That a rank sends at once, in all. It should stay in the cache. */
enum { BATCH_WORDS = 1 << 17 };

/* What a rank may hold, as a percentage of its share; and a share too small to matter. */
enum { MOST_PERCENT = 115, SMALL_SHARE = 128 };

/* A word ahead of the states says whether the sender has more, for any rank. */
static Parcel *pack_batch(Scope *scope, Sweep *sweep, const Stage *stage) {
    const Ranks *ranks = sweep->ranks;
    const int share = BATCH_WORDS / ranks->count + 1;
    Parcel *out = parcels_new(scope, ranks);
    bool has_more = false;
    for (int rank = 0; rank < ranks->count; rank++) {
        parcel_add(&out[rank], 0);
        for (int worker = 0; worker < sweep->workers; worker++) {
            Page **list = &stage->outgoing[worker * ranks->count + rank];
            for (; *list && out[rank].count <= share; recycle_page(sweep, list))
                parcel_add_words(&out[rank], (*list)->words, (*list)->used);
            has_more |= *list != NULL;
        }
        sweep->traffic.words_sent += rank == ranks->index ? 0 : out[rank].count;
    }
    for (int rank = 0; rank < ranks->count; rank++)
        out[rank].items[0] = has_more;
    return out;
}

static void deal_parcel(Scope *scope, Sweep *sweep, Stage *stage, Parcel *parcel) {
    const int count = parcel_left(parcel) / stored_words(sweep, stage);
    deal_states(scope, sweep, stage, 0, parcel_take_words(parcel, (Word)parcel_left(parcel)),
                (size_t)count);
}

static void trade_states(Sweep *sweep, Stage *stage) {
    const Ranks *ranks = sweep->ranks;
    for (bool goes_on = true; goes_on;) {
        Scope *scope = scope_open(stage->scope);
        Parcel *in = ranks_exchange(scope, ranks, sweep->checkpoint->subject,
                                    pack_batch(scope, sweep, stage));
        goes_on = false;
        for (int rank = 0; rank < ranks->count; rank++) {
            goes_on |= parcel_take(&in[rank]);
            deal_parcel(scope, sweep, stage, &in[rank]);
        }
        scope_close(scope);
    }
}

static Word words_in(Page *const *lists, int count, int stride) {
    Word words = 0;
    for (int i = 0; i < count; i++)
        for (const Page *page = lists[i * stride]; page; page = page->next)
            words += (Word)page->used;
    return words;
}

/* Sets `states`, and returns the most that any rank would get. */
static long long count_shares(Sweep *sweep, const Stage *stage) {
    const Ranks *ranks = sweep->ranks;
    Parcel *out = parcels_new(stage->scope, ranks);
    for (int rank = 0; rank < ranks->count; rank++)
        parcel_add(&out[rank], words_in(stage->outgoing + rank, sweep->workers, ranks->count));
    Parcel *in = ranks_exchange(stage->scope, ranks, sweep->checkpoint->subject, out);
    Word words = words_in(stage->input, stage->buckets * sweep->workers, 1);
    for (int rank = 0; rank < ranks->count; rank++)
        words += parcel_take(&in[rank]);
    Parcel *all = ranks_gather(stage->scope, ranks, sweep->checkpoint->subject,
                               (Parcel){.items = &words, .count = 1});
    long long most = sweep->states = 0;
    for (int rank = 0; rank < ranks->count; rank++) {
        const long long share = (long long)parcel_take(&all[rank]) / stored_words(sweep, stage);
        sweep->states += share;
        most = share > most ? share : most;
    }
    return most;
}

static void shorten_stage(Scope *scope, Sweep *sweep, Stage *stage) {
    Stage shorter = plan_stage(scope, sweep, stage->first, stage->kind + 1);
    shorter.input_limbs = stage->input_limbs;
    for (int i = 0; i < (stage->buckets + sweep->ranks->count) * sweep->workers; i++)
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

void spread_stage(Scope *scope, Sweep *sweep, Stage *stage) {
    const int count = sweep->ranks->count;
    if (count == 1)
        return;
    long long most = count_shares(sweep, stage);
    while (stage->kind < STAGE_SCATTERED &&
           100 * (most - SMALL_SHARE) * count > MOST_PERCENT * sweep->states) {
        shorten_stage(scope, sweep, stage);
        most = count_shares(sweep, stage);
    }
    trade_states(sweep, stage);
    add_up_ways(stage->scope, sweep);
    Traffic *traffic = &sweep->traffic;
    traffic->most_held = most > traffic->most_held ? most : traffic->most_held;
    traffic->most_states =
        sweep->states > traffic->most_states ? sweep->states : traffic->most_states;
}

void tell_traffic(Scope *scope, const Sweep *sweep) {
    const LongRun *run = sweep->job->run;
    const Traffic *traffic = &sweep->traffic;
    if (traffic->most_states > 0 && traffic->states_made > 0 && run->is_verbose &&
        run->ranks->index == 0)
        run->note(run->listener,
                  format_string(
                      scope,
                      "the sweep had at most %lld states, and no rank over %lld%% of that; "
                      "%lld bytes were sent for each state of a stage",
                      traffic->most_states,
                      (100 * traffic->most_held - 1) / traffic->most_states + 1,
                      (traffic->words_sent * (long long)sizeof(Word) + traffic->states_made / 2) /
                          traffic->states_made));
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
            deal_parcel(scope, sweep, &sweep->stage, block);
        scope_close(scope);
        scope = scope_open(outer);
        part = checkpoint_part(scope, checkpoint, index);
        if (part)
            require_block(part);
    }
    scope_close(scope);
    spread_stage(outer, sweep, &sweep->stage);
}
