# shellcheck shell=bash
# shellcheck source=tests/support/puzzles.sh
. "$ROOT/tests/support/puzzles.sh"

test_check_passes_a_right_grid() {
    golf_solved >in
    run 0 gridlaw check trees in
    expect_out ok
    run 0 gridlaw check trees <in
}

test_check_names_every_broken_rule() {
    golf_solved | sed '5s/fF/Ff/' >in
    run 1 gridlaw check trees in
    expect_out \
        'column 5 has 2 of tree, but needs exactly 1 [each row, column, region: exactly k of tree]' \
        'column 6 has 0 of tree, but needs exactly 1 [each row, column, region: exactly k of tree]' \
        'around r4c4 has 1 of tree, but may have none [around tree by king: none of tree]' \
        'around r5c5 has 1 of tree, but may have none [around tree by king: none of tree]'
    run 1 gridlaw check trees in --format json
    expect_in out '{"verdict":"failed","height":6,"width":6,"parameters":{"k":1}'
    expect_in out '"group":"column 5","message":"column 5 has 2 of tree, but needs exactly 1",'
    expect_in out '"cells":[[2,5],[5,5]]'
    run 1 gridlaw check trees in --format pretty
    expect_in out '[★]'
}

test_check_fails_undecided_cells_and_changed_givens() {
    sudoku >puzzle
    run 1 gridlaw check sudoku puzzle
    expect_in out '15 cells are undecided: r1c1 r2c8'
    sudoku_line | tr 12 21 >swapped
    run 0 gridlaw check sudoku swapped
    run 1 gridlaw check sudoku puzzle swapped
    expect_in out 'given r1c2 is 2, but the grid has 1'
}

test_check_takes_the_value_that_fits() {
    gridlaw solve kings size=9 k=2 --first >in 2>/dev/null
    run 0 gridlaw check kings in
    expect_in err 'k=2'
    run 1 gridlaw check kings in k=1
    printf 'param q = 2..9\nsymbols 1..q\neach row: all different\neach grid: at least 1 of each\n' >q.rules
    printf '12\n34\n' >in
    run 0 gridlaw check ./q.rules in
    expect_in err 'q=4'
}

test_check_reads_what_solve_writes() {
    { golf && echo && park && echo && golf | sed '1s/a/./'; } >trees
    { sudoku && echo && sudoku; } >digits
    for format in line letters grid bits cells json puzzle; do
        gridlaw solve trees trees --format "$format" >answers 2>/dev/null
        run 0 gridlaw check trees trees answers
        expect_out ok ok ok
    done
    for format in line grid cells json puzzle pretty; do
        gridlaw solve sudoku digits --format "$format" >answers 2>/dev/null
        run 0 gridlaw check sudoku digits answers
        expect_out ok ok
    done
    gridlaw greedy n=3 --format grid >in
    run 0 gridlaw check window n=3 q=14 in
}

test_check_gives_each_grid_of_a_batch_one_line() {
    printf 'grid 4 by 4\nsymbols 0..1\neach row, column: exactly 2 of 1\ndistinct rows\n' >rows.rules
    for format in line grid; do
        gridlaw solve ./rows.rules --all --format "$format" >in 2>/dev/null
        run 0 gridlaw check board in
        expect_equal "$(grep -c '^ok$' out)" 72
    done
    printf '%s\n' 0011010110101100 0011001111001100 001 >in
    run 2 gridlaw check board size=4 in
    expect_out ok 'failed: rows 1 and 2 are equal; rows 3 and 4 are equal; columns 1 and 2 are equal; columns 3 and 4 are equal [distinct rows, columns]' error
    expect_in err 'in:3: '
}

test_check_pairs_grids_with_puzzles() {
    golf >one
    { golf_line && park_line && golf_line; } >grids
    run 1 gridlaw check trees one grids
    expect_equal "$(cut -d: -f1 out | xargs)" 'ok failed ok'
    { golf | one_line && echo bad && golf | one_line; } >three
    run 2 gridlaw check trees three grids
    expect_out ok error ok
    head -n 1 grids >short
    run 2 gridlaw check trees <(copies 3 golf | paste - - - - - -) short
    expect_in err 'short ends after 1 grid'
    run 2 gridlaw check trees <(copies 2 golf | paste - - - - - -) grids
    expect_in err 'ends after 2 puzzles, but grids has more'
}

test_check_refuses_a_grid_of_another_puzzle() {
    park >puzzle
    golf_solved >answer
    expect_refusal 'their regions differ at r1c2' gridlaw check trees puzzle answer
    printf '*-\n-*\n' >answer
    expect_refusal 'the grid is 2×2, but its puzzle is 6×6' gridlaw check trees puzzle answer
    golf_line >answer
    expect_refusal 'give the puzzle first' gridlaw check trees answer
}

test_check_names_the_clue_that_is_broken() {
    printf '%s\n' 'size = 4' cage: 'r1c2 r1c1 = 4' 'r3c1 r4c1 = 6' >puzzle
    printf '%s\n' 1234 3412 2143 4321 >grid
    run 1 gridlaw check killer puzzle grid
    expect_out 'the cage of 4 at r1c1 comes to 3 [each cage: sum = cage, all different]'
    expect_refusal 'no clues to check; give its puzzle first' gridlaw check killer grid
    printf '%s\n' 'size = 4' times: 'r4c1 r4c2 r4c3 = 6' >puzzle
    run 1 gridlaw check kenken puzzle grid
    expect_out 'the cage of 6× at r4c1 is exceeded [each times: product = times]'
}

test_check_names_pieces_and_loose_lines() {
    printf '%s\n' number: 3.. ... ..2 >puzzle
    printf '%s\n' --# -## '#--' >grid
    run 1 gridlaw check nurikabe puzzle grid --format pretty
    expect_in out '3 │[█] ·  2 │'
    expect_in out 'the cells lie in 2 separate pieces, at r1c3 and r3c1 [connected sea]'
    printf '%s\n' number: ... ... >puzzle
    echo 101101000/11110000 | run 1 gridlaw check slitherlink puzzle -
    expect_in out 'the lines lie in 2 separate pieces'
    echo 111..0111/10011001 | run 1 gridlaw check slitherlink puzzle -
    expect_out '2 lines are undecided: the top of r2c1, the top of r2c2'
}

test_check_gives_the_value_of_any_grid() {
    printf '%s\n' 'symbols 0..1' 'each row: at most 2 of 1' 'maximize sum' >most.rules
    printf '%s\n' 110 010 000 | run 0 gridlaw check ./most.rules
    expect_out 'ok: value 3'
    printf '%s\n' 111 010 000 | run 1 gridlaw check ./most.rules --format json
    expect_in out '"value":4'
}
