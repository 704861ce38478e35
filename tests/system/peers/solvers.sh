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

# The values are those of OEIS A075458 and A250000.
test_solvers_find_published_optima_from_opb_and_wcnf() {
    printf '%s\n' 'symbols 0..1' 'around 0 by queen: at least 1 of 1' 'minimize count(1)' >guards.rules
    printf '%s\n' 'symbols 0..2' 'around 1 by queen: none of 2' 'each grid: count(1) = count(2)' \
        'maximize count(1)' >armies.rules
    for case in 'guards.rules 5 3' 'armies.rules 4 2'; do
        read -r rules size best <<<"$case"
        for file in best.opb best.wcnf; do
            gridlaw cnf "$rules" size="$size" -o $file
            toulbar2='toulbar2 -s'
            [ $file = best.wcnf ] || toulbar2+='=3'
            for solver in clasp 'z3 -model' "$toulbar2"; do
                $solver $file >answer || [ $? = 30 ]
                run 0 gridlaw decode $file answer --format value
                expect_out "$best"
            done
        done
    done
    toulbar2 -s best.opb >answer
    expect_refusal 'toulbar2 needs -s=3' gridlaw decode best.opb answer
}

test_solvers_refute_opb_and_wcnf() {
    for file in three.opb three.wcnf; do
        gridlaw cnf nqueens size=3 -o $file
        for solver in clasp z3 toulbar2; do
            $solver $file >answer || [ $? = 20 ]
            run 1 gridlaw decode $file answer --format line
            expect_out none
        done
    done
}

test_cadical_reads_cubes_and_clasp_finds_each_solution_in_one() {
    gridlaw cnf nqueens size=8 --cubes 20 -o queens.icnf
    run 10 cadical queens.icnf
    gridlaw decode queens.icnf out | gridlaw check nqueens
    expect_equal "$(grep -c '^a ' queens.icnf)" 20
    gridlaw cnf nqueens size=8 >queens.cnf
    grep '^a ' queens.icnf | while read -r cube; do
        awk -v cube="$cube" '/^p/ { n = split(cube, literals); $4 += n - 2 } 1
            END { for (i = 2; i < n; i++) print literals[i], 0 }' queens.cnf |
            { clasp 0 || true; } | { gridlaw decode queens.cnf --format line || true; }
        echo
    done >found
    # The split is fairly even: no cube has a quarter of the 92.
    awk -v RS= -F '\n' 'NF >= 23 { exit 1 }' found
    gridlaw solve nqueens size=8 --all --format line | sort | cmp - <(grep solved found | sort)
}

test_lists_of_models_are_decoded() {
    gridlaw solve nqueens size=7 --all --format line | sort >expected
    gridlaw cnf nqueens size=7 -o queens.cnf
    gridlaw cnf nqueens size=7 -o queens.opb
    for command in 'picosat --all queens.cnf' 'clasp 0 queens.cnf' 'clasp 0 --quiet=0 queens.opb'; do
        $command >answer || [ $? -ge 10 ]
        gridlaw decode "${command##* }" answer --format line | sort | cmp - expected
    done
}
