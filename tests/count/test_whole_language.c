/* Engines, shards, tables and optima on random rule files, against the reference. */
#include "count/best.h"
#include "count/count.h"
#include "model/answer.h"
#include "support/models.h"
#include "support/reference.h"
#include "support/test.h"
#include "support/trials.h"

#include <stdio.h>
#include <string.h>

static const Engine *const engines[] = {NULL,         &symmetry_engine,  &sweep_engine,
                                        &rows_engine, &backtrack_engine, &sat_engine};

enum { ENGINES = COUNT_OF(engines), SWEEP = 2, MOST_LISTED = 200 };

/* The sweep's own features come up more often without those that only SAT takes. */
static RandomRules draw(Scope *scope, uint64_t seed, int left_out) {
    const int rare = seed % 4 ? WITH_AREAS | WITH_MATCH : 0;
    return random_rules(scope, seed, WITH_EVERYTHING & ~rare & ~left_out);
}

static bool suits(Scope *scope, const Engine *engine, const Model *model, Question question,
                  int solutions) {
    return !engine || ((engine != &sat_engine || solutions <= MOST_LISTED) &&
                       !engine_misfit(engine, problem_new(scope, model, question)));
}

static long count_in_parts(Scope *scope, const Model *model, const Engine *engine, int shards) {
    long total = 0;
    for (int index = 0; index < max_int(1, shards); index++) {
        const CountOptions options = {.engine = engine, .shard = {index, shards}};
        total += mpz_get_si(count_solutions(scope, model, &options).number);
    }
    return total;
}

static bool engines_agree(Scope *scope, const Trial *trial) {
    const Model *model = trial->random.model;
    const int solutions = trial->found.solutions.count;
    for (int i = 0; i < ENGINES; i++) {
        if (!suits(scope, engines[i], model, (Question){0}, solutions))
            continue;
        trial->tallies[i] += solutions > 1;
        if (!EXPECT_INT(count_in_parts(scope, model, engines[i], 0), solutions) ||
            !EXPECT_INT(count_in_parts(scope, model, engines[i], 2), solutions)) {
            printf("\nengine %d", i);
            return false;
        }
    }
    return true;
}

TEST(engines_and_shards_count_random_rules) {
    int reached[ENGINES] = {0};
    for (uint64_t seed = first_seed(); seed < first_seed() + seed_count(120); seed++) {
        Scope *own = scope_open(scope);
        const RandomRules random = draw(own, seed, WITH_OBJECTIVE);
        if (!engines_agree(own, &(Trial){random, brute_force(own, &random), reached}))
            print_random_rules(own, &random);
        scope_close(own);
    }
    for (int i = SWEEP; i < ENGINES; i++)
        EXPECT_OF_ALL_SEEDS(reached[i] > 20);
}

TEST(engines_and_shards_count_wider_rules) {
    int reached[ENGINES] = {0};
    run_trials(scope, (Seeds){2000, 170, WITH_OBJECTIVE}, engines_agree, reached);
    EXPECT_OF_ALL_SEEDS(reached[SWEEP] > 20 && reached[ENGINES - 1] > 20);
}

static bool is_among(const BruteForce *found, const int *grid, int sites) {
    FOR_EACH (const int *const, solution, found->solutions)
        if (memcmp(*solution, grid, (size_t)sites * sizeof *grid) == 0)
            return true;
    return false;
}

static bool finds_optimum(Scope *scope, const Model *model, const BruteForce *found,
                          const Engine *engine) {
    const int solutions = found->solutions.count, sites = model->site_count;
    const Best best = find_best(scope, model, &(CountOptions){.engine = engine}, WANT_TWO_GRIDS);
    const bool knows_all = engine == &sweep_engine;
    return EXPECT_INT(best.grid && is_among(found, best.grid, sites), solutions > 0) &&
           (!knows_all ||
            EXPECT_INT(best.grid && best.other && is_among(found, best.other, sites) &&
                           memcmp(best.grid, best.other, (size_t)sites * sizeof(int)) != 0,
                       solutions > 1)) &&
           EXPECT_INT(count_in_parts(scope, model, engine, 0), solutions) &&
           EXPECT_INT(count_in_parts(scope, model, engine, 2), solutions);
}

TEST(optima_of_random_rules_are_found_and_counted) {
    int swept = 0;
    for (uint64_t seed = first_seed(); seed < first_seed() + seed_count(200); seed++) {
        Scope *own = scope_open(scope);
        const RandomRules random = draw(own, seed, 0);
        const Model *model = random.model;
        if (model->objective.term) {
            const BruteForce found = brute_force(own, &random);
            const int solutions = found.solutions.count;
            const bool sweeps = suits(own, &sweep_engine, model, (Question){0}, 0);
            swept += sweeps && solutions > 0;
            if (!finds_optimum(own, model, &found, NULL) ||
                (sweeps && !finds_optimum(own, model, &found, &sweep_engine)) ||
                !EXPECT_INT(solve_by_best_engine(own, model, &(SolveOptions){0}).verdict,
                            solutions == 0   ? VERDICT_NONE
                            : solutions == 1 ? VERDICT_UNIQUE
                                             : VERDICT_MULTIPLE))
                print_random_rules(own, &random);
        }
        scope_close(own);
    }
    EXPECT(swept > 10);
}

