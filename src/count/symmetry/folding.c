/* The symbols are ranked by colour refinement, as in graph isomorphism: a symbol's colour is a hash
 * of how it stands to the columns and to the other colours, and a tie that refinement cannot break
 * is broken at will. Renaming by rank nearly always takes a whole orbit to one multiset. Where it
 * does not, only time is lost, since every renaming keeps the number of completions. */
#include "count/symmetry/symmetry.h"

#include <string.h>

enum { MOST_ALIKE = 32 };

/* The columns with one need. */
typedef struct {
    const Word *need;
    int size;
    Word marks[MOST_ALIKE]; /* a hash of what it needs of each symbol */
} ColumnGroup;

struct Folder {
    Scope *scope;
    Job *job;
    const NodeNeeds *needs;
    const Packing *packing;
    int symbols[MOST_ALIKE], count;
    NeedGroup *listed;
    VECTOR(ColumnGroup) groups;
    Word (*pairs)[MOST_ALIKE]; /* a hash of how two symbols stand in all the columns */
    Word colours[MOST_ALIKE];
    int ranked[MOST_ALIKE]; /* by colour */
    Word *need_key, *key;
};

static bool are_alike(const Merging *rows, const int *left, int one, int other) {
    for (int sum = rows->measures->symbols; sum < rows->measures->count; sum++)
        if (weight_in(rows->measures, sum, one) != weight_in(rows->measures, sum, other))
            return false;
    for (int kind = 0; kind < rows->kinds.count; kind++) {
        const Bounds *bounds = rows->kinds.items[kind].profile->bounds;
        if (left[kind] > 0 &&
            (bounds[one].least != bounds[other].least || bounds[one].most != bounds[other].most))
            return false;
    }
    return true;
}

/* The largest such set. Kinds with givens come first, so only the first kind left need be free. */
static int find_alike(const Merging *rows, const MergeNode *node, int *symbols) {
    const Profile *first = rows->kinds.items[node->first_kind].profile;
    if (node->lines_left == 0 || rows->measures->symbols > MOST_ALIKE ||
        given_count(rows->side, (int)(first - rows->side->profiles)) > 0)
        return 0;
    int largest = 0;
    for (int one = 0; one + largest < rows->measures->symbols; one++) {
        int alike[MOST_ALIKE], count = 0;
        for (int other = one; other < rows->measures->symbols; other++)
            if (are_alike(rows, node->left, one, other))
                alike[count++] = other;
        if (count > largest)
            memcpy(symbols, alike, (size_t)count * sizeof *alike);
        largest = max_int(largest, count);
    }
    return largest;
}

Folder *folder_new(Scope *scope, const Margins *margins, int node, const Packing *packing) {
    int symbols[MOST_ALIKE] = {0};
    const int count = find_alike(&margins->rows, &margins->rows.nodes.items[node], symbols);
    if (count < 2)
        return NULL;
    Folder *folder = NEW(scope, Folder);
    *folder = (Folder){scope,
                       margins->job,
                       &margins->needs[node],
                       packing,
                       .count = count,
                       .listed = NEW_ARRAY(scope, NeedGroup, margins->columns.side->lines.count),
                       .pairs = scope_allocate(scope, (size_t)count, sizeof *folder->pairs),
                       .need_key = NEW_ARRAY(scope, Word, margins->needs[node].table.key_words),
                       .key = NEW_ARRAY(scope, Word, packing->words)};
    memcpy(folder->symbols, symbols, sizeof symbols);
    return folder;
}

bool folds_many(const Folder *folder) {
    return folder && folder->count > 2;
}

static void add_group(Folder *folder, int need, int size) {
    RESERVE(folder->scope, folder->groups, folder->groups.count + 1);
    ColumnGroup *group = &folder->groups.items[folder->groups.count++];
    group->need = table_key(&folder->needs->table, (size_t)need);
    group->size = size;
    const Word kind = hash_add((Word)size << 32, (Word)folder->needs->weights.items[need]);
    for (int i = 0; i < folder->count; i++)
        group->marks[i] = hash_add(kind, group->need[folder->symbols[i]]);
    for (int i = 0; i < folder->count; i++)
        for (int j = 0; j < folder->count; j++)
            folder->pairs[i][j] += group->marks[i] * (group->marks[j] >> 1);
}

static void read_multiset(Folder *folder, const Word *key) {
    for (int i = 0; i < folder->count; i++) {
        memset(folder->pairs[i], 0, (size_t)folder->count * sizeof(Word));
        folder->colours[i] = 0;
    }
    folder->groups.count = 0;
    const int count = list_need_groups(folder->packing, key, folder->listed);
    for (int i = 0; i < count; i++)
        add_group(folder, folder->listed[i].need, folder->listed[i].size);
}

