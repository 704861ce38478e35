/* A count that took long is kept, so that a range or a sum over symmetries goes on with the next.
 */
#include "count/long/memo.h"

static const double LEAST_SECONDS = 0.1;

static uint64_t key_of(Scope *scope, const Model *model, const CountOptions *options) {
    uint64_t *known = NEW_ARRAY(scope, uint64_t, terms_count(model->terms));
    const Term *objective = model->objective.term, *by = options->question.by;
    const uint64_t parts[] = {model_fingerprint(scope, model, true),
                              objective ? term_hash(objective, known) : 0,
                              model->objective.maximizes,
                              by ? term_hash(by, known) : 0,
                              (uint64_t)options->shard.index,
                              (uint64_t)options->shard.count};
    return hash_add(hash_key(parts, COUNT_OF(parts)), 0);
}

static void pack_count(Draft *draft, void *data) {
    const Count *count = data;
    Parcel parcel = {.scope = draft_scope(draft)};
    parcel_add_words(&parcel, (Word[]){count->problem, count->split}, 2);
    parcel_add_big(&parcel, count->number);
    pack_frequencies(&parcel, &count->frequencies);
    for (const char *letter = count->engine->name; *letter; letter++)
        parcel_add(&parcel, (Word)*letter);
    draft_add(draft, parcel.items, (size_t)parcel.count);
}

static Count unpack_count(Scope *scope, Parcel *parcel) {
    const Word *hashes = parcel_take_words(parcel, 2);
    Count count = {.number = parcel_take_big(parcel),
                   .problem = hashes[0],
                   .split = hashes[1],
                   .reason = "its count was in the checkpoint"};
    unpack_frequencies(scope, parcel, &count.frequencies);
    Text name = text_new(scope);
    while (parcel_left(parcel) > 0)
        text_add_char(&name, (char)parcel_take(parcel));
    count.engine = engine_named(name.bytes);
    if (!count.engine)
        fail(scope, STATUS_BAD_INPUT, "a checkpoint names no engine");
    return count;
}

/* The work on a count goes only once the count is safe. */
static void keep_count(Scope *scope, const LongRun *run, const char *name, Count *count,
                       bool took_long) {
    const char *work = work_prefix(scope, run);
    Failure failure;
    bool is_lost = false;
    if (run->ranks->index == 0 && (took_long || store_has_any(scope, run->store, work)))
        is_lost = !(store_draft(scope, run->store, name, pack_count, count, &failure) &&
                    store_commit(scope, run->store, name, true, &failure));
    if (is_lost)
        run->note(run->listener, failure.message);
    if (!ranks_unite(scope, run->ranks, run->key, is_lost))
        store_remove_all(scope, run->store, work);
}

static void end_grace(void *budget) {
    ((Budget *)budget)->grace = 0;
}

Count count_or_recall(Scope *scope, const Model *model, const CountOptions *options,
                      Counter *count_anew) {
    LongRun run = *options->run;
    run.key = key_of(scope, model, options);
    CountOptions keyed = *options;
    keyed.run = &run;
    if (!run.store)
        return count_anew(scope, model, &keyed);
    const char *name = format_string(scope, "%016llx", (unsigned long long)run.key);
    Scope *own = scope_open(scope);
    scope_defer(own, end_grace, scope_budget(scope));
    Stored *stored = run.ranks->index == 0 ? store_read(own, run.store, name, false) : NULL;
    Parcel *kept =
        ranks_gather(scope, run.ranks, run.key, stored ? *require_block(stored) : (Parcel){0});
    const double start = seconds_now();
    Count count = kept->count > 0 ? unpack_count(scope, kept) : count_anew(scope, model, &keyed);
    keep_count(own, &run, name, &count, seconds_now() - start >= LEAST_SECONDS);
    scope_close(own);
    return count;
}
