# shellcheck shell=bash
# shellcheck disable=SC2016 # messages quote with backquotes
# Clues and lines in the puzzle file and in JSON.
# shellcheck source=tests/support/puzzles.sh
. "$ROOT/tests/support/puzzles.sh"

lines() {
    printf '%s\n' "$@"
}

test_each_placement() {
    lines 'blocks top: 2 0 1' 'blocks left: 1,1 1' | reads_as 'unique #-##--' nonogram
    lines 'blocks bottom:' 2 0 1 'blocks right: 1,1 1' | reads_as 'unique #-##--' nonogram
    lines givens: @@@ @.. across: '. . .' '3 . .' down: .12 ... | reads_as 'unique ....12' kakuro
    lines regions: ab number: 10 | reads_as 'unique #-' heyawake height=1 width=2
    lines 'size = 2' less: 'r1c2 r1c1' | reads_as 'unique 2112' futoshiki
    lines 'symbols 0..1' 'clue dot on corner' 'each dot: sum = dot' >dots.rules
    lines dot: 1.. ..0 | reads_as 'unique 10' ./dots.rules
}

test_a_bare_clue_has_no_value() {
    lines number: '?..' | run 0 gridlaw count minesweeper
    expect_out 4
    lines number: '# a comment' '?..' '# another' | run 0 gridlaw count minesweeper
    expect_out 4
}

test_a_grid_from_a_spreadsheet() {
    local mark
    for mark in ',' ';' $'\t'; do
        lines number: ,1, ,, 0,, | tr , "$mark" | run 0 gridlaw show minesweeper
        expect_out 'rules = minesweeper' 'height = 3' 'width = 3' number: .1. ... 0..
    done
    lines number: $'\t12' $'\t21' | run 0 gridlaw show hitori
    expect_out 'rules = hitori' 'height = 2' 'width = 2' number: 12 21
}

# shows RULES LINE...: the last lines of standard input as a puzzle file.
shows() {
    run 0 gridlaw show "$1"
    shift
    expect_equal "$(tail -n $# out)" "$(lines "$@")"
}

test_a_section_may_use_any_blank_that_is_no_clue() {
    local blank
    for blank in - _ x '*' 0 -1 99; do
        lines number: "1 $blank $blank" "$blank $blank 3" | shows nurikabe number: 1.. ..3
    done
    lines number: 535 055 | shows slitherlink number: .3. 0..
    lines 'size = 3' 'view top: 0 2 0' | shows skyscrapers 'view top: . 2 .'
    lines 'number top: 1 0' tree: 10 00 | shows tents tree: 1. .. 'number top: 1 0'
    lines number: 10 00 | run 0 gridlaw show minesweeper --blank 0
    expect_out 'rules = minesweeper' 'height = 2' 'width = 2' number: 1. ..
}

test_a_stray_character_is_no_clue() {
    lines number: A.. ... | is_refused 'in:2: `A` is no `number`' nurikabe
    lines 'size = 3' 'view top: 3 l .' | is_refused 'in:2: `l` is no `view`' skyscrapers
    lines number: '1 o .' | is_refused '`o` is no `number`' minesweeper
    lines number: .#. .1. | is_refused 'a wall is `@` under `givens:`' akari
    lines number: ... '#...' .1. | is_refused 'in:3: row 2 of `number:` has 4 entries' akari
    lines number: 1-. | is_refused '`-` is no `number`' minesweeper
    lines white: .w. ..b | is_refused 'in:3: `w` and `b` both mark a `white`' masyu
    lines number: '2?' '??' | is_refused "give \`--blank '?'\`" minesweeper
}

test_nothing_after_a_puzzle_is_lost() {
    lines givens: 1. .. 'h = 1' | is_refused 'in:4: `h = 1` comes after the puzzle' sudoku
    lines givens: 1. .. '' 'size = 2' '# the end' | is_refused 'comes after the puzzle' latin
    lines less: 'r1c1 r1c2' less: 'r2c2 r2c1' | is_refused 'in:3: `less:` comes twice' futoshiki size=2
    lines 'size = 2' 'view top: 1 .' '' 'view top: . 1' | is_refused 'comes twice' skyscrapers
    lines less: 'r1c1 r1c2' '' less: 'r1c2 r1c1' |
        reads_as "$(lines 'unique 1221' 'unique 2112')" futoshiki size=2
}

test_other_programs_json() {
    echo '{"puzzle": "1...", "solution": "1221"}' >json
    reads_as 'unique 1221' latin <json
    run 0 gridlaw check latin json
    echo '{"board": ["1.", ".."]}' | reads_as 'unique 1221' latin
    echo '{"board": [[1, 0], [0, 0]]}' | shows nurikabe number: 1. ..
    echo '{"board": ["1."], "mines": 1}' | is_refused '`mines` may hold clues' minesweeper
    echo '{"board": ["T.", ".."], "top": [0, 1]}' | is_refused '`top` may hold clues' tents
}

