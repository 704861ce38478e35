# shellcheck shell=bash
# shellcheck disable=SC2016 # messages quote with backquotes, and sed has its own $
# One puzzle a line, and the limits of the reader.
# shellcheck source=tests/support/puzzles.sh
. "$ROOT/tests/support/puzzles.sh"

golf_packed() {
    golf | one_line
}

sudoku_packed() {
    sudoku | one_line
}

test_a_puzzle_on_one_line() {
    golf_packed | reads_as "$(golf_line)" trees
    golf_packed | separated , | reads_as "$(golf_line)" trees
    golf | paste -sd ' ' | reads_as "$(golf_line)" trees
    golf | paste -sd / | reads_as "$(golf_line)" trees
    golf | separated , | paste -sd ';' | reads_as "$(golf_line)" trees
    sudoku_packed | cut -c 2- | is_refused 'the line has 80 cells' sudoku
    golf_packed | cut -c 2- | is_refused 'the line has 35 cells' norinori
}

test_as_many_lines_as_cells_are_a_batch() {
    copies 81 sudoku_packed | reads_as "$(copies 81 sudoku_line)" sudoku
    copies 36 golf_packed | reads_as "$(copies 36 golf_line)" trees
    copies 6 golf_packed | reads_as "$(copies 6 golf_line)" trees
    copies 3 golf_packed | sed G | reads_as "$(copies 3 golf_line)" trees
    copies 6 echo 001011001101110010010110101001110100 >in
    run 1 gridlaw solve takuzu in --format line
    expect_equal "$(wc -l <out)" 6
}

test_lines_that_may_be_either_are_refused() {
    copies 6 echo .................................... >in
    expect_refusal '`--input lines` or `--input grid`' gridlaw solve unruly in
    run 0 gridlaw count unruly in --input lines
    expect_equal "$(wc -l <out)" 6
    run 0 gridlaw solve unruly in --input grid --first
    expect_equal "$(wc -c <out)" $((6 * 37))
    expect_refusal 'did you mean `lines`' gridlaw solve unruly in --input line
}

test_a_small_square_is_one_grid() {
    copies 4 echo .... >in
    run 0 gridlaw count latin in
    expect_out 576
}

test_a_bad_line_does_not_stop_a_batch() {
    for bad in aabb-aabb- garbage 'not a puzzle' "$(golf_packed | cut -c 2-)" "$(golf_packed | tr c b)"; do
        for place in 1 2 3; do
            copies 3 golf_packed | sed "${place}s/.*/$bad/" >in
            run 2 gridlaw solve trees in k=1 --format line
            expect_out "$(copies 3 golf_line | sed "${place}s/.*/error/")"
            expect_in err "in:$place: "
        done
    done
    { sudoku_packed | tr 5 '?' && copies 80 sudoku_packed; } >in
    run 2 gridlaw solve sudoku in --format line
    expect_out error "$(copies 80 sudoku_line)"
    { golf_packed | cut -c 2- && golf_packed; } >in
    run 2 gridlaw solve trees in --format line
    expect_out error "$(golf_line)"
}

test_a_batch_has_comments_and_a_title() {
    { printf 'Daily puzzles\n# two of them\n' && golf_packed && printf '\n---\n# next\n' && park | one_line; } |
        reads_as "$(golf_line && park_line)" trees
}

test_lines_and_grids_share_a_file() {
    { copies 2 sudoku_packed && echo && sudoku && echo && sudoku_packed; } |
        reads_as "$(copies 4 sudoku_line)" sudoku
}

test_a_line_may_start_like_a_comment() {
    copies 3 golf_packed | sed '2s/a/#/g; 3s/^/#/' | reads_as "$(copies 2 golf_line)" trees
}

test_text_after_a_sudoku_is_ignored() {
    for after in :1:x ,rated ' 9.1'; do
        copies 2 sudoku_packed | sed "s/\$/$after/" | reads_as "$(copies 2 sudoku_line)" sudoku
        expect_in err 'the text after the cells was ignored'
    done
    run 0 gridlaw solve sudoku "$(sudoku_packed)" --format line
    expect_out "$(sudoku_line)"
}

test_a_note_is_not_repeated() {
    copies 5 sudoku_packed | tr . x | reads_as "$(copies 5 sudoku_line)" sudoku
    expect_equal "$(wc -l <err)" 1
}

test_empty_input_is_refused() {
    : | is_refused 'the input is empty' trees
    printf '\n# nothing\n---\n' | is_refused 'the input is empty' sudoku
}

test_endless_and_binary_input_is_refused_in_little_memory() {
    need_plain_build
    ulimit -v 100000
    expect_refusal 'binary data' gridlaw solve trees /dev/zero --jobs 1
    expect_refusal 'binary data' gridlaw solve sudoku "$BUILD/gridlaw" --jobs 1
    for line in '' y abc '# comment' --- ',' '|' '[' '[[1,' 'c(1,1,1).' 'k = 1' pzprv3 r1c1 'Some title' abcd \
        'regions:' "$(head -c 1000 /dev/zero | tr '\0' a)"; do
        run 2 timeout 20 gridlaw solve trees --jobs 1 < <(yes -- "$line")
        run 2 timeout 20 gridlaw solve trees --jobs 1 < <(yes -- "$line " | tr -d '\n')
    done
}

test_control_characters_never_reach_the_output() {
    { printf 'Puzzle \033[31m<b>& \xe2\x80\xae\xff\n' && golf | tr e '\033'; } >in
    for format in pretty svg json puzzle letters; do
        run 0 gridlaw solve trees in --format "$format"
        if grep -qP '[\x00-\x08\x0b-\x1f\x{202e}]' out err; then die "in $format"; fi
        iconv -f UTF-8 -t UTF-8 out >/dev/null
    done
    sudoku | tr 5 '\033' | is_refused 'unknown symbol `?`' sudoku
}

test_a_grid_16_wide_is_no_batch_of_small_ones() {
    { echo 0101010101...... && copies 15 echo ................; } >grid
    run 0 gridlaw solve unruly grid --first --format json
    expect_in out '"height":16'
    separated , <grid | tr -d . | sed 's/$/,/' >in
    run 0 gridlaw solve unruly in --first --format json
    expect_in out '"height":16'
    copies 15 echo 0101010101...... | is_refused 'the grid has 15 rows and 16 columns' unruly
    copies 16 echo 1234341243212143 >in
    run 0 gridlaw solve sudoku in --format line
    expect_equal "$(wc -l <out)" 16
}

test_a_square_after_a_batch_of_its_width_is_one_grid() {
    { copies 3 echo 0.....1......... && echo && copies 16 echo ................; } >in
    run 0 gridlaw show unruly in --format json
    expect_equal "$(grep -o '"height":[0-9]*' out | xargs)" 'height:4 height:4 height:4 height:16'
}
