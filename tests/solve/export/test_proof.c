#include "solve/export/export.h"
#include "solve/solve.h"
#include "support/models.h"
#include "support/random_rules.h"
#include "support/rup.h"
#include "support/test.h"

static void add_to_text(void *text, Span lines) {
    text_add_span(text, lines);
}

static void close_file(void *file) {
    fclose(file);
}

static const char *formula_of(Scope *scope, const Encoding *encoding) {
    Text text = text_new(scope);
    dimacs_write(encoding->cnf, encoding->projection.count, (Sink){add_to_text, &text});
    return text.bytes;
}

static const char *proof_of(Scope *scope, const Cnf *cnf) {
    FILE *file = tmpfile();
    if (!file)
        fail_system(scope, "create", "a temporary file");
    scope_defer(scope, close_file, file);
    write_refutation(cnf, file, "the proof");
    rewind(file);
    Text text = text_new(scope);
    for (int byte; (byte = getc(file)) != EOF;)
        text_add_char(&text, (char)byte);
    return text.bytes;
}

TEST(random_models_with_at_most_one_solution_have_valid_proofs) {
    int proved[2] = {0, 0};
    for (uint64_t seed = 0; seed < 1500; seed++) {
        Scope *own = scope_open(scope);
        const RandomModel random = random_model(own, seed);
        const Answer answer = solve_model(own, random.model, &(SolveOptions){0});
        if (answer.verdict != VERDICT_MULTIPLE) {
            const Encoding *encoding =
                export_denial(own, random.model, &answer, (Methods){0}).encoding;
            if (!EXPECT(!rup_fault(own, formula_of(own, encoding), proof_of(own, encoding->cnf))))
                print_random_model(&random, seed);
            proved[answer.grid != NULL]++;
        }
        scope_close(own);
    }
    EXPECT(proved[0] > 100 && proved[1] > 30);
}

TEST(verdicts_in_the_whole_language_have_valid_proofs) {
    int proved[VERDICT_NONE + 1] = {0};
    for (uint64_t seed = first_seed(); seed < first_seed() + seed_count(400); seed++) {
        Scope *own = scope_open(scope);
        const RandomRules random = random_rules(own, seed, WITH_EVERYTHING);
        const Answer answer = solve_model(own, random.model, &(SolveOptions){0});
        if (answer.verdict != VERDICT_MULTIPLE || random.model->objective.term) {
            const Encoding *encoding =
                export_denial(own, random.model, &answer, (Methods){0}).encoding;
            if (!EXPECT(!rup_fault(own, formula_of(own, encoding), proof_of(own, encoding->cnf))))
                print_random_rules(own, &random);
            proved[answer.verdict]++;
        }
        scope_close(own);
    }
    EXPECT(proved[VERDICT_UNIQUE] > 0 && proved[VERDICT_NONE] > 0);
}

static void prove_first_of_many(Scope *scope, void *data) {
    const Answer answer =
        solve_model(scope, model_of(scope, "use nqueens", data), &(SolveOptions){0});
    proof_of(scope, export_denial(scope, answer.model, &answer, (Methods){0}).encoding->cnf);
}

TEST(the_added_clause_leaves_a_second_solution_standing) {
    EXPECT_CONTAINS(failure_of(scope, prove_first_of_many, "size=4")->message, "has a solution");
}

TEST(the_proof_checker_rejects_what_does_not_follow) {
    const char *formula = "c all four\np cnf 3 4\n1 2 0\n1 -2 0\n-1 2 0\n-1 -2 0\n";
    EXPECT(!rup_fault(scope, formula, "1 0\n0\n"));
    EXPECT_STRING(rup_fault(scope, formula, "0\n"), "line 1 does not follow");
    EXPECT_STRING(rup_fault(scope, formula, "3 0\n1 0\n0\n"), "line 1 does not follow");
    EXPECT_STRING(rup_fault(scope, formula, "4 0\n0\n"), "line 1 is no clause");
    EXPECT_STRING(rup_fault(scope, formula, "1 0\n0"), "line 2 is no clause");
    EXPECT_STRING(rup_fault(scope, formula, "%RUPD32\n1 0\n0\n"), "line 1 is no clause");
    EXPECT_CONTAINS(rup_fault(scope, formula, "1 0\n"), "does not reach");
    EXPECT_CONTAINS(rup_fault(scope, formula, "1 0\n0\n0\n"), "goes on");
    EXPECT_STRING(rup_fault(scope, "p cnf 2 3\n1 2 0\n1 -2 0\n-1 2 0\n", "1 0\n0\n"),
                  "line 2 does not follow");
    EXPECT_CONTAINS(rup_fault(scope, "p cnf 1 3\n1 0\n-1 0\n", "0\n"), "miscounts");
}
