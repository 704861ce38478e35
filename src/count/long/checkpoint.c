/* The first part says how many there are, and of which generation. The others have that in their
 * names, and are written before it. So renaming the first replaces them all at once. */
#include "count/long/checkpoint.h"

#include "base/random.h"

#include <math.h>

/* By default, saving takes a fortieth of the time at most. */
enum { USUAL_SECONDS = 60, WORK_PER_SAVE = 40 };
enum { LEAST_GRACE = 2, MOST_GRACE = 60 };
enum { IS_DUE = 1, IS_ENDING = 2 };

const char *work_prefix(Scope *scope, const LongRun *run) {
    return format_string(scope, "%016llx-", (unsigned long long)run->key);
}

static const char *part_name(Scope *scope, const Checkpoint *checkpoint, int part) {
    return part == 0 ? checkpoint->name
                     : format_string(scope, "%s-%llu-%d", checkpoint->name,
                                     (unsigned long long)checkpoint->generation, part);
}

static void plan_next_save(Checkpoint *checkpoint, double seconds_taken) {
    const double asked = checkpoint->run->interval;
    checkpoint->last_pause = seconds_now();
    checkpoint->due = checkpoint->last_pause +
                      (asked > 0 ? asked : fmax(USUAL_SECONDS, WORK_PER_SAVE * seconds_taken));
}

Checkpoint *checkpoint_open(Scope *scope, const LongRun *run, const Ranks *ranks, const char *kind,
                            Word subject, Packer *pack, void *data) {
    Checkpoint *checkpoint = NEW(scope, Checkpoint);
    *checkpoint = (Checkpoint){run,
                               ranks,
                               format_string(scope, "%s%s-%016llx", work_prefix(scope, run), kind,
                                             (unsigned long long)subject),
                               .subject = hash_add(run->key, subject),
                               .pack = pack,
                               .data = data};
    plan_next_save(checkpoint, 0);
    Scope *own = scope_open(scope);
    Stored *first = run->store && ranks->index == 0
                        ? store_read(own, run->store, checkpoint->name, false)
                        : NULL;
    Parcel *head =
        ranks_gather(own, ranks, checkpoint->subject, first ? *require_block(first) : (Parcel){0});
    if (head->count > 0) {
        if (run->is_verbose && run->ranks->index == 0)
            run->note(run->listener, format_string(own, "going on from %s", checkpoint->name));
        checkpoint->generation = parcel_take(head);
        checkpoint->parts = (int)parcel_take(head);
    }
    scope_close(own);
    return checkpoint;
}

Stored *checkpoint_part(Scope *scope, const Checkpoint *checkpoint, int index) {
    const int part = index * checkpoint->ranks->count + checkpoint->ranks->index;
    if (part >= checkpoint->parts)
        return NULL;
    Stored *stored =
        store_read(scope, checkpoint->run->store, part_name(scope, checkpoint, part), true);
    require_block(stored);
    return stored;
}

static void pack_part(Draft *draft, void *data) {
    const Checkpoint *checkpoint = data;
    draft_add(draft, (Word[]){checkpoint->generation, (Word)checkpoint->parts}, 2);
    checkpoint->pack(draft, checkpoint->data);
}

static bool holds_for_all(Scope *scope, const Checkpoint *checkpoint, bool holds) {
    return !ranks_unite(scope, checkpoint->ranks, checkpoint->subject, !holds);
}

static bool save_together(Scope *scope, Checkpoint *checkpoint, Failure *failure) {
    const Store *store = checkpoint->run->store;
    const Ranks *ranks = checkpoint->ranks;
    Checkpoint next = *checkpoint;
    next.generation++;
    next.parts = ranks->count;
    const char *name = part_name(scope, &next, ranks->index);
    bool is_saved = store_draft(scope, store, name, pack_part, &next, failure) &&
                    (ranks->index == 0 || store_commit(scope, store, name, true, failure));
    is_saved = holds_for_all(scope, checkpoint, is_saved);
    if (ranks->index == 0)
        is_saved = store_commit(scope, store, name, is_saved, failure);
    is_saved = holds_for_all(scope, checkpoint, is_saved);
    const Checkpoint *stale = is_saved ? checkpoint : &next;
    for (int part = ranks->index; part < stale->parts; part += ranks->count)
        if (part > 0)
            store_remove(scope, store, part_name(scope, stale, part));
    if (is_saved)
        *checkpoint = next;
    return is_saved;
}

static bool save_alone(Scope *scope, Checkpoint *checkpoint, Failure *failure) {
    const Store *store = checkpoint->run->store;
    const char *name = part_name(scope, checkpoint, checkpoint->ranks->index);
    return store_draft(scope, store, name, pack_part, checkpoint, failure) &&
           store_commit(scope, store, name, true, failure);
}

bool checkpoint_save(Scope *outer, Checkpoint *checkpoint, Saving saving) {
    const LongRun *run = checkpoint->run;
    const double start = seconds_now();
    Scope *scope = scope_open(outer);
    Failure failure = {.message = "another rank could not write its part"};
    const bool is_saved = saving == SAVE_ALONE && checkpoint->ranks->count > 1
                              ? save_alone(scope, checkpoint, &failure)
                              : save_together(scope, checkpoint, &failure);
    if (!is_saved && (failure.status != STATUS_OK || run->ranks->index == 0))
        run->note(run->listener,
                  format_string(scope, "%s; any earlier checkpoint stands", failure.message));
    scope_close(scope);
    plan_next_save(checkpoint, seconds_now() - start);
    return is_saved;
}

void checkpoint_pause(Scope *scope, Checkpoint *checkpoint, Saving saving) {
    if (!checkpoint || !checkpoint->run->store)
        return;
    Budget *budget = scope_budget(scope);
    const double now = seconds_now();
    budget->grace =
        fmin(MOST_GRACE, fmax(budget->grace, LEAST_GRACE + 3 * (now - checkpoint->last_pause)));
    checkpoint->last_pause = now;
    const char *reason = budget_end_reason(budget);
    Word needs = (now >= checkpoint->due ? IS_DUE : 0) | (reason ? IS_ENDING : 0);
    if (saving == SAVE_TOGETHER)
        needs = ranks_unite(scope, checkpoint->ranks, checkpoint->subject, needs);
    if (needs)
        checkpoint_save(scope, checkpoint, saving);
    if (needs & IS_ENDING) {
        if (!checkpoint->has_rivals)
            budget->grace = 0;
        fail(scope, STATUS_STOPPED, "%s", reason ? reason : "another rank was stopped");
    }
}
