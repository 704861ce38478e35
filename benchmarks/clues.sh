# shellcheck shell=bash
# Published clue puzzles against programs made for them, on one core, with a process for each puzzle.

# each_alone GENRE: those of set.txt.
each_alone() {
    split_puzzles set.txt
    for puzzle in puzzle-*; do
        timed gridlaw solve "$1" "$puzzle" --format line --jobs 1
    done >answer
}

# PBNSOLVE is the path of Jan Wolter's program.
nonograms_by_pbnsolve() {
    split_puzzles set.txt
    for puzzle in puzzle-*; do
        awk '/^(width|height) =/ { print $1, $3 }
             /^blocks/ { print $2 == "top:" ? "\ncolumns" : "\nrows"; for (i = 3; i <= NF; i++) print $i }' \
            "$puzzle" >puzzle.non
        timed "$PBNSOLVE" -u puzzle.non >reply
        awk '/^[.X]+$/ { gsub(/X/, "#"); gsub(/[.]/, "-"); line = line $0 } /^UNIQUE/ { verdict = "unique" }
             END { print verdict, line }' reply
    done >answer
}

bench_nonograms() {
    [ -n "$CORPUS" ] && [ -n "$PBNSOLVE" ] || return 0
    contest_heading 'Nonograms, on one core'
    cp "$CORPUS/clues/nonogram.txt" set.txt
    contest nonogram 'each_alone nonogram' pbnsolve nonograms_by_pbnsolve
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
        contest "$genre" "each_alone $genre" clingo cages_by_clingo
    done
}
