/* Small requests for memory are cut from chunks and recycled by size, which suits PicoSAT's
 * clauses. A large one gets a block of its own, so that it can grow in place and go back to the
 * system. */
#include "base/scope.h"

#include <errno.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { GRAIN = 16, SIZE_CLASSES = 64, FIRST_CHUNK = 4096, LARGEST_CHUNK = 65536 };

#if defined(__has_feature)
#if __has_feature(address_sanitizer)
#define ADDRESS_SANITIZER
#endif
#endif

/* The sanitizer only sees overruns between separate blocks. */
#if defined(__SANITIZE_ADDRESS__) || defined(ADDRESS_SANITIZER)
enum { IS_SANITIZED = true };
#else
enum { IS_SANITIZED = false };
#endif

/* In a list of blocks or of scopes, `link` is the pointer that leads to this one. */
typedef struct Block {
    struct Block **link, *next;
    size_t size;
    _Alignas(GRAIN) char bytes[];
} Block;

typedef struct Cleanup {
    void (*release)(void *resource);
    void *resource;
    struct Cleanup *earlier;
} Cleanup;

typedef struct {
    jmp_buf landing;
    Failure *failure;
} Attempt;

struct Scope {
    Budget *budget;
    Scope *root, *children, **link, *next;
    Block *blocks;
    char *unused; /* of the latest chunk */
    size_t unused_size, chunk_size;
    void *released[SIZE_CLASSES + 1]; /* a free list for each small size */
    bool over_limit;                  /* the budget refused, rather than the system */
    bool is_foreign;
    Cleanup *cleanups;
    Attempt *innermost;           /* in the root only */
    const atomic_bool *cancelled; /* in a worker's root only */
    const Referee *referee;       /* in the root only */
};

const Failure no_memory = {STATUS_STOPPED, true, "out of memory"};

Scope *scope_open_root(Budget *budget) {
    Scope *scope = malloc(sizeof *scope);
    if (scope)
        *scope = (Scope){.budget = budget, .root = scope};
    return scope;
}

Scope *scope_open_worker(const Scope *owner, const atomic_bool *cancelled) {
    Scope *scope = scope_open_root(owner->budget);
    if (scope) {
        scope->cancelled = cancelled;
        scope->referee = owner->root->referee;
    }
    return scope;
}

Scope *scope_open_beside(const Scope *owner) {
    return scope_open_worker(owner, owner->root->cancelled);
}

const Referee *scope_set_referee(Scope *scope, const Referee *referee) {
    const Referee *replaced = scope->root->referee;
    scope->root->referee = referee;
    return replaced;
}

Scope *scope_open(Scope *parent) {
    Scope *scope = scope_open_root(parent->budget);
    if (!scope)
        fail_out_of_memory(parent);
    scope->root = parent->root;
    scope->link = &parent->children;
    scope->next = parent->children;
    if (scope->next)
        scope->next->link = &scope->next;
    parent->children = scope;
    return scope;
}

/* `block` is null for a new one. On failure it is left as it was, and the result is null. */
static void *resize_block(Scope *scope, Block *block, size_t size) {
    Block **link = block ? block->link : &scope->blocks, *next = block ? block->next : *link;
    const size_t old_size = block ? block->size : 0, growth = size > old_size ? size - old_size : 0;
    scope->over_limit = size > SIZE_MAX / 4 || !budget_take_memory(scope->budget, growth);
    if (scope->over_limit)
        return NULL;
    block = realloc(block, sizeof *block + size);
    if (!block || size < old_size)
        budget_return_memory(scope->budget, block ? old_size - size : growth);
    if (!block)
        return NULL;
    *block = (Block){link, next, size};
    *link = block;
    if (next)
        next->link = &block->next;
    return block->bytes;
}

static void free_block(Scope *scope, Block *block) {
    *block->link = block->next;
    if (block->next)
        block->next->link = block->link;
    budget_return_memory(scope->budget, block->size);
    free(block);
}

static Block *block_of(void *memory) {
    return (Block *)((char *)memory - offsetof(Block, bytes));
}

Scope *scope_open_foreign(Scope *parent) {
    Scope *scope = scope_open(parent);
    scope->is_foreign = true;
    return scope;
}

static size_t largest_small(const Scope *scope) {
    return IS_SANITIZED && !scope->is_foreign ? 0 : (size_t)GRAIN * SIZE_CLASSES;
}

static size_t size_class(size_t size) {
    return size == 0 ? 1 : (size + GRAIN - 1) / GRAIN;
}

static bool add_chunk(Scope *scope) {
    if (scope->chunk_size < LARGEST_CHUNK)
        scope->chunk_size = scope->chunk_size ? 2 * scope->chunk_size : FIRST_CHUNK;
    scope->unused = resize_block(scope, NULL, scope->chunk_size);
    scope->unused_size = scope->unused ? scope->chunk_size : 0;
    return scope->unused != NULL;
}

static void *try_allocate(Scope *scope, size_t size) {
    if (size > largest_small(scope))
        return resize_block(scope, NULL, size);
    const size_t grains = size_class(size), rounded = grains * GRAIN;
    void *memory = scope->released[grains];
    if (memory) {
        scope->released[grains] = *(void **)memory;
        return memory;
    }
    if (scope->unused_size < rounded && !add_chunk(scope))
        return NULL;
    scope->unused += rounded;
    scope->unused_size -= rounded;
    return scope->unused - rounded;
}

