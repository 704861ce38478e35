/* The groups of columns are dealt to two halves, and the ways to fill each half are listed. Those
 * of the second are sorted by how many ones they use, so the ones that complete a way of the first
 * lie side by side. */
#include "count/symmetry/symmetry.h"

#include <string.h>

enum { MOST_KEY_WORDS = 2, MOST_COLUMNS = 63 };

/* A way to fill some of the columns. */
typedef struct {
    Word key[MOST_KEY_WORDS];
    Word ways;
    int ones;
} Filling;

typedef VECTOR(Filling) Fillings;

struct BinarySpreader {
    Scope *scope;
    const Crossing *crossing;
    Table *to;
    int width;
    Bounds ones; /* in the row */
    Fillings halves[2], sorted;
    int starts[MOST_COLUMNS + 3]; /* in `sorted`, by the number of ones */
    Word *value;
};

BinarySpreader *binary_spreader_new(Scope *scope, const Crossing *crossing, Table *to) {
    const Merging *rows = &crossing->margins->rows;
    const int width = rows->side->lines.length;
    if (rows->measures->count != 2 || width > MOST_COLUMNS || to->key_words > MOST_KEY_WORDS)
        return NULL;
    const Bounds *bounds = crossing->bounds;
    BinarySpreader *spreader = NEW(scope, BinarySpreader);
    *spreader = (BinarySpreader){scope,
                                 crossing,
                                 to,
                                 width,
                                 {max_int(bounds[1].least, width - bounds[0].most),
                                  min_int(bounds[1].most, width - bounds[0].least)},
                                 .value = NEW_ARRAY(scope, Word, to->value_words)};
    return spreader;
}

static inline void give(const Crossing *crossing, Filling *filling, const Outlet *outlet,
                        int columns, int weight) {
    add_columns(crossing->target, filling->key, outlet->need, columns);
    filling->ones += outlet->symbol * columns * weight;
}

/* The group has two outlets, so each filling of the half becomes `size` + 1. */
static void split_group(BinarySpreader *spreader, Fillings *half, const Outlet *outlets, int size,
                        int weight) {
    const Crossing *crossing = spreader->crossing;
    const int count = half->count;
    RESERVE(spreader->scope, *half, count * (size + 1));
    for (int taken = size; taken >= 0; taken--) {
        Filling group = {.ways = crossing->margins->binomials[triangle(size) + taken]};
        give(crossing, &group, &outlets[0], taken, weight);
        give(crossing, &group, &outlets[1], size - taken, weight);
        for (int i = 0; i < count; i++) {
            const Filling old = half->items[i];
            half->items[taken * count + i] =
                (Filling){{old.key[0] + group.key[0], old.key[1] + group.key[1]},
                          old.ways * group.ways,
                          old.ones + group.ones};
        }
    }
    half->count = count * (size + 1);
}

/* `forced` gets the groups with one outlet. False if some group has none. */
static bool fill_halves(BinarySpreader *spreader, const Word *key, Filling *forced) {
    const Crossing *crossing = spreader->crossing;
    Fillings *halves = spreader->halves;
    for (int i = 0; i < 2; i++) {
        halves[i].count = 0;
        PUSH(spreader->scope, halves[i], (Filling){.ways = 1});
    }
    FOR_EACH (const int, need, crossing->source->present) {
        const int size = columns_with(crossing->source, key, *need);
        if (size == 0)
            continue;
        const int *starts = &crossing->outlets->starts.items[*need];
        if (starts[0] == starts[1])
            return false;
        const Outlet *outlets = &crossing->outlets->outlets.items[starts[0]];
        const int weight = crossing->weights->items[*need];
        if (starts[1] - starts[0] == 2) {
            split_group(spreader, &halves[halves[1].count <= 2 * halves[0].count], outlets, size,
                        weight);
            continue;
        }
        give(crossing, forced, outlets, size, weight);
        forced->ways <<= outlets->symbols > 1 ? size : 0;
    }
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

ALWAYS_INLINE long long join_halves(BinarySpreader *spreader, const Filling *forced,
                                    const Word *value, int words, int limbs) {
    long long rows = 0;
    FOR_EACH (const Filling, first, spreader->halves[0]) {
        const int ones = forced->ones + first->ones, most = spreader->ones.most - ones;
        if (most < 0)
            continue;
        const Filling *second =
            spreader->sorted.items + spreader->starts[max_int(0, spreader->ones.least - ones)];
        const Filling *end = spreader->sorted.items + spreader->starts[most + 1];
        const Word ways = forced->ways * first->ways;
        for (; second < end; second++, rows++) {
            const Word key[] = {forced->key[0] + first->key[0] + second->key[0],
                                forced->key[1] + first->key[1] + second->key[1]};
            wide_add_multiple(table_insert(spreader->to, key, words, limbs), value,
                              ways * second->ways, limbs);
        }
    }
    return rows;
}

ALWAYS_INLINE long long join_with_limbs(BinarySpreader *spreader, const Filling *forced,
                                        const Word *value, int words) {
    switch (spreader->to->value_words) {
    case 3:
        return join_halves(spreader, forced, value, words, 3);
    case 4:
        return join_halves(spreader, forced, value, words, 4);
    case 5:
        return join_halves(spreader, forced, value, words, 5);
    default:
        return join_halves(spreader, forced, value, words, spreader->to->value_words);
    }
}

long long spread_binary(BinarySpreader *spreader, const Word *key, const Word *value) {
    Filling forced = {.ways = 1};
    if (!fill_halves(spreader, key, &forced))
        return 1;
    sort_by_ones(spreader, &spreader->halves[1]);
    const int limbs = spreader->to->value_words;
    wide_multiply(spreader->value, value, spreader->crossing->coefficient, limbs);
    const long long rows = spreader->to->key_words == 1
                               ? join_with_limbs(spreader, &forced, spreader->value, 1)
                               : join_with_limbs(spreader, &forced, spreader->value, 2);
    return spreader->halves[0].count + spreader->halves[1].count + rows * (1 + limbs / 8);
}
