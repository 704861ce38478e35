# shellcheck shell=bash
# The sets that the tuning aims at, on one core. They have no peer here: give RELEASE for a ratio.

# batch_row RULES NAME [SETTING]: NAME lies in the corpus, and has no extension.
batch_row() {
    cp "$CORPUS/$2.txt" set.txt
    solo "\`$2\`, as a batch" "run_gridlaw solve $1 set.txt ${3:-} --format line --jobs 1" \
        "$(<"$CORPUS/$2.expected")"
}

# ones_row SIDE: a Nurikabe with a 1 in every second cell of every second row, as `nurikabe-ones-121`.
ones_row() {
    awk -v side="$1" 'BEGIN { print "number:"
        for (row = 0; row < side; row++) {
            for (column = 0; column < side; column++) printf row % 2 && column % 2 ? "1" : "."
            print "" } }' >ones.txt
    solo "Nurikabe of 1s, $1×$1" 'run_gridlaw solve nurikabe ones.txt --format line --jobs 1' \
        "unique $(sed 1d ones.txt | tr -d '\n' | tr .1 '#-')"
}

bench_hard() {
    [ -n "$CORPUS" ] || return 0
    solo_heading 'Batches and hard puzzles, on one core'
    batch_row nonogram clues/nonogram
    batch_row kakuro clues/kakuro
    batch_row sudoku hard/sudoku-top1465
    batch_row trees trees/krazydad-10-k2 k=2
    batch_row trees trees/hard-21-k5 k=5
    batch_row nurikabe hard/nurikabe-four-islands
    ones_row 39
    ones_row 121
    count_solo 194400 board --jobs 1
    count_solo 34582756614909962252326017781909326066238183105167360000 board size=16 --jobs 1
    solo '`greedy n=50`' 'run_gridlaw greedy n=50 --jobs 1' "$(sed -n 's/^50 //p' "$HERE/b292670.txt")"
}
