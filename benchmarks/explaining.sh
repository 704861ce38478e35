# shellcheck shell=bash
# Explaining large grids, and published clue puzzles. GENRES picks some of those.

all_ones() {
    awk 'BEGIN { for (i = 1; i <= 10000; i++) printf "1%s", i % 100 ? " " : "\n" }'
}

# 97 shares no factor with 625, so its multiples are 136 different cells.
sudoku_with_blanks() {
    awk 'BEGIN {
        for (i = 0; i < 136; i++) blank[i * 97 % 625] = 1
        for (r = 0; r < 25; r++) for (c = 0; c < 25; c++)
            printf "%s%s", blank[r * 25 + c] ? "." : (r % 5 * 5 + int(r / 5) + c) % 25 + 1, c < 24 ? " " : "\n"
    }'
}

# verdict_explained RULES FILE
verdict_explained() {
    run_gridlaw explain "$1" "$2" --format json --jobs 1
    sed -i 's/^{"verdict":"\([a-z]*\)".*/\1/' answer
}

# with_steps COMMAND GENRE: how many of the sample got steps.
with_steps() {
    run_gridlaw "$1" "$2" sample.txt --format json --jobs 1
    grep -c '"steps":\[{' answer >counted
    mv counted answer
}

bench_explaining() {
    solo_heading 'Explaining large grids and clue puzzles, on one core'
    all_ones >ones.txt
    solo '`explain`, a 100×100 Latin square of all 1s' 'verdict_explained latin ones.txt' none
    sudoku_with_blanks >blanks.txt
    solo '`explain`, a 25×25 Sudoku with 136 blanks' 'verdict_explained sudoku blanks.txt' unique
    [ -n "$CORPUS" ] || return 0
    for file in "$CORPUS"/clues/*.txt; do
        genre=$(basename "$file" .txt)
        [[ " ${GENRES:-$genre} " == *" $genre "* ]] || continue
        awk -v RS= -v ORS='\n\n' 'NR % 16 == 8' "$file" >sample.txt
        for command in hint explain; do
            solo "\`$command\`, 5 of \`$genre\`" "with_steps $command $genre" 5
        done
    done
}
