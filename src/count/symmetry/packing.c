#include "count/symmetry/crossing.h"

typedef struct {
    Scope *scope;
    const Needs *needs;
    int *with_weight; /* how many of the term's blocks have each weight */
    Packing *packings;
} Packer;

static void mark_present(const Packer *packer, int node, int need) {
    Packing *packing = &packer->packings[node];
    const Ints *weights = &packer->needs->nodes[node].weights;
    if (!packing->fields)
        packing->fields = NEW_ARRAY(packer->scope, Field, weights->count);
    if (packing->fields[need].bits > 0)
        return;
    Field field = {.bits = bit_length((Word)packer->with_weight[weights->items[need]])};
    if (packing->present.count > 0) {
        const Field *last = &packing->fields[packing->present.items[packing->present.count - 1]];
        const bool fits = last->shift + last->bits + field.bits <= WORD_BITS;
        field.word = last->word + !fits;
        field.shift = fits ? last->shift + last->bits : 0;
    }
    packing->fields[need] = field;
    packing->words = field.word + 1;
    PUSH(packer->scope, packing->present, need);
}

static void mark_outlets(const Packer *packer, const Ints *present, const EdgeOutlets *outlets,
                         int target) {
    FOR_EACH (const int, need, *present)
        for (int i = outlets->starts.items[*need]; i < outlets->starts.items[*need + 1]; i++)
            mark_present(packer, target, outlets->outlets.items[i].need);
}

Packing *pack_needs(Scope *scope, Job *job, const Needs *needs, const Merging *columns,
                    const Summand *term) {
    const Merging *rows = needs->rows;
    const Packer packer = {scope, needs, NEW_ARRAY(scope, int, columns->side->lines.count + 1),
                           NEW_ARRAY(scope, Packing, rows->nodes.count)};
    for (int i = 0; i < term->size; i++)
        packer.with_weight[columns->blocks.items[term->blocks[i]].weight]++;
    for (int i = 0; i < term->size; i++)
        mark_present(&packer, 0, needs->first[term->blocks[i]]);
    for (int i = 0; i < rows->nodes.count; i++) {
        const int index = rows->order[i];
        const MergeNode *node = &rows->nodes.items[index];
        const Ints *present = &packer.packings[index].present;
        job_spend(scope, job, (1LL + present->count) * node->edges.count);
        for (int edge = 0; edge < node->edges.count; edge++)
            mark_outlets(&packer, present, &needs->nodes[index].edges[edge],
                         node->edges.items[edge].target);
    }
    return packer.packings;
}
