# shellcheck shell=bash
# shellcheck disable=SC2016 # messages quote with backquotes, and sed has its own $
# Spreadsheets, tables of puzzles, and what a file states about its grid.
# shellcheck source=tests/support/puzzles.sh
. "$ROOT/tests/support/puzzles.sh"

packed() {
    sudoku | one_line
}

solution() {
    sudoku_line | cut -d ' ' -f 2
}

# counts NUMBER RULES [ARGUMENT...]: of standard input.
counts() {
    local wanted=$1
    shift
    cat >in
    run 0 gridlaw count "$@" in
    expect_out "$wanted"
}

test_empty_edges_are_cells() {
    printf '1,,,\n,2,,\n,,3,\n,,,\n' | counts 8 latin
    [ ! -s err ]
    printf '\t\t\t\n1\t\t\t\n\t2\t\t\n\t\t3\t\n' | counts 8 latin
    printf '1,\n,\n' | counts 1 latin
    printf '1,,\n,2,\n' | counts 1 latin --input grid
    printf '3,4,,\n,,,\n,,,\n,,,\n' | counts 48 latin
    printf '1,,,\n,2,,\n,,3,\n,,,\n\n,,,\n,,,\n,,,\n,,,\n' | counts $'8\n576' latin
}

test_margins_go_only_if_the_rules_cannot_use_them() {
    { echo ,,,,,,,,, && sudoku | separated , | tr -d . | sed 's/^/,/'; } | reads_as "$(sudoku_line)" sudoku
    expect_in err 'empty rows and columns were left out'
    sudoku | sed '3s/.*/7......../' | separated , | tr -d . | sed '3a ,,,,,,,,' | sed '7a ,,,,,,,,' |
        reads_as "$(sudoku_line)" sudoku
    printf ',,,\n1,,,\n,2,,\n,,3,\n,,,\n' >in
    expect_refusal 'the grid has 5 rows and 4 columns' gridlaw count latin in
    run 0 gridlaw count latin in --input grid
    expect_out 0
    printf '1,,,,\n,2,,\n,,3,\n,,,\n' | is_refused 'row 1 has 5 cells' latin
}

test_quoted_fields_hold_any_label() {
    golf | separated , | sed 's/a/"North, ""far"" East"/g; s/b/Region #2/g' | reads_as "$(golf_line)" trees
    golf | separated ';' | sed 's/a/1,5/g' | reads_as "$(golf_line)" trees
    golf | separated ',\t' | reads_as "$(golf_line)" trees
    golf | sed 's/./#00000&,/g' | reads_as "$(golf_line)" trees
}

test_labels_of_rows_and_columns() {
    { echo ',0,1,2,3,4,5,6,7,8' && sudoku | separated , | tr . 0 | paste -d , <(seq 0 8) -; } |
        reads_as "$(sudoku_line)" sudoku
    expect_in err 'the labels of the rows and columns were left out'
    { echo '  123456789' && sudoku | paste -d ' ' <(printf '%s\n' {A..I}) -; } | reads_as "$(sudoku_line)" sudoku
    printf '1 2 2 2\n2 2 2 2\n3 4 4 4\n4 4 4 4\n' | counts 0 norinori
    [ ! -s err ]
}

test_a_dropped_title_is_noted_and_capitalised_labels_are_none() {
    { echo 'Puzzle 12' && golf; } | reads_as "$(golf_line)" trees k=1
    expect_in err 'taken as a title'
    printf 'Red Red Tan Tan\nBlue Blue Pink Pink\nBlue Blue Pink Pink\n' >in
    gridlaw solve norinori in --format json >out 2>err || true
    expect_in out '"height":3'
    [ ! -s err ]
}

test_a_grid_does_not_depend_on_the_one_before() {
    local first second='1...\n....\n\n1...\n....\n'
    for first in '1234\n2143\n3412\n4321\n\n' '1234214334124321\n1234214334124321\n\n'; do
        printf '%b' "$first" "$second" >in
        run 0 gridlaw count latin in
        expect_equal "$(tail -n 2 out | xargs)" '54 54'
    done
}

