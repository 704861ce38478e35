# shellcheck shell=bash
# shellcheck disable=SC2016 # messages quote with backquotes, and sed has its own $
# The forms that announce themselves. tests/formats writes random puzzles in each of them.
# shellcheck source=tests/support/puzzles.sh
. "$ROOT/tests/support/puzzles.sh"

park_link() {
    park | gridlaw solve trees k=1 --format url 2>/dev/null
}

is_park() {
    reads_as "$(park_line)" trees "$@"
}

test_array_literals() {
    park | separated , | paste -sd ';' | sed 's/.*/[&]/' | is_park
    park | separated ' ' | sed '1s/^/[/; $s/$/]/' | is_park
    park | separated , | sed 's/.*/[&]/' | is_park
    park | separated , | sed 's/.*/[&],/; 1s/^/grid = [/; $s/$/];/' | is_park
    park | separated , | sed "s/[a-f]/'&'/g; s/.*/{&}, \/\/ a row/; 1s/^/{/" | sed '$a }' | is_park
    park | separated , | sed 's/^/| /; 1s/^/[/; $s/$/ |];/' | is_park
    park | sed 's/.*/"&",/; 1i [' | sed '$a ]' | is_park
    park | sed 's/.*/"&"/' | paste -sd , | sed 's/.*/[&]/' | is_park
    park | one_line | separated , | sed 's/.*/[&]/' | is_park
    sudoku | separated , | sed 's/\./null/g; s/.*/[&],/; 1s/^/[/; $s/,$/]/' |
        reads_as "$(sudoku_line)" sudoku
    printf '[[1,1],\n [2]]\n' | is_refused 'in:2: row 2 has 1 cell' trees
    printf '[[1,1],\n [2,2]\n' | is_refused 'before the bracket that opens here is closed' trees
}

test_links() {
    local link
    link=$(park_link)
    run 0 gridlaw solve trees "$link" --format line
    expect_out "$(park_line)"
    [ ! -s err ]
    echo "${link/p?starbattle/p.html?type=editor\&starbattle_edit}" | is_park
    echo "<${link#https://}>" | is_park
    { echo 'Puzzle of the day' && echo "$link"; } | is_park
    echo "${link%?}" | is_refused 'cut off' trees
    echo "${link}0" | is_refused 'too long' trees
    echo "${link%?}z" | is_refused 'walls cannot go on with `z`' trees
    echo 'https://puzz.link/p?lits/5/5/g5k2o1k3' | is_refused 'the rules that fit are `lits`' trees
    echo 'https://puzz.link/p?starbattle/6/6/1/000000000000' | is_refused '1 region in a 6×6' trees
    echo 'https://puzz.link/p?starbattle/99999999999/6/1/0' | is_refused 'a side must be' trees
}

test_a_batch_of_links_goes_on() {
    { echo oops && echo '?!' && park_link && echo junk && echo more && park_link; } >in
    run 2 gridlaw solve trees in --format line
    expect_out error error "$(park_line)" error error "$(park_line)"
    expect_in err 'in:4: '
}

test_pzprv3() {
    { printf 'pzprv3.1\nstarbattle\n6\n6\n1\n6\n' && park | tr a-f 0-5 | separated ' ' &&
        echo '+ # . . . .' && copies 5 echo . . . . . . && printf 'history:{\n"a": 1\n}\n'; } >file
    is_park <file
    paste -sd / file | is_park
    cat file file | reads_as "$(copies 2 park_line)" trees
    sed 's/+ #/# +/' file >in
    run 1 gridlaw solve trees in
    head -n 10 file | is_refused 'cut off before row 5 of the regions' trees
    sed '6s/6/7/' file | is_refused 'the file says 7 regions' trees
}

test_sbn_of_the_wrong_length() {
    echo AA2WAQ7B | is_refused 'the SBN is cut off' trees
    echo 441W0000000 | is_refused 'the SBN is too long' trees
}

test_game_ids_say_which_rules_fit() {
    expect_refusal 'fit are `takuzu`' gridlaw solve unruly 6x6u:zAk
    expect_refusal 'fit are `unruly`' gridlaw solve takuzu 6x6:zAk
    expect_refusal 'fit are `unruly`' gridlaw solve sudoku 6x6:zAk
    expect_refusal 'fit are `sudoku-x`' gridlaw solve sudoku 2x2x:1o
    expect_refusal 'fit are `sudoku`' gridlaw solve sudoku-x 2x2:1o
    expect_refusal 'fit are `sudoku`' gridlaw solve jigsaw 2x2:1o
    expect_refusal 'fit are `sudoku`' gridlaw solve latin 2x2:1o
    expect_refusal 'fit are `sudoku`' gridlaw solve trees 2x2:1o
    expect_refusal 'fit are `jigsaw`' gridlaw solve sudoku 4j:1o,l____________
    expect_refusal 'boxes 3 high and 2 wide' gridlaw solve sudoku 3x2:1zi h=2
    printf 'use sudoku\naround any by knight: none of same\n' >knight.rules
    run 0 gridlaw solve ./knight.rules 2x2:1o
    run 0 gridlaw count jigsaw 4j:1o,l____________
    expect_out 144
}

