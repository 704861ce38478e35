# shellcheck shell=bash
# What the built-in rules mean, and what a booklet tells a player of them.

# The words of an SVG on standard input, on one line.
words_of() {
    sed -n 's/.*>\([^<]*\)<\/text>.*/\1/p' | tr '\n' ' ' | sed "s/&apos;/'/g; s/&#39;/'/g"
}

# Each cage is tried against every 4 by 4 Latin square.
test_kenken_subtracts_and_divides_in_any_cage() {
    gridlaw solve latin size=4 --all --format line | cut -d ' ' -f 2 >squares
    for cage in 1 '1 2' '1 2 5' '1 2 3' '1 2 6 7'; do
        for sign in minus divide; do
            for clue in 0 1 2 4; do
                awk -v cage="$cage" -v sign=$sign -v clue=$clue '{
                    most = sum = 0; product = 1
                    for (i = split(cage, cells); i > 0; i--) {
                        digit = substr($0, cells[i], 1) + 0
                        sum += digit; product *= digit; most = digit > most ? digit : most
                    }
                    count += sign == "minus" ? most - (sum - most) == clue : most == clue * (product / most)
                } END { print count }' squares >>wanted
                printf '%s\n' 'size = 4' $sign:
                for cell in $cage; do printf 'r%dc%d ' $(((cell + 3) / 4)) $(((cell - 1) % 4 + 1)); done
                printf '= %d\n\n' $clue
            done
        done
    done >puzzles
    gridlaw count kenken puzzles | diff - wanted
    [ "$(grep -cvx 0 wanted)" -gt 15 ]
}

test_a_booklet_prints_the_whole_opening_comment() {
    for rules in masyu nurikabe kenken binairo heyawake; do
        gridlaw generate $rules size=4 --seed 1 --number 2 -o book.svg
        words_of <book.svg >words
        expect_in words "$(gridlaw rules $rules | sed -n '/^#/!q; s/^# //p' | paste -sd ' ')"
        expect_equal "$(sed 's/\. /\n/g' words | sort | uniq -d)" ''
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
    expect_in words 'outlined box. Digits rise along a thermometer'
    expect_in words 'Puzzle 2: No twins a leap apart.'
    if grep -qE 'arrow|dot' words; then die 'a rule is not in use'; fi
}

test_a_booklet_prints_rules_that_no_comment_tells() {
    printf '%s\n' 'use latin' 'each main_diagonal: all different' >mine.rules
    gridlaw generate mine.rules size=4 --seed 1 --number 2 -o book.svg
    words_of <book.svg >words
    expect_in words 'none repeats in a row or column. each main_diagonal: all different'
    { seq -f '# Line %g of rules that go on, and on, and on, and on, and on, and on, and on.' 80; cat mine.rules; } >long.rules
    expect_refusal 'leave no room' gridlaw show long.rules size=4 -o book.pdf
}
