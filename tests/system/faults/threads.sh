# shellcheck shell=bash
# Every path that starts threads. `make race` runs these under ThreadSanitizer, whose reports
# change the exit status.

test_the_library_on_several_threads() {
    for word in pipeline separate_contexts order_does_not_depend; do
        run 0 "$BUILD/unit-tests" $word
    done
}

test_batches() {
    for _ in $(seq 30); do cat "$ROOT/tests/samples/golf.txt"; done >puzzles
    run 2 gridlaw solve trees puzzles missing puzzles --jobs 3 --format json
    run 0 gridlaw count trees puzzles --jobs 3
    gridlaw solve trees puzzles >solved
    run 0 gridlaw check trees solved --jobs 3
    run 0 gridlaw explain trees puzzles --jobs 3
    run 0 gridlaw generate trees size=6 --seed 1 --number 10 --jobs 3
}

test_engines() {
    run 0 gridlaw count takuzu size=6 --engine sat --jobs 3
    run 0 gridlaw count takuzu size=6 --engine rows --jobs 3
    run 0 gridlaw count nqueens size=11 --engine backtrack --jobs 3
    run 0 gridlaw count kings size=13 --engine sweep --jobs 3
    run 0 gridlaw count board size=10 --engine symmetry --jobs 3
    run 0 gridlaw greedy n=25 --jobs 3
}

test_stops() {
    run 3 gridlaw solve farming --all --timeout 0.5 --jobs 3
    run 3 gridlaw greedy n=200 --timeout 0.5 --jobs 3
    run 3 gridlaw count kings size=30 --memory 20 --engine sweep --jobs 3
}

test_races_between_engines_and_cubes() {
    printf '%s\n' 'symbols 0..1' 'around 0 by orthogonal: at least 1 of 1' 'minimize count(1)' >guards.rules
    run 0 gridlaw count kings size=9 --jobs 3
    run 0 gridlaw count guards.rules size=6 --jobs 3
    run 0 gridlaw count takuzu size=6 --jobs 3
    run 0 "$BUILD/unit-tests" cubes
}