static void refine_colours(Folder *folder) {
    Word refined[MOST_ALIKE];
    for (int i = 0; i < folder->count; i++) {
        refined[i] = folder->colours[i];
        for (int j = 0; j < folder->count; j++)
            refined[i] += hash_add(folder->pairs[i][j], folder->colours[j]);
    }
    FOR_EACH (const ColumnGroup, group, folder->groups) {
        Word colour = 0;
        for (int i = 0; i < folder->count; i++)
            colour += group->marks[i] * folder->colours[i];
        colour = hash_add(colour, 0);
        for (int i = 0; i < folder->count; i++)
            refined[i] += group->marks[i] * colour;
    }
    for (int i = 0; i < folder->count; i++)
        folder->colours[i] = hash_add(refined[i], 0);
}

/* Sorts the symbols by colour. Returns how many have the colour of the one before, and one of
 * those. */
static int rank_symbols(Folder *folder, int *tied) {
    const Word *colours = folder->colours;
    int *ranked = folder->ranked, ties = 0;
    for (int i = 0; i < folder->count; i++) {
        int place = i;
        for (; place > 0 && colours[ranked[place - 1]] > colours[i]; place--)
            ranked[place] = ranked[place - 1];
        ranked[place] = i;
    }
    for (int i = 1; i < folder->count; i++)
        if (colours[ranked[i]] == colours[ranked[i - 1]]) {
            *tied = ranked[i];
            ties++;
        }
    return ties;
}

/* Two rounds for each symbol are enough, unless hashes collide. */
static void colour_symbols(Folder *folder) {
    for (int round = 0, ties = folder->count; ties > 0 && round < 2 * folder->count; round++) {
        refine_colours(folder);
        int tied = 0;
        const int before = ties;
        ties = rank_symbols(folder, &tied);
        if (ties >= before)
            folder->colours[tied]++;
    }
}

/* Null if a renamed need has no bits, as can happen below given rows. */
static const Word *rename_multiset(Folder *folder, const Word *key) {
    read_multiset(folder, key);
    colour_symbols(folder);
    const Packing *packing = folder->packing;
    memset(folder->key, 0, (size_t)packing->words * sizeof(Word));
    FOR_EACH (const ColumnGroup, group, folder->groups) {
        copy_words(folder->need_key, group->need, folder->needs->table.key_words);
        for (int rank = 0; rank < folder->count; rank++)
            folder->need_key[folder->symbols[rank]] =
                group->need[folder->symbols[folder->ranked[rank]]];
        const int need = table_find(&folder->needs->table, folder->need_key);
        if (need < 0 || packing->fields[need].bits == 0)
            return NULL;
        add_columns(packing, folder->key, need, group->size);
    }
    return folder->key;
}

/* For each need, the one with the two symbols swapped; or -1 if that has no bits. */
static const int *swap_needs(Folder *folder) {
    const Table *needs = &folder->needs->table;
    int *swapped = NEW_ARRAY(folder->scope, int, needs->count);
    FOR_EACH (const int, need, folder->packing->present) {
        const Word *own = table_key(needs, (size_t)*need);
        copy_words(folder->need_key, own, needs->key_words);
        for (int i = 0; i < 2; i++)
            folder->need_key[folder->symbols[i]] = own[folder->symbols[!i]];
        const int other = table_find(needs, folder->need_key);
        swapped[*need] = other >= 0 && folder->packing->fields[other].bits > 0 ? other : -1;
    }
    return swapped;
}

/* Two symbols need no ranking: of the two multisets, the one with the lower key serves. */
static const Word *lower_of_pair(Folder *folder, const int *swapped, const Word *key) {
    const Packing *packing = folder->packing;
    const size_t size = (size_t)packing->words * sizeof(Word);
    memset(folder->key, 0, size);
    const int count = list_need_groups(packing, key, folder->listed);
    for (const NeedGroup *group = folder->listed; group < folder->listed + count; group++) {
        if (swapped[group->need] < 0)
            return NULL;
        add_columns(packing, folder->key, swapped[group->need], group->size);
    }
    int word = 0;
    while (word + 1 < packing->words && folder->key[word] == key[word])
        word++;
    return folder->key[word] < key[word] ? folder->key : key;
}

void fold_entries(Folder *folder, const Table *from, Table *to) {
    const int batch = 16, steps = 2 * folder->count * folder->count + from->key_words;
    const int *swapped = folds_many(folder) ? NULL : swap_needs(folder);
    for (size_t i = 0; i < from->count; i++) {
        if (i % (size_t)batch == 0)
            job_spend(folder->scope, folder->job, batch * steps);
        const Word *renamed = swapped ? lower_of_pair(folder, swapped, table_key(from, i))
                                      : rename_multiset(folder, table_key(from, i));
        table_add(to, renamed ? renamed : table_key(from, i), table_value(from, i));
    }
}
