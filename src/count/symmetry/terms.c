#include "count/symmetry/partitions.h"

#include <stdlib.h>

typedef struct {
    Scope *scope;
    Job *job;
    const Merging *columns;
    double needs;
    int *path;
    Summands terms;
} Lister;

/* The number of multisets of needs, over all runs of equal blocks. */
static double guess_cost(const int *blocks, int size, double needs) {
    const double ceiling = 1e100;
    double cost = 1;
    for (int i = 0, run = 0; i < size && cost < ceiling; i++) {
        run = i > 0 && blocks[i] == blocks[i - 1] ? run + 1 : 1;
        cost = cost * (needs + run - 1) / run;
    }
    return cost;
}

/* The blocks that start with one kind can come in any order, so only the descending one is kept. */
static void extend_path(Lister *lister, int index, int size, int highest_block) {
    const MergeNode *nodes = lister->columns->nodes.items, *node = &nodes[index];
    job_spend(lister->scope, lister->job, 8 + node->edges.count);
    if (node->lines_left == 0) {
        const Summand term = {COPY_ARRAY(lister->scope, lister->path, size), size,
                              lister->terms.count, guess_cost(lister->path, size, lister->needs)};
        PUSH(lister->scope, lister->terms, term);
    }
    FOR_EACH (const MergeEdge, edge, node->edges) {
        if (edge->block > highest_block)
            continue;
        lister->path[size] = edge->block;
        const bool same_kind = nodes[edge->target].first_kind == node->first_kind;
        extend_path(lister, edge->target, size + 1,
                    same_kind ? edge->block : lister->columns->blocks.count);
    }
}

static int costlier_first(const void *a, const void *b) {
    const Summand *one = a, *other = b;
    if (one->cost != other->cost)
        return one->cost > other->cost ? -1 : 1;
    return one->number - other->number;
}

Summands list_terms(Scope *scope, Job *job, const Merging *columns, double needs) {
    /* A sort cannot be stopped, and with this many terms no single one matters. */
    const int most_sorted = 1 << 18;
    Lister lister = {scope, job, columns, needs, NEW_ARRAY(scope, int, columns->side->lines.count),
                     {0}};
    extend_path(&lister, 0, 0, columns->blocks.count);
    if (lister.terms.count > 1 && lister.terms.count <= most_sorted)
        qsort(lister.terms.items, (size_t)lister.terms.count, sizeof(Summand), costlier_first);
    return lister.terms;
}

/* Of lines that may repeat there is only the partition into single lines, and this comes to 1. */
void term_coefficient(Scope *scope, mpz_ptr coefficient, const Merging *columns,
                      const Summand *term) {
    mpz_ptr factorial = big_new(scope), swaps = big_new(scope);
    mpz_set_ui(coefficient, 1);
    mpz_set_ui(swaps, 1);
    FOR_EACH (const Kind, kind, columns->kinds) {
        mpz_fac_ui(factorial, (unsigned long)kind->count);
        mpz_mul(coefficient, coefficient, factorial);
    }
    for (int i = 0, run = 0; i < term->size; i++) {
        const LineBlock *block = &columns->blocks.items[term->blocks[i]];
        for (int others = 1; others < block->weight; others++)
            mpz_mul_si(coefficient, coefficient, -others);
        run = i > 0 && term->blocks[i] == term->blocks[i - 1] ? run + 1 : 1;
        mpz_mul_ui(swaps, swaps, (unsigned long)run);
        for (int kind = 0; kind < columns->kinds.count; kind++) {
            mpz_fac_ui(factorial, (unsigned long)block->taken[kind]);
            mpz_mul(swaps, swaps, factorial);
        }
    }
    mpz_divexact(coefficient, coefficient, swaps);
}
