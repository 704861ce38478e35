/* The solutions are put in an order, and a rank is drawn. Counts of the completions of each choice
 * then lead to the solution of that rank. A sweep's trellis has all those counts at once. Where
 * that would be too large, the engines count the completions of each choice that a sample comes to.
 */
#include "count/count.h"

#include "count/sweep/trellis.h"
#include "model/checker.h"
#include "solve/solve.h"

#include <stdlib.h>
#include <string.h>

enum { FEW_PASSAGES = 1 << 20, MOST_PASSAGES = 1 << 26, MOST_REJECTED = 1000 };
enum { MOST_LISTED = 256, MANY_SOLUTIONS = 10000, FEW_SAMPLES = 4 };

/* The solutions that have some first choices. */
typedef struct Branch {
    mpz_ptr count;           /* null until it is needed */
    struct Branch *branches; /* for each symbol of the next open site, if there are many */
    Span *solutions;         /* if there are few */
} Branch;

struct Sampler {
    Scope *scope;
    const Model *whole, *model; /* the second may stand for every renaming of its symbols */
    const Problem *problem;
    Methods methods;
    long long patience; /* how many more samples go by counts before a large trellis is tried */
    Branch all;
    const Walk *walk; /* null without a trellis */
    Trellis trellis;
    const Ways *ways;
};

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

static mpz_ptr draw_rank(Scope *scope, mpz_srcptr count, Random *random) {
    const int bits = (int)mpz_sizeinbase(count, 2), limbs = words_for_bits(bits);
    Word *words = NEW_ARRAY(scope, Word, limbs);
    mpz_ptr rank = big_new(scope);
    check_stop(scope);
    do {
        for (int i = 0; i < limbs; i++)
            words[i] = random_next(random);
        big_set_wide(rank, words, limbs);
        mpz_fdiv_r_2exp(rank, rank, (mp_bitcnt_t)bits);
    } while (mpz_cmp(rank, count) >= 0);
    return rank;
}

/* The trellis knows nothing of `distinct`, so a grid that breaks that is drawn again. Null if so
 * many all do. */
static const int *draw_from_trellis(Scope *scope, const Sampler *sampler, Random *random,
                                    long long tries) {
    mpz_t view;
    for (mpz_srcptr paths = ways_of(view, *sampler->ways, 0); tries > 0 && mpz_sgn(paths) > 0;
         tries--) {
        Scope *own = scope_open(scope);
        const int *grid = follow_trellis(own, sampler, draw_rank(own, paths, random));
        if (!(sampler->problem->needs & NEEDS_DISTINCT) || is_solution(own, sampler->model, grid))
            return grid;
        scope_close(own);
    }
    return NULL;
}

/* It is kept only if it gives a solution. */
static void build_trellis(Sampler *sampler, long long most_passages) {
    Scope *scope = scope_open(sampler->scope);
    const Walk *walk = best_walk(scope, sampler->problem);
    if (walk) {
        sampler->trellis = trellis_new(scope, walk, 0, walk->length);
        table_intern(&sampler->trellis.tiers->states, NEW_ARRAY(scope, Word, walk->words));
    }
    if (walk && trellis_extend(&sampler->trellis, most_passages, true)) {
        sampler->walk = walk;
        sampler->ways = ways_to_end(scope, &sampler->trellis, true);
        if (draw_from_trellis(scope, sampler, &(Random){0}, MOST_REJECTED))
            return;
    }
    sampler->walk = NULL;
    scope_close(scope);
}

Sampler *sampler_new(Scope *scope, const Model *model, Methods methods) {
    const Problem *whole = problem_new(scope, model, (Question){0});
    const Problem *problem = fix_symbol_names(scope, whole, big_new(scope));
    Sampler *sampler = NEW(scope, Sampler);
    *sampler = (Sampler){scope, model, problem->model, problem, .methods = methods};
    build_trellis(sampler, FEW_PASSAGES);
    if (sampler->walk)
        return sampler;
    sampler->all.count = count_with(sampler, model_givens(scope, sampler->model));
    const bool is_slow_to_count = mpz_cmp_ui(sampler->all.count, MOST_PASSAGES) > 0 &&
                                  engine_misfit(&symmetry_engine, problem);
    sampler->patience = mpz_cmp_ui(sampler->all.count, MANY_SOLUTIONS) <= 0 ? LLONG_MAX
                        : is_slow_to_count                                  ? 0
                                                                            : FEW_SAMPLES;
    return mpz_sgn(sampler->all.count) > 0 ? sampler : NULL;
}

/* A shuffle without the slight bias of random_below(). */
static const int *draw_names(Scope *scope, int count, Random *random) {
    int *names = NEW_ARRAY(scope, int, count);
    mpz_ptr places = big_new(scope);
    for (int name = 0; name < count; name++) {
        mpz_set_si(places, name + 1);
        const long place = mpz_get_si(draw_rank(scope, places, random));
        names[name] = names[place];
        names[place] = name;
    }
    return names;
}

const int *draw_sample(Scope *scope, Sampler *sampler, Random *random) {
    const Model *model = sampler->model;
    if (!sampler->walk && sampler->patience-- == 0)
        build_trellis(sampler, MOST_PASSAGES);
    const int *drawn =
        sampler->walk ? draw_from_trellis(scope, sampler, random, LLONG_MAX)
                      : follow_counts(scope, sampler, draw_rank(scope, sampler->all.count, random));
    int *grid = COPY_ARRAY(scope, drawn, model->site_count);
    const int *names =
        model != sampler->whole ? draw_names(scope, model->symbols.count, random) : NULL;
    for (int cell = 0; names && cell < model->cell_count; cell++)
        grid[cell] = grid[cell] == HOLE ? HOLE : names[grid[cell]];
    require_own_solution(scope, sampler->whole, grid, "the sampler");
    return grid;
}
