/* A scope owns memory and other resources, and is how work fails.
 *
 * Scopes form a tree, and closing one releases everything in it and below it. fail() jumps to the
 * innermost attempt() on that tree, which returns the status and the message. So code between the
 * two has no error paths and cannot leak, provided that whatever it holds is allocated from a
 * scope or registered with scope_defer(). One thread at a time uses a tree. */
#ifndef GRIDLAW_BASE_SCOPE_H
#define GRIDLAW_BASE_SCOPE_H

#include "base/budget.h"

#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))
#define COUNT_OF(array) ((int)(sizeof(array) / sizeof(array)[0]))

/* The first four are the program's exit statuses. The last is for gridlaw's own faults, such as a
 * solution that fails the checker; users see it as bad input. */
typedef enum { STATUS_OK, STATUS_NO, STATUS_BAD_INPUT, STATUS_STOPPED, STATUS_INTERNAL } Status;

typedef struct {
    Status status;
    bool out_of_memory; /* a leaner method may still succeed */
    char message[1024];
} Failure;

extern const Failure no_memory;

typedef struct Scope Scope;
typedef void ScopeWork(Scope *scope, void *data);

/* The root of a new tree, or null when memory runs out. The budget must outlive it. */
Scope *scope_open_root(Budget *budget);

/* A root for one of several threads that work for `owner`. It stops when `cancelled` is set,
 * starts no threads of its own and reports no progress. Null when memory runs out. */
Scope *scope_open_worker(const Scope *owner, const atomic_bool *cancelled);

/* A root for a thread that works in place of the owner's, with its jobs. Null without memory. */
Scope *scope_open_beside(const Scope *owner);

/* Has a say in every check for a stop, in one tree of scopes and its workers'. */
typedef struct {
    bool (*must_stop)(void *data); /* it may keep the thread waiting */
    void *data;
    atomic_bool is_quiet; /* progress is not reported */
} Referee;

/* Returns the one that it replaces. Either may be null. */
const Referee *scope_set_referee(Scope *scope, const Referee *referee);

Scope *scope_open(Scope *parent);

/* For the memory of a library, which a sanitizer cannot check and need not slow down. */
Scope *scope_open_foreign(Scope *parent);
void scope_close(Scope *scope);

/* Calls `release` when the scope closes, last registered first; or at once, if this fails. */
void scope_defer(Scope *scope, void (*release)(void *resource), void *resource);

/* Cleared memory, never null. */
void *scope_allocate(Scope *scope, size_t count, size_t size) __attribute__((returns_nonnull));
#define NEW(scope, Type) ((Type *)scope_allocate(scope, 1, sizeof(Type)))
#define NEW_ARRAY(scope, Type, count) ((Type *)scope_allocate(scope, (size_t)(count), sizeof(Type)))
void *scope_copy(Scope *scope, const void *items, size_t count, size_t size)
    __attribute__((returns_nonnull));
#define COPY_ARRAY(scope, items, count) scope_copy(scope, items, (size_t)(count), sizeof *(items))

/* Like realloc and free, for memory from this very scope. New bytes are not cleared. */
void *scope_resize(Scope *scope, void *memory, size_t old_size, size_t new_size)
    __attribute__((returns_nonnull));
void scope_release(Scope *scope, void *memory, size_t size);

/* Runs `work`, and returns false with `failure` filled in if it fails. What it allocated stays
 * until its scope closes: pass a scope of its own to get the memory back. */
bool attempt(Scope *scope, ScopeWork *work, void *data, Failure *failure);

_Noreturn void fail(Scope *scope, Status status, const char *format, ...) PRINTF_LIKE(3);
_Noreturn void fail_with(Scope *scope, const Failure *failure);
_Noreturn void fail_out_of_memory(Scope *scope);

/* For a failed system call: "cannot ACTION NAME: REASON", from errno. */
_Noreturn void fail_system(Scope *scope, const char *action, const char *name);

/* Long loops call check_stop() at least every few milliseconds. It reads the clock. */
bool should_stop(const Scope *scope);
void check_stop(Scope *scope);

/* The same for a loop of short steps, at every thousandth or so. */
static inline void check_stop_at(Scope *scope, long long step) {
    if (step % 1024 == 1023)
        check_stop(scope);
}

Budget *scope_budget(const Scope *scope);
int scope_jobs(const Scope *scope);
void report_progress(const Scope *scope, double done, double total);

#endif
