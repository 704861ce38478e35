# shellcheck shell=bash
# tests/run.sh itself: it must not pass without having shown anything.

run_tests() {
    "$ROOT/tests/run.sh" "$BUILD/gridlaw" "$@"
}

test_the_runner_passes_only_if_a_test_passed_and_none_failed() {
    printf '%s\n' 'test_a() {' true '}' >passes.sh
    printf '%s\n' 'test_a() {' false '}' >fails.sh
    printf '%s\n' 'test_a() {' 'skip why' '}' >skips.sh
    printf '%s\n' 'tset_a() {' true '}' >misspelt.sh
    run 0 run_tests passes.sh skips.sh
    run 1 run_tests passes.sh fails.sh
    run 1 run_tests passes.sh misspelt.sh
    run 1 run_tests passes.sh missing.sh
    run 1 run_tests skips.sh
    expect_in out 'no test ran'
    run 1 run_tests
}
