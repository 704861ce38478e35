# shellcheck shell=bash
# Published clue puzzles: solve and prove uniqueness, on one core. GENRES picks some, and CSPUZ is
# the path of cspuz_core's run_solver, to be timed beside gridlaw.

MOST_SECONDS=10 # that a puzzle counts for

split_puzzles() {
    rm -f puzzle-*
    awk -v RS= '{ file = sprintf("puzzle-%03d", NR); print >file; close(file) }' "$1"
}

# Gives each puzzle a process, and leaves those that finish in set.txt and their answers in wanted.
# Prints how many did not, and the longest time of the others.
sift_puzzles() {
    local over=0 expected
    split_puzzles "$CORPUS/clues/$1.txt"
    : >set.txt && : >wanted && : >finished
    for puzzle in puzzle-*; do
        read -r expected <&3
        : >timings
        run_gridlaw solve "$1" "$puzzle" --format line --jobs 1 --timeout $MOST_SECONDS
        if [ "$(cat answer)" = unknown ]; then
            over=$((over + 1))
            continue
        fi
        [ "$(cat answer)" = "$expected" ] || die "$1, $puzzle: a wrong answer"
        { cat "$puzzle" && echo; } >>set.txt
        cat answer >>wanted
        cat timings >>finished
    done 3<"$CORPUS/clues/$1.expected"
    echo "$over $(sort -g finished | tail -n 1 | cut -d' ' -f1)"
}

live_peer() {
    : >timings
    while read -r link; do
        MEASURE_SECONDS=$MOST_SECONDS measure timings "$CSPUZ" "$link" >reply </dev/null || continue
        grep -q 'Status: Unique' reply || die "$1: cspuz_core disagrees on $link"
    done <"$CORPUS/clues/$1.urls"
    awk '{ sum += $1 } END { print sum, "cspuz_core" }' timings
}

genre_row() {
    local sifted peer=0
    sifted=$(sift_puzzles "$1")
    rm -f ./*.runs
    for ((run = 0; run < RUNS; run++)); do
        turn ours "run_gridlaw solve $1 set.txt --format line --jobs 1"
        cmp -s ours.answer wanted || die "$1: a wrong answer in the batch"
    done
    if [ -n "$CSPUZ" ] && [ -e "$CORPUS/clues/$1.urls" ]; then
        peer=$(live_peer "$1")
    fi
    echo "$1 $(median ours) $sifted $peer" | awk -v most=$MOST_SECONDS "$UNITS"'{
        ours = $2 + $5 * most
        printf "| %s | %s | %s | %d | %s | ", $1, time(ours), time($6), $5, size($3)
        if ($7 > 0) printf "%s | %s | %s× |\n", $8, time($7), ratio($7 / ours)
        else print "- | - | - |" }'
}

bench_clues() {
    [ -n "$CORPUS" ] || return 0
    RELEASE='' heading 'Clue puzzles, each genre as a batch on one core' \
        "| Genre | gridlaw | Slowest puzzle | Over $MOST_SECONDS s | Memory | Peer | Its time | Ratio |"
    for genre in ${GENRES:-$(basename -s .expected "$CORPUS"/clues/*.expected)}; do
        genre_row "$genre"
    done
}

cages_by_clingo() {
    split_puzzles set.txt
    for puzzle in puzzle-*; do
        awk '/^height/ { side = $3; print "side(" side ")." }
             /^[a-z]+:$/ { kind = substr($0, 1, length($0) - 1) }
             /^cage:/ { for (high = int(sqrt(side)); side % high; high--);
                        print "box(" high "," side / high ")." }
             /^r[0-9]/ { print "cage(" NR "," kind "," $NF ")."
                         for (i = 1; i < NF - 1; i++) {
                             split($i, at, /[rc]/); print "in(" NR "," i "," at[2] "," at[3] ")." } }' \
            "$puzzle" >facts
        timed clingo "$HERE/baselines/cages.lp" facts 2 >reply
        awk '/^x/ { side = sqrt(NF)
                    for (i = 1; i <= NF; i++) { split($i, at, /[(,)]/); cell[at[2] * side + at[3]] = at[4] } }
             /^Models/ { for (i = side + 1; i <= side * (side + 1); i++) line = line cell[i]
                         print ($3 == "1" ? "unique" : "other"), line }' reply
    done >answer
}

bench_cages() {
    [ -n "$CORPUS" ] || return 0
    contest_heading 'Killer and KenKen, on one core'
    for genre in killer kenken; do
        cp "$CORPUS/clues/$genre.txt" set.txt
        contest "$genre" "run_gridlaw solve $genre set.txt --format line --jobs 1" clingo cages_by_clingo
    done
}
