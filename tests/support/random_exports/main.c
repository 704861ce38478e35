/* random-exports writes SEED.cnf for each random case, and prints for each a line
 * `SEED SOLUTIONS FREE`, where FREE is 1 if the sites do not fix every other variable.
 * FIRST_SEED and SEEDS choose the cases. With the argument `wider`, they are in the wider language.
 * With `open`, it writes SEED.opb instead; an objective adds SEED.wcnf, and its best value to
 * the line. */
#include "solve/export/export.h"
#include "support/random_rules.h"

#include <stdio.h>
#include <string.h>

static void write_lines(void *file, Span lines) {
    fwrite(lines.bytes, 1, (size_t)lines.length, file);
}

static void close_file(void *file) {
    fclose(file);
}

typedef struct {
    bool is_wider, is_open;
} Cases;

static void write_file(Scope *scope, const Rules *rules, const Export *export, uint64_t seed,
                       const char *extension) {
    const char *path = format_string(scope, "%llu.%s", (unsigned long long)seed, extension);
    FILE *file = fopen(path, "w");
    if (!file)
        fail_system(scope, "write", path);
    scope_defer(scope, close_file, file);
    export_write(rules, export, (Sink){write_lines, file});
}

static void export_case(Scope *scope, uint64_t seed, const Cases *cases) {
    const RandomRules random =
        cases->is_wider ? wider_rules(scope, seed, 0) : random_rules(scope, seed, WITH_EVERYTHING);
    const BruteForce expected = brute_force(scope, &random);
    const Methods methods = {(AmoMethod)(seed % (AMO_COMMANDER + 1)),
                             (CardinalityMethod)(seed % (CARDINALITY_TOTALIZER + 1))};
    const ValueBound bound = {cases->is_open ? VALUE_IS_ANY : VALUE_IS, expected.best};
    const Export export = export_in_format(scope, random.model, bound, methods,
                                           cases->is_open ? EXPORT_OPB : EXPORT_CNF);
    write_file(scope, random.rules, &export, seed, cases->is_open ? "opb" : "cnf");
    printf("%llu %d %d", (unsigned long long)seed, expected.solutions.count,
           export.encoding->has_free_variables);
    if (export.has_cost) {
        const Export weighted = export_in_format(scope, random.model, bound, methods, EXPORT_WCNF);
        write_file(scope, random.rules, &weighted, seed, "wcnf");
        printf(" %lld", expected.best);
    }
    putchar('\n');
}

static void export_cases(Scope *scope, void *cases) {
    for (uint64_t seed = first_seed(); seed < first_seed() + seed_count(300); seed++) {
        Scope *own = scope_open(scope);
        export_case(own, seed, cases);
        scope_close(own);
    }
}

int main(int argc, char **argv) {
    Cases cases = {0};
    for (int i = 1; i < argc; i++) {
        cases.is_wider |= strcmp(argv[i], "wider") == 0;
        cases.is_open |= strcmp(argv[i], "open") == 0;
    }
    Budget budget = {.jobs = 1};
    Scope *scope = scope_open_root(&budget);
    Failure failure = {STATUS_STOPPED, true, "out of memory"};
    const bool is_done = scope && attempt(scope, export_cases, &cases, &failure);
    scope_close(scope);
    if (!is_done)
        fprintf(stderr, "%s\n", failure.message);
    return !is_done;
}
