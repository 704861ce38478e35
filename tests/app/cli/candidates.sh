# shellcheck shell=bash
# Candidates, and pencil marks.

# Two solutions, which differ in a rectangle of 1s and 2s.
draft() { printf '%s\n' ..34 3412 ..43 4321; }
open_rows() { printf '%s\n' '12 12 3 4' '3 4 1 2' '12 12 4 3' '4 3 2 1'; }

# The same rows with a character for each symbol of each cell.
pencil_line() {
    local cell symbol
    tr ' ' '\n' | while read -r cell; do
        for symbol in $(seq "$1"); do
            if [[ $cell == *$symbol* ]]; then printf %s "$symbol"; else printf .; fi
        done
    done
    echo
}

test_candidates_are_a_line_a_row() {
    draft | run 0 gridlaw candidates sudoku
    expect_equal "$(cat out)" "$(open_rows)"
    draft | run 0 gridlaw candidates sudoku --counts
    expect_in out '1:1,2:1 1:1,2:1 3:2 4:2'
    draft | run 0 gridlaw candidates sudoku --counts --format json
    expect_in out '"candidates":[[[1,2],[1,2],[3],[4]],'
    expect_in out '"count":"2","counts":[[["1","1"],["1","1"],["2"],["2"]],'
    draft | run 0 gridlaw candidates sudoku --format pretty
    grep -qE '12 +12 .* 3 +4' out
    echo 11.............. | run 1 gridlaw candidates sudoku
    expect_out ''
}

test_lines_are_sure_impossible_or_open() {
    printf '%s\n' number: 3.. | run 0 gridlaw candidates slitherlink
    expect_out 'horizontal lines:' '--.' '--.' 'vertical lines:' '|x..'
}

test_every_form_of_pencil_marks_is_one_puzzle() {
    open_rows | sed '1s/^12/2/; 3s/3$/123/' >grid
    pencil_line 4 <grid >line
    tr . 0 <line >zeros
    tr ' ' , <grid >csv
    { echo '.-------.------.' && sed -E 's/(\S+ \S+) (.*)/| \1 | \2 |/; 2a :-------+------:' grid &&
        echo "'-------'------'"; } >boxed
    gridlaw show sudoku grid >saved
    gridlaw show sudoku grid --format json >object
    gridlaw cnf sudoku grid -o grid.cnf
    for file in grid line zeros csv boxed saved object; do
        run 0 gridlaw solve sudoku $file --format line
        expect_out 'unique 2134341212434321'
    done
    expect_in grid.cnf 'c struck 11 3'
    expect_refusal 'pencil marks' gridlaw show sudoku grid --format grid
}

test_pencil_marks_come_back_from_json() {
    printf '%s\n' number: 3.3 ... 3.3 >islands
    gridlaw candidates hashi islands 2>/dev/null | cat islands - | gridlaw show hashi >marked
    gridlaw show marked --format json | run 0 gridlaw show
    expect_equal "$(cat out)" "$(cat marked)"
    for marks in '[[[1,2],[2,1]],[[1],[2]]]' '[[[1],[3]],[[1],[2]]]' '[[[1],[2]]]' 7; do
        echo "{\"givens\": [\"..\", \"..\"], \"pencil_marks\": $marks}" >bad
        expect_refusal 'the pencil marks' gridlaw solve latin bad
    done
    echo '{"givens": ["..", ".."], "section_pencil_marks": {"shade": []}}' >bad
    expect_refusal 'a section that these rules do not have' gridlaw solve latin bad
}

test_a_row_of_candidates_is_no_comment() {
    echo 'symbols black "#", plus "+", minus "="' >poles.rules
    printf '%s\n' '#+= #+= #+=' '+= += +=' '+ #+ =' '#+ #= #+' >marks
    run 0 gridlaw candidates ./poles.rules marks
    expect_equal "$(cat out)" "$(cat marks)"
}

test_candidates_of_an_empty_grid_read_back() {
    for rules in 'sudoku size=9' 'latin size=12' 'takuzu size=4' 'hidato size=6' 'eulero size=3'; do
        # shellcheck disable=SC2086 # the rules and their size
        gridlaw candidates $rules >first
        gridlaw candidates "${rules% *}" first | cmp - first
    done
}

test_a_cell_without_candidates_leaves_no_solution() {
    open_rows | sed '1s/^12/!/' >grid
    pencil_line 4 <grid >line
    run 1 gridlaw solve sudoku grid line --format line
    expect_out none none
    run 1 gridlaw explain sudoku line
    expect_in out r1c1
    { echo ! && printf '123456789\n%.0s' {1..80}; } | pencil_line 9 >long
    run 1 gridlaw solve sudoku long --format line
    expect_out none
}

test_a_slip_is_not_taken_for_pencil_marks() {
    printf '%s\n' '12 . . .' '. . . .' '. . . .' '. . . .' >slip
    expect_refusal 'unknown symbol `12`' gridlaw solve sudoku slip
    open_rows | sed '1s/^12/21/' >disordered
    expect_refusal '`21` at row 1, column 1' gridlaw solve sudoku disordered
    echo "1$(printf '.%.0s' {1..63})" | run 0 gridlaw solve latin --format json
    expect_in out '"height":8'
}

test_a_hint_goes_on_from_pencil_marks_or_names_the_wrong_ones() {
    echo 1.3.3..22..3..21 >puzzle
    printf '%s\n' '1 234 3 234' '3 . . 2' '2 . . 3' '. . 2 1' >right
    run 0 gridlaw hint sudoku puzzle right
    sed '1s/ 234 / 34 /' right >wrong
    run 1 gridlaw hint sudoku puzzle wrong
    expect_in out 'The pencil marks at r1c2 leave out the right symbol.'
    run 1 gridlaw hint sudoku wrong
    expect_in out 'The pencil marks at r1c2 leave out the right symbol.'
}
