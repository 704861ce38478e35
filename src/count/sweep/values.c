#include "count/sweep/stage.h"

enum { WORK_BETWEEN_CHECKS = 1 << 16 };

/* Some entries, and where they go. */
typedef struct {
    const Word *entries;
    size_t count;
    Table *to;
    bool merges; /* otherwise nothing will look up the new entries, and they need no slots */
} Slice;

ALWAYS_INLINE void move_ways(const Move *move, Slice slice, Word *key, int words, int limbs) {
    const int size = words + limbs;
    const Word *entry = slice.entries, *end = entry + slice.count * (size_t)size;
    if (slice.merges) {
        for (; entry < end; entry += size)
            if (apply_move(move, entry, key, words))
                wide_add_multiple(table_insert(slice.to, key, words, limbs), entry + words, 1,
                                  limbs);
        return;
    }
    Word *first = table_key(slice.to, slice.to->count), *next = first;
    for (; entry < end; entry += size)
        if (apply_move(move, entry, next, words)) {
            copy_words(next + words, entry + words, limbs);
            next += size;
        }
    slice.to->count += (size_t)((next - first) / size);
}

ALWAYS_INLINE void move_with_words(const Move *move, Slice slice, Word *key, int words) {
    switch (slice.to->value_words) {
    case 1:
        move_ways(move, slice, key, words, 1);
        break;
    case 2:
        move_ways(move, slice, key, words, 2);
        break;
    case 3:
        move_ways(move, slice, key, words, 3);
        break;
    default:
        move_ways(move, slice, key, words, slice.to->value_words);
    }
}

static void move_counts(const Move *move, Slice slice, Word *key) {
    Word short_key[2];
    if (slice.to->key_words == 1)
        move_with_words(move, slice, short_key, 1);
    else if (slice.to->key_words == 2)
        move_with_words(move, slice, short_key, 2);
    else
        move_ways(move, slice, key, slice.to->key_words, slice.to->value_words);
}

static int compare_words(const Word *a, const Word *b, int count) {
    for (int i = 0; i < count; i++)
        if (a[i] != b[i])
            return a[i] < b[i] ? -1 : 1;
    return 0;
}

void merge_value(const Layout *layout, Word *sum, const Word *value) {
    const int grid = layout->grid_words, ways = layout->scored + 2 * grid;
    if (layout->scored && value[0] != sum[0]) {
        if (value[0] > sum[0])
            copy_words(sum, value, ways + layout->limbs);
        return;
    }
    if (compare_words(value + 1, sum + 1, grid) < 0)
        copy_words(sum + 1, value + 1, grid);
    if (compare_words(value + 1 + grid, sum + 1 + grid, grid) > 0)
        copy_words(sum + 1 + grid, value + 1 + grid, grid);
    wide_add_multiple(sum + ways, value + ways, 1, layout->limbs);
}

ALWAYS_INLINE void move_scores(const Layout *layout, const Transfer *transfer, const Move *move,
                               Slice slice, Word *moved, int words) {
    const Visit *visit = transfer->visit;
    const int size = entry_words(layout);
    const Word gain = visit->score ? (Word)visit->score[move->choice] : 0;
    const Word mark = visit->growth > 0 ? (Word)move->choice << visit->witness_bit % WORD_BITS : 0;
    Word *value = moved + words, *marked = value + 1 + visit->witness_bit / WORD_BITS;
    const Word *entry = slice.entries;
    for (size_t i = 0; i < slice.count; i++, entry += size) {
        if (entry[words] + gain < transfer->least_score || !apply_move(move, entry, moved, words))
            continue;
        copy_words(value, entry + words, size - words);
        value[0] += gain;
        if (layout->grid_words > 0) {
            marked[0] |= mark;
            marked[layout->grid_words] |= mark;
        }
        if (slice.merges)
            merge_value(layout, table_insert(slice.to, moved, words, size - words), value);
        else
            copy_words(table_key(slice.to, slice.to->count++), moved, size);
    }
}

void take_step(Scope *scope, Job *job, const Layout *layout, const Transfer *transfer,
               const Table *from, Table *to, Word *entry) {
    const bool merges = transfer->visit->merges;
    if (merges)
        table_reset(to, from->key_words, from->value_words, from->count + from->count / 2);
    else
        table_as_list(to, from->key_words, from->value_words);
    FOR_EACH (const Move, move, transfer->moves) {
        const size_t cost =
            1 + (size_t)(entry_words(layout) + move->updates.count / 2 + move->links.count) / 4;
        const size_t most = 1 + WORK_BETWEEN_CHECKS / cost;
        for (size_t done = 0; done < from->count; done += most) {
            const Slice slice = {table_key(from, done),
                                 from->count - done < most ? from->count - done : most, to, merges};
            if (!merges)
                table_reserve(to, to->count + slice.count);
            if (layout->scored && layout->words == 1)
                move_scores(layout, transfer, move, slice, entry, 1);
            else if (layout->scored)
                move_scores(layout, transfer, move, slice, entry, layout->words);
            else
                move_counts(move, slice, entry);
            job_spend(scope, job, (long long)slice.count * (long long)cost);
        }
    }
}

const int *unpack_grid(Scope *scope, const Walk *walk, const Word *packed) {
    int *choices = NEW_ARRAY(scope, int, walk->length);
    for (int i = 0; i < walk->length; i++) {
        const Visit *visit = &walk->visits[i];
        const Word bits = packed[visit->witness_bit / WORD_BITS] >> visit->witness_bit % WORD_BITS;
        choices[i] = (int)(bits & (((Word)1 << visit->growth) - 1));
    }
    return grid_of_choices(scope, walk, choices);
}
