/* A hash table from keys of a fixed number of words to values of a fixed number of words. Entries
 * lie side by side in the order of their arrival, so an entry's index also serves as its name. */
#ifndef GRIDLAW_BASE_TABLE_H
#define GRIDLAW_BASE_TABLE_H

#include "base/wide.h"

typedef struct {
    Scope *scope;
    int key_words, value_words;
    size_t count, room;
    Word *entries;   /* each a key and then its value */
    uint32_t *slots; /* an entry's index plus one, or 0 */
    size_t slot_mask;
    int shift; /* takes a hash to its slot */
    size_t entry_bytes, slot_bytes;
} Table;

Table table_new(Scope *scope, int key_words, int value_words);

/* Empties it and keeps its memory. `expected` is a guess at the number of entries to come. */
void table_reset(Table *table, int key_words, int value_words, size_t expected);

/* Empties it, for entries that are added at `count` and never looked up. They need room reserved.
 */
void table_as_list(Table *table, int key_words, int value_words);
void table_reserve(Table *table, size_t count);

void table_release(Table *table);
void table_grow(Table *table);

/* The index of the key's entry. A new entry's value is 0. */
int table_intern(Table *table, const Word *key);

/* The index of the key's entry, or -1. The table must not be empty. */
int table_find(const Table *table, const Word *key);

/* Adds to the key's value, as a wide integer. */
void table_add(Table *table, const Word *key, const Word *value);

static inline Word *table_key(const Table *table, size_t index) {
    return table->entries + index * (size_t)(table->key_words + table->value_words);
}

static inline Word *table_value(const Table *table, size_t index) {
    return table_key(table, index) + table->key_words;
}

/* Only its high bits are well mixed. */
ALWAYS_INLINE Word hash_key(const Word *key, int words) {
    Word hash = 0;
    for (int i = 0; i < words; i++) {
        hash = (hash ^ key[i]) * 0x9e3779b97f4a7c15U;
        hash = (hash ^ hash >> 32) * 0xbf58476d1ce4e5b9U;
    }
    return hash;
}

ALWAYS_INLINE bool same_words(const Word *a, const Word *b, int count) {
    Word difference = 0;
    for (int i = 0; i < count; i++)
        difference |= a[i] ^ b[i];
    return !difference;
}

/* The key's value, which is 0 if the key is new, until the next insertion. The sizes are the
 * table's own, passed again so that they can be constants. */
ALWAYS_INLINE Word *table_insert(Table *table, const Word *key, int key_words, int value_words) {
    if (table->count == table->room)
        table_grow(table);
    const size_t stride = (size_t)key_words + (size_t)value_words;
    size_t slot = hash_key(key, key_words) >> table->shift;
    for (; table->slots[slot]; slot = (slot + 1) & table->slot_mask) {
        Word *entry = table->entries + (table->slots[slot] - 1) * stride;
        if (same_words(entry, key, key_words))
            return entry + key_words;
    }
    Word *entry = table->entries + table->count++ * stride;
    table->slots[slot] = (uint32_t)table->count;
    copy_words(entry, key, key_words);
    for (int i = 0; i < value_words; i++)
        entry[key_words + i] = 0;
    return entry + key_words;
}

#endif
