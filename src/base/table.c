#include "base/table.h"

#include <string.h>

/* A sparse table seldom mispredicts a branch, which matters until it outgrows the cache. */
enum { LEAST_ROOM = 8, MOST_SPARSE_ROOM = 1 << 16, MOST_ROOM = 1 << 30 };

static size_t slots_for(size_t room) {
    return room * (room <= MOST_SPARSE_ROOM ? 4 : 2);
}

static void clear_slots(Table *table, size_t slot_count) {
    const size_t bytes = slot_count * sizeof *table->slots;
    if (bytes <= table->slot_bytes) {
        memset(table->slots, 0, bytes);
    } else {
        scope_release(table->scope, table->slots, table->slot_bytes);
        table->slots = NULL;
        table->slot_bytes = 0;
        table->slots = NEW_ARRAY(table->scope, uint32_t, slot_count);
        table->slot_bytes = bytes;
    }
    table->slot_mask = slot_count - 1;
    table->shift = WORD_BITS - bit_length(table->slot_mask);
}

static void make_room(Table *table, size_t room) {
    if (room > MOST_ROOM)
        fail_out_of_memory(table->scope);
    const size_t bytes = room * (size_t)(table->key_words + table->value_words) * sizeof(Word);
    if (bytes > table->entry_bytes) {
        table->entries = scope_resize(table->scope, table->entries, table->entry_bytes, bytes);
        table->entry_bytes = bytes;
    }
    clear_slots(table, slots_for(room));
    table->room = room;
}

Table table_new(Scope *scope, int key_words, int value_words) {
    return (Table){.scope = scope, .key_words = key_words, .value_words = value_words};
}

void table_reset(Table *table, int key_words, int value_words, size_t expected) {
    table->key_words = key_words;
    table->value_words = value_words;
    table->count = 0;
    size_t room = LEAST_ROOM;
    while (room < expected)
        room *= 2;
    make_room(table, room);
}

void table_as_list(Table *table, int key_words, int value_words) {
    table->key_words = key_words;
    table->value_words = value_words;
    table->count = 0;
}

void table_reserve(Table *table, size_t count) {
    const size_t bytes = count * (size_t)(table->key_words + table->value_words) * sizeof(Word);
    if (bytes > table->entry_bytes) {
        table->entries =
            scope_resize(table->scope, table->entries, table->entry_bytes, bytes + bytes / 2);
        table->entry_bytes = bytes + bytes / 2;
    }
}

void table_release(Table *table) {
    scope_release(table->scope, table->entries, table->entry_bytes);
    scope_release(table->scope, table->slots, table->slot_bytes);
    *table = table_new(table->scope, table->key_words, table->value_words);
}

void table_grow(Table *table) {
    make_room(table, table->room ? 2 * table->room : LEAST_ROOM);
    for (size_t i = 0; i < table->count; i++) {
        if (i % 65536 == 65535)
            check_stop(table->scope);
        size_t slot = hash_key(table_key(table, i), table->key_words) >> table->shift;
        while (table->slots[slot])
            slot = (slot + 1) & table->slot_mask;
        table->slots[slot] = (uint32_t)i + 1;
    }
}

int table_intern(Table *table, const Word *key) {
    const Word *value = table_insert(table, key, table->key_words, table->value_words);
    return (int)((value - table->key_words - table->entries) /
                 (table->key_words + table->value_words));
}

int table_find(const Table *table, const Word *key) {
    size_t slot = hash_key(key, table->key_words) >> table->shift;
    while (table->slots[slot] &&
           !same_words(table_key(table, table->slots[slot] - 1), key, table->key_words))
        slot = (slot + 1) & table->slot_mask;
    return (int)table->slots[slot] - 1;
}

void table_add(Table *table, const Word *key, const Word *value) {
    Word *sum = table_insert(table, key, table->key_words, table->value_words);
    wide_add_multiple(sum, value, 1, table->value_words);
}
