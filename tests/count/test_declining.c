/* Whatever reads a formula declines what it does not take. */
#include "count/count.h"
#include "count/engine.h"
#include "support/models.h"
#include "support/test.h"

#include <math.h>

static const Problem *problem_of(Scope *scope, const char *rule) {
    const char *rules = format_string(scope, "symbols 0..2\neach row: at most 1 of 2\n%s", rule);
    return problem_new(scope, model_of(scope, rules, "size=3"), (Question){0});
}

static const char *const beyond_walks[] = {"each area: symmetric", "match 1 with 2 by orthogonal"};

TEST(engines_decline_primitives_that_they_do_not_take) {
    for (int i = 0; i < COUNT_OF(beyond_walks); i++) {
        const Problem *problem = problem_of(scope, beyond_walks[i]);
        EXPECT(engine_misfit(&symmetry_engine, problem));
        EXPECT(engine_misfit(&sweep_engine, problem));
        EXPECT(engine_misfit(&rows_engine, problem));
        EXPECT(!engine_misfit(&sat_engine, problem));
    }
    static const char *const beyond_lines[] = {
        "connected 1",           "lines between cells",
        "each grid: sum = 5",    "each row: first < last",
        "each row: product = 2", "each row: sum(value * position) = 3",
        "maximize sum"};
    for (int i = 0; i < COUNT_OF(beyond_lines); i++) {
        EXPECT(engine_misfit(&symmetry_engine, problem_of(scope, beyond_lines[i])));
        EXPECT(!engine_misfit(&sweep_engine, problem_of(scope, beyond_lines[i])));
    }
}

TEST(engines_decline_a_kind_that_is_yet_to_come) {
    Problem problem = *problem_of(scope, "");
    const Engine *const engines[] = {&symmetry_engine, &sweep_engine, &rows_engine,
                                     &backtrack_engine, &sat_engine};
    for (int i = 0; i < COUNT_OF(engines); i++) {
        problem.needs = 0;
        EXPECT(!engine_misfit(engines[i], &problem));
        problem.needs = 1U << 30;
        EXPECT(engine_misfit(engines[i], &problem));
    }
}

TEST(estimates_tell_nothing_of_what_a_walk_does_not_take) {
    const Problem *plain = problem_of(scope, "");
    EXPECT(estimate_states(scope, plain) < 56 && estimate_solutions(scope, plain, false) > 1000);
    for (int i = 0; i < COUNT_OF(beyond_walks); i++) {
        const Problem *problem = problem_of(scope, beyond_walks[i]);
        EXPECT(estimate_states(scope, problem) > 1e300);
        EXPECT(isinf(estimate_states(scope, problem)));
        EXPECT(estimate_solutions(scope, problem, false) == 0);
    }
}

TEST(the_fingerprint_overlooks_no_kind_of_rule) {
    static const char *const rules[] = {"",
                                        "distinct rows",
                                        "connected 1",
                                        "connected 2",
                                        "connected 1\nwrap rows",
                                        "lines between cells",
                                        "lines around cells",
                                        "lines between cells\nloop",
                                        "lines between cells\nconnected lines",
                                        "each grid: sum = 5",
                                        "each grid: sum = 6",
                                        "around 1 by area: length = 2",
                                        "match 1 with 2 by orthogonal",
                                        "match 1 with 2 by king"};
    uint64_t prints[COUNT_OF(rules)];
    for (int i = 0; i < COUNT_OF(rules); i++) {
        prints[i] = model_fingerprint(scope, problem_of(scope, rules[i])->model, true);
        EXPECT(prints[i] == model_fingerprint(scope, problem_of(scope, rules[i])->model, true));
        for (int j = 0; j < i; j++)
            EXPECT(prints[i] != prints[j]);
    }
}

/* A sample of the walk closes its loops too soon. */
TEST(solutions_are_estimated_where_a_sample_dies_out) {
    const Model *model =
        model_of(scope, "lines between cells\neach cell: lines = 2\nloop", "size=18");
    const Problem *problem = problem_new(scope, model, (Question){0});
    EXPECT(estimate_solutions(scope, problem, true) == 0);
    EXPECT(estimate_solutions(scope, problem, false) > 1e9);
}
