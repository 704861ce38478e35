# shellcheck shell=bash

test_count_prints_the_bare_number() {
    run 0 gridlaw count board
    expect_out 194400
    expect_equal "$(cat err)" ''
    run 0 gridlaw count farming --rows 2100221,0221102
    expect_out 4909920
}

test_a_count_of_zero_is_done() {
    run 0 gridlaw count nqueens size=3
    expect_out 0
}

test_a_range_writes_a_b_file_and_goes_on_after_a_refused_value() {
    run 2 gridlaw count board size=2..6
    expect_out '2 2' '4 72' '6 194400'
}

test_a_batch_has_a_line_for_each_puzzle() {
    printf '%s\n' ................ 1............... 11.............. >puzzles
    run 0 gridlaw count sudoku puzzles
    expect_out 288 72 0
}

test_count_as_json() {
    run 0 gridlaw count board --format json
    expect_out '{"count":"194400","exact":true,"height":6,"width":6,"parameters":{"size":6}}'
    run 0 gridlaw count board --format json --limit 5
    expect_in out '"count":"5","exact":false'
}

test_limit_is_the_same_for_every_engine() {
    for engine in auto sat sweep symmetry rows backtrack; do
        run 0 gridlaw count latin size=4 --engine "$engine" --limit 100
        expect_out 100+
        run 0 gridlaw count latin size=4 --engine "$engine" --limit 100000000000000000000000
        expect_out 576
    done
}

test_a_limit_makes_a_hopeless_count_quick() {
    run 0 gridlaw count sudoku size=9 --limit 10
    expect_out 10+
    run 0 gridlaw count latin size=12 --limit 10
    expect_out 10+
}

# expect_engine NAME ARGUMENT...
expect_engine() {
    local name=$1
    shift
    run 0 gridlaw count --verbose "$@"
    expect_in err "engine $name: "
}

test_the_engine_follows_from_the_structure() {
    expect_engine symmetry board
    expect_engine sweep kings size=14
    expect_engine backtrack nqueens size=12
    expect_engine rows takuzu size=6
    expect_engine sat takuzu size=12 --limit 2
}

test_spelling_does_not_change_the_engine() {
    printf '%s\n' 'distinct columns' 'each column: at most 5 of each' 'symbols 0..1' \
        'each run(10): at least 5 of 0' 'distinct rows' 'each box(1, 10): at least 5 of 1' >own.rules
    expect_engine symmetry own.rules size=10
    expect_out 5981960420029440000
}

test_a_forced_engine_refuses_a_model_that_it_does_not_fit() {
    expect_refusal 'the sweep engine does not fit' gridlaw count board --engine sweep
    expect_refusal 'the symmetry engine does not fit' gridlaw count kings size=6 --engine symmetry
}

test_bad_options_are_refused() {
    expect_refusal 'did you mean' gridlaw count board --engine swep
    for limit in 0 -3 1e6 '1 0' ''; do
        expect_refusal '--limit takes a whole number' gridlaw count board --limit="$limit"
    done
    for shard in 0/4 5/4 1 1/0 a/b 1/2/3 1/1000001; do
        expect_refusal '--shard takes I/N' gridlaw count board --shard "$shard"
    done
    expect_refusal 'only one of' gridlaw count board --shard 1/2 --limit 5
    expect_refusal 'not JSON' gridlaw count board --shard 1/2 --format json
    expect_refusal 'one value' gridlaw count board size=4,6 --shard 1/2
}

test_a_stopped_count_prints_no_number() {
    for work in 'board size=20' 'kings size=30' 'takuzu size=12' 'sudoku size=9 --engine sat'; do
        # shellcheck disable=SC2086 # several words
        run 3 gridlaw count $work --timeout 0.05
        expect_out ''
        expect_in err 'out of time'
    done
}

test_a_forced_engine_stops_when_memory_runs_out() {
    run 3 gridlaw count kings size=30 --engine sweep --memory 4
    expect_out ''
    expect_in err 'out of memory'
}

test_the_count_does_not_depend_on_jobs() {
    for jobs in 1 5; do
        run 0 gridlaw count kings size=13 --jobs "$jobs"
        expect_out 831283558
        gridlaw count kings size=13 --shard 2/3 --jobs "$jobs" >"record$jobs"
    done
    cmp record1 record5
}

test_the_choice_falls_back_to_listing_when_memory_runs_out() {
    run 0 gridlaw count window n=3 q=9 --memory 3 --jobs 1 --verbose
    expect_out 0
    run 0 gridlaw count nqueens size=11 --memory 1 --jobs 1 --verbose
    expect_out 2680
    expect_in err 'engine backtrack: '
}

test_the_choice_stops_when_memory_runs_out_and_listing_is_hopeless() {
    for work in 'kings size=22' 'board size=18' 'sudoku size=9'; do
        # shellcheck disable=SC2086 # several words
        run 3 gridlaw count $work --memory 4 --jobs 1
        expect_out ''
        expect_in err 'out of memory'
    done
}

test_classes_are_counted_up_to_symmetry() {
    run 0 gridlaw count nqueens size=6..8 --up-to symmetry
    expect_out '6 1
7 6
8 12'
    run 0 gridlaw count nqueens size=8 --up-to symmetry --limit 11
    expect_out 11+
    printf '%s\n' 'symbols 0..1' >free.rules
    run 0 gridlaw count free.rules size=3 --up-to rotation
    expect_out 140
    run 0 gridlaw count free.rules size=2 --up-to symmetry --by sum
    expect_equal "$(paste -sd , out)" '0 1,1 1,2 2,3 1,4 1'
}

