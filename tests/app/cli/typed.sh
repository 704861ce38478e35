# shellcheck shell=bash
# shellcheck disable=SC2016 # messages quote with backquotes, and sed has its own $
# Grids as people type them.
# shellcheck source=tests/support/puzzles.sh
. "$ROOT/tests/support/puzzles.sh"

is_golf() {
    reads_as "$(golf_line)" trees
}

is_sudoku() {
    reads_as "$(sudoku_line)" sudoku
}

test_cells_are_packed_or_separated() {
    golf | is_golf
    for mark in ' ' '\t' ',' ';' ', ' '   ' ' | '; do
        golf | separated "$mark" | is_golf
        golf | tr a-f 0-5 | separated "$mark" | sed "s/\$/$mark/" | is_golf
        sudoku | separated "$mark" | is_sudoku
    done
    golf | separated , | sed 's/[a-f]/"&"/g' | is_golf
    golf | separated ' ' | sed 's/a/red/g; s/b/blue/g; s/f/10/g' | is_golf
    golf | sed 's/a/🟥/g; s/b/👨‍👩‍👧/g; s/c/🇳🇴/g; s/d/⬛/g; 4s/⬛/⬛️/g' | is_golf
    golf | sed 's/^.../& /' | is_golf
}

test_any_character_is_a_label() {
    for label in '#' - + 0 % = x / @ '*'; do
        golf | sed "s|a|$label|g" | is_golf
        golf | sed "s|d|$label|g" | is_golf
        golf | separated ' ' | sed "s|d|$label|g" | is_golf
    done
}

test_what_surrounds_a_grid_is_ignored() {
    { printf '\xef\xbb\xbf' && golf | sed 's/$/\r/'; } | is_golf
    golf | tr '\n' '\r' | is_golf
    for encoding in UTF-16LE UTF-16BE; do
        golf | sed 's/b/🟥/g; 1s/^/\xef\xbb\xbf/' | iconv -f UTF-8 -t "$encoding" | is_golf
        golf | iconv -f UTF-8 -t "$encoding" | is_refused 'in UTF-8' trees
    done
    golf | sed 's/^/\t  /; s/$/ \t/' | is_golf
    golf | separated $'\xc2\xa0' | is_golf
    golf | sed G | is_golf
    golf | sed '2G; 3G' | is_golf
    golf | sed '1i # Parks, level 3' | sed '3a # the middle' | sed '2s/$/  # first row/' | is_golf
    { echo '######' && golf; } | is_golf
    { echo '```text' && golf && echo '```'; } | is_golf
    { echo 'Here is the puzzle:' && echo '```' && golf && echo '```' && echo 'Thanks a lot'; } | is_golf
    golf | head -c -1 | is_golf
}

test_a_title_is_no_row() {
    for title in 'Puzzle 12' Puzzle Easy 'daily puzzle' 'Level 3: 6x6, one star' 2024-05-01 \
        'Étoiles du jour' 6 '6 6' '6 6 1' 6x6 '星之战'; do
        { echo "$title" && golf; } | is_golf
        { echo "$title" && echo && golf | separated ' '; } | is_golf
        { echo "$title" && echo ===== && golf | tr a-f 1-6 | separated ,; } | is_golf
    done
    { printf 'Daily puzzle\nLevel two\n\n' && golf; } | is_golf
    { echo 2024-01-02 && printf '%s\n' 1... 3.1. ..4. .3..; } | run 0 gridlaw show latin
    { echo 'Puzzle 12' && golf | one_line; } | is_golf
    { echo 'Grid 01' && sudoku && echo 'Grid 02' && sudoku; } | reads_as "$(copies 2 sudoku_line)" sudoku
    { echo A,B,C,D,E,F && golf | tr a-f 1-6 | separated ,; } | is_golf
}

test_a_short_row_is_never_a_title() {
    golf | sed '5s/.$//' | is_refused 'in:5: row 5 has 5 cells; the others have 6' trees
    golf | sed '1s/.$//' | is_refused 'in:1: row 1 has 5 cells; the others have 6' trees
    golf | sed '1s/.*/zzzzz/' | is_refused 'row 1 has 5 cells' trees
    golf | sed '1s/.*/zzzyy/' | is_refused 'row 1 has 5 cells' norinori
    golf | sed '2s/.$//' | sed G | is_refused 'in:3: row 2 has 5 cells' trees
    sudoku | sed '1s/.$//' | is_refused 'row 1 has 8 cells; the others have 9' latin
    sudoku | sed '9s/$/1/' | is_refused 'row 9 has 10 cells' sudoku
}

