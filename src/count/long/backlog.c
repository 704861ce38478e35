#include "count/long/backlog.h"

/* Progress is kept in these parts of the whole. */
static const double PROGRESS_UNITS = 1e9;

Checkpoint *job_checkpoint(Scope *scope, const Job *job, uint64_t layout, Packer *pack,
                           void *data) {
    if (!job->run)
        return NULL;
    const uint64_t problem = model_fingerprint(scope, job->problem->model, true);
    Checkpoint *checkpoint =
        checkpoint_open(scope, job->run, job->run->ranks, job->engine->name,
                        hash_add(hash_add(problem, job->problem->needs), layout), pack, data);
    checkpoint->has_rivals = job->racer != NULL;
    return checkpoint;
}

void pack_findings(Parcel *parcel, const Job *job) {
    parcel_add(parcel, job->split);
    parcel_add(parcel, (Word)(job->done * PROGRESS_UNITS));
    parcel_add(parcel, (Word)job->best_score);
    parcel_add_big(parcel, job->count);
    pack_frequencies(parcel, &job->frequencies);
}

void add_findings(Parcel *parcel, Job *job) {
    job->split = parcel_take(parcel);
    job->done = (double)parcel_take(parcel) / PROGRESS_UNITS;
    const long long score = (long long)parcel_take(parcel);
    mpz_ptr count = parcel_take_big(parcel);
    if (mpz_sgn(count) != 0 && (mpz_sgn(job->count) == 0 || score > job->best_score)) {
        job->best_score = score;
        mpz_set(job->count, count);
    } else if (score == job->best_score) {
        mpz_add(job->count, job->count, count);
    }
    unpack_frequencies(job->scope, parcel, &job->frequencies);
}

void pool_findings(Scope *scope, Job *job) {
    const Ranks *ranks = job->run->ranks;
    Parcel own = {.scope = scope};
    pack_findings(&own, job);
    Parcel *all = ranks_gather(scope, ranks, job->run->key, own);
    for (int rank = 0; rank < ranks->count; rank++)
        if (rank != ranks->index)
            add_findings(&all[rank], job);
    scope_budget(scope)->grace = 0;
}

static void pack_backlog(Draft *draft, void *data) {
    const Backlog *backlog = data;
    Parcel parcel = {.scope = draft_scope(draft)};
    backlog->pack(&parcel, backlog->data);
    Parcel findings = {.scope = parcel.scope};
    pack_findings(&findings, backlog->job);
    draft_add(draft, findings.items, (size_t)findings.count);
    draft_add(draft, parcel.items, (size_t)parcel.count);
}

/* The items are dealt like cards. */
static Parcel *resume(Scope *scope, const Checkpoint *checkpoint, Job *job) {
    const Ranks *ranks = checkpoint->ranks;
    Parcel *hands = parcels_new(scope, ranks), *own = parcels_new(scope, &lone_rank);
    Stored *part;
    for (int i = 0, next = ranks->index; (part = checkpoint_part(scope, checkpoint, i)); i++) {
        add_findings(require_block(part), job);
        for (Parcel *items = next_block(part); items && parcel_left(items) > 0; next++) {
            const Word length = parcel_take(items);
            parcel_add_words(&hands[next % ranks->count], parcel_take_words(items, length) - 1,
                             (long long)length + 1);
        }
    }
    const Parcel *dealt = ranks_exchange(scope, ranks, checkpoint->subject, hands);
    for (int rank = 0; rank < ranks->count; rank++)
        parcel_add_words(own, dealt[rank].items, dealt[rank].count);
    return own;
}

Backlog *backlog_open(Scope *scope, Job *job, uint64_t layout, void (*pack)(Parcel *, void *),
                      void *data) {
    Backlog *backlog = NEW(scope, Backlog);
    *backlog = (Backlog){job, NULL, pack, data, NULL};
    Checkpoint *checkpoint = job_checkpoint(scope, job, layout, pack_backlog, backlog);
    if (!checkpoint || !job->run->store)
        return backlog;
    backlog->checkpoint = checkpoint;
    backlog->resumed = checkpoint->parts > 0 ? resume(scope, checkpoint, job) : NULL;
    return backlog;
}

static bool is_shared(const Backlog *backlog) {
    return backlog->checkpoint && backlog->checkpoint->ranks->count > 1;
}

void backlog_begin(Scope *scope, Backlog *backlog) {
    if (is_shared(backlog) && !checkpoint_save(scope, backlog->checkpoint, SAVE_TOGETHER))
        fail(scope, STATUS_BAD_INPUT, "the ranks cannot start without a first checkpoint");
}

void backlog_end(Scope *scope, Backlog *backlog) {
    if (is_shared(backlog))
        checkpoint_save(scope, backlog->checkpoint, SAVE_ALONE);
}
