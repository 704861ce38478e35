/* The solutions are put in an order, and a rank is drawn. Counts of the completions of each choice
 * then lead to the solution of that rank. A sweep's trellis has all those counts at once. Where
 * that would be too large, the engines count the completions of each choice that a sample comes to.
 */
#include "count/sample.h"

#include "count/sweep/trellis.h"
#include "model/checker.h"
#include "solve/solve.h"

#include <stdlib.h>
#include <string.h>

enum { FEW_PASSAGES = 1 << 20, MOST_PASSAGES = 1 << 26, MOST_LISTED = 256 };

/* The solutions that have some first choices. */
typedef struct Branch {
    mpz_ptr count;           /* null until it is needed */
    struct Branch *branches; /* for each symbol of the next open site, if there are many */
    Span *solutions;         /* if there are few */
} Branch;

struct Sampler {
    Scope *scope;
    const Model *model;
    Methods methods;
    Branch all;
    const Walk *walk; /* null without a trellis */
    Trellis trellis;
    const Ways *ways;
};

static bool build_trellis(Sampler *sampler, const Problem *problem, long long most_passages) {
    Scope *scope = scope_open(sampler->scope);
    const Walk *walk = problem->impossible || engine_misfit(&sweep_engine, problem)
                           ? NULL
                           : best_walk(scope, problem);
    if (walk) {
        sampler->trellis = trellis_new(scope, walk, 0, walk->length);
        table_intern(&sampler->trellis.tiers->states, NEW_ARRAY(scope, Word, walk->words));
    }
    if (!walk || !trellis_extend(&sampler->trellis, most_passages, true)) {
        scope_close(scope);
        return false;
    }
    sampler->walk = walk;
    sampler->ways = ways_to_end(scope, &sampler->trellis, true);
    sampler->all.count = big_new(scope);
    mpz_t view;
    mpz_set(sampler->all.count, ways_of(view, *sampler->ways, 0));
    return true;
}

static mpz_ptr count_with(const Sampler *sampler, const int *givens) {
    Scope *scope = scope_open(sampler->scope);
    const CountOptions options = {.methods = sampler->methods};
    const Count count =
        count_solutions(scope, model_with_givens(scope, sampler->model, givens), &options);
    mpz_ptr kept = big_new(sampler->scope);
    mpz_set(kept, count.number);
    scope_close(scope);
    return kept;
}

/* Where a small trellis will not do, a large one is built only if the count is no quicker way. */
Sampler *sampler_new(Scope *scope, const Model *model, Methods methods) {
    Sampler *sampler = NEW(scope, Sampler);
    *sampler = (Sampler){scope, model, .methods = methods};
    const Problem *problem = problem_new(scope, model, (Question){0});
    if (!build_trellis(sampler, problem, FEW_PASSAGES)) {
        sampler->all.count = count_with(sampler, model_givens(scope, model));
        if (mpz_cmp_ui(sampler->all.count, MOST_PASSAGES) > 0 &&
            engine_misfit(&symmetry_engine, problem))
            build_trellis(sampler, problem, MOST_PASSAGES);
    }
    return mpz_sgn(sampler->all.count) > 0 ? sampler : NULL;
}

static const Passage *first_passage(const Tier *tier, int state) {
    int first = 0;
    for (int end = tier->passages.count; first < end;) {
        const int middle = first + (end - first) / 2;
        if (tier->passages.items[middle].from < state)
            first = middle + 1;
        else
            end = middle;
    }
    return &tier->passages.items[first];
}

static const int *follow_trellis(Scope *scope, const Sampler *sampler, mpz_ptr rank) {
    int *choices = NEW_ARRAY(scope, int, sampler->walk->length);
    mpz_t view;
    for (int i = 0, state = 0; i < sampler->trellis.length; i++) {
        const Tier *tier = &sampler->trellis.tiers[i];
        const Passage *passage = first_passage(tier, state);
        for (; mpz_cmp(rank, ways_of(view, sampler->ways[i + 1], passage->to)) >= 0; passage++)
            mpz_sub(rank, rank, view);
        choices[tier->position] = passage->choice;
        state = passage->to;
    }
    return grid_of_choices(scope, sampler->walk, choices);
}

typedef struct {
    const Sampler *sampler;
    VECTOR(Span) grids;
} Listing;

static bool keep_solution(void *data, const int *grid) {
    Listing *listing = data;
    Scope *scope = listing->sampler->scope;
    const int sites = listing->sampler->model->site_count;
    PUSH(scope, listing->grids, (Span){COPY_ARRAY(scope, grid, sites), sites * (int)sizeof *grid});
    return true;
}

static int compare_grids(const void *a, const void *b) {
    const Span *one = a, *other = b;
    return memcmp(one->bytes, other->bytes, (size_t)one->length);
}

/* In an order that does not depend on the solver's. */
static Span *list_solutions(Scope *scope, const Sampler *sampler, const int *givens,
                            mpz_srcptr count) {
    Listing listing = {sampler, {0}};
    solve_all(scope, model_with_givens(scope, sampler->model, givens), sampler->methods, 0,
              keep_solution, &listing);
    if (mpz_cmp_si(count, listing.grids.count) != 0 || !listing.grids.items)
        fail(scope, STATUS_INTERNAL, "the solutions that were listed are not those counted");
    qsort(listing.grids.items, (size_t)listing.grids.count, sizeof(Span), compare_grids);
    return listing.grids.items;
}

static const int *follow_counts(Scope *scope, Sampler *sampler, mpz_ptr rank) {
    const Model *model = sampler->model;
    int *givens = model_givens(scope, model);
    Branch *branch = &sampler->all;
    for (int site = first_site(&model->geometry); mpz_cmp_ui(branch->count, MOST_LISTED) > 0;
         site++) {
        if (givens[site] != UNDECIDED)
            continue;
        if (!branch->branches)
            branch->branches =
                NEW_ARRAY(sampler->scope, Branch, site_symbol_count(&model->geometry, site));
        branch = branch->branches;
        for (givens[site] = 0;; givens[site]++, branch++) {
            if (!branch->count)
                branch->count = count_with(sampler, givens);
            if (mpz_cmp(rank, branch->count) < 0)
                break;
            mpz_sub(rank, rank, branch->count);
        }
    }
    if (!branch->solutions)
        branch->solutions = list_solutions(scope, sampler, givens, branch->count);
    return (const void *)branch->solutions[mpz_get_ui(rank)].bytes;
}

const int *draw_sample(Scope *scope, Sampler *sampler, Random *random) {
    const int bits = (int)mpz_sizeinbase(sampler->all.count, 2), limbs = words_for_bits(bits);
    Word *words = NEW_ARRAY(scope, Word, limbs);
    mpz_ptr rank = big_new(scope);
    check_stop(scope);
    do {
        for (int i = 0; i < limbs; i++)
            words[i] = random_next(random);
        big_set_wide(rank, words, limbs);
        mpz_fdiv_r_2exp(rank, rank, (mp_bitcnt_t)bits);
    } while (mpz_cmp(rank, sampler->all.count) >= 0);
    const int *grid =
        sampler->walk ? follow_trellis(scope, sampler, rank) : follow_counts(scope, sampler, rank);
    require_own_solution(scope, sampler->model, grid, "the sampler");
    return grid;
}
