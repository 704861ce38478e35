/* Small requests are cut from chunks and recycled by size, which suits PicoSAT's clauses. A large
 * one gets a block of its own, so that it can grow in place and go back to the system. */
#include "base/arena.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#if defined(__has_feature)
#if __has_feature(address_sanitizer)
#define ADDRESS_SANITIZER
#endif
#endif

/* The sanitizer only sees overruns between separate blocks. */
#if defined(__SANITIZE_ADDRESS__) || defined(ADDRESS_SANITIZER)
enum { LARGEST_SMALL = 0 };
#else
enum { LARGEST_SMALL = ARENA_GRAIN * ARENA_SIZE_CLASSES };
#endif

enum { FIRST_CHUNK = 4096, LARGEST_CHUNK = 65536 };

struct Block {
    Block *previous, *next;
    size_t size;
    _Alignas(ARENA_GRAIN) char bytes[];
};

static Block *block_of(void *memory) {
    return (Block *)((char *)memory - offsetof(Block, bytes));
}

static size_t size_class(size_t size) {
    return size == 0 ? 1 : (size + ARENA_GRAIN - 1) / ARENA_GRAIN;
}

static void link_block(Arena *arena, Block *block) {
    block->previous = NULL;
    block->next = arena->blocks;
    if (block->next)
        block->next->previous = block;
    arena->blocks = block;
}

static void unlink_block(Arena *arena, const Block *block) {
    if (block->previous)
        block->previous->next = block->next;
    else
        arena->blocks = block->next;
    if (block->next)
        block->next->previous = block->previous;
}

/* `block` is null for a new one. It is left as it was on failure. */
static void *resize_block(Arena *arena, Block *block, size_t size) {
    const size_t old_size = block ? block->size : 0;
    const size_t growth = size > old_size ? size - old_size : 0;
    arena->over_limit = size > SIZE_MAX / 4 || !budget_take_memory(arena->budget, growth);
    if (arena->over_limit)
        return NULL;
    if (block)
        unlink_block(arena, block);
    Block *resized = realloc(block, sizeof *resized + size);
    if (!resized) {
        if (block)
            link_block(arena, block);
        budget_return_memory(arena->budget, growth);
        return NULL;
    }
    if (size < old_size)
        budget_return_memory(arena->budget, old_size - size);
    resized->size = size;
    link_block(arena, resized);
    return resized->bytes;
}

static bool add_chunk(Arena *arena) {
    if (arena->chunk_size < LARGEST_CHUNK)
        arena->chunk_size = arena->chunk_size ? 2 * arena->chunk_size : FIRST_CHUNK;
    arena->unused = resize_block(arena, NULL, arena->chunk_size);
    arena->unused_size = arena->unused ? arena->chunk_size : 0;
    return arena->unused != NULL;
}

void *arena_allocate(Arena *arena, size_t size) {
    if (size > LARGEST_SMALL)
        return resize_block(arena, NULL, size);
    const size_t grains = size_class(size), rounded = grains * ARENA_GRAIN;
    void *memory = arena->released[grains];
    if (memory) {
        arena->released[grains] = *(void **)memory;
        return memory;
    }
    if (arena->unused_size < rounded && !add_chunk(arena))
        return NULL;
    memory = arena->unused;
    arena->unused += rounded;
    arena->unused_size -= rounded;
    return memory;
}

void *arena_resize(Arena *arena, void *memory, size_t old_size, size_t new_size) {
    if (old_size > LARGEST_SMALL && new_size > LARGEST_SMALL)
        return resize_block(arena, block_of(memory), new_size);
    void *moved = arena_allocate(arena, new_size);
    if (moved && memory) {
        memcpy(moved, memory, old_size < new_size ? old_size : new_size);
        arena_release(arena, memory, old_size);
    }
    return moved;
}

static void free_block(Arena *arena, Block *block) {
    budget_return_memory(arena->budget, block->size);
    free(block);
}

void arena_release(Arena *arena, void *memory, size_t size) {
    if (!memory)
        return;
    if (size > LARGEST_SMALL) {
        unlink_block(arena, block_of(memory));
        free_block(arena, block_of(memory));
        return;
    }
    *(void **)memory = arena->released[size_class(size)];
    arena->released[size_class(size)] = memory;
}

void arena_release_all(Arena *arena) {
    for (Block *block = arena->blocks, *next; block; block = next) {
        next = block->next;
        free_block(arena, block);
    }
    *arena = (Arena){.budget = arena->budget};
}
