# shellcheck shell=bash

# matches_expected FILE: where that says only `multiple`, any solution may follow the word.
matches_expected() {
    sed 's/^multiple .*/multiple/' out | cmp - <(sed 's/^multiple .*/multiple/' "$1")
}

test_every_trees_puzzle_gives_its_expected_line() {
    need_shared
    for file in "$SHARED"/puzzles/trees/*.txt; do
        name=${file%.txt}
        run 0 gridlaw solve trees "$file" "k=${name##*-k}" --format line
        matches_expected "$name.expected"
    done
}

test_k_is_found_for_real_puzzles() {
    need_shared
    for name in void-k2 lab-14-k3 lab-17-k4 lab-25-k6; do
        run 0 gridlaw solve trees --format line < <(head -n 10 "$SHARED/puzzles/trees/$name.txt")
        matches_expected <(head -n 10 "$SHARED/puzzles/trees/$name.expected")
    done
}

test_sudoku_that_is_unique_impossible_or_ambiguous() {
    need_shared
    run 1 gridlaw solve sudoku "$SHARED/puzzles/digits/tdoku-sudoku.txt" --format line
    matches_expected "$SHARED/puzzles/digits/tdoku-sudoku.expected"
}

test_all_boards_are_listed_and_check_finds_those_with_equal_columns() {
    gridlaw solve board --all --format line | sort >boards
    expect_equal "$(uniq boards | wc -l) $(wc -l <boards)" '194400 194400'
    gridlaw rules board | sed 's/^distinct.*/distinct rows/' >rows.rules
    gridlaw solve rows.rules --all --format line >candidates
    expect_equal "$(wc -l <candidates)" 237600
    run 1 gridlaw check board candidates
    expect_equal "$(grep -c 'columns [1-6] and [1-6] are equal' out)" 43200
}
