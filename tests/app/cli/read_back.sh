# shellcheck shell=bash
# A puzzle that is written in any format is read back as the same, or else refused.

# What tells one puzzle from another, however its regions are labelled.
essence() {
    gridlaw solve "$1" "$2" --format json 2>/dev/null | sed -E 's/,"guessed":"[^"]*"//'
}

test_every_format_gives_back_the_same_puzzle_or_none() {
    printf '%s\n' 'param most = 1' 'symbols 0..2' 'each row: at most most of 0' >row.rules
    local same=0 refused=0
    while read -r rules parameters; do
        # shellcheck disable=SC2086 # several words
        gridlaw generate "$rules" $parameters --seed 2 >made
        for format in line letters grid bits cells url puzzle json; do
            if gridlaw show "$rules" made --format $format >written 2>err &&
                essence "$rules" written >again; then
                expect_equal "$rules $format $(cat again)" "$rules $format $(essence "$rules" made)"
                same=$((same + 1))
            else
                refused=$((refused + 1))
            fi
        done
    done <<'END'
trees size=6
trees size=8 k=2
queens size=8 k=2
kings size=9 k=2
sudoku size=6
sudoku size=6 h=3
sudoku size=4 h=1
killer size=4
window n=2 q=6
board size=4
unruly height=2 width=8
./row.rules height=1 width=4
./row.rules height=4 width=1
./row.rules size=3 most=2
akari size=5
slitherlink size=4
nonogram size=5
END
    if [ $same -lt 50 ] || [ $refused -lt 20 ]; then die "$same were read, $refused refused"; fi
}

test_a_lost_parameter_is_named() {
    for format in line grid cells; do
        expect_refusal 'cannot state h=3' gridlaw generate sudoku size=6 h=3 --seed 1 --format $format
        run 0 gridlaw generate sudoku size=6 h=2 --seed 1 --format $format
    done
    expect_refusal 'cannot state k=1' gridlaw show trees "$ROOT/tests/samples/two-stars.txt" k=1 -f grid
    run 0 gridlaw show trees "$ROOT/tests/samples/two-stars.txt" k=2 --format line
}

test_a_link_to_a_solved_puzzle_loses_no_given() {
    printf '%s\n' 'k = 1' regions: aabb aabb ccdd ccdd givens: '.*..' .... .... .... >puzzle
    expect_refusal 'cannot show givens' gridlaw solve trees puzzle --format url
}
