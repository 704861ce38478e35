# shellcheck shell=bash

SOLVED=(abBbcd abebCd Addddd dddDdd effdfF eEffff)

test_outside_solvers_solve_the_export() {
    tail -n 1 "$ROOT/tests/samples/golf.txt" | gridlaw cnf trees >golf.cnf
    for solver in 'cadical -q' picosat clasp; do
        $solver golf.cnf >answer || [ $? -ge 10 ]
        run 0 gridlaw decode golf.cnf answer
        expect_out "${SOLVED[@]}"
    done
    run 10 minisat golf.cnf answer
    run 0 gridlaw decode golf.cnf answer
    expect_out "${SOLVED[@]}"
}

test_solve_does_the_round_trip_itself() {
    gridlaw solve trees "$ROOT/tests/samples/golf.txt" --format line >expected
    for solver in 'cadical -q' picosat clasp 'minisat {cnf} {answer}'; do
        gridlaw solve trees "$ROOT/tests/samples/golf.txt" --format line --solver "$solver" | cmp - expected
        run 1 gridlaw solve window n=3 q=9,10 --format line --solver "$solver"
        expect_equal "$(cut -d' ' -f1,2 out | xargs)" '9 none 10 multiple'
    done
}

# clasp_count ARGUMENT...
clasp_count() {
    gridlaw cnf "$@" | { clasp -q 0 || true; } | sed -n 's/^c Models *: //p'
}

test_clasp_counts_one_model_for_each_solution() {
    expect_equal "$(clasp_count board)" 194400
    expect_equal "$(clasp_count kings size=9 k=2)" 664
    expect_equal "$(clasp_count nqueens size=3)" 0
    for amo in auto pairwise sequential commander; do
        expect_equal "$(clasp_count nqueens size=8 --amo $amo)" 92
        expect_equal "$(clasp_count sudoku size=4 --amo $amo)" 288
    done
    for cardinality in auto sequential totalizer; do
        expect_equal "$(clasp_count takuzu size=6 --cardinality $cardinality)" 4140
    done
}
