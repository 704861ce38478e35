/* What only a long search does: cubes and symmetry. */
#include "count/backtrack/survey.h"

#include "count/count.h"
#include "solve/optimum.h"
#include "support/models.h"
#include "support/random_rules.h"
#include "support/test.h"

#include <stdio.h>

/* It takes the search to be long. `symmetric` counts those for which it found a group. */
static Job count_as_if_long(Scope *scope, const Problem *problem, int *symmetric) {
    Survey *survey = survey_new(scope, problem);
    survey->steps = 1e7;
    survey_symmetry(scope, survey);
    *symmetric += survey->motions.count > 0;
    Job job = {.engine = &backtrack_engine, .problem = problem, .survey = survey};
    job_run(scope, &job);
    sort_frequencies(&job.frequencies);
    return job;
}

TEST(symmetric_cubes_count_random_rules) {
    const int left_out = WITH_CLUES | WITH_REGIONS | WITH_GIVENS | WITH_AREAS | WITH_CONNECTION |
                         WITH_MATCH | WITH_GRAPHS | WITH_PIECES | WITH_DRAWN | WITH_WALLS;
    int symmetric = 0;
    for (uint64_t seed = first_seed(); seed < first_seed() + seed_count(100); seed++) {
        Scope *own = scope_open(scope);
        const RandomRules random =
            random_rules(own, seed, (WITH_EVERYTHING | (seed % 2 ? WITH_WIDER : 0)) & ~left_out);
        const Problem *problem =
            problem_new(own, objective_ignored(own, random.model), (Question){0});
        if (!problem->impossible && !engine_misfit(&backtrack_engine, problem) &&
            !EXPECT_INT(mpz_get_si(count_as_if_long(own, problem, &symmetric).count),
                        brute_force(own, &random).valid.count))
            print_random_rules(own, &random);
        scope_close(own);
    }
    EXPECT_OF_ALL_SEEDS(symmetric > 20);
}

/* Too large for brute force. So many pieces are needed that their cliques matter. */
TEST(pieces_that_keep_apart_are_counted_as_the_sweep_counts_them) {
    static const char *const moves[] = {"queen", "king", "queen, knight", "king, knight",
                                        "orthogonal"};
    static const char *const amounts[] = {"exactly", "at least"};
    int symmetric = 0;
    for (uint64_t seed = first_seed(); seed < first_seed() + seed_count(30); seed++) {
        Scope *own = scope_open(scope);
        Random random = {seed};
        const int height = 4 + random_below(&random, 2), width = 4 + random_below(&random, 3);
        const char *rules = format_string(own,
                                          "symbols 0..1\naround 1 by %s: none of 1\neach grid: %s "
                                          "%d of 1\nmaximize sum(value where row = column)",
                                          moves[seed % COUNT_OF(moves)], amounts[seed % 2],
                                          2 + random_below(&random, 4));
        const Model *model =
            model_of(own, rules, format_string(own, "height=%d width=%d", height, width));
        const Question question = {.by = seed % 3 ? NULL : model->objective.term};
        Model *plain = COPY_ARRAY(own, model, 1);
        plain->objective = (Objective){0};
        const Count swept = count_solutions(
            own, plain, &(CountOptions){.engine = &sweep_engine, .question = question});
        const Problem *problem = problem_new(own, plain, question);
        const Job found = count_as_if_long(own, problem, &symmetric);
        bool agrees = mpz_cmp(found.count, swept.number) == 0 &&
                      found.frequencies.list.count == swept.frequencies.list.count;
        for (int i = 0; agrees && i < swept.frequencies.list.count; i++)
            agrees = mpz_cmp(found.frequencies.list.items[i].count,
                             swept.frequencies.list.items[i].count) == 0;
        if (!EXPECT(agrees))
            printf("\n%s\n%d by %d\n", rules, height, width);
        scope_close(own);
    }
    EXPECT_OF_ALL_SEEDS(symmetric > 20);
}

TEST(independent_parts_multiply) {
    const Model *model =
        model_of(scope, "symbols 1..6\neach row: all different, first < last", "height=20 width=6");
    mpz_ptr expected = big_new(scope);
    mpz_ui_pow_ui(expected, 360, 20);
    const Count count = count_solutions(scope, model, &(CountOptions){.engine = &backtrack_engine});
    EXPECT_STRING(big_string(scope, count.number), big_string(scope, expected));
}