test_a_missing_row_is_a_slip() {
    sudoku | sed 4d | is_refused 'the grid has 8 rows and 9 columns' sudoku
    sudoku | sed '3G; 6G; 4d' | is_refused 'the grid has 8 rows and 9 columns' sudoku
    golf | sed 4d | is_refused '6 regions in a 5×6 grid' trees
    golf | sed 4d | tr c b | is_refused 'the rules need as many of each' trees
}

test_grids_need_a_gap_between_them() {
    copies 2 sudoku | is_refused 'put a blank line' sudoku
}

test_a_top_row_of_dominoes_is_no_title() {
    { echo xxyyzz && park; } >in
    gridlaw solve norinori in --format json >out || true
    expect_in out '"height":7'
}

test_a_lost_cell_is_not_made_up_by_a_ten() {
    { copies 9 echo 1 2 3 4 5 6 7 8 9 9 && echo 1 2 3 4 5 6 7 8 10; } |
        is_refused 'row 10 has 9 cells' trees
}

test_the_rules_say_how_many_regions() {
    golf | sed '1s/a/z/' |
        is_refused '7 regions in a 6×6 grid; `z` is only at row 1, column 1' trees
    golf | tr c b | is_refused '5 regions in a 6×6 grid' trees
    printf 'aaaa\naaaa\nbbbb\nbbbb\n' >in
    run 0 gridlaw count norinori in
}

test_case_is_read_by_the_number_of_regions() {
    golf | tr a-f A-F | is_golf
    golf | tr c B | is_golf
    golf_solved | is_golf
    expect_in err 'each capital was taken as a given tree'
    golf | sed '1s/a/A/' >in
    run 1 gridlaw solve trees in k=1
}

test_one_kind_of_blank() {
    for blank in 0 _ x X '*' -; do
        sudoku | tr . "$blank" | is_sudoku
        case $blank in
        x | X | '*') expect_in err "\`$blank\` was taken as a blank" ;;
        *) [ ! -s err ] ;;
        esac
        sudoku | tr . "$blank" | one_line | is_sudoku
    done
    sudoku | sed '1s/\./0/' | is_refused 'in:1: a mixture of blanks' sudoku
    sudoku | sed '2s/4/?/' | is_refused 'in:2: unknown symbol `?` at row 2, column 1' sudoku
    printf '0.1.\n2...\n....\n....\n' | is_refused 'unknown symbol `2`' takuzu
}

test_sudoku_files() {
    sudoku | sed -E 's/(...)(...)(...)/\1|\2|\3/; 3a -----------' | sed '7a -----------' | is_sudoku
    sudoku | sed -E 's/(...)(...)(...)/|\1|\2|\3|/; 3a |---+---+---|' |
        sed -e '1i *-----------*' -e '$a *-----------*' | is_sudoku
    sudoku | separated ' ' | sed -E 's/(.{6})(.{6})/\1| \2| /; 3a ------+-------+------' | is_sudoku
    sudoku | sed -E 's/(...)(...)(...)/\1 \2 \3/; 3G; 6G' | is_sudoku
    sudoku | sed '3a ---------' | sed '7a ---------' | is_sudoku
    { printf '#Aanon\n#D a puzzle\n[Puzzle]\n' && sudoku; } | is_sudoku
    sudoku | sed 's/\.\.\./…/g' | is_sudoku
    sudoku | one_line | sed 's/$/  # easy/' | is_sudoku
    sudoku | one_line | sed 's/$/ 1.2 1.2/' | is_sudoku
}

test_spreadsheets_leave_cells_empty() {
    for mark in ',' ';' '\t'; do
        sudoku | separated "$mark" | tr -d . | is_sudoku
        sudoku | separated "$mark" | tr -d . | sed "s/\$/$mark/" | is_sudoku
        { echo 'Monday........' && sudoku && echo .........; } | sed "2,\$s/./&$mark/g; 1s/\./$mark/g" |
            sed "2,\$s/$mark\$//" | tr -d . | is_sudoku
    done
    sudoku | sed 's/./| & /g; s/$/|/; 1a |---|---|' | tr . ' ' | is_sudoku
    golf | separated , | sed '2s/e//' | is_refused 'row 2, column 3 has no region' trees
}

