# shellcheck shell=bash
# shellcheck disable=SC2016 # messages quote with backquotes
# Puzzles that are written in other characters than the rules' symbols.
# shellcheck source=tests/support/puzzles.sh
. "$ROOT/tests/support/puzzles.sh"

takuzu() {
    printf '%s\n' .1..0. 0..1.. ..0... .1.... ..1... .1....
}

is_takuzu() {
    reads_as 'unique 011001001101100110010011101100110010' takuzu "$@"
}

# A whole 16×16 Sudoku, with its diagonal left open.
sixteen() {
    awk -v letters="$1" -v blank="$2" 'BEGIN {
        for (r = 0; r < 16; r++) {
            for (c = 0; c < 16; c++)
                printf "%s", r == c && blank != "" ? blank : substr(letters, (r % 4 * 4 + int(r / 4) + c) % 16 + 1, 1)
            print ""
        }
    }'
}

test_the_one_common_alphabet_that_fits() {
    takuzu | tr 01 12 | is_takuzu
    expect_in err '1 and 2 were taken as the symbols 0..1'
    takuzu | tr 01. ox- | is_takuzu
    expect_in err 'O and X were taken'
    local solved
    solved="unique $(sixteen 123456789ABCDEFG '' | one_line)"
    sixteen 0123456789ABCDEF . | reads_as "$solved" sudoku
    expect_in err '0-F were taken as the symbols 1..16'
    sixteen ABCDEFGHIJKLMNOP 0 | one_line | reads_as "$solved" sudoku
    expect_in err 'A-P were taken'
}

test_a_refusal_names_the_options_that_settle_it() {
    takuzu | tr 01. 120 | is_refused '--alphabet and --blank' takuzu
    takuzu | tr 01. 120 | is_takuzu --blank 0
    takuzu | tr . 2 | is_takuzu --blank 2
    takuzu | tr 01. 'o#%' | is_takuzu --alphabet 'o#' --blank %
    takuzu | tr 01 10 | is_takuzu --alphabet 10
    takuzu | sed 's/0/⚪/g; s/1/⚫️/g; s/\./➖/g' >emoji
    is_refused '--alphabet and --blank' takuzu <emoji
    is_takuzu --alphabet ⚪⚫ --blank ➖ <emoji
    takuzu | separated , | sed 's/0/sun/g; s/1/moon/g; s/\./-1/g' | is_takuzu --alphabet sun,moon --blank -1
    takuzu | tr . ' ' | is_takuzu --blank ' '
}

test_no_advice_erases_givens() {
    sudoku | tr 1-9 0-8 | is_refused 'a mixture of blanks' sudoku
    if grep -q 'write every' err; then die "$(cat err)"; fi
    sudoku | tr 1-9 0-8 | reads_as "$(sudoku_line)" sudoku --alphabet 012345678
}

test_faulty_alphabets() {
    takuzu | is_refused '--alphabet has 3 symbols, but a 6×6 puzzle has 2' takuzu --alphabet 012
    takuzu | is_refused '--alphabet has `0` twice' takuzu --alphabet 00
    takuzu | is_refused '--blank is also in --alphabet' takuzu --alphabet 01 --blank 1
}

test_a_solution_may_be_in_either_alphabet() {
    takuzu | tr 01. ab0 >puzzle
    gridlaw solve takuzu puzzle --alphabet ab --blank 0 --format grid >ours 2>err
    tr 01 ab <ours >theirs
    run 0 gridlaw check takuzu puzzle ours --alphabet ab --blank 0
    run 0 gridlaw check takuzu puzzle theirs --alphabet ab --blank 0
}

test_beside_dots_x_is_a_cross() {
    printf '%s\n' .x.. .... .... .... >in
    run 0 gridlaw count nqueens in
    expect_out 1
    printf '%s\n' 'x*xx' xxxx xxxx xxxx >in
    run 0 gridlaw count nqueens in
    expect_out 1
    expect_in err '`x` was taken as a blank'
    printf '%s\n' .O.. X... .... .... | is_refused '--alphabet' nqueens
}

# same_as_sections RULES GRID FILE
same_as_sections() {
    run 0 gridlaw solve "$1" <(printf '%b' "$2") --format json
    expect_out "$(gridlaw solve "$1" <(printf '%b' "$3") --format json)"
}

test_a_plain_grid_holds_the_clues_on_cells() {
    same_as_sections slitherlink '33\n..\n' 'number:\n33\n..\n'
    same_as_sections nurikabe '1,,\n,,\n,5,\n' 'number:\n1..\n...\n.5.\n'
    same_as_sections nurikabe '3 3\n1 - -\n- - -\n- 5 -\n' 'number:\n1..\n...\n.5.\n'
    same_as_sections minesweeper '2*.\n...\n..0\n' 'givens:\n.*.\n...\n...\nnumber:\n2..\n...\n..0\n'
    same_as_sections masyu '●w.\n...\n...\n' 'white:\n.o.\n...\n...\nblack:\no..\n...\n...\n'
    same_as_sections akari '...\n.4.\n..#\n' 'givens:\n...\n.@.\n..@\nnumber:\n...\n.4.\n...\n'
    printf '3y\n..\n' | is_refused '`y` at row 1, column 2 is no clue' slitherlink
}
