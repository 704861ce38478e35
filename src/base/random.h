/* Seeded random numbers and hashes that are the same on every machine. */
#ifndef GRIDLAW_BASE_RANDOM_H
#define GRIDLAW_BASE_RANDOM_H

#include "base/text.h"

/* SplitMix64. Any state is a good seed. */
typedef struct {
    uint64_t state;
} Random;

uint64_t random_next(Random *random);

/* From 0 to bound - 1. */
int random_below(Random *random, int bound);
void random_shuffle(Random *random, int *items, int count);

/* The numbers from 0 to count - 1, in random order. */
int *shuffled_numbers(Scope *scope, Random *random, int count);

/* Against accidents, not forgery. Stored files hold these hashes, so they must never change. */
static inline uint64_t hash_add(uint64_t hash, uint64_t value) {
    hash = (hash ^ value) + 0x9e3779b97f4a7c15U;
    hash = (hash ^ hash >> 30) * 0xbf58476d1ce4e5b9U;
    hash = (hash ^ hash >> 27) * 0x94d049bb133111ebU;
    return hash ^ hash >> 31;
}

uint64_t hash_add_span(uint64_t hash, Span span);

#endif
