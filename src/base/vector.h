/* Growing arrays. A zeroed vector is empty. Every PUSH to one vector must name the same scope. */
#ifndef GRIDLAW_BASE_VECTOR_H
#define GRIDLAW_BASE_VECTOR_H

#include "base/scope.h"

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types and declared names
#define VECTOR(Type)                                                                               \
    struct {                                                                                       \
        Type *items;                                                                               \
        int count, capacity;                                                                       \
    }

#define FOR_EACH(Type, item, vector)                                                               \
    for (Type *item = (vector).items; item && item < (vector).items + (vector).count; item++)
// NOLINTEND(bugprone-macro-parentheses)

#define RESERVE(scope, vector, wanted)                                                             \
    ((wanted) > (vector).capacity                                                                  \
         ? (void)((vector).items = vector_grow(scope, (vector).items, &(vector).capacity, wanted,  \
                                               sizeof *(vector).items))                            \
         : (void)0)

/* The value must not touch the vector itself. */
#define PUSH(scope, vector, ...)                                                                   \
    (RESERVE(scope, vector, (vector).count + 1),                                                   \
     (void)((vector).items[(vector).count++] = (__VA_ARGS__)))

typedef VECTOR(int) Ints;

void *vector_grow(Scope *scope, void *items, int *capacity, int wanted, size_t item_size)
    __attribute__((returns_nonnull));

int *new_filled_ints(Scope *scope, int count, int value);

/* For each number below `count`, whether it is a member. */
bool *new_set(Scope *scope, int count, Ints members);

void sort_ints(int *items, int count);

bool has_int(Ints numbers, int wanted);

/* Sorts them, and drops repeats. */
void sort_distinct(Ints *numbers);

static inline int min_int(int a, int b) {
    return a < b ? a : b;
}

static inline int max_int(int a, int b) {
    return a > b ? a : b;
}

#endif
