# shellcheck shell=bash
# f-puzzles and SudokuPad. tests/system/corpus/fpuzzles.sh has real links.

# object MEMBERS [FIRST_CELL]: an empty 4×4 grid with those members.
object() {
    local row='[{},{},{},{}]'
    printf '{"size":4,"grid":[[{%s},{},{},{}],%s,%s,%s]%s}\n' "${2:-}" "$row" "$row" "$row" "${1:+,$1}"
}

# expect_read MEMBERS LINE...: the puzzle file has these lines, and no other clue or rule.
expect_read() {
    object "$1" | run 0 gridlaw show - --format puzzle
    shift
    expect_equal "$(grep -Ev '^(rules|h|height|width) =|^[a-z_]+ = 0$' out)" "$(printf '%s\n' "$@")"
}

write_unique() {
    gridlaw show sudoku 1......2.3....4. --format fpuzzles-json | sed 's/,"ruleset":"[^"]*"//' >unique.json
}

test_values_choose_the_kind_of_clue() {
    expect_read '"difference":[{"cells":["R1C1","R1C2"],"value":""},{"cells":["R2C1","R2C2"],"value":2}]' \
        consecutive: 'r1c1 r1c2' difference: 'r2c1 r2c2 = 2'
    expect_read '"ratio":[{"cells":["R1C1","R1C2"],"value":"2"}],"negative":["ratio"],"antiking":false' \
        'negative_double = 1' double: 'r1c1 r1c2'
    expect_read '"killercage":[{"cells":["R1C1","R2C1"],"value":"0"}],"lockout":[]' cage: 'r1c1 r2c1'
    expect_read '"sandwichsum":[{"cell":"R5C2","value":"0"},{"cell":"R0C1"}]' 'sandwich bottom: . 0 . .'
    expect_read '"littlekillersum":[{"cell":"R5C2","direction":"UR","value":"3"}]' \
        little_killer: 'r4c3 r3c4 = 3'
}

test_lines_that_close_and_pills() {
    local ring='[{"lines":[["R1C1","R1C2","R2C2","R1C1"],["R4C4"]]}]'
    expect_read '"renban":'"$ring" renban: 'r1c1 r1c2 r2c2'
    expect_read '"whispers":'"$ring" whisper: 'r1c1 r1c2 r2c2' 'r2c2 r1c1'
    expect_refusal 'r1c1 comes twice' gridlaw show - < <(object '"palindrome":'"$ring")
    expect_read '"arrow":[{"cells":["R1C2","R1C1"],"lines":[["R1C1","R2C1","R3C1"]]}]' \
        pill: 'r1c1 r1c2 r2c1 r3c1'
}

test_a_drawing_may_only_repeat_a_constraint() {
    local thermo='"thermometer":[{"lines":[["R1C1","R1C2"]]}]'
    for drawing in '"line":[{"lines":[["R1C2","R1C1"]]}]' '"text":[{"cells":["R0C1"],"fromConstraint":"X"}]' \
        '"cage":[{"cells":["R4C4"],"value":"msgcorrect: well done"}]'; do
        expect_read "$thermo,$drawing" thermo: 'r1c1 r1c2'
    done
    for drawing in '"line":[{"lines":[["R1C1","R1C2"],["R1C2","R1C3"]]}]' '"circle":[{"cells":["R1C1"]}]' \
        '"text":[{"cells":["R1C1","R1C2","R0C1"],"value":"<"}]'; do
        expect_refusal 'a drawing that is no constraint' gridlaw solve - < <(object "$thermo,$drawing")
    done
}

test_what_cannot_be_read_is_refused_by_name() {
    while IFS='|' read -r cause members cell; do
        expect_refusal "$cause" gridlaw solve - < <(object "$members" "$cell")
    done <<'END'
`lockout`|"lockout":[{}]
`negative` has `difference`|"negative":["difference"]
`ratio` other than 2|"negative":["ratio"],"ratio":[{"cells":["R1C1","R1C2"],"value":3}]
null `region`||"region":null
has 5 cells||"region":1
`givenPencilMarks`||"givenPencilMarks":[1,2]
no digit from 1 to 4||"value":5,"given":true
`R5C1`, which is not in the grid|"odd":[{"cell":"R5C1"}]
`<9`, which is no number|"killercage":[{"cells":["R1C1"],"value":"<9"}]
neither X nor V|"xv":[{"cells":["R1C1","R1C2"]}]
pill of two cells|"arrow":[{"cells":["R1C1","R1C2","R1C3"],"lines":[["R1C1","R2C1"]]}]
does not start in its circle|"arrow":[{"cells":["R1C1"],"lines":[["R1C2","R1C3"]]}]
four cells at a corner|"quadruple":[{"cells":["R1C4","R2C1","R2C4","R3C1"],"values":[1]}]
`solution` breaks the rules|"antiking":true,"solution":[1,2,3,4,3,4,1,2,2,1,4,3,4,3,2,1]
END
    expect_refusal 'short link' gridlaw 'https://f-puzzles.com/?id=abcdefgh'
    expect_refusal 'short link' gridlaw 'https://sudokupad.app/sclub'
    expect_refusal 'short link' gridlaw 'https://tinyurl.com/abcdefgh'
    expect_refusal 'own format `scl`' gridlaw "https://sudokupad.app/sclN4Ig$(seq -s A 30)"
}

test_a_players_digits_are_no_givens() {
    object '' '"value":1,"centerPencilMarks":[2]' | run 0 gridlaw count -
    expect_out 288
    object '' '"value":"1","given":true' | run 0 gridlaw count -
    expect_out 72
}

