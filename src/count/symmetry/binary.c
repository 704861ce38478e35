/* The groups of columns are dealt to two halves, and the ways to fill each half are listed. Those
 * of the second are sorted by how many ones they use, so the ones that complete a way of the first
 * lie side by side. */
#include "count/symmetry/symmetry.h"

#include <string.h>

enum { MOST_KEY_WORDS = 2, MOST_COLUMNS = 63, BATCH = 64 };

/* A way to fill some of the columns. */
typedef struct {
    Word key[MOST_KEY_WORDS];
    Word ways;
    int ones;
} Filling;

typedef VECTOR(Filling) Fillings;

/* So many times a value, on their way to a multiset. */
typedef struct {
    Word key[MOST_KEY_WORDS], hash, ways;
    const Word *value;
} Arrival;

/* What the row can do with one column of a need. */
typedef struct {
    int outlets;
    bool is_either; /* its one outlet stands for both symbols */
    Filling columns[2];
} Passage;

struct BinarySpreader {
    Scope *scope;
    const Crossing *crossing;
    Table *to;
    int width;
    Bounds ones;                  /* in the row */
    Passage *passages;            /* by need */
    Word blocked[MOST_KEY_WORDS]; /* the bits of the needs with no outlet */
    Fillings halves[2], sorted;
    int starts[MOST_COLUMNS + 3]; /* in `sorted`, by the number of ones */
    Arrival arrivals[BATCH];
    int arrival_count;
    Word *values; /* a ring, with room for one of each arrival */
    int next_value;
};

static void list_passages(BinarySpreader *spreader) {
    const Crossing *crossing = spreader->crossing;
    spreader->passages = NEW_ARRAY(spreader->scope, Passage, crossing->weights->count);
    FOR_EACH (const int, need, crossing->source->present) {
        const int *starts = &crossing->outlets->starts.items[*need];
        Passage *passage = &spreader->passages[*need];
        passage->outlets = starts[1] - starts[0];
        if (passage->outlets == 0)
            add_columns(crossing->source, spreader->blocked, *need,
                        (1 << crossing->source->fields[*need].bits) - 1);
        for (int i = 0; i < passage->outlets; i++) {
            const Outlet *outlet = &crossing->outlets->outlets.items[starts[0] + i];
            add_columns(crossing->target, passage->columns[i].key, outlet->need, 1);
            passage->columns[i].ones = outlet->symbol * crossing->weights->items[*need];
            passage->is_either = outlet->symbols > 1;
        }
    }
}

BinarySpreader *binary_spreader_new(Scope *scope, const Crossing *crossing, Table *to) {
    const Merging *rows = &crossing->margins->rows;
    const int width = rows->side->lines.length;
    if (rows->measures->count != 2 || width > MOST_COLUMNS ||
        max_int(to->key_words, crossing->source->words) > MOST_KEY_WORDS)
        return NULL;
    const Bounds *bounds = crossing->bounds;
    BinarySpreader *spreader = NEW(scope, BinarySpreader);
    *spreader = (BinarySpreader){scope,
                                 crossing,
                                 to,
                                 width,
                                 {max_int(bounds[1].least, width - bounds[0].most),
                                  min_int(bounds[1].most, width - bounds[0].least)},
                                 .values = NEW_ARRAY(scope, Word, BATCH * to->value_words)};
    list_passages(spreader);
    for (int i = 0; i < 2; i++)
        RESERVE(scope, spreader->halves[i], 1);
    return spreader;
}

static inline Filling combined(Filling one, Filling other) {
    return (Filling){{one.key[0] + other.key[0], one.key[1] + other.key[1]},
                     one.ways * other.ways,
                     one.ones + other.ones};
}

static inline Filling repeated(Filling column, int count) {
    return (Filling){
        {column.key[0] * (Word)count, column.key[1] * (Word)count}, 1, column.ones * count};
}

/* The group has two outlets, so each filling of the half becomes `size` + 1. */
static void split_group(BinarySpreader *spreader, Fillings *half, const Passage *passage,
                        int size) {
    const Word *binomials = spreader->crossing->margins->binomials + triangle(size);
    const int count = half->count;
    RESERVE(spreader->scope, *half, count * (size + 1));
    Filling *items = half->items;
    for (int taken = size; taken >= 0; taken--) {
        Filling group = combined(repeated(passage->columns[0], taken),
                                 repeated(passage->columns[1], size - taken));
        group.ways = binomials[taken];
        for (int i = 0; i < count; i++)
            items[taken * count + i] = combined(items[i], group);
    }
    half->count = count * (size + 1);
}

/* The groups with one outlet go into every filling of the first half. False if the row cannot get
 * its number of ones. */
