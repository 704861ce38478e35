# shellcheck shell=bash

# expect_terms FILE FIRST LAST FACTOR ARGUMENT...: the b-file's terms, with size = FACTOR * n.
expect_terms() {
    local file=$SHARED/counts/$1 first=$2 last=$3 factor=$4
    shift 4
    run 0 gridlaw count "$@" size="$(seq -s, $((first * factor)) "$factor" $((last * factor)))"
    expect_equal "$(cat out)" "$(while read -r n count; do
        if ((n >= first && n <= last)); then echo "$((n * factor)) $count"; fi
    done <"$file")"
}

test_counts_match_the_published_sequences() {
    need_shared
    expect_terms b000170.txt 1 12 1 nqueens
    expect_terms b002464.txt 1 16 1 kings k=1
    expect_terms b389766.txt 8 11 1 kings k=2
    expect_terms b002860.txt 1 8 1 latin
    expect_terms b253316.txt 1 4 2 takuzu
    printf '%s\n' 'symbols 0..1' 'each row, column: exactly width/2 of 1' >balanced.rules
    expect_terms b058527.txt 1 9 2 balanced.rules
}

test_the_board_counts_match() {
    need_shared
    run 0 gridlaw count board size=2,4,6,8,10,12
    cmp out "$SHARED/counts/board.txt"
}

test_every_line_of_farming_matches() {
    need_shared
    local first second count
    while read -r first second count _; do
        run 0 gridlaw count farming --rows "$first,$second" </dev/null
        expect_out "$count"
        if ((count < 1500000)); then
            run 0 gridlaw count farming --rows "$first,$second" --engine sat </dev/null
            expect_out "$count"
        fi
    done < <(tail -n +2 "$SHARED/counts/farming.tsv")
}

test_real_puzzles_have_their_published_counts() {
    need_shared
    for engine in auto sat; do
        run 0 gridlaw count trees "$SHARED/puzzles/trees/community-k1.txt" k=1 --engine "$engine"
        cmp out "$SHARED/puzzles/trees/community-k1.counts"
        run 0 gridlaw count sudoku "$SHARED/puzzles/digits/tdoku-sudoku.txt" --engine "$engine"
        cmp out "$SHARED/puzzles/digits/tdoku-sudoku.counts"
    done
}

test_large_unique_puzzles_count_as_one() {
    need_shared
    head -n 5 "$SHARED/puzzles/trees/lab-25-k6.txt" | run 0 gridlaw count trees - k=6
    expect_out 1 1 1 1 1
}

test_the_sequences_match_their_published_terms() {
    need_shared
    local name last command folder=$SHARED/counts/sequences
    while read -r name last; do
        awk -v last="$last" '$1 <= last' "$folder/$name.txt" >terms
        command=(count)
        ! grep -q '^m..imize' "$folder/$name.rules" || command=(solve --format value)
        run 0 gridlaw "${command[@]}" "$folder/$name.rules" n="$(cut -d ' ' -f 1 terms | paste -sd ,)" </dev/null
        cmp out terms
    done <<'END'
A002465 12
A003763 6
A004003 9
A005130 14
A007764 12
A008404 8
A027683 11
A059525 10
A075458 7
A104519 12
A110058 8
A250000 6
END
}

# The benchmark `wider` goes further.
test_tilings_tours_and_strips_match_their_published_terms() {
    need_shared
    local name last options folder=$SHARED/counts/wider
    while read -r name last options; do
        awk -v last="$last" '$1 <= last' "$folder/$name.txt" >terms
        # shellcheck disable=SC2086 # several words, or none
        run 0 gridlaw count "$folder/$name.rules" n="$(cut -d ' ' -f 1 terms | paste -sd ,),$last" $options </dev/null
        head -n "$(wc -l <terms)" out | cmp - terms
    done <<'END'
A001230 3
A007341 9
A045846 11
A068416 8
A140518 6
A145835 7
A172477 6
A174249 22
A279524 1000 --up-to symbols
END
    run 0 gridlaw count "$folder/A279524.rules" n=1..16 --up-to symbols --recurrence
    expect_in out 'proved: '
    run 0 gridlaw count "$SHARED/counts/slow/small-areas.rules" n=12
    expect_out 234647514833189124245764389957097
}

test_tight_rules_and_classes_match_their_published_terms() {
    need_shared
    local file last command
    while read -r file last; do
        file=$SHARED/counts/$file
        command=$(sed -n 's/^# Run with: //p' "$file.rules")
        # shellcheck disable=SC2086 # several words
        run 0 gridlaw ${command:-count} "$file.rules" n="1..$last" </dev/null
        head -n "$last" "$file.txt" | cmp - out
    done <<'END'
wider/A002724 7
wider/A006052 4
wider/A051223 14
wider/A179043 10
wider/A198709 5
wider/A227133 7
END
}