test_game_ids_that_cannot_be_read() {
    expect_refusal 'Game > Specific' gridlaw solve sudoku '3x3db#12345'
    expect_refusal 'cut off' gridlaw solve killer 3x3k:zzzc,a_b
    expect_refusal 'cut off' gridlaw solve sudoku 3x3:a8a3_7
    expect_refusal 'from 1 to 4' gridlaw solve sudoku 2x2:5o
    expect_refusal 'too long' gridlaw solve unruly 6x6:zAz
    run 0 gridlaw count sudoku 'https://example.org/js/solo.html#2x2%3A1o'
    expect_out 72
}

test_facts() {
    park | awk '{ for (x = 1; x <= 6; x++) printf "c(%d, %d, %s).\n", x, NR, substr($0, x, 1) }' >file
    { echo '% a park' && sort -r file; } | is_park
    { cat file && echo && cat file; } | reads_as "$(copies 2 park_line)" trees
    sed 8d file | is_refused 'row 2, column 2 has no fact' trees
    sed '$a c(1,1,b).' file | is_refused 'in:37: the cell at row 1, column 1 is both' trees
    sed '3s/3/0/' file | is_refused 'in:3: expected `c(COLUMN,ROW,REGION).`' trees
}

test_our_own_file() {
    { printf 'k = 1\n\nregions:\n' && park && printf '\ngivens:\n------\n' && copies 5 echo ......; } >in
    run 1 gridlaw solve trees in
    { printf 'givens:\n.*....\n' && copies 5 echo ...... && echo regions: && park; } | is_park
    { echo k=1 && park; } | is_park
    [ ! -s err ]
    { echo 'k = 1' && echo regions: && park; } >file
    cat file file | reads_as "$(copies 2 park_line)" trees
    sed 's/k =/kk =/' file | is_refused 'no parameter `kk`' trees
    { cat file && printf 'givens:\n..\n..\n'; } | is_refused 'the givens are 2×2' trees
    sed 's/= 1/= two/' file | is_refused 'whole number' trees
    echo regions: | is_refused 'no grid follows' trees
}

# A promise: what an earlier release wrote must still open, whole.
test_stored_puzzle_files_still_open() {
    run 0 gridlaw solve jigsaw "$ROOT/tests/samples/jigsaw.puzzle" --format json
    expect_in out '{"verdict":"unique","height":5,"width":5,"parameters":{},"title":"A small jigsaw",'
    expect_in out '"cells":"2145315342325144312554231"'
    run 0 gridlaw solve trees "$ROOT/tests/samples/trees.puzzle" --unique --format line
    expect_out \
        'unique ---*---*-*----*-----*-----*----*-*---*------*----*-*--*-*-----------*-*--*-*-----' \
        'unique --*----*-*----*------*---*--*---*------*----**-----*----*-*----------*-*-*--*----'
}

test_input_names_the_form() {
    park_link | is_park --input url
    park | is_park --input grid
    park | is_refused 'holds no puzzle' trees --input url
    park_link | is_refused 'an SBN starts' trees --input sbn
}

test_pzprv3_with_walls_or_in_a_link() {
    printf '%s\n' pzprv3.1 norinori 2 3 '1 0 ' '1 0 ' '0 0 0 ' '. . # ' '. . . ' >file
    run 0 gridlaw show norinori file --format line
    expect_out 'regions: abb/abb givens: ..*/...'
    expect_refusal 'fit are `norinori`' gridlaw solve trees file
    run 0 gridlaw show norinori "http://pzv.jp/p.html?type=player&$(paste -sd / file | sed 's/ /%20/g; s/#/%23/')" --format line
    expect_out 'regions: abb/abb givens: ..*/...'
}

# The site puts two zeros before the first mark, and its older encoders none.
test_the_marks_of_an_sbn() {
    run 0 gridlaw show trees "441eIIII200000" "441eIIIIW00000" --format json
    expect_equal "$(grep -c '"givens":\[\[1,null,null,null\],\[null,' out)" 2
}

test_a_layout() {
    echo "6x1.$(park | one_line | tr a-f A-F)" | is_park
    [ ! -s err ]
    echo 6x1.AABBBBAABBBB | is_refused 'the layout is cut off' trees
}

test_a_saved_game_and_short_parameters() {
    printf '%s\n' 'SAVEFILE:4:Game' 'GAME    :4:Solo' 'CPARAMS :3:2x2' 'DESC    :2:1o' 'MOVE    :6:R1,1,3' >game
    run 0 gridlaw count sudoku game 2:1o
    expect_out 72 72
    expect_in err 'the moves in the saved game were ignored'
}

test_program_text() {
    park | separated , | sed 's/.*/[&],/; 1s/^/const grid = [/; $s/$/];/' | is_park
    park | separated , | sed 's/.*/[&]/' | paste -sd , | is_park
    echo 'let level = { size: 2, rows: [[1, 1], [2, 2]] };' | is_refused 'an object that is not JSON' trees
    printf '<?xml version="1.0"?>\n<game/>\n' | is_refused 'this is XML' sudoku
}
