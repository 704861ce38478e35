#include "base/random.h"

uint64_t random_next(Random *random) {
    const uint64_t value = hash_add(random->state, 0);
    random->state += 0x9e3779b97f4a7c15U;
    return value;
}

int random_below(Random *random, int bound) {
    return (int)((random_next(random) >> 32) * (uint64_t)bound >> 32);
}

void random_shuffle(Random *random, int *items, int count) {
    for (int last = count - 1; last > 0; last--) {
        const int chosen = random_below(random, last + 1), item = items[chosen];
        items[chosen] = items[last];
        items[last] = item;
    }
}

int *shuffled_numbers(Scope *scope, Random *random, int count) {
    int *numbers = NEW_ARRAY(scope, int, count);
    for (int i = 0; i < count; i++)
        numbers[i] = i;
    random_shuffle(random, numbers, count);
    return numbers;
}

uint64_t hash_add_span(uint64_t hash, Span span) {
    for (int i = 0; i < span.length; i++)
        hash = hash_add(hash, (unsigned char)span.bytes[i]);
    return hash_add(hash, (uint64_t)span.length);
}
