# shellcheck shell=bash

# The benchmark has them all. A file's first puzzle, which is its smallest, is always taken.
MOST_CELLS=${MOST_CELLS:-150}

# pick FILE CELLS: leaves its puzzles of up to that size in `puzzles`, and their answers in `wanted`.
pick() {
    awk -v RS= -v most="$2" -v answers="${1%.txt}.expected" '
        function setting(name) { return match($0, name " = [0-9]+") ? substr($0, RSTART + length(name) + 3) + 0 : 0 }
        BEGIN { RS = "\n"; while ((getline line <answers) > 0) expected[++count] = line; RS = "" }
        NR == 1 || setting("height") * setting("width") <= most {
            print $0 "\n" >"puzzles"
            print expected[NR] >"wanted" }' "$1"
}

# gives_expected RULES FILE
gives_expected() {
    pick "$2" "$MOST_CELLS"
    gridlaw solve "$1" puzzles --format line --timeout 30 >out 2>err && cmp -s wanted out && return
    echo "$2: $(diff wanted out | grep -c '^<') not as expected. $(head -c 200 err)"
    return 1
}

test_every_genre_gives_its_expected_lines() {
    need_shared
    for file in "$SHARED"/puzzles/genres/*.txt; do
        gives_expected "$(basename "$file" .txt)" "$file" || touch failed
    done
    [ ! -e failed ]
}

test_variant_sudoku_give_their_expected_lines() {
    need_shared
    gives_expected variant-sudoku "$SHARED/puzzles/variants/links.txt"
    gives_expected variant-sudoku "$SHARED/puzzles/variants/made.txt"
    gives_expected variant-jigsaw "$SHARED/puzzles/variants/jigsaw.txt"
}

test_the_drafts_have_their_counts() {
    need_shared
    for draft in 1:5 2:35 3:2121; do
        run 0 gridlaw count variant-sudoku "$SHARED/puzzles/variants/draft-${draft%:*}.txt"
        expect_out "${draft#*:}"
    done
}

# One genre for each way to carry drawn groups: listed placements, membership from a clue and
# within a region, and cuts. DRAT_TRIM names that checker, to have its word too.
test_each_method_has_a_valid_proof() {
    need_shared
    for genre in shikaku galaxies shimaguni choco-banana fillomino numberlink hashi slant; do
        pick "$SHARED/puzzles/genres/$genre.txt" 0
        run 0 gridlaw solve "$genre" puzzles --proof "$genre" --format line
        cmp wanted out
        rup-check "$genre"/formula*.cnf "$genre"/proof*.drat
        if [ -n "${DRAT_TRIM:-}" ]; then
            "$DRAT_TRIM" "$genre"/formula*.cnf "$genre"/proof*.drat >verdict || true
            expect_in verdict 's VERIFIED'
        fi
    done
}