static bool has_table(const RandomRules *random, const BruteForce *found, const Count *count) {
    long total = 0;
    FOR_EACH (const Frequency, frequency, count->frequencies.list) {
        long expected = 0;
        FOR_EACH (const int *const, grid, found->valid) {
            long long value;
            expected += obeys_random_rules(random, *grid, &value) && value == frequency->value;
        }
        total += expected;
        if (!EXPECT_INT(mpz_get_si(frequency->count), expected) || !EXPECT(expected > 0) ||
            !EXPECT(frequency == count->frequencies.list.items ||
                    frequency[-1].value < frequency->value))
            return false;
    }
    return EXPECT_INT(total, found->valid.count) && EXPECT_INT(mpz_get_si(count->number), total);
}

/* The objective serves as the number, since the reference knows its value. */
TEST(random_rules_are_counted_by_value) {
    int tables = 0;
    for (uint64_t seed = first_seed(); seed < first_seed() + seed_count(120); seed++) {
        Scope *own = scope_open(scope);
        const RandomRules random = draw(own, seed, 0);
        const Model *model = objective_ignored(own, random.model);
        const Question question = {.by = model->objective.term};
        const BruteForce found = question.by ? brute_force(own, &random) : (BruteForce){0};
        for (int i = 0; i < ENGINES && question.by; i++) {
            const bool in_passes = engines[i] == &rows_engine;
            if (engines[i] == &symmetry_engine ||
                !suits(own, in_passes ? &sweep_engine : engines[i], model, question,
                       found.valid.count))
                continue;
            const Count count = count_solutions(
                own, model, &(CountOptions){.engine = engines[i], .question = question});
            tables += count.frequencies.list.count > 1;
            if (!has_table(&random, &found, &count))
                print_random_rules(own, &random);
        }
        scope_close(own);
    }
    EXPECT_OF_ALL_SEEDS(tables > 20);
}

/* The bits of `motion` swap the sides, and reverse each. */
static int moved_point(int point, int height, int width, int motion) {
    const int row = motion & 1 ? point % width : point / width;
    const int column = motion & 1 ? point / width : point % width;
    return (motion & 2 ? height - 1 - row : row) * width +
           (motion & 4 ? width - 1 - column : column);
}

/* The one of its layer, or among the lines or the borders, that has the moved ends; or -1. */
static int moved_site(const Reference *world, int site, int motion) {
    const int first = site >= world->first_border ? world->first_border
                      : site >= world->first_line ? world->first_line
                                                  : site - site % world->cell_count;
    const int end = site >= world->first_border ? world->site_count
                    : site >= world->first_line ? world->first_border
                                                : first + world->cell_count;
    const int rim = world->edges > EDGES_BETWEEN_CELLS && site >= world->first_line &&
                    site < world->first_border;
    const int *points = world->sites[site].points;
    const int a = moved_point(points[0], world->height + rim, world->width + rim, motion);
    const int b = moved_point(points[1], world->height + rim, world->width + rim, motion);
    for (int other = first; other < end; other++) {
        const int *ends = world->sites[other].points, *givens = world->puzzle->givens;
        if ((ends[0] == a && ends[1] == b) || (ends[0] == b && ends[1] == a))
            return (givens[other] == HOLE) == (givens[site] == HOLE) ? other : -1;
    }
    return -1;
}

static bool find_sources(const Reference *world, int motion, int sources[MOST_SITES]) {
    if (motion & 1 && (world->height != world->width || world->wraps_rows != world->wraps_columns))
        return false;
    for (int site = 0; site < world->site_count; site++)
        if ((sources[site] = moved_site(world, site, motion)) < 0)
            return false;
    return true;
}

/* Counts the solutions that no motion makes smaller; -1 if one leads out of the solutions. */
static int count_least(const Trial *trial, bool with_mirrors) {
    const Reference *world = trial->random.reference;
    int sources[8][MOST_SITES], motions = 0, count = 0;
    for (int motion = 0; motion < 8; motion++)
        motions += (with_mirrors || !__builtin_parity((unsigned)motion)) &&
                   find_sources(world, motion, sources[motions]);
    FOR_EACH (const int *const, grid, trial->found.solutions) {
        bool is_least = true;
        for (int i = 0; i < motions; i++) {
            int moved[MOST_SITES];
            for (int site = 0; site < world->site_count; site++)
                moved[site] = (*grid)[sources[i][site]];
            long long value;
            if (!obeys_random_rules(&trial->random, moved, &value) || value != trial->found.best)
                return -1;
            is_least &= memcmp(moved, *grid, (size_t)world->site_count * sizeof(int)) >= 0;
        }
        count += is_least;
    }
    return count;
}

typedef struct {
    const Model *model;
    bool with_mirrors;
    long count;
} Classes;

static void find_classes(Scope *scope, void *data) {
    Classes *found = data;
    found->count = mpz_get_si(count_classes(scope, found->model, &(CountOptions){0},
                                            found->with_mirrors ? UP_TO_SYMMETRY : UP_TO_ROTATION)
                                  .number);
}

static bool counts_classes(Scope *scope, const Trial *trial) {
    Classes found = {trial->random.model, trial->random.seed % 3, 0};
    Failure failure;
    if (trial->found.solutions.count > 2 * MOST_LISTED)
        return true;
    if (!attempt(scope, find_classes, &found, &failure))
        return EXPECT_CONTAINS(failure.message, "cannot count up to");
    const int classes = count_least(trial, found.with_mirrors);
    trial->tallies[0] += classes < trial->found.solutions.count;
    return EXPECT_INT(found.count, classes);
}

TEST(wider_rules_are_refused_or_counted_up_to_symmetry) {
    int counted = 0;
    run_trials(scope, (Seeds){5000, 170, WITH_GIVENS | WITH_CLUES | WITH_REGIONS | WITH_WALLS},
               counts_classes, &counted);
    EXPECT_OF_ALL_SEEDS(counted > 10);
}