test_a_list_on_each_line() {
    lines 'blocks top: 2 0 1' 'blocks left:' '1 1' 1 >lists
    reads_as 'unique #-##--' nonogram height=2 width=3 <lists
    is_refused 'in:2: each line of `blocks left:` may be one list' nonogram <lists
}

test_a_setting_or_a_repeated_section_starts_the_next_puzzle() {
    lines number: 1. number: 0. '' 'title = third' number: .1 |
        reads_as "$(lines 'unique -*' 'unique --' 'unique *-')" minesweeper
    lines number: 1. number: 0. ... number: .1 >in
    run 2 gridlaw solve minesweeper in --format line
    expect_out 'unique -*' error 'unique *-'
}

test_a_size_alone_is_an_empty_puzzle() {
    lines 'height = 1' 'width = 1' '# no clues' | reads_as 'unique 11/11' slitherlink
    lines 'size = 1' 'size = 1' | reads_as "$(lines 'unique 1' 'unique 1')" latin
    lines 'size = 2' '# a row follows' 2. .. | reads_as 'unique 2112' latin
}

test_faults_give_their_line() {
    lines 'size = 2' numbr: 1. .. | is_refused 'in:2: minesweeper has no section `numbr`' minesweeper
    lines number: 1.. .. | is_refused 'in:3: row 2 of `number:` has 2 entries' minesweeper
    lines number: '1 . .' '. two .' | is_refused 'in:3: `two` is no entry' minesweeper
    lines givens: .. .. number: 1. | is_refused 'in:4: `number:` has 1 row' minesweeper
    lines 'size = 2' 'view top: 1 2 1' | is_refused 'in:2: `view top:` has 3 entries' skyscrapers
    lines 'size = 2' 'view top: 1,2 1' | is_refused 'in:2: a `view` is one number' skyscrapers
    lines 'size = 4' cage: r1c1 'r1c2 r5c1 = 3' | is_refused 'in:4: r5c1 is outside' killer
    lines 'size = 4' cage: 'r1c1 r1c1 = 3' | is_refused 'in:3: r1c1 comes twice' killer
    lines 'size = 4' cage: 'r1c1 = x' | is_refused 'in:3: expected a whole number' killer
    lines regions: aa aa number: 1. .2 | is_refused 'in:6: a second `number` in one region' heyawake
    lines less: 'r1c1 r1c2' | is_refused "nothing gives the grid's size" futoshiki
}

test_a_clue_that_cannot_be_met_is_no_solution() {
    lines number: 9. .. | run 1 gridlaw solve minesweeper --format line
    expect_out none
}

test_drawn_and_crossed_lines() {
    lines 'height = 1' 'width = 2' 'vertical lines:' '|x.' | reads_as 'unique 1111/101' slitherlink
    lines 'vertical lines:' '|?.' | is_refused 'in:2: unknown mark `?`' slitherlink
    echo '{"height": 1, "width": 2, "given_lines": {"vertical": [[0, 1, null]]}}' |
        reads_as 'unique 0101/011' slitherlink
}

test_answers_in_each_format_pass_check() {
    local rules format
    lines givens: .@. ... number: .1. ... >akari
    lines number: 3. .. >slitherlink
    for rules in akari slitherlink; do
        for format in puzzle json line; do
            gridlaw solve $rules $rules --first --format $format >answer
            run 0 gridlaw check $rules $rules answer
            [ $format = line ] || run 0 gridlaw check $rules answer
            [ ! -s err ]
        done
    done
}

test_json() {
    echo '{"height": 2, "width": 2, "clues": {"view": [{"cells": [[2, 1], [1, 1]], "value": 2}]}}' >json
    reads_as 'unique 2112' skyscrapers <json
    sed 's/"height"/"author": "x", &/' json | reads_as 'unique 2112' skyscrapers
    expect_in err 'the JSON member `author` was ignored'
    sed 's/view/veiw/' json | is_refused 'did you mean `view`' skyscrapers
    sed 's/\[1, 1\]/[1, 2]/' json | is_refused 'not a whole row or column' skyscrapers
    sed 's/\[1, 1\]/[3, 1]/' json | is_refused 'r3c1 is outside' skyscrapers
    echo '{"height": 3, "givens": [[1, null], [null, null]]}' | is_refused 'states a size' latin
    echo '{"height": "2", "width": 2, "clues": {}}' | is_refused 'must be whole numbers' slitherlink
    park | separated , | sed 's/[a-f]/"&"/g; s/.*/[&]/' | paste -sd , |
        sed 's/.*/{"stars": 2, "regions": [&]}/' | run 1 gridlaw solve trees
}
