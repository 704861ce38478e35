# shellcheck shell=bash

GOLF=$ROOT/tests/samples/golf.txt

test_the_golf_puzzles_give_their_letter_grids() {
    run 0 gridlaw solve trees "$GOLF"
    expect_out aAbbbb aabbbB aaCcbb acccDb Ecccdb eeeFff '' \
        aaBccc aacccC aadDce Aeeeee aeeeFe eEeeee '' \
        aaaaBb aaCbbb Aadddb addeeF dDddee dddEee '' \
        abBbcd abebCd Addddd dddDdd effdfF eEffff
}

test_line_output_has_every_verdict_in_input_order() {
    { sed -n 1p "$GOLF" && echo aaaaaabbbbbbccccccddddddeeeeeeffffff &&
        echo aabbbbaabbbbaaccbbacccdbecccdbeeeffz && echo abccccddddddddddddeeeeeeffffffffffff; } >puzzles
    run 2 gridlaw solve trees puzzles k=1 --format line
    expect_equal "$(cut -d' ' -f1 out | xargs)" 'unique multiple error none'
    expect_equal "$(head -n 1 out)" 'unique -*---------*--*-------*-*--------*--'
    expect_in err 'puzzles:3:'
}

test_first_all_and_unique() {
    run 0 gridlaw solve board size=2 --first --format line
    expect_in out 'solved '
    run 0 gridlaw solve board size=2 --all --format line
    expect_equal "$(sort out)" $'solved 0110\nsolved 1001'
    run 1 gridlaw solve board size=2 --unique --format line
    expect_in out 'multiple '
    run 0 gridlaw solve board size=2 --unique --rows 01
    expect_out 01 10
    run 1 gridlaw solve nqueens size=3 --all --format line
    expect_out none
    expect_refusal 'only one of' gridlaw solve board --first --all
}

test_window_needs_one_symbol_more_than_its_side() {
    run 1 gridlaw solve window n=2 q=4,5 --format line
    expect_equal "$(cut -d' ' -f1,2 out | xargs)" '4 none 5 multiple'
    run 1 gridlaw solve window n=3 q=9..10 --first --format line
    expect_equal "$(cut -d' ' -f1,2 out | xargs)" '9 none 10 solved'
}

test_large_symbols_are_written_in_decimal() {
    printf 'grid 1 by 2\nsymbols 34..top\nparam top = 35\neach row: none of 34\n' >wide.rules
    run 0 gridlaw solve wide.rules --format line
    expect_out 'unique ZZ'
    echo 'each row: none of 35' >>wide.rules
    run 0 gridlaw solve wide.rules top=36 --format line
    expect_out 'unique 36,36'
    run 0 gridlaw solve wide.rules top=36
    expect_out '36 36'
}

test_k_is_found_by_solving_but_never_under_unique() {
    cp "$ROOT/tests/samples/two-stars.txt" puzzle
    run 0 gridlaw solve trees puzzle --format line
    expect_in out 'unique '
    expect_in err 'taking k=2'
    expect_refusal 'give k=2' gridlaw solve trees puzzle --unique
    run 1 gridlaw solve trees puzzle --unique k=1
}

test_a_range_reads_standard_input_once_for_all_values() {
    run 1 gridlaw solve trees k=1..2 --format line < <(tail -n 1 "$GOLF")
    expect_out '1 unique --*-------*-*--------*-------*-*----' '2 none'
}

test_results_do_not_depend_on_jobs_or_place() {
    for _ in $(seq 40); do cat "$GOLF" && echo aaaaaabbbbbbccccccddddddeeeeeeffffff; done >puzzles
    gridlaw solve trees puzzles k=1 --format line --jobs 1 >one
    gridlaw solve trees puzzles k=1 --format line --jobs 3 >three
    cmp one three
    expect_equal "$(sort -u one | wc -l)" 5
    expect_equal "$(gridlaw solve takuzu size=6 --all -f line -j 1)" "$(gridlaw solve takuzu size=6 --all -f line -j 4)"
}

test_use_prefers_a_file_beside_the_rules() {
    mkdir mine
    printf 'use latin\n' >mine/main.rules
    run 0 gridlaw solve mine/main.rules size=1
    expect_out 1
    printf 'symbols 7..7\n' >mine/latin.rules
    run 0 gridlaw solve mine/main.rules size=1
    expect_out 7
}

test_unread_standard_input_gets_a_warning() {
    run 0 gridlaw solve board size=2 <"$GOLF"
    expect_in err 'add `-`'
}

test_bad_input_is_never_no_solution() {
    : >empty
    printf 'aab\nab\nccc\n' >short
    expect_refusal empty gridlaw solve trees empty
    expect_refusal 'row 2' gridlaw solve trees short
    expect_refusal 'cannot open missing' gridlaw solve trees missing
    expect_refusal 'cannot read .' gridlaw solve trees .
    expect_refusal 'no parameter `kk`; did you mean `k`' gridlaw solve trees "$GOLF" kk=1
    expect_refusal 'did you mean `nqueens`' gridlaw count queens size=8
    expect_refusal 'did you mean `trees`' gridlaw solve tress "$GOLF"
    expect_refusal 'whole number' gridlaw solve board size=six
    expect_refusal 'only two parameters' gridlaw solve window n=1,2 q=4..5 size=4,5
    expect_refusal 'contradicts' gridlaw solve board size=2 size=4
    expect_refusal '7' gridlaw solve board --rows 000117
}

test_a_listing_stops_at_its_limit() {
    gridlaw solve nqueens size=8 --all --format line >all
    run 0 gridlaw solve nqueens size=8 --all --limit 5 --format line
    expect_out "$(head -n 5 all)"
    run 0 gridlaw solve nqueens size=8 --all --limit 99999999999999999999 --format line
    expect_out "$(cat all)"
    run 0 gridlaw solve latin size=9 --all --limit 2
    expect_in err 'stopped after 2 solutions'
    expect_refusal 'above 0' gridlaw solve latin size=3 --all --limit 0
    expect_refusal 'without --all' gridlaw solve latin size=3 --limit 2
}

test_a_takuzu_with_equal_rows_points_to_unruly() {
    run 1 gridlaw solve takuzu --rows 0101,1010,0101 --format line
    expect_out none
    expect_in err 'try the rules `unruly`'
    run 1 gridlaw solve takuzu --rows 000. --format line
    expect_equal "$(cat err)" ''
    run 1 gridlaw solve board size=4 --rows 0101,1010,0101 --format line
    expect_equal "$(cat err)" ''
}
