#include "base/workers.h"

/* Enough for the deepest search; the default of 8 MiB counts against `ulimit -v`. */
enum { STACK_BYTES = 2 << 20 };

bool start_thread(pthread_t *thread, void *(*routine)(void *), void *data) {
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0)
        return false;
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    const bool started = pthread_create(thread, &attributes, routine, data) == 0;
    pthread_attr_destroy(&attributes);
    return started;
}

/* Runs `routine` on up to `count` threads, and waits for them all. */
static void run_threads(Scope *scope, int count, void *(*routine)(void *), void *shared) {
    pthread_t *threads = NEW_ARRAY(scope, pthread_t, count);
    int started = 0;
    while (started + 1 < count && start_thread(&threads[started], routine, shared))
        started++;
    routine(shared);
    while (started > 0)
        pthread_join(threads[--started], NULL);
    scope_release(scope, threads, (size_t)count * sizeof *threads);
}

typedef struct {
    const Scope *owner;
    LoopBody *body;
    void *data;
    long long count;
    atomic_llong next_index;
    atomic_int next_worker;
    atomic_bool failed;
    Failure failure;
} Loop;

static void take_indices(Scope *scope, void *data) {
    Loop *loop = data;
    const int worker = atomic_fetch_add(&loop->next_worker, 1);
    for (long long index; (index = atomic_fetch_add(&loop->next_index, 1)) < loop->count;) {
        check_stop(scope);
        loop->body(scope, loop->data, worker, index);
    }
}

static void *loop_thread(void *shared) {
    Loop *loop = shared;
    Failure failure = no_memory;
    Scope *scope = scope_open_worker(loop->owner, &loop->failed);
    if ((!scope || !attempt(scope, take_indices, loop, &failure)) &&
        !atomic_exchange(&loop->failed, true))
        loop->failure = failure;
    scope_close(scope);
    return NULL;
}

void parallel_for(Scope *scope, long long count, LoopBody *body, void *data) {
    Loop loop = {.owner = scope, .body = body, .data = data, .count = count};
    const int threads = count < scope_jobs(scope) ? (int)count : scope_jobs(scope);
    if (threads <= 1) {
        Scope *own = scope_open(scope);
        take_indices(own, &loop);
        scope_close(own);
        return;
    }
    run_threads(scope, threads, loop_thread, &loop);
    if (atomic_load(&loop.failed))
        fail_with(scope, &loop.failure);
}

typedef struct {
    const Pipeline *pipeline;
    Scope *scope;
    void *item;
    enum { NEXT, WORK, FINISH } stage;
    bool ready, failed, go_on;
    Failure failure;
} Slot;

typedef struct {
    const Scope *owner;
    const Pipeline *pipeline;
    Slot *slots; /* a ring */
    int slot_count;
    pthread_mutex_t input; /* guards `taken` and `exhausted` */
    long long taken;
    bool exhausted;
    pthread_mutex_t output; /* guards `finished`, `failure` and each slot's `ready` */
    pthread_cond_t slot_freed;
    long long finished;
    const Failure *failure;
    atomic_bool ended;
} Flow;

static void call_stage(Scope *scope, void *data) {
    Slot *slot = data;
    const Pipeline *pipeline = slot->pipeline;
    if (slot->stage == NEXT)
        slot->item = pipeline->next(scope, pipeline->data);
    else if (slot->stage == WORK && slot->item)
        pipeline->work(scope, pipeline->data, slot->item);
    else if (slot->item)
        slot->go_on = pipeline->finish(scope, pipeline->data, slot->item);
    slot->stage++;
}

static void run_stage(Slot *slot) {
    if (!slot->failed)
        slot->failed = !attempt(slot->scope, call_stage, slot, &slot->failure);
}

static Slot *take_slot(Flow *flow) {
    Slot *slot = NULL;
    pthread_mutex_lock(&flow->input);
    pthread_mutex_lock(&flow->output);
    while (flow->taken - flow->finished >= flow->slot_count && !atomic_load(&flow->ended))
        pthread_cond_wait(&flow->slot_freed, &flow->output);
    pthread_mutex_unlock(&flow->output);
    if (!flow->exhausted && !atomic_load(&flow->ended)) {
        slot = &flow->slots[flow->taken++ % flow->slot_count];
        slot->pipeline = flow->pipeline;
        slot->scope = scope_open_worker(flow->owner, &flow->ended);
        slot->item = NULL;
        slot->stage = NEXT;
        slot->go_on = false;
        slot->failed = !slot->scope;
        if (slot->failed)
            slot->failure = no_memory;
        run_stage(slot);
        flow->exhausted = !slot->item;
    }
    pthread_mutex_unlock(&flow->input);
    return slot;
}

/* Whichever thread completes the oldest item finishes it, and those that were waiting on it. */
static void hand_in(Flow *flow, Slot *slot) {
    pthread_mutex_lock(&flow->output);
    slot->ready = true;
    while (!atomic_load(&flow->ended)) {
        Slot *oldest = &flow->slots[flow->finished % flow->slot_count];
        if (!oldest->ready)
            break;
        run_stage(oldest);
        if (oldest->failed)
            flow->failure = &oldest->failure;
        atomic_store(&flow->ended, !oldest->go_on);
        scope_close(oldest->scope);
        oldest->scope = NULL;
        oldest->ready = false;
        flow->finished++;
        pthread_cond_broadcast(&flow->slot_freed);
    }
    pthread_mutex_unlock(&flow->output);
}

static void *flow_thread(void *shared) {
    for (Slot *slot; (slot = take_slot(shared));) {
        run_stage(slot);
        hand_in(shared, slot);
    }
    return NULL;
}

void pipeline_run_in_turn(Scope *scope, const Pipeline *pipeline) {
    for (bool go_on = true; go_on;) {
        Scope *own = scope_open(scope);
        void *item = pipeline->next(own, pipeline->data);
        if (item)
            pipeline->work(own, pipeline->data, item);
        go_on = item && pipeline->finish(own, pipeline->data, item);
        scope_close(own);
    }
}

void pipeline_run(Scope *scope, const Pipeline *pipeline) {
    const int threads = scope_jobs(scope);
    if (threads == 1) {
        pipeline_run_in_turn(scope, pipeline);
        return;
    }
    Scope *own = scope_open(scope);
    Flow flow = {.owner = scope,
                 .pipeline = pipeline,
                 .slot_count = threads * (1 + pipeline->lookahead),
                 .input = PTHREAD_MUTEX_INITIALIZER,
                 .output = PTHREAD_MUTEX_INITIALIZER,
                 .slot_freed = PTHREAD_COND_INITIALIZER};
    flow.slots = NEW_ARRAY(own, Slot, flow.slot_count);
    run_threads(own, threads, flow_thread, &flow);
    for (int i = 0; i < flow.slot_count; i++)
        scope_close(flow.slots[i].scope);
    pthread_cond_destroy(&flow.slot_freed);
    pthread_mutex_destroy(&flow.output);
    pthread_mutex_destroy(&flow.input);
    if (flow.failure)
        fail_with(scope, flow.failure);
    scope_close(own);
}