test_input_grid_leaves_out_nothing_that_can_be_a_row() {
    printf '1,,,\n,2,,\n,,3,\n,,,\n,,,\n' >in
    run 0 gridlaw count latin in
    expect_out 8
    run 0 gridlaw count latin in --input grid
    expect_out 0
    { echo Puzzle && park; } >in
    gridlaw solve norinori in --format json --input grid >out || true
    expect_in out '"height":7'
    printf '1...\n' | counts 6 latin --input grid
    { echo 'Puzzle 12' && golf; } | reads_as "$(golf_line)" trees --input grid
}

test_tables_of_puzzles() {
    local p s table
    p=$(packed) s=$(solution)
    for table in "quizzes,solutions\n$p,$s\n$p,$s" "Puzzle,\n$p,\n$p," "puzzle\n$p\n$p" "2\n$p\n$p" \
        "id;solution;puzzle\n1;$s;$p\n2;$s;$p" "0a1b2c3d4e5f $p  2.3\n0a1b2c3d4e50 $p  2.5" \
        "sep=,\nMy report,\n,\nid,quiz\n1,$p\n2,$p" "name\tpuzzle\nNo 1, easy\t\"$p\"\nname\tpuzzle\nNo 2\t$p"; do
        printf '%b\n' "$table" >in
        run 0 gridlaw solve sudoku in --format json
        expect_equal "$(grep -c '"givens":\[\[null,2,3' out) $(wc -l <out)" '2 2'
    done
    printf 'id,regions\n1,%s\n2,%s\n' "$(golf | one_line)" "$(park | one_line)" >table
    reads_as "$(golf_line && park_line)" trees <table
    expect_in err 'the puzzle is field 2'
    reads_as "$(golf_line && park_line)" trees --input lines <table
}

test_a_damaged_puzzle_is_not_replaced_by_its_solution() {
    local p s
    p=$(packed) s=$(solution)
    printf '%s\n' puzzle,solution "${p%?},$s" "$p,$s" ",$s" "${p:0:9},$s" "$p,$s" >in
    run 2 gridlaw solve sudoku in --format line
    expect_out error "$(sudoku_line)" error error "$(sudoku_line)"
}

test_a_stated_star_count_is_used() {
    local header
    for header in '6 2' '6\n2' '6 6\n2' 'Level one\n6,6,2'; do
        { printf '%b\n' "$header" && golf; } >in
        run 1 gridlaw solve trees in --format json
        expect_in out '"parameters":{"k":2}'
    done
    { echo 2 && golf; } | is_refused '`2` may be a title or the number of stars' trees
    { echo 2 && golf; } | reads_as "$(golf_line)" trees k=1
    expect_in err 'the puzzle says k=2; using k=1'
}

test_drawn_boxes_are_used() {
    printf '%s\n' '.4|..|.3' '..|1.|..' '..|.3|6.' '--+--+--' '42|..|1.' '..|..|.4' '..|..|2.' >tall
    reads_as 'unique 146253631542254361423615562134315426' sudoku <tall
    expect_in err 'h=3'
    run 1 gridlaw solve sudoku tall h=2
    expect_in err 'the boxes are drawn 3 high and 2 wide, unlike those of sudoku'
    run 0 gridlaw solve latin tall
    expect_in err 'unlike those of latin'
    sudoku | sed -E 's/(...)(...)(...)/\1|\2|\3/; 3a ---+---+---' | sed '7a ---+---+---' | tr . - |
        reads_as "$(sudoku_line)" sudoku
    [ ! -s err ]
}

test_givens_and_regions_as_two_grids() {
    local givens='1...\n..2.\n....\n.4..\n' regions='aabb\naabb\nccdd\nccdd\n' text
    printf '%b' "regions:\n${regions}givens:\n$givens" | gridlaw count jigsaw >wanted
    for text in "$givens\n$regions" "$regions\n$givens" "4 4\n$givens$regions"; do
        printf '%b' "$text\n$text" | counts "$(cat wanted wanted)" jigsaw
        expect_in err 'grid was taken as the givens'
    done
    printf '%b' "$regions\n$regions" | tr a-d 0-3 | counts $'288\n288' jigsaw
}
