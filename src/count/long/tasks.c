#include "count/long/tasks.h"

#include "base/workers.h"
#include "count/long/backlog.h"

typedef struct {
    Job *job;
    Tasks tasks;
    VECTOR(long long) own;
    bool *is_done;
    bool is_torn; /* a failure came in the middle of adding a task */
    atomic_bool has_enough;
    Backlog *backlog;
} Roster;

typedef struct {
    Roster *roster;
    long long index;
    Subtotal subtotal;
} Receipt;

static void pack_tasks(Parcel *items, void *data) {
    const Roster *roster = data;
    for (int i = 0; i < roster->own.count; i++)
        if (!roster->is_done[i])
            parcel_add_words(items, (Word[]){1, (Word)roster->own.items[i]}, 2);
}

static void take_share(Scope *scope, Roster *roster) {
    const Shard share = job_share_of_work(roster->job);
    Parcel *resumed = roster->backlog->resumed;
    while (resumed && parcel_left(resumed) > 0)
        PUSH(scope, roster->own, (long long)parcel_take_words(resumed, 2)[1]);
    for (long long task = share.index; !resumed && task < roster->tasks.count; task += share.count)
        PUSH(scope, roster->own, task);
    roster->is_done = NEW_ARRAY(scope, bool, roster->own.count);
}

/* Under the job's lock, so a checkpoint has all of a task or nothing of it. */
static void hand_in(Scope *scope, void *data) {
    const Receipt *receipt = data;
    Roster *roster = receipt->roster;
    Job *job = roster->job;
    Checkpoint *checkpoint = roster->backlog->checkpoint;
    if (roster->is_torn)
        return;
    roster->is_torn = true;
    add_frequencies(scope, &job->frequencies, &receipt->subtotal.frequencies);
    mpz_add(job->count, job->count, receipt->subtotal.count);
    roster->is_done[receipt->index] = true;
    roster->is_torn = false;
    roster->has_enough =
        job->limit && !roster->tasks.may_subtract && mpz_cmp(job->count, job->limit) >= 0;
    const char *reason = checkpoint ? budget_end_reason(scope_budget(scope)) : NULL;
    if (reason)
        fail(scope, STATUS_STOPPED, "%s", reason);
    if (checkpoint && seconds_now() >= checkpoint->due)
        checkpoint_save(scope, checkpoint, SAVE_ALONE);
}

static void run_task(Scope *worker_scope, void *data, int worker, long long index) {
    Roster *roster = data;
    if (roster->has_enough)
        return;
    Scope *scope = scope_open(worker_scope);
    Receipt receipt = {roster, index, {scope, .count = big_new(scope)}};
    roster->tasks.run(worker_scope, roster->tasks.data, worker, roster->own.items[index],
                      &receipt.subtotal);
    job_share(scope, roster->job, hand_in, &receipt);
    scope_close(scope);
}

static void run_roster(Scope *scope, void *data) {
    Roster *roster = data;
    if (!roster->tasks.in_turn)
        parallel_for(scope, roster->own.count, run_task, roster);
    for (int i = 0; roster->tasks.in_turn && i < roster->own.count; i++)
        run_task(scope, roster, 0, i);
}

void run_tasks(Scope *scope, Job *job, Tasks tasks) {
    Roster roster = {.job = job, .tasks = tasks};
    roster.backlog =
        backlog_open(scope, job, hash_add(job->split, (uint64_t)tasks.count), pack_tasks, &roster);
    take_share(scope, &roster);
    backlog_begin(scope, roster.backlog);
    Failure failure;
    if (!attempt(scope, run_roster, &roster, &failure)) {
        if (roster.backlog->checkpoint && !roster.is_torn && budget_end_reason(scope_budget(scope)))
            checkpoint_save(scope, roster.backlog->checkpoint, SAVE_ALONE);
        fail_with(scope, &failure);
    }
    backlog_end(scope, roster.backlog);
}
