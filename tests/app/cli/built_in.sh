# shellcheck shell=bash
# What the built-in rules mean, and what a booklet tells a player of them.

# The words of an SVG on standard input, on one line.
words_of() {
    sed -n 's/.*>\([^<]*\)<\/text>.*/\1/p' | tr '\n' ' ' | sed "s/&apos;/'/g; s/&#39;/'/g"
}


test_a_booklet_prints_the_whole_opening_comment() {
    for rules in masyu nurikabe kenken binairo heyawake; do
        gridlaw generate $rules size=4 --seed 1 --number 2 -o book.svg
        words_of <book.svg >words
        expect_in words "$(gridlaw rules $rules | sed -n '/^#/!q; s/^# //p' | paste -sd ' ')"
    done
    gridlaw generate starbattle size=8 k=2 --seed 1 --number 2 -o book.svg
    words_of <book.svg >words
    expect_in words 'Place 2 stars in every row'
    if grep -q 'trees touch' words; then die 'the rules are told twice'; fi
}

test_a_booklet_prints_the_optional_rules_in_use() {
    printf '%s\n' '# Mine: as it says below.' 'use variant-sudoku' 'param knights = 0' \
        'around any by knight: if knights = 1 then none of same  # No twins a leap apart.' >mine.rules
    printf '%s\n' 'size = 4' thermo: 'r1c1 r1c2' '' 'size = 4' 'knights = 1' thermo: 'r1c1 r2c1' >puzzles
    gridlaw show mine.rules puzzles -o book.svg
    words_of <book.svg >words
    expect_in words 'Mine: as it says below. Variant Sudoku: '
    expect_in words 'outlined box. The numbers on a thermometer rise'
    expect_in words 'Puzzle 2: No twins a leap apart.'
    if grep -qE 'arrow|cage' words; then die 'a rule is not in use'; fi
}

test_a_booklet_prints_rules_that_no_comment_tells() {
    printf '%s\n' 'use latin' 'each main_diagonal: all different' >mine.rules
    gridlaw generate mine.rules size=4 --seed 1 --number 2 -o book.svg
    words_of <book.svg >words
    expect_in words 'none repeats in a row or column. each main_diagonal: all different'
    { seq -f '# Line %g of rules that go on, and on, and on, and on, and on, and on, and on.' 80; cat mine.rules; } >long.rules
    expect_refusal 'leave no room' gridlaw show long.rules size=4 -o book.pdf
}
