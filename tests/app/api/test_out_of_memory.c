/* Fails each allocation of a small run in turn. Under AddressSanitizer the arena gives every
 * request a block of its own, so that covers each of PicoSAT's, and leaks show up too. */
#include "gridlaw.h"

#include "base/random.h"
#include "support/test.h"

#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static atomic_long allocations_left; /* the one that brings it to 0 fails */

/* The linker's --wrap sends the library's calls here. */
void *real_malloc(size_t size) __asm__("__real_malloc");
void *real_realloc(void *memory, size_t size) __asm__("__real_realloc");
void *failing_malloc(size_t size) __asm__("__wrap_malloc");
void *failing_realloc(void *memory, size_t size) __asm__("__wrap_realloc");

void *failing_malloc(size_t size) {
    return --allocations_left == 0 ? NULL : real_malloc(size);
}

void *failing_realloc(void *memory, size_t size) {
    return --allocations_left == 0 ? NULL : real_realloc(memory, size);
}

typedef struct {
    gridlaw_status (*command)(gridlaw *);
    const char *rules, *input;
    const char *parameter[2], *option[2];
} Case;

static int hash_output(void *hash, const char *bytes, size_t length) {
    for (size_t i = 0; i < length; i++)
        *(uint64_t *)hash = hash_add(*(uint64_t *)hash, (unsigned char)bytes[i]);
    return 0;
}

static gridlaw_status prepare(gridlaw *context, const Case *test) {
    gridlaw_status status = gridlaw_set_option(context, test->option[0], test->option[1]);
    if (!status && test->rules)
        status = gridlaw_load_rules(context, test->rules);
    if (!status && test->parameter[0])
        status = gridlaw_set_parameter(context, test->parameter[0], test->parameter[1]);
    if (!status && test->input)
        status = gridlaw_add_input_text(context, "input", test->input, strlen(test->input));
    return status;
}

static gridlaw_status run_case(const Case *test, uint64_t *output) {
    gridlaw *context = gridlaw_new();
    if (!context)
        return GRIDLAW_STOPPED;
    gridlaw_on_output(context, hash_output, output);
    gridlaw_status status = prepare(context, test);
    if (!status)
        status = test->command(context);
    if (status == GRIDLAW_STOPPED)
        EXPECT_CONTAINS(gridlaw_error(context), "memory");
    gridlaw_free(context);
    return status;
}

static void fail_each_allocation(const Case *test) {
    uint64_t whole = 0;
    const gridlaw_status expected = run_case(test, &whole);
    EXPECT(expected <= GRIDLAW_NO);
    json_set_alloc_funcs(failing_malloc, free);
    /* Past the first few hundred, a growing stride keeps a longer run quick. */
    for (long nth = 1, left = 0; left <= 0; nth += 1 + nth / 400 * (nth / 100)) {
        uint64_t output = 0;
        allocations_left = nth;
        const gridlaw_status status = run_case(test, &output);
        left = atomic_exchange(&allocations_left, -1);
        if (!EXPECT(status == GRIDLAW_STOPPED || (status == expected && output == whole)))
            printf("\nallocation %ld with %s gave status %d\n", nth, test->rules, status);
    }
}

TEST(every_command_survives_each_allocation_failing) {
    static const char small[] = "aabb\nacbb\nccdd\nccdd\n",
                      two[] = "1...........4...\n.2......3.......\n";
    static const Case cases[] = {
        {gridlaw_solve, "trees", small, {0}, {"format", "json"}},
        {gridlaw_solve, "sudoku", two, {0}, {"jobs", "2"}},
        {gridlaw_solve, "board", NULL, {"size", "2,4"}, {"all", "yes"}},
        {gridlaw_cnf, "trees", small, {0}, {"amo", "commander"}},
        {gridlaw_count, "board", NULL, {"size", "4"}, {"engine", "symmetry"}},
        {gridlaw_count, "kings", NULL, {"size", "5"}, {"engine", "sweep"}},
        {gridlaw_count, "takuzu", NULL, {"size", "4"}, {"engine", "rows"}},
        {gridlaw_count, "nqueens", NULL, {"size", "4"}, {"engine", "backtrack"}},
        {gridlaw_count, "latin", NULL, {"size", "3"}, {"engine", "sat"}},
        {gridlaw_check, "trees", "aAbb\nacbB\nCcdd\ncCdd\n", {0}, {"format", "svg"}},
        {gridlaw_explain, "trees", small, {"k", "1"}, {"format", "pretty"}},
        {gridlaw_explain, "trees", small, {"k", "2"}, {"format", "json"}},
        {gridlaw_explain, "sudoku", "1......2.3....4.", {0}, {"format", "json"}},
        {gridlaw_hint, "sudoku", "1......2.3....4.", {0}, {"jobs", "1"}},
        {gridlaw_generate, "trees", NULL, {"size", "5"}, {"seed", "1"}},
        {gridlaw_generate, "latin", NULL, {"size", "3"}, {"seed", "1"}},
        {gridlaw_generate, "jigsaw", NULL, {"size", "4"}, {"seed", "1"}},
        {gridlaw_greedy, NULL, NULL, {"n", "3"}, {"format", "grid"}},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        fail_each_allocation(&cases[i]);
}

TEST(a_proof_leaves_no_part_behind_whichever_allocation_fails) {
    char folder[] = "/tmp/gridlaw-proof-XXXXXX";
    if (!EXPECT(mkdtemp(folder) != NULL))
        return;
    fail_each_allocation(&(Case){gridlaw_solve, "nqueens", NULL, {"size", "3"}, {"proof", folder}});
    EXPECT_INT(unlink(format_string(scope, "%s/formula.cnf", folder)), 0);
    EXPECT_INT(unlink(format_string(scope, "%s/proof.drat", folder)), 0);
    EXPECT_INT(rmdir(folder), 0);
}
