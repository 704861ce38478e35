#include "base/vector.h"

#include <limits.h>
#include <stdlib.h>

void *vector_grow(Scope *scope, void *items, int *capacity, int wanted, size_t item_size) {
    if (wanted > INT_MAX / 2)
        fail_out_of_memory(scope);
    const int grown = max_int(max_int(8, wanted), min_int(*capacity, INT_MAX / 4) * 2);
    items = scope_resize(scope, items, (size_t)*capacity * item_size, (size_t)grown * item_size);
    *capacity = grown;
    return items;
}

int *new_filled_ints(Scope *scope, int count, int value) {
    int *items = NEW_ARRAY(scope, int, count);
    for (int i = 0; i < count; i++)
        items[i] = value;
    return items;
}

bool *new_set(Scope *scope, int count, Ints members) {
    bool *set = NEW_ARRAY(scope, bool, count);
    FOR_EACH (const int, member, members)
        set[*member] = true;
    return set;
}

bool has_int(Ints numbers, int wanted) {
    FOR_EACH (const int, number, numbers)
        if (*number == wanted)
            return true;
    return false;
}

static int compare_ints(const void *left, const void *right) {
    const int a = *(const int *)left, b = *(const int *)right;
    return (a > b) - (a < b);
}

/* Most lists are short, and qsort() takes longer to start than this to finish. */
void sort_ints(int *items, int count) {
    const int most_by_insertion = 32;
    if (count > most_by_insertion) {
        qsort(items, (size_t)count, sizeof *items, compare_ints);
        return;
    }
    for (int i = 1; i < count; i++) {
        const int item = items[i];
        int place = i;
        for (; place > 0 && items[place - 1] > item; place--)
            items[place] = items[place - 1];
        items[place] = item;
    }
}

void sort_distinct(Ints *numbers) {
    if (numbers->count == 0)
        return;
    sort_ints(numbers->items, numbers->count);
    int kept = 1;
    for (int i = 1; i < numbers->count; i++)
        if (numbers->items[i] != numbers->items[kept - 1])
            numbers->items[kept++] = numbers->items[i];
    numbers->count = kept;
}
