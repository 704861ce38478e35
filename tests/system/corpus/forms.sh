# shellcheck shell=bash
# Real puzzles in the forms that their sites and programs use.

test_every_form_gives_its_expected_line() {
    need_shared
    local file k labels expected
    while IFS=$'\t' read -r file k labels expected; do
        run 0 gridlaw solve trees "$SHARED/puzzles/forms/$file" --format line
        expect_equal "$(sed 's/^multiple .*/multiple/' out)" "$expected"
        gridlaw solve trees "$SHARED/puzzles/forms/$file" >letters 2>err
        run 0 gridlaw check trees letters
        run 0 gridlaw check trees <(echo "$labels") letters k="$k"
    done < <(tail -n +2 "$SHARED/puzzles/forms/expected.tsv")
}

test_every_game_id_gives_its_expected_line() {
    need_shared
    local file rules
    for file in "$SHARED"/puzzles/digits/*.ids; do
        rules=$(basename "${file%-*}")
        run 0 gridlaw solve "$rules" "$file" --format line
        cmp out "${file%.ids}.expected"
        run 0 gridlaw check "$rules" "$file" "${file%.ids}.expected"
    done
}

test_our_links_are_those_of_the_site() {
    need_shared
    local file
    for file in "$SHARED"/puzzles/forms/*.url; do
        run 0 gridlaw solve trees "$file" --format url
        expect_out "$(cat "$file")"
    done
}

test_as_many_real_lines_as_cells_are_a_batch() {
    need_shared
    local stem=$SHARED/puzzles/trees/krazydad-10-k2
    run 0 gridlaw solve trees <(head -n 100 "$stem.txt") k=2 --format line
    expect_out "$(head -n 100 "$stem.expected")"
    stem=$SHARED/puzzles/digits/tdoku-sudoku
    cat "$stem.txt" "$stem.txt" | sed -n 1,81p >in
    run 1 gridlaw solve sudoku in --format line
    expect_equal "$(cut -d ' ' -f 1 out)" "$(cut -d ' ' -f 1 "$stem.expected"{,} | sed -n 1,81p)"
}
