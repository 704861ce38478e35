# shellcheck shell=bash
# Trees: solve and prove uniqueness, on one core.

# trees_in_a_batch FILE K [OPTION...]
trees_in_a_batch() {
    run_gridlaw solve trees "$1" "k=$2" --format line --jobs 1 "${@:3}"
}

# trees_one_by_one FILE K [JOBS]
trees_one_by_one() {
    rm -f puzzle-*
    split -l 1 -a 5 -d "$1" puzzle-
    for puzzle in puzzle-*; do
        timed gridlaw solve trees "$puzzle" "k=$2" --format line --jobs "${3:-1}"
    done >answer
}

trees_by_clingo() {
    rm -f facts-*
    awk '{ file = sprintf("facts-%05d", NR); side = sqrt(length($0))
           for (i = 0; i < length($0); i++)
               printf "in(%d,%d,\"%s\").\n", i / side, i % side, substr($0, i + 1, 1) >file
           close(file) }' "$1"
    for facts in facts-*; do
        timed clingo "$HERE/baselines/trees.lp" "$facts" -c "k=$2" 2
    done >models
    awk '
        /^Reading from/ { split("", tree) }
        /^tree/ { for (i = 1; i <= NF; i++) { split($i, at, /[(,)]/); tree[at[2] "," at[3]] = 1 } }
        /^Models/ { getline puzzle <puzzles; side = sqrt(length(puzzle)); line = ""
                    for (i = 0; i < side * side; i++)
                        line = line ((int(i / side) "," i % side) in tree ? "*" : "-")
                    print ($3 == "1" ? "unique" : "other"), line }' puzzles="$1" models >answer
}

# Turned by a quarter, so that a gain is not luck on a few puzzles.
turned() {
    awk '{ side = sqrt(length($0)); line = ""
           for (i = 0; i < side * side; i++)
               line = line substr($0, (side - 1 - i % side) * side + int(i / side) + 1, 1)
           print line }' "$1"
}

# trees_contest WORK FILE K
trees_contest() {
    cp "$2" set.txt
    contest "$1" "trees_one_by_one set.txt $3" clingo "trees_by_clingo set.txt $3"
}

real_trees() {
    local sets=$CORPUS/trees
    trees_contest '`linkedin-k1`' "$sets/linkedin-k1.txt" 1
    for name in krazydad-10-k2 lab-14-k3 lab-17-k4 lab-25-k6; do
        trees_contest "\`$name\`" "$sets/$name.txt" "${name##*-k}"
    done
    trees_contest '`lab-17-k4`, turned' <(turned "$sets/lab-17-k4.txt") 4
    trees_contest '`hard-21-k5`' "$sets/hard-21-k5.txt" 5
    trees_contest '`hard-21-k5`, turned' <(turned "$sets/hard-21-k5.txt") 5
}

own_ten() {
    own_puzzles trees-10 trees size=10 k=2 --number 200
}

own_fourteen() {
    own_puzzles trees-14 trees size=14 k=3 --number 10
}

bench_trees() {
    contest_heading 'Trees, a process each, on one core'
    if [ -n "$CORPUS" ]; then
        real_trees
        return
    fi
    trees_contest '9×9, k=1' "$(own_puzzles trees-9 trees size=9 --number 50)" 1
    trees_contest '10×10, k=2' "$(own_ten)" 2
    trees_contest '14×14, k=3' "$(own_fourteen)" 3
}

# trees_by_outside_solver FILE K SOLVER...: only the solver's time on the export is counted.
trees_by_outside_solver() {
    while read -r puzzle; do
        gridlaw cnf trees "k=$2" <<<"$puzzle" >first.cnf
        timed "${@:3}" first.cnf >reply
        solved=$(gridlaw decode first.cnf reply --format line)
        awk -v cells="${solved#solved }" '
            /^p cnf/ { $4++ } { print }
            END { for (i = 1; i <= length(cells); i++) if (substr(cells, i, 1) == "*") printf "-%d ", i
                  print 0 }' first.cnf >second.cnf
        timed "${@:3}" second.cnf >reply
        grep -q '^s UNSAT' reply && echo "unique ${solved#solved }"
    done <"$1" >answer
}

bench_export() {
    local k=3 work='14×14, k=3'
    if [ -n "$CORPUS" ]; then
        cp "$CORPUS/trees/lab-17-k4.txt" set.txt
        k=4 work='`lab-17-k4`'
    else
        cp "$(own_fourteen)" set.txt
    fi
    contest_heading 'Outside solvers on our export, on one core'
    for solver in 'cadical -q' picosat clasp; do
        contest "$work" "trees_one_by_one set.txt $k" "${solver% *}" \
            "trees_by_outside_solver set.txt $k $solver"
    done
}