static bool fill_halves(BinarySpreader *spreader, const Word *key) {
    NeedGroup groups[MOST_COLUMNS];
    const int count = list_need_groups(spreader->crossing->source, key, groups);
    Filling forced = {.ways = 1};
    int free_count = 0, free_ones = 0;
    for (int i = 0; i < count; i++) {
        const NeedGroup group = groups[i];
        const Passage *passage = &spreader->passages[group.need];
        const bool is_free = passage->outlets == 2;
        forced = combined(forced, repeated(passage->columns[0], group.size * !is_free));
        forced.ways <<= passage->is_either * group.size;
        free_ones += is_free * group.size * (passage->columns[0].ones + passage->columns[1].ones);
        groups[free_count] = group;
        free_count += is_free;
    }
    if (forced.ones > spreader->ones.most || forced.ones + free_ones < spreader->ones.least)
        return false;
    Fillings *halves = spreader->halves;
    halves[0].items[0] = forced;
    halves[1].items[0] = (Filling){.ways = 1};
    halves[0].count = halves[1].count = 1;
    for (int i = 0; i < free_count; i++)
        split_group(spreader, &halves[halves[1].count <= 3 * halves[0].count],
                    &spreader->passages[groups[i].need], groups[i].size);
    return true;
}

static void sort_by_ones(BinarySpreader *spreader, const Fillings *half) {
    int *starts = spreader->starts;
    memset(starts, 0, (size_t)(spreader->width + 3) * sizeof *starts);
    for (int i = 0; i < half->count; i++)
        starts[half->items[i].ones + 2]++;
    for (int ones = 0; ones <= spreader->width; ones++)
        starts[ones + 2] += starts[ones + 1];
    RESERVE(spreader->scope, spreader->sorted, half->count);
    for (int i = 0; i < half->count; i++)
        spreader->sorted.items[starts[half->items[i].ones + 1]++] = half->items[i];
}

/* The table outgrows the cache, so it is asked for a whole batch of entries before any is used. */
ALWAYS_INLINE void add_arrivals(BinarySpreader *spreader, int words, int limbs) {
    Table *to = spreader->to;
    const Arrival *end = spreader->arrivals + spreader->arrival_count;
    for (const Arrival *arrival = spreader->arrivals; arrival < end && to->count > 0; arrival++) {
        const size_t slot = to->slots[arrival->hash >> to->shift];
        const Word *entry = to->entries + (slot - (slot > 0)) * (size_t)(words + limbs);
        __builtin_prefetch(entry);
        __builtin_prefetch(entry + words + limbs - 1);
    }
    for (const Arrival *arrival = spreader->arrivals; arrival < end; arrival++)
        wide_add_multiple(table_insert(to, arrival->key, words, limbs), arrival->value,
                          arrival->ways, limbs);
    spreader->arrival_count = 0;
}

ALWAYS_INLINE void add_with_limbs(BinarySpreader *spreader, int words) {
    switch (spreader->to->value_words) {
    case 3:
        add_arrivals(spreader, words, 3);
        break;
    case 4:
        add_arrivals(spreader, words, 4);
        break;
    case 5:
        add_arrivals(spreader, words, 5);
        break;
    default:
        add_arrivals(spreader, words, spreader->to->value_words);
    }
}

void finish_binary(BinarySpreader *spreader) {
    if (spreader->to->key_words == 1)
        add_with_limbs(spreader, 1);
    else
        add_with_limbs(spreader, 2);
}

ALWAYS_INLINE long long join_halves(BinarySpreader *spreader, const Word *value, int words) {
    const Table *to = spreader->to;
    long long rows = 0;
    FOR_EACH (const Filling, first, spreader->halves[0]) {
        const int ones = first->ones, most = spreader->ones.most - ones;
        if (most < 0)
            continue;
        const Filling *second =
            spreader->sorted.items + spreader->starts[max_int(0, spreader->ones.least - ones)];
        const Filling *end = spreader->sorted.items + spreader->starts[most + 1];
        for (; second < end; second++, rows++) {
            const Word key[] = {first->key[0] + second->key[0], first->key[1] + second->key[1]};
            const Word hash = hash_key(key, words);
            if (to->count > 0)
                __builtin_prefetch(&to->slots[hash >> to->shift]);
            spreader->arrivals[spreader->arrival_count++] =
                (Arrival){{key[0], key[1]}, hash, first->ways * second->ways, value};
            if (spreader->arrival_count == BATCH)
                finish_binary(spreader);
        }
    }
    return rows;
}

long long spread_binary(BinarySpreader *spreader, const Word *key, const Word *value) {
    Word blocked = 0;
    for (int i = 0; i < spreader->crossing->source->words; i++)
        blocked |= key[i] & spreader->blocked[i];
    if (blocked || !fill_halves(spreader, key))
        return 1;
    sort_by_ones(spreader, &spreader->halves[1]);
    const int limbs = spreader->to->value_words;
    Word *product = spreader->values + spreader->next_value * limbs;
    wide_multiply(product, value, spreader->crossing->coefficient, limbs);
    const long long rows = spreader->to->key_words == 1 ? join_halves(spreader, product, 1)
                                                        : join_halves(spreader, product, 2);
    spreader->next_value = (spreader->next_value + (rows > 0)) % BATCH;
    return spreader->halves[0].count + spreader->halves[1].count + rows * (1 + limbs / 8);
}
