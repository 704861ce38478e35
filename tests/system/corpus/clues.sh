# shellcheck shell=bash

# Some Nurikabe take seconds each, so the benchmark has the larger ones.
test_every_clue_puzzle_gives_its_expected_line() {
    need_shared
    for file in "$SHARED"/puzzles/clues/*.txt; do
        genre=$(basename "$file" .txt)
        count=$([ "$genre" = nurikabe ] && echo 50 || echo 80)
        awk -v RS= -v ORS='\n\n' "NR <= $count" "$file" >puzzles
        run 0 gridlaw solve "$genre" puzzles --format line
        head -n "$count" "${file%.txt}.expected" | cmp - out
    done
}

test_every_sequence_begins_with_its_published_terms() {
    need_shared
    for file in "$SHARED"/counts/sequences/*.rules; do
        head -n 3 "${file%.rules}.txt" >published
        values=$(cut -d' ' -f1 published | paste -sd,)
        if grep -qE '^(min|max)imize' "$file"; then
            run 0 gridlaw solve "$file" "n=$values" --format value
        else
            run 0 gridlaw count "$file" "n=$values"
        fi
        cmp published out
    done
}