test_a_header_gives_the_size_k_and_holes() {
    printf '%s\n' '7 7 1' '# # 1 2 3 @ @' '# 1 1 2 3 3 @' '1 1 4 2 2 3 3' '5 5 4 4 4 4 3' \
        '5 5 5 4 7 7 7' '# 5 6 6 7 7 #' '# # 6 6 7 # #' >in
    gridlaw solve trees in --format json --first >out 2>err || true
    expect_in out '"regions":[[null,null,"1","2","3",null,null],[null,"1"'
    { echo '6 6 2' && golf; } >in
    run 1 gridlaw solve trees in
    { echo '6 6 1' && golf && echo '6 6 1' && park; } | reads_as "$(golf_line && park_line)" trees
    { echo '7 6 1' && golf; } | is_refused 'the header says 7 rows and 6 columns' trees
    printf '3 3 1\n1 1 2\n3 2 2\n' >in
    run 1 gridlaw solve trees in k=1 --format json
    expect_in out '"regions":[["3","3","1"]'
}

# The product of the first two numbers wraps round to the 36 cells that follow.
test_sides_whose_product_overflows_are_refused() {
    printf '%s\n' '4611686018427387913 4' "$(golf | tr -d '\n')" >in
    run 2 gridlaw solve trees in
    printf '%s\n' '4611686018427387913 36 1' "$(golf | tr -d '\n')" | is_refused 'from 1 to 256' trees
    echo 4611686018427387905x4:1o | is_refused 'from 1 to 256' sudoku
}

test_several_grids() {
    for divider in '' ------ '- - -' $'\n' '# next'; do
        { golf && echo "$divider" && park && echo "$divider" && golf; } |
            reads_as "$(golf_line && park_line && golf_line)" trees
    done
    { golf | sed G && park | sed G; } | reads_as "$(golf_line && park_line)" trees
    { sudoku | sed '3G; 6G' && echo && sudoku; } | reads_as "$(copies 2 sudoku_line)" sudoku
    { golf && echo && park | sed '2s/.$//' && echo && golf; } >in
    run 2 gridlaw solve trees in --format line
    expect_out "$(golf_line)" error "$(golf_line)"
    expect_in err 'in:9: row 2 has 5 cells'
}

test_bands_that_clash_are_still_one_sudoku() {
    sudoku | sed '1s/\./9/; 1s/9$/./; 3G; 6G' >in
    run 1 gridlaw solve sudoku in --format line
    expect_out none
}

test_a_row_of_dashes_may_be_empty_cells() {
    printf -- '%s\n' ---- '.*..' .... .... >in
    run 0 gridlaw count nqueens in
    expect_out 0
    printf -- '%s\n' '-*--' '---*' '*---' '--*-' ---- '--*-' '*---' '---*' '-*--' >in
    run 0 gridlaw check nqueens in
    expect_out ok ok
}

test_a_symbol_may_look_like_a_comment() {
    printf 'symbols wall "#", floor "+"\neach row, column: exactly 2 of wall\n' >maze.rules
    printf '%s\n' '# a maze' '##++' '#+#.' '+#+#' '++##' | reads_as 'unique ##++#+#++#+#++##' ./maze.rules
}

test_first_rows() {
    run 0 gridlaw count latin --rows 1234,2143
    expect_out 4
    run 0 gridlaw solve window n=2 q=40 --rows '40 2 . 39' --first --format line
    expect_in out 'solved 40,2,'
    expect_refusal '--rows: row 2 has 6 cells; the grid has 7 columns' \
        gridlaw count farming --rows 2100221,022110
    expect_refusal 'unknown symbol `3` at row 1, column 7' gridlaw count farming --rows 2100223
    sudoku >in
    expect_refusal 'the puzzle gives another symbol' gridlaw count sudoku in --rows 213456789
}

test_an_empty_last_column_may_be_trailing_separators() {
    printf '%s\n' 1,2,3,4, ,,,, ,,2,, ,,,3, >in
    expect_refusal '`height=4 width=5` or `height=4 width=4`' gridlaw count latin in
    run 0 gridlaw count latin in height=4 width=5
    expect_out 80
    run 0 gridlaw count latin in width=4
    expect_out 3
}

test_an_empty_last_column_of_givens_goes_only_if_the_rules_cannot_use_it() {
    printf '%s\n' givens: 1,,, ,2,, ,,, | is_refused 'may be only separators' latin
    printf '%s\n' givens: 1,.,.,. .,2,.,. .,.,.,. >in
    run 0 gridlaw show latin in --format json
    expect_in out '"height":3,"width":4'
    { echo givens: && sudoku | separated , | tr -d . | sed 's/$/,/'; } | is_sudoku
}

test_rows_may_end_in_any_number_of_separators() {
    golf | separated , | sed '1s/$/,,/; 2s/$/,/' | is_golf
}
