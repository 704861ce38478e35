/* random-exports writes SEED.cnf for each random case, and prints for each a line
 * `SEED SOLUTIONS FREE`, where FREE is 1 if the sites do not fix every other variable.
 * FIRST_SEED and SEEDS choose the cases. With any argument, they are in the wider language. */
#include "solve/export/export.h"
#include "support/random_rules.h"

#include <stdio.h>

static void write_lines(void *file, Span lines) {
    fwrite(lines.bytes, 1, (size_t)lines.length, file);
}

static void close_file(void *file) {
    fclose(file);
}

static void export_case(Scope *scope, uint64_t seed, bool is_wider) {
    const RandomRules random =
        is_wider ? wider_rules(scope, seed, 0) : random_rules(scope, seed, WITH_EVERYTHING);
    const BruteForce expected = brute_force(scope, &random);
    const Methods methods = {(AmoMethod)(seed % (AMO_COMMANDER + 1)),
                             (CardinalityMethod)(seed % (CARDINALITY_TOTALIZER + 1))};
    const Export export =
        export_new(scope, random.model, (ValueBound){VALUE_IS, expected.best}, methods);
    const char *path = format_string(scope, "%llu.cnf", (unsigned long long)seed);
    FILE *file = fopen(path, "w");
    if (!file)
        fail_system(scope, "write", path);
    scope_defer(scope, close_file, file);
    export_write(random.rules, &export, (Sink){write_lines, file});
    printf("%llu %d %d\n", (unsigned long long)seed, expected.solutions.count,
           export.encoding->has_free_variables);
}

static void export_cases(Scope *scope, void *is_wider) {
    for (uint64_t seed = first_seed(); seed < first_seed() + seed_count(300); seed++) {
        Scope *own = scope_open(scope);
        export_case(own, seed, *(bool *)is_wider);
        scope_close(own);
    }
}

int main(int argc, char **argv) {
    (void)argv;
    Budget budget = {.jobs = 1};
    Scope *scope = scope_open_root(&budget);
    Failure failure = {STATUS_STOPPED, true, "out of memory"};
    const bool is_done = scope && attempt(scope, export_cases, &(bool){argc > 1}, &failure);
    scope_close(scope);
    if (!is_done)
        fprintf(stderr, "%s\n", failure.message);
    return !is_done;
}
