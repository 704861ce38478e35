#include "solve/export/export.h"
#include "solve/sat/solver.h"
#include "support/random_rules.h"
#include "support/test.h"

static void add_to_text(void *text, Span lines) {
    text_add_span(text, lines);
}

static Import read_back(Scope *scope, const RandomRules *random, ValueBound bound) {
    Text file = text_new(scope);
    const Export export = export_new(scope, random->model, bound, (Methods){0});
    export_write(random->rules, &export, (Sink){add_to_text, &file});
    return import_read(source_open_memory(scope, "export", text_span(&file)));
}

/* Decodes each model of the clauses, up to a few dozen. Decoding checks the rules as read back. */
static bool decodes_to_solutions(Scope *scope, const RandomRules *random, const Import *import,
                                 const BruteForce *truth) {
    enum { MOST = 40 };
    const int variables = import->cnf->variable_count, shown = import->meanings.count;
    Solver *solver = solver_new(scope, import->cnf);
    const Reply reply = {SAT_SATISFIABLE, .values = NEW_ARRAY(scope, bool, variables + 1)};
    int *clause = NEW_ARRAY(scope, int, shown), count = 0;
    for (; count < MOST && solver_solve(solver, NULL, 0, NO_DECISION_LIMIT) == SAT_SATISFIABLE;
         count++) {
        long long value;
        solver_copy_values(solver, reply.values, variables);
        if (!obeys_random_rules(random, import_decode(scope, import, &reply, "PicoSAT"), &value) ||
            value != truth->best)
            return false;
        solver_add(solver, clause, blocking_clause((Projection){shown, 0}, reply.values, clause));
    }
    return count == min_int(truth->solutions.count, MOST);
}

TEST(an_export_of_the_whole_language_reads_back_with_the_same_solutions) {
    for (uint64_t seed = first_seed(); seed < first_seed() + seed_count(300); seed++) {
        Scope *own = scope_open(scope);
        const RandomRules random = random_rules(own, seed, WITH_EVERYTHING);
        const BruteForce truth = brute_force(own, &random);
        const bool has_best = random.model->objective.term && truth.solutions.count > 0;
        const Import import =
            read_back(own, &random, (ValueBound){has_best ? VALUE_IS : VALUE_IS_ANY, truth.best});
        if (!EXPECT(decodes_to_solutions(own, &random, &import, &truth)))
            print_random_rules(own, &random);
        scope_close(own);
    }
}
