/* Memory that is freed all at once. Only scope.c uses this; other code allocates from a Scope. */
#ifndef GRIDLAW_BASE_ARENA_H
#define GRIDLAW_BASE_ARENA_H

#include "base/budget.h"

enum { ARENA_GRAIN = 16, ARENA_SIZE_CLASSES = 64 };

typedef struct Block Block;

typedef struct {
    Budget *budget;
    Block *blocks;
    char *unused;
    size_t unused_size, chunk_size;
    void *released[ARENA_SIZE_CLASSES + 1]; /* a free list for each small size */
    bool over_limit;                        /* the budget refused, rather than the system */
} Arena;

/* Both return null when memory runs out. The new bytes are not cleared. */
void *arena_allocate(Arena *arena, size_t size);
void *arena_resize(Arena *arena, void *memory, size_t old_size, size_t new_size);

void arena_release(Arena *arena, void *memory, size_t size);
void arena_release_all(Arena *arena);

#endif
