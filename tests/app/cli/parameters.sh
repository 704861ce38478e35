# shellcheck shell=bash
# Every command means the same puzzle: the same values for open parameters, and the same best grids.
# shellcheck source=tests/support/puzzles.sh
. "$ROOT/tests/support/puzzles.sh"

two_stars() {
    cat "$ROOT/tests/samples/two-stars.txt"
}

test_queens_has_one_and_never_guesses() {
    two_stars >puzzle
    run 0 gridlaw solve queens puzzle --format json
    expect_in out '"verdict":"multiple"'
    expect_in out '"parameters":{"k":1}'
    run 0 gridlaw count queens puzzle
    expect_equal "$(cat out err)" "$(gridlaw count trees puzzle k=1)"
}

test_what_never_guesses_refuses_where_solve_would() {
    two_stars >puzzle
    golf >one-star
    for command in count 'count --limit 5' 'count --shard 1/2' 'count --by sum' cnf \
        'solve --unique' 'solve --unique --proof proofs'; do
        # shellcheck disable=SC2086 # several words
        expect_refusal 'give k=2' gridlaw $command trees puzzle
        # shellcheck disable=SC2086
        run 0 gridlaw $command trees puzzle k=2
        # shellcheck disable=SC2086
        run 0 gridlaw $command trees one-star
        expect_in err 'taking k=1'
    done
}

test_what_guesses_takes_the_value_that_solve_takes() {
    two_stars >puzzle
    for command in solve 'solve --first' 'solve --all' 'solve --proof proofs' explain hint generate; do
        # shellcheck disable=SC2086 # several words
        run 0 gridlaw $command trees puzzle --format json
        expect_in out '"parameters":{"k":2}'
    done
    gridlaw solve trees puzzle --format grid >solution
    run 0 gridlaw check trees puzzle solution --format json
    expect_in out '"parameters":{"k":2}'
}

test_check_accepts_no_grid_for_another_value() {
    two_stars >puzzle
    gridlaw solve trees puzzle k=1 --format grid >one-star
    gridlaw solve trees puzzle k=1 --format letters >alone
    expect_refusal 'the grid fits k=1, but `solve` takes k=2' gridlaw check trees puzzle one-star
    expect_refusal 'the grid fits k=1, but `solve` takes k=2' gridlaw check trees alone
    run 0 gridlaw check trees puzzle one-star k=1
    sed '0,/\*/s//-/' one-star >wrong
    run 1 gridlaw check trees puzzle wrong
    expect_in out 'needs exactly 2'
}

# With k=1 the bare puzzle has several solutions, and one given leaves just one of them.
test_givens_do_not_overrule_regions_that_settle_the_value() {
    printf '%s\n' 'param k = 1..2' 'symbols 0..1' 'each region: exactly k of 1' >pairs.rules
    printf '%s\n' regions: aa bb givens: 1. 1. >right
    run 0 gridlaw solve pairs.rules right --format line
    expect_out 'unique 1111'
    expect_refusal 'give k=2' gridlaw count pairs.rules right
    printf '%s\n' regions: aa bb givens: 0. 0. >either
    expect_refusal 'unique with k=2, but its givens fit k=1' gridlaw solve pairs.rules either
}

test_a_range_too_long_to_try_is_refused() {
    printf '%s\n' 'symbols 0..1' 'param k = 1..4000000000' 'each row: sum <= k' >long.rules
    printf '%s\n' 11 11 >filled
    for command in solve count cnf explain hint; do
        expect_refusal 'give k=VALUE' gridlaw $command long.rules size=2 --timeout 20
    done
    expect_refusal 'give k=VALUE' gridlaw check long.rules filled --timeout 20
    run 0 gridlaw count long.rules size=2 k=1
    expect_out 9
}

test_under_an_objective_givens_are_never_wrong_marks() {
    printf '%s\n' 'symbols 0..1' 'clue n on cell' 'maximize sum' >most.rules
    printf '%s\n' givens: 0. .. n: 1. .. >puzzle
    run 0 gridlaw solve most.rules puzzle --format line
    expect_out 'unique 0111'
    run 0 gridlaw count most.rules puzzle
    expect_out 1
    run 0 gridlaw explain most.rules puzzle
    expect_in out 'the best value is 3'
    run 0 gridlaw hint most.rules puzzle --format json
    grep -qE '"cells":"0[1.]{3}"' out || die "$(cat out)"
    printf '%s\n' 00 .. >marks
    run 1 gridlaw hint most.rules puzzle marks
    expect_in out 'The mark at r1c2 is wrong.'
    gridlaw cnf most.rules puzzle >formula
    expect_in formula 'c objective is 3'
}

test_under_an_objective_given_lines_are_no_marks_either() {
    printf '%s\n' 'lines between cells' 'maximize sum(lines)' >most.rules
    gridlaw solve most.rules size=2 --format puzzle >solved
    sed '0,/^-$/s//x/' solved >puzzle
    run 0 gridlaw solve most.rules puzzle --format value
    expect_out 6
    run 0 gridlaw hint most.rules puzzle
}

test_check_passes_only_the_best_grids_of_a_puzzle() {
    printf '%s\n' 'symbols 0..1' 'maximize sum' >most.rules
    printf '%s\n' givens: 0. .. >puzzle
    printf '%s\n' givens: 01 11 givens: 01 01 >grids
    run 1 gridlaw check most.rules puzzle grids
    expect_out 'ok: value 3' 'failed: the value is 2, but the best is 3 [maximize sum]'
    run 0 gridlaw check most.rules grids
    expect_out 'ok: value 3' 'ok: value 2'
}
