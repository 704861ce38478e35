#include "solve/solve.h"

#include "model/checker.h"
#include "solve/export/export.h"
#include "solve/guess.h"
#include "solve/incremental.h"
#include "solve/sat/solver.h"
#include "support/formulas.h"
#include "support/models.h"
#include "support/test.h"

#include <string.h>

static bool count_grid(void *count, const int *grid) {
    *(long long *)count += grid != NULL;
    return true;
}

static bool agrees_with_brute_force(Scope *scope, const Model *model, uint64_t seed) {
    const long long count = brute_force_count(scope, model);
    const Verdict expected = count == 0   ? VERDICT_NONE
                             : count == 1 ? VERDICT_UNIQUE
                                          : VERDICT_MULTIPLE;
    bool agrees = true;
    for (int i = 0; i < METHOD_COMBINATIONS; i++) {
        const Answer answer =
            solve_model(scope, model, &(SolveOptions){.methods = methods_by_index(i)});
        agrees &= EXPECT_INT(answer.verdict, expected);
        if (answer.verdict == VERDICT_MULTIPLE)
            agrees &= EXPECT(
                memcmp(answer.grid, answer.other, (size_t)model->cell_count * sizeof(int)) != 0);
    }
    long long listed = 0;
    if (count < 2000) {
        solve_all(scope, model, methods_by_index((int)seed), 0, count_grid, &listed);
        agrees &= EXPECT_INT(listed, count);
    }
    return agrees;
}

TEST(random_rules_get_the_verdict_of_brute_force) {
    for (uint64_t seed = 1000; seed < 1500; seed++) {
        Scope *own = scope_open(scope);
        const RandomModel random = random_model(own, seed);
        if (!agrees_with_brute_force(own, random.model, seed))
            print_random_model(&random, seed);
        scope_close(own);
    }
}

TEST(interchangeable_symbols_that_no_solution_holds_leave_it_unique) {
    const Model *model = model_of(scope, "symbols 0..2\neach row: exactly 2 of 0", "size=2");
    EXPECT_INT(solve_model(scope, model, &(SolveOptions){0}).verdict, VERDICT_UNIQUE);
}

TEST(a_decision_limit_gives_unknown_and_never_none) {
    const Model *model = model_of(scope, "use window", "n=4 q=17");
    EXPECT_INT(solve_model(scope, model, &(SolveOptions){.decision_limit = 10}).verdict,
               VERDICT_UNKNOWN);
}

TEST(a_range_is_tried_until_a_value_has_one_solution) {
    const Rules *rules = rules_parse(
        scope, "test", span_of("param k = 1..9\nsymbols 0..1\neach row: exactly 12/k of 1"));
    const Settings size = settings_of(scope, "size=2"), wide = settings_of(scope, "size=5");
    const Answer answer =
        solve_guessing(scope, rules, &size, NULL, &(SolveOptions){0}, solve_model).answer;
    EXPECT_STRING(answer.guessed, "k=6");
    EXPECT_STRING(grid_string(scope, answer.model, answer.grid), "1111");
    EXPECT_STRING(
        solve_guessing(scope, rules, &wide, NULL, &(SolveOptions){0}, solve_model).answer.guessed,
        "k=1");
}

static void add_to_text(void *text, Span lines) {
    text_add_span(text, lines);
}

TEST(an_export_reads_back_as_the_same_problem) {
    for (uint64_t seed = 2000; seed < 2150; seed++) {
        Scope *own = scope_open(scope);
        const RandomModel random = random_model(own, seed);
        Text file = text_new(own);
        const Export export = export_new(own, random.model, (ValueBound){0}, (Methods){0});
        export_write(rules_parse(own, "random", span_of(random.rules)), &export,
                     (Sink){add_to_text, &file});
        const Import import = import_read(source_open_memory(own, "export", text_span(&file)));
        const long long count = brute_force_count(own, random.model);
        EXPECT_INT(brute_force_count(own, import.model), count);
        Solver *solver = solver_new(own, import.cnf);
        const Reply reply = {solver_solve(solver, NULL, 0, NO_DECISION_LIMIT),
                             .values = NEW_ARRAY(own, bool, import.cnf->variable_count + 1)};
        if (EXPECT_INT(reply.result == SAT_SATISFIABLE, count > 0) && count > 0) {
            solver_copy_values(solver, reply.values, import.cnf->variable_count);
            EXPECT(import_decode(own, &import, &reply, "PicoSAT") != NULL);
        }
        scope_close(own);
    }
}

/* Without the count, either would be a pigeonhole problem. */
TEST(a_matching_of_unequal_parts_is_refuted_by_counting) {
    static const char *const rules[] = {
        "grid 8 by 8\nsymbols 0..1\nmatch 1 with (row < 5) by queen\neach row: exactly 5 of 1",
        "grid 5 by 5\nsymbols 0..1\nmatch 1 with 0 by queen",
    };
    for (int i = 0; i < COUNT_OF(rules); i++) {
        const SolveOptions options = {.decision_limit = 20000};
        EXPECT_INT(solve_model(scope, model_of(scope, rules[i], ""), &options).verdict,
                   VERDICT_NONE);
    }
}

TEST(cubes_find_no_solution_one_or_several) {
    int seen[3] = {0};
    for (uint64_t seed = 0; seed < 300; seed++) {
        Scope *own = scope_open(scope);
        const RandomModel random = random_model(own, seed);
        const long long expected = brute_force_count(own, random.model);
        Encoding *encoding = encode(own, random.model, &(EncodeOptions){.for_export = true});
        IncrementalSolver *solver = incremental_new(encoding);
        int *grid = NEW_ARRAY(own, int, random.model->site_count);
        const int found = count_in_cubes(solver, 2, grid);
        seen[found]++;
        if (!EXPECT_INT(found, expected < 2 ? expected : 2) ||
            !EXPECT(found != 1 || is_solution(own, random.model, grid)))
            print_random_model(&random, seed);
        scope_close(own);
    }
    EXPECT(seen[0] > 5 && seen[1] > 5 && seen[2] > 5);
}
