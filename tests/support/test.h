/* CUnit, with tests that register themselves and assertions that print their values. */
#ifndef GRIDLAW_TESTS_TEST_H
#define GRIDLAW_TESTS_TEST_H

#include "base/scope.h"

/* TEST(name) { ... } receives `scope`, with two jobs. A failure raised in it fails the test. */
#define TEST(name)                                                                                 \
    static void name(Scope *scope);                                                                \
    static void name##_entry(void) {                                                               \
        run_in_scope(name);                                                                        \
    }                                                                                              \
    __attribute__((constructor)) static void name##_register(void) {                               \
        register_test(__FILE__, #name, name##_entry);                                              \
    }                                                                                              \
    static void name(Scope *scope __attribute__((unused)))

/* Each returns whether it held, so that a test can say more or stop. */
#define EXPECT(condition) expect_true(condition, #condition, __FILE__, __LINE__)
#define EXPECT_INT(actual, expected)                                                               \
    expect_int((long long)(actual), (long long)(expected), #actual, __FILE__, __LINE__)
#define EXPECT_STRING(actual, expected) expect_text(actual, expected, true, __FILE__, __LINE__)
#define EXPECT_CONTAINS(actual, part) expect_text(actual, part, false, __FILE__, __LINE__)

/* How the work fails: with STATUS_OK and an empty message, if it does not. */
const Failure *failure_of(Scope *scope, ScopeWork *work, void *data);

bool expect_true(bool holds, const char *what, const char *file, int line);
bool expect_int(long long actual, long long expected, const char *what, const char *file, int line);
bool expect_text(const char *actual, const char *expected, bool whole, const char *file, int line);
void register_test(const char *file, const char *name, void (*entry)(void));
void run_in_scope(void (*test)(Scope *scope));

#endif
