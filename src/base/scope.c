#include "base/scope.h"

#include "base/arena.h"

#include <errno.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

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
    Arena arena;
    Scope *root, *parent, *youngest_child, *older, *younger;
    Cleanup *cleanups;
    Attempt *innermost;           /* in the root only */
    const atomic_bool *cancelled; /* in a worker's root only */
    const Referee *referee;       /* in the root only */
};

Scope *scope_open_root(Budget *budget) {
    Scope *scope = malloc(sizeof *scope);
    if (scope)
        *scope = (Scope){.arena.budget = budget, .root = scope};
    return scope;
}

Scope *scope_open_worker(const Scope *owner, const atomic_bool *cancelled) {
    Scope *scope = scope_open_root(scope_budget(owner));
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
    Scope *scope = scope_open_root(scope_budget(parent));
    if (!scope)
        fail_out_of_memory(parent);
    scope->root = parent->root;
    scope->parent = parent;
    scope->older = parent->youngest_child;
    if (scope->older)
        scope->older->younger = scope;
    parent->youngest_child = scope;
    return scope;
}

static void destroy(Scope *scope) {
    for (Scope *child = scope->youngest_child, *older; child; child = older) {
        older = child->older;
        destroy(child);
    }
    for (const Cleanup *cleanup = scope->cleanups; cleanup; cleanup = cleanup->earlier)
        cleanup->release(cleanup->resource);
    arena_release_all(&scope->arena);
    free(scope);
}

void scope_close(Scope *scope) {
    if (!scope)
        return;
    if (scope->older)
        scope->older->younger = scope->younger;
    if (scope->younger)
        scope->younger->older = scope->older;
    else if (scope->parent)
        scope->parent->youngest_child = scope->older;
    destroy(scope);
}

void scope_defer(Scope *scope, void (*release)(void *resource), void *resource) {
    Cleanup *cleanup = arena_allocate(&scope->arena, sizeof *cleanup);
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
    void *resized = memory ? arena_resize(&scope->arena, memory, old_size, new_size)
                           : arena_allocate(&scope->arena, new_size);
    if (!resized)
        fail_out_of_memory(scope);
    return resized;
}

void scope_release(Scope *scope, void *memory, size_t size) {
    arena_release(&scope->arena, memory, size);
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
    const Budget *budget = scope_budget(scope);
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
    Failure failure = {STATUS_STOPPED, true, "out of memory"};
    const size_t limit = budget_memory_limit(scope_budget(scope));
    if (scope->arena.over_limit && limit > 0)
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
    const char *reason = budget_stop_reason(scope_budget(scope));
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
    return scope->arena.budget;
}

int scope_jobs(const Scope *scope) {
    const int jobs = budget_jobs(scope_budget(scope));
    return scope->root->cancelled || jobs < 1 ? 1 : jobs;
}

void report_progress(const Scope *scope, double done, double total) {
    const Budget *budget = scope_budget(scope);
    const Referee *referee = scope->root->referee;
    if (budget->progress && !scope->root->cancelled && !(referee && referee->is_quiet))
        budget->progress(budget->listener, done, total);
}