void scope_close(Scope *scope) {
    if (!scope)
        return;
    if (scope->link)
        *scope->link = scope->next;
    if (scope->next)
        scope->next->link = scope->link;
    while (scope->children)
        scope_close(scope->children);
    for (const Cleanup *cleanup = scope->cleanups; cleanup; cleanup = cleanup->earlier)
        cleanup->release(cleanup->resource);
    while (scope->blocks)
        free_block(scope, scope->blocks);
    free(scope);
}

void scope_defer(Scope *scope, void (*release)(void *resource), void *resource) {
    Cleanup *cleanup = try_allocate(scope, sizeof *cleanup);
    if (!cleanup) {
        release(resource);
        fail_out_of_memory(scope);
    }
    *cleanup = (Cleanup){release, resource, scope->cleanups};
    scope->cleanups = cleanup;
}

static void *allocate_uncleared(Scope *scope, size_t count, size_t size) {
    size_t bytes;
    if (__builtin_mul_overflow(count, size, &bytes))
        fail_out_of_memory(scope);
    return scope_resize(scope, NULL, 0, bytes);
}

void *scope_allocate(Scope *scope, size_t count, size_t size) {
    /* Clearing gigabytes takes longer than a stop may. */
    const size_t slice = (size_t)32 << 20;
    char *memory = allocate_uncleared(scope, count, size);
    size_t cleared = 0;
    for (; count * size - cleared > slice; cleared += slice) {
        memset(memory + cleared, 0, slice);
        check_stop(scope);
    }
    memset(memory + cleared, 0, count * size - cleared);
    return memory;
}

void *scope_copy(Scope *scope, const void *items, size_t count, size_t size) {
    void *copy = allocate_uncleared(scope, count, size);
    return count ? memcpy(copy, items, count * size) : copy;
}

void *scope_resize(Scope *scope, void *memory, size_t old_size, size_t new_size) {
    const bool is_block =
        memory && old_size > largest_small(scope) && new_size > largest_small(scope);
    void *resized =
        is_block ? resize_block(scope, block_of(memory), new_size) : try_allocate(scope, new_size);
    if (!resized)
        fail_out_of_memory(scope);
    if (memory && !is_block) {
        memcpy(resized, memory, old_size < new_size ? old_size : new_size);
        scope_release(scope, memory, old_size);
    }
    return resized;
}

void scope_release(Scope *scope, void *memory, size_t size) {
    if (memory && size > largest_small(scope)) {
        free_block(scope, block_of(memory));
    } else if (memory) {
        *(void **)memory = scope->released[size_class(size)];
        scope->released[size_class(size)] = memory;
    }
}

bool attempt(Scope *scope, ScopeWork *work, void *data, Failure *failure) {
    Scope *const root = scope->root;
    Attempt *const outer = root->innermost;
    Attempt current = {.failure = failure};
    root->innermost = &current;
    if (setjmp(current.landing)) {
        root->innermost = outer;
        return false;
    }
    work(scope, data);
    root->innermost = outer;
    return true;
}

void fail_with(Scope *scope, const Failure *failure) {
    Attempt *innermost = scope->root->innermost;
    const Budget *budget = scope->budget;
    if (failure->status == STATUS_INTERNAL && budget->on_internal_fault)
        budget->on_internal_fault(failure->message);
    *innermost->failure = *failure;
    longjmp(innermost->landing, 1);
}

void fail(Scope *scope, Status status, const char *format, ...) {
    Failure failure = {.status = status};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(failure.message, sizeof failure.message, format, arguments);
    va_end(arguments);
    fail_with(scope, &failure);
}

void fail_out_of_memory(Scope *scope) {
    Failure failure = no_memory;
    const size_t limit = budget_memory_limit(scope->budget);
    if (scope->over_limit && limit > 0)
        snprintf(failure.message, sizeof failure.message, "out of memory: the limit is %zu MiB",
                 limit >> 20);
    fail_with(scope, &failure);
}

void fail_system(Scope *scope, const char *action, const char *name) {
    char reason[128] = "unknown error";
    if (errno == ENOMEM)
        fail_out_of_memory(scope);
    strerror_r(errno, reason, sizeof reason);
    fail(scope, STATUS_BAD_INPUT, "cannot %s %s: %s", action, name, reason);
}

static const char *stop_reason(const Scope *scope) {
    const atomic_bool *cancelled = scope->root->cancelled;
    const Referee *referee = scope->root->referee;
    const bool is_cancelled =
        (referee && referee->must_stop(referee->data)) || (cancelled && atomic_load(cancelled));
    const char *reason = budget_stop_reason(scope->budget);
    return !reason && is_cancelled ? "cancelled" : reason;
}

bool should_stop(const Scope *scope) {
    return stop_reason(scope) != NULL;
}

void check_stop(Scope *scope) {
    const char *reason = stop_reason(scope);
    if (reason)
        fail(scope, STATUS_STOPPED, "%s", reason);
}

Budget *scope_budget(const Scope *scope) {
    return scope->budget;
}

int scope_jobs(const Scope *scope) {
    const int jobs = budget_jobs(scope->budget);
    return scope->root->cancelled || jobs < 1 ? 1 : jobs;
}

void report_progress(const Scope *scope, double done, double total) {
    const Budget *budget = scope->budget;
    const Referee *referee = scope->root->referee;
    if (budget->progress && !scope->root->cancelled && !(referee && referee->is_quiet))
        budget->progress(budget->listener, done, total);
}
