/* unit-tests [WORD] runs the tests whose file or name holds WORD, or all of them. */
#include "support/test.h"

#include <CUnit/Basic.h>
#include <stdio.h>
#include <string.h>

typedef struct {
    const char *file, *name;
    void (*entry)(void);
} Test;

static Test tests[2048];
static int test_count;

void register_test(const char *file, const char *name, void (*entry)(void)) {
    if (test_count < COUNT_OF(tests))
        tests[test_count] = (Test){file, name, entry};
    test_count++;
}

bool expect_true(bool holds, const char *what, const char *file, int line) {
    return CU_assertImplementation(holds, (unsigned)line, what, file, "", CU_FALSE);
}

bool expect_int(long long actual, long long expected, const char *what, const char *file,
                int line) {
    char message[512] = "";
    if (actual != expected)
        snprintf(message, sizeof message, "%s is %lld, not %lld", what, actual, expected);
    return expect_true(actual == expected, message, file, line);
}

bool expect_text(const char *actual, const char *expected, bool whole, const char *file, int line) {
    const bool holds = actual && (whole ? !strcmp(actual, expected) : !!strstr(actual, expected));
    char message[4096];
    snprintf(message, sizeof message, "got\n%s\nwanted%s\n%s", actual ? actual : "(null)",
             whole ? "" : " within it", expected);
    return expect_true(holds, message, file, line);
}

const Failure *failure_of(Scope *scope, ScopeWork *work, void *data) {
    Failure *failure = NEW(scope, Failure);
    attempt(scope, work, data, failure);
    return failure;
}

static void call_test(Scope *scope, void *test) {
    (*(void (**)(Scope *))test)(scope);
}

void run_in_scope(void (*test)(Scope *scope)) {
    Budget budget = {.jobs = 2};
    Scope *scope = scope_open_root(&budget);
    Failure failure = {0};
    expect_true(scope && attempt(scope, call_test, &test, &failure), failure.message, "raised", 0);
    scope_close(scope);
    EXPECT_INT(atomic_load(&budget.memory_used), 0);
}

static bool add_tests(const char *word) {
    for (int i = 0; i < test_count; i++) {
        const Test *test = &tests[i];
        if (!strstr(test->file, word) && !strstr(test->name, word))
            continue;
        CU_pSuite suite = CU_get_suite(test->file);
        if (!CU_add_test(suite ? suite : CU_add_suite(test->file, NULL, NULL), test->name,
                         test->entry))
            return false;
    }
    return true;
}

int main(int argc, char **argv) {
    if (test_count > COUNT_OF(tests) || CU_initialize_registry() != CUE_SUCCESS ||
        !add_tests(argc > 1 ? argv[1] : ""))
        return 1;
    /* CUnit reports success even when tests failed, or when there were none. */
    const bool passed = CU_basic_run_tests() == CUE_SUCCESS &&
                        CU_get_number_of_failure_records() == 0 && CU_get_number_of_tests_run() > 0;
    CU_cleanup_registry();
    return !passed;
}
