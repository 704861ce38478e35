# shellcheck shell=bash
# The test runners must be able to fail.

test_a_failing_unit_test_fails_the_run() {
    printf '#include "support/test.h"\nTEST(wrong) { EXPECT_INT(1 + 1, 3); }\n' >wrong.c
    cc -iquote "$ROOT/src" -iquote "$ROOT/tests" wrong.c "$BUILD"/objects/tests/support/main.o \
        "$BUILD"/objects/src/base/{scope,budget,span,text,vector}.o -lcunit -o wrong
    run 1 ./wrong
    expect_in out '1 + 1 is 2, not 3'
    run 1 ./wrong no-such-test
}

test_a_failing_command_fails_its_shell_test() {
    printf 'test_wrong() {\n    false\n    true\n}\n' >wrong.sh
    run 1 "$ROOT/tests/run.sh" "$BUILD/gridlaw" wrong.sh
    expect_in out '0 passed, 1 failed'
}
