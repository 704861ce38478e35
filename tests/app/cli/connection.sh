# shellcheck shell=bash

# square_rules FILE STATEMENT...: on a square grid of side n.
square_rules() {
    printf '%s\n' 'param n = 2' 'grid n by n' "${@:2}" >"$1"
}

sat_counts() {
    run 0 gridlaw count "$@" --engine sat
    cut -d' ' -f2 out | xargs
}

# The terms are those of OEIS A003763, A007764, A140517 and A059525.
test_cuts_keep_published_counts_exact() {
    square_rules tours.rules 'lines between cells' 'each cell: lines = 2' loop
    expect_equal "$(sat_counts tours.rules n=2,4,6)" '1 6 1072'
    square_rules paths.rules 'lines between cells' 'connected lines' \
        'each cell: if row = column and (row = 1 or row = n) then lines = 1 else lines = 0 or lines = 2'
    expect_equal "$(sat_counts paths.rules n=2..4)" '2 12 184'
    square_rules loops.rules 'lines around cells' loop
    expect_equal "$(sat_counts loops.rules n=1..4)" '1 13 213 9349'
    expect_equal "$(gridlaw solve loops.rules n=3 --all --format line | sort -u | wc -l)" 213
    square_rules pieces.rules 'symbols 0..1' 'each grid: at least 1 of 1' 'connected 1'
    expect_equal "$(sat_counts pieces.rules n=1..4)" '1 13 218 11506'
}

test_colours_may_cross_where_the_grid_wraps() {
    square_rules two.rules 'symbols 0..1' 'connected 0' 'connected 1'
    printf '%s\n' 01.. 10.. .... .... >chequer
    run 1 gridlaw solve two.rules n=4 chequer
    echo 'wrap rows, columns' >>two.rules
    run 0 gridlaw solve two.rules n=4 chequer
}

test_a_large_export_takes_free_variables_and_says_so() {
    square_rules loop.rules 'lines between cells' loop
    gridlaw cnf loop.rules n=6 -o small.cnf
    expect_equal "$(grep -c '^c free' small.cnf)" 0
    gridlaw cnf loop.rules n=64 -o large.cnf
    expect_equal "$(grep -c '^c free' large.cnf)" 1
}

test_an_export_that_is_too_large_is_refused_unbuilt() {
    square_rules many.rules 'symbols 1..40' 'for s = 1..40: connected s'
    expect_refusal 'the formula is too large' gridlaw cnf many.rules n=100 --memory 100
    square_rules parity.rules 'symbols 0..1' 'around 1 by area: length mod 2 = 0'
    expect_refusal 'the formula is too large' gridlaw cnf parity.rules n=60 --memory 400
}

test_a_stop_ends_the_loop_of_cuts() {
    square_rules tours.rules 'lines between cells' 'each cell: lines = 2' loop
    run 3 timeout 20 gridlaw solve tours.rules n=40 --all --format line --timeout 0.3
    expect_in err 'out of time'
    square_rules islands.rules 'symbols 0..1' 'around 1 by area: length = 7' 'connected 0' \
        'each window(2, 2): at least 1 of 1'
    run 3 timeout 20 gridlaw solve islands.rules n=30 --timeout 0.3
    expect_in err 'out of time'
    run 3 timeout 60 gridlaw solve islands.rules n=30 --memory 2
    expect_in err 'out of memory'
}
