# shellcheck shell=bash
# Strips, tables, recurrences and samples.

write_dominoes() {
    printf '%s\n' 'param n = 2' 'param k = 2' 'grid n by k' pieces 'each piece: length = 2' >dominoes.rules
}

test_two_ranges_give_a_table() {
    write_dominoes
    run 0 gridlaw count dominoes.rules n=2..3 k=2,4
    expect_out '2 2 2' '2 4 5' '3 2 3' '3 4 11'
    run 2 gridlaw count dominoes.rules k=2,3 n=0..1
    expect_out '2 1 1' '3 1 0'
    expect_in err 'k=3 n=0: the grid is 0 by 3'
}

# The numbers are Fibonacci's, and the 3 by 30 of OEIS A001835.
test_a_strip_goes_past_the_largest_grid() {
    local fibonacci=359579325206583560961765665172189099052367214309267232255589801
    write_dominoes
    run 0 gridlaw count dominoes.rules n=300,90,3 --verbose
    expect_out "300 $fibonacci" '90 4660046610375530309' '3 3'
    expect_in err 'n=300: engine sweep: one pass'
    run 0 gridlaw count dominoes.rules k=300 --format json
    expect_out '{"count":"'$fibonacci'","exact":true,"height":2,"width":300,"parameters":{"n":2,"k":300}}'
    run 0 gridlaw count dominoes.rules n=30,301 k=2,3 --limit 1000000000
    expect_out '30 2 1346269' '30 3 299303201' '301 2 1000000000+' '301 3 0'
    expect_refusal 'the limit is 1000000' gridlaw count dominoes.rules n=1000001
    expect_refusal 'from 1 to 256' gridlaw count nqueens size=300
}

# OEIS A000045, A001835, A005178, A003775 and A028468.
test_the_recurrences_of_domino_strips_are_proved() {
    write_dominoes
    run 0 gridlaw count dominoes.rules k=2..6 n=1..2 --recurrence
    expect_equal "$(grep -c proved: out)" 5
    expect_equal "$(grep -F 'a(n)' out)" "$(printf '%s\n' \
        '2 a(n) = a(n-1) + a(n-2) for n >= 3' \
        '3 a(n) = 4*a(n-2) - a(n-4) for n >= 5' \
        '4 a(n) = a(n-1) + 5*a(n-2) + a(n-3) - a(n-4) for n >= 5' \
        '5 a(n) = 15*a(n-2) - 32*a(n-4) + 15*a(n-6) - a(n-8) for n >= 9' \
        '6 a(n) = a(n-1) + 20*a(n-2) + 10*a(n-3) - 38*a(n-4) - 10*a(n-5) + 20*a(n-6) - a(n-7) - a(n-8) for n >= 9')"
    expect_in out '2 G.f.: (x + x^2) / (1 - x - x^2)'
    run 0 gridlaw count dominoes.rules n=3..4 --recurrence --format json
    expect_in out '{"order":2,"coefficients":["1","1"],"from":5,"offset":3,"numerator":["3","2"],"denominator":["1","-1","-1"],'
    expect_in out '"proved":true'
}

test_a_recurrence_that_only_fits_says_so() {
    printf '%s\n' 'symbols 0..1' 'each grid: exactly 1 of 1' >one.rules
    run 0 gridlaw count one.rules size=1..9 --recurrence
    expect_out 'a(size) = 3*a(size-1) - 3*a(size-2) + a(size-3) for size >= 4' \
        'G.f.: (x + x^2) / (1 - 3*x + 3*x^2 - x^3)' 'empirical: it holds on 3 spare terms of 9'
    run 1 gridlaw count one.rules size=1..6 --recurrence
    expect_in err 'no linear recurrence fits the 6 terms'
    printf '%s\n' 'symbols 0..1' 'each grid: at most 900 of 1' >late.rules
    run 0 gridlaw count late.rules width=1 height=1..20 --recurrence
    expect_in out 'empirical: it holds on 18 spare terms'
    expect_refusal 'needs a range' gridlaw count one.rules size=3 --recurrence
    expect_refusal 'needs a range' gridlaw count one.rules size=3,4,5 --recurrence
    expect_refusal 'and no --rows, --by' gridlaw count one.rules size=3..9 --recurrence --by sum
}

test_a_seed_repeats_samples() {
    run 0 gridlaw solve latin size=5 --sample 20 --seed 7 --format line --jobs 1
    mv out first
    expect_equal "$(sort -u first | wc -l)" 20
    run 0 gridlaw solve latin size=5 --sample 20 --seed 7 --format line --jobs 3
    cmp out first
    run 0 gridlaw solve latin size=5 --sample 20 --format line
    mv out second
    run 0 gridlaw solve latin size=5 --sample 20 --format line --seed "$(sed -n 's/.*using --seed //p' err)"
    cmp out second
    expect_equal "$(sort -u first second | wc -l | awk '{ print ($1 > 30) }')" 1
}

test_samples_are_of_the_best_grids_or_of_none() {
    printf '%s\n' 'symbols 0..1' 'around 1 by king: none of 1' 'maximize count(1)' >best.rules
    run 0 gridlaw solve best.rules size=3 --sample 2 --seed 1 --format line
    expect_out 'solved 101000101' 'solved 101000101'
    run 1 gridlaw solve nqueens size=3 --sample 2
    expect_refusal '--sample takes no' gridlaw solve latin size=3 --sample 2 --all
}