test_prose_is_passed_over_only_where_the_rest_is_unique() {
    write_unique
    sed 's/}$/,"ruleset":"No “king” moves."}/' unique.json | run 0 gridlaw solve - --format line
    expect_out 'unique 1234341243212143'
    expect_in err 'prose of the puzzle'
    for prose in '"ruleset":"More."' '"cage":[{"cells":[],"value":"rules: More."}]'; do
        object "$prose" >open.json
        for command in solve 'solve --first' 'solve --all' count cnf show explain; do
            read -ra words <<<"$command"
            expect_refusal --ignore-prose gridlaw "${words[@]}" open.json
        done
    done
    expect_refusal --ignore-prose gridlaw check open.json - <<<1234341243212143
    run 0 gridlaw count open.json --ignore-prose
    expect_out 288
}

test_a_link_is_read_however_it_was_passed_on() {
    gridlaw show sudoku 1......2.3....4. --title '~~~ >>> ???' --format fpuzzles >puzzle.url
    data=$(cut -d= -f2- puzzle.url)
    [[ $data = *+* ]]
    for link in "$(cat puzzle.url)" "www.f-puzzles.com/?load=${data//+/ }" "$data" "fpuzzles$data" \
        "https://sudokupad.app/fpuz${data//+/%2B}?setting-nogrid=1" "Try <$(cat puzzle.url)>, it is easy." \
        "https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuzzles${data//+/%20}"; do
        run 0 gridlaw "$link" --format line
        expect_out 'unique 1234341243212143'
    done
    expect_equal "$(echo "$(cat puzzle.url) $(cat puzzle.url)" | gridlaw count - | xargs)" '1 1'
    expect_refusal 'cut off' gridlaw "$(head -c 200 puzzle.url)"
}

test_named_rules_must_suit_the_link() {
    write_unique
    for rules in sudoku killer jigsaw variant-jigsaw; do
        run 0 gridlaw count $rules unique.json
        expect_out 1
    done
    expect_refusal 'the rules that fit are `variant-sudoku`' gridlaw count latin unique.json
    expect_refusal 'antiking=1' gridlaw count sudoku - < <(object '"antiking":true')
    expect_refusal 'no clue `odd`' gridlaw count sudoku - < <(object '"odd":[{"cell":"R1C1"}]')
    printf '%s\n' 'use variant-sudoku' 'each main_diagonal: all different' >mine.rules
    object '"odd":[{"cell":"R1C1"}]' | run 0 gridlaw count mine.rules -
    expect_out 24
    expect_refusal 'only the built-in' gridlaw show mine.rules unique.json --format fpuzzles
}

test_every_kind_of_clue_and_rule_is_written_and_read_back() {
    {
        printf '%s\n' 'rules = variant-sudoku' 'size = 6' 'h = 3'
        printf '%s = 1\n' diagonal_down diagonal_up antiknight antiking disjoint nonconsecutive negative_xv
        printf '%s:\nr2c2 r3c3 r3c4 r2c5\n' extra clone thermo slow_thermo arrow pill renban nabner whisper \
            palindrome zipper between double_arrow entropic modular region_sum cage
        printf '%s:\nr5c1 r5c2\n' consecutive double five ten
        printf '%s:\nr1c2 r2c1 = 4\n' difference ratio gap little_killer
        printf '%s:\n......\n......\n......\n......\n......\n.*....\n' odd even minimum maximum row_index column_index
        printf '%s: . . 5 . . .\n' 'sandwich top' 'xsum right' 'skyscraper bottom' 'xsum left'
    } >all.txt
    gridlaw show all.txt --format puzzle >wanted
    for format in url fpuzzles sudokupad fpuzzles-json; do
        gridlaw show all.txt --format $format | run 0 gridlaw show - --format puzzle
        cmp out wanted
        [ ! -s err ]
    done
}

test_other_sudokus_are_written_with_their_solution() {
    for rules in sudoku sudoku-x killer jigsaw; do
        gridlaw generate $rules size=4 --seed 1 >puzzle.txt
        gridlaw solve puzzle.txt --format line >wanted
        gridlaw solve puzzle.txt --format fpuzzles-json >object
        expect_in object "\"solution\":[$(cut -d' ' -f2 wanted | fold -w 1 | paste -sd,)]"
        gridlaw solve object --format line | cmp - wanted
    done
}

test_a_clue_that_the_site_lacks_is_not_written() {
    for clue in 'consecutive:\nr1c1 r1c2 r1c3' 'little_killer:\nr1c1 r2c2 = 3' 'pill:\nr1c2 r1c1 r2c1' \
        'cage:\nr1c1 = 0' 'difference:\nr1c1 r1c2' 'arrow:\nr1c1'; do
        printf 'size = 4\n%b\n' "$clue" >puzzle.txt
        expect_refusal 'cannot show the' gridlaw show variant-sudoku puzzle.txt --format url
    done
    printf '%s\n' '12 12 3 4' '3 4 1 2' '12 12 4 3' '4 3 . .' >marks.txt
    expect_refusal 'cannot show pencil marks' gridlaw show sudoku marks.txt --format sudokupad
}

test_a_title_stays_text() {
    write_unique
    sed 's|}$|,"title":"<b>\&\\u001b[2J #1\\nantiking = 1\\u000dp cnf 1 1"}|' unique.json |
        gridlaw show - --format sudokupad >puzzle.url
    gridlaw show puzzle.url --format puzzle | run 0 gridlaw count -
    expect_out 1
    run 0 gridlaw solve puzzle.url --format svg
    expect_in out '&#60;b&#62;&#38;'
    for format in pretty puzzle json svg; do gridlaw solve puzzle.url --format $format; done >all
    gridlaw cnf puzzle.url >>all
    if grep -q $'\e\\|^antiking = 1\\|^p cnf 1 1' all; then die 'the title got out'; fi
}
