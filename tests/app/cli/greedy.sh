# shellcheck shell=bash

test_greedy_prints_a_term_or_a_b_file() {
    run 0 gridlaw greedy n=5
    expect_out 40
    run 0 gridlaw greedy n=1..5
    expect_out '1 1' '2 6' '3 14' '4 26' '5 40'
    run 0 gridlaw greedy n=2 side=10,1000
    expect_out '10 15' '1000 1399'
}

test_greedy_prints_the_grid() {
    run 0 gridlaw greedy n=2 --format grid
    expect_out '1 2 3 4' '3 4 1 2' '2 5 6 3' '4 1 2 5'
}

test_greedy_prints_json() {
    run 0 gridlaw greedy n=2,3 --format json
    expect_out '{"parameters":{"n":2,"side":4},"term":"6"}' '{"parameters":{"n":3,"side":9},"term":"14"}'
}

test_greedy_takes_a_window_larger_than_the_grid() {
    run 0 gridlaw greedy n=9000000000000000000 side=2 --format grid
    expect_out '1 2' '3 4'
    run 0 gridlaw greedy n=70000 side=65536
    expect_out 4294967296
}

# The term is OEIS A292670(20), and takes several blocks of symbols, so threads do share the work.
test_greedy_does_not_depend_on_jobs() {
    local format
    for format in line grid png; do
        gridlaw greedy n=20 --format $format --jobs 1 >$format.1
        gridlaw greedy n=20 --format $format --jobs 7 >$format.7
        cmp $format.1 $format.7
    done
    expect_equal "$(cat line.7)" 656
    expect_equal "$(wc -l <grid.7) $(wc -w <grid.7)" '400 160000'
    expect_equal "$(tr ' ' '\n' <grid.7 | sort -n | tail -n 1)" 656
    expect_equal "$(head -c 4 png.7 | tail -c 3)" PNG
}

test_greedy_draws_a_png() {
    run 0 gridlaw greedy n=4 -o map.png
    expect_out ''
    # The signature, then a header with a width and a height of 512.
    expect_equal "$(od -An -tx1 -N24 map.png | tr -d ' \n')" \
        89504e470d0a1a0a0000000d494844520000020000000200
    expect_refusal 'one value' gridlaw greedy n=2..3 --format png
}

test_greedy_refuses_bad_parameters() {
    expect_refusal 'such as n=3' gridlaw greedy
    expect_refusal 'such as n=3' gridlaw greedy side=4
    expect_refusal "did you mean \`side\`" gridlaw greedy n=2 size=4
    expect_refusal 'n must be at least 1' gridlaw greedy n=0
    expect_refusal 'side must be from 1 to 65536' gridlaw greedy n=2 side=0
    expect_refusal 'side must be from 1 to 65536' gridlaw greedy n=2 side=65537
    expect_refusal 'limit of 65536' gridlaw greedy n=257
    expect_refusal 'limit of 65536' gridlaw greedy n=4294967296
    expect_refusal svg gridlaw greedy n=2 --format svg
}

test_greedy_goes_on_after_a_bad_value() {
    run 2 gridlaw greedy n=2,0,3
    expect_out '2 6' '3 14'
}

test_greedy_keeps_finished_lines_when_stopped() {
    run 3 gridlaw greedy n=2,200 --timeout 0.5
    expect_out '2 6'
    run 3 gridlaw greedy n=2,200 --memory 16
    expect_out '2 6'
}

# Each thread's stack takes 2 MiB, so most of these cannot start.
test_greedy_works_when_threads_cannot_start() {
    need_plain_build
    ulimit -v 40000
    local status=0
    timeout 60 gridlaw greedy n=20 --jobs 64 >out 2>err || status=$?
    if [ $status -eq 0 ]; then
        expect_out 656
    else
        expect_equal $status 3
        expect_in err 'out of memory'
    fi
}

test_greedy_grid_obeys_the_window_rules() {
    local n term
    for n in 2 3 4 5 6; do
        term=$(gridlaw greedy n=$n)
        gridlaw greedy n=$n --format grid >filled
        run 0 gridlaw check window n=$n q="$term" filled
    done
    gridlaw greedy n=2 side=9 --format grid >filled
    run 1 gridlaw check window n=3 q=13 filled
}

test_any_rules_are_filled_in_either_order() {
    printf '%s\n' 'symbols 1..20' 'around any by queen: none of same' >queens.rules
    run 0 gridlaw greedy ./queens.rules size=5 --order antidiagonals --format value
    expect_equal "$(head -15 out | cut -d ' ' -f 2 | paste -sd ,)" 1,2,3,3,4,2,4,1,5,6,5,2,6,1,4 # A269526
    expect_equal "$(tail -1 out | cut -d ' ' -f 1)" 25
    run 0 gridlaw greedy latin size=4 --format line
    expect_out 'solved 1234214334124321'
}

test_a_dead_end_is_named() {
    run 1 gridlaw greedy latin size=3 --format value
    expect_equal "$(paste -sd , out)" '1 1,2 2,3 3,4 2,5 1'
    expect_in err 'every symbol breaks a rule at r2c3'
    expect_refusal 'takes no lines' gridlaw greedy slitherlink size=2
    expect_refusal 'did you mean `antidiagonals`' gridlaw greedy latin size=2 --order antidiagonal
}