# OEIS A179043, A002724, A255016 and A040082.
test_classes_are_counted_up_to_shifts_orders_and_names() {
    printf '%s\n' 'symbols 0..1' >free.rules
    run 0 gridlaw count free.rules size=5 --up-to shifts
    expect_out 1342208
    run 0 gridlaw count free.rules size=6 --up-to rows --up-to columns
    expect_out 251610
    run 0 gridlaw count free.rules size=5 --up-to shifts,symmetry
    expect_out 172112
    run 0 gridlaw count latin size=4 --up-to rows,columns,symbols
    expect_out 2
    expect_refusal 'did you mean `columns`' gridlaw count free.rules size=2 --up-to rows,colums
    expect_refusal 'more than 100000 separate counts' gridlaw count free.rules size=200 --up-to rows
    expect_refusal 'swapping empty and queen does not keep' gridlaw count nqueens size=5 --up-to symbols
    expect_refusal 'shifting the rows down does not keep' gridlaw count nqueens size=6 --up-to shifts
    expect_refusal 'would tear the lines' gridlaw count slitherlink size=2 --up-to rows
}

test_classes_are_refused_without_the_symmetry() {
    printf '%s\n' 'symbols 0..1' 'each row: at most 1 of 1' >rows.rules
    expect_refusal 'a quarter turn does not keep `each row: at most 1 of 1`' \
        gridlaw count rows.rules size=3 --up-to rotation
    run 0 gridlaw count rows.rules height=2 width=3 --up-to symmetry
    expect_out 7
    expect_refusal 'the given at r1c1' gridlaw count farming --rows 2100221 --up-to rotation
    expect_refusal 'the value of --by' gridlaw count nqueens size=5 --up-to symmetry --by 'sum(row * row * column where queen)'
    expect_refusal 'only one of' gridlaw count board --up-to symmetry --shard 1/2
}

test_a_table_has_a_line_for_each_value() {
    printf '%s\n' 'symbols empty "-", king "*"' 'around king by king: none of king' >kings.rules
    for engine in auto sweep rows backtrack sat; do
        run 0 gridlaw count ./kings.rules size=2..3 --by 'count(king)' --engine $engine
        expect_equal "$(paste -sd , out)" '2 0 1,2 1 4,3 0 1,3 1 9,3 2 16,3 3 8,3 4 1'
    done
    run 0 gridlaw count ./kings.rules size=2 --by '-count(king)' --format json
    expect_in out '"count":"5","exact":true,"by":[{"value":-1,"count":"4"},{"value":0,"count":"1"}]'
    run 0 gridlaw count ./kings.rules size=2 --by 'min(row where king)'
    expect_equal "$(paste -sd , out)" '1 2,2 2'
    expect_in err 'no value for them: 1'
    run 0 gridlaw count board size=4 --by 'count(black and row = 1 and column <= 2)'
    expect_equal "$(paste -sd , out)" '0 12,1 48,2 12'
    expect_refusal '--by' gridlaw count ./kings.rules size=2 --by 'count(kong)'
    expect_refusal 'only one of' gridlaw count ./kings.rules size=2 --by 1 --limit 2
}

write_domination() {
    printf '%s\n' 'symbols 0..1' "around 0 by $1: at least 1 of 1" 'minimize count(1)' >least.rules
}

test_only_the_best_grids_are_solutions() {
    write_domination orthogonal
    for engine in auto sweep backtrack sat; do
        run 0 gridlaw count least.rules size=4..6 --engine $engine
        expect_equal "$(paste -sd , out)" '4 2,5 22,6 288'
    done
    run 0 gridlaw solve least.rules size=7..9 --format value
    expect_equal "$(paste -sd , out)" '7 12,8 16,9 20'
    gridlaw solve least.rules size=9 --format line --jobs 1 >alone
    run 0 gridlaw solve least.rules size=9 --format line --jobs 3
    expect_out "$(<alone)"
    expect_in out multiple
}

test_a_stop_names_the_best_value_so_far() {
    write_domination queen
    run 3 gridlaw solve least.rules size=13 --format value --timeout 1
    expect_in err 'the best value so far is'
    expect_out ''
}

test_too_few_different_rows_are_seen_by_solve() {
    printf '%s\n' 'symbols 0..1' 'distinct rows' >distinct.rules
    run 1 gridlaw solve distinct.rules height=17 width=4 --format line --timeout 20
    expect_out none
    run 1 gridlaw solve takuzu height=16 width=6 --format line --timeout 120
    expect_out none
}

test_verbose_names_the_engines_as_they_start() {
    run 3 gridlaw count kings size=30 k=1 --verbose --timeout 1
    expect_in err 'starting sweep, backtrack and sat, in turns'
}

test_a_binary_value_is_a_condition_beside_a_symbol() {
    printf '%s\n' 'symbols p "P", q "Q"' 'each cell: value = 1 and q' >both.rules
    run 0 gridlaw count ./both.rules size=2
    expect_out 1
    printf '%s\n' 'symbols p "P", q "Q"' 'each cell: not (value >= 1 and p)' >neither.rules
    run 0 gridlaw count ./neither.rules size=2
    expect_out 16
}

test_a_test_on_two_pieces_need_not_look_at_them() {
    printf '%s\n' pieces 'each two piece by piece: other(3) >= 4' >whole.rules
    run 0 gridlaw count ./whole.rules size=3
    expect_out 1434 # A145835: the move reaches no other piece
    sed -i 's/by piece/by rook/' whole.rules
    run 0 gridlaw count ./whole.rules size=3
    expect_out 1
}
