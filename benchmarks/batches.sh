# shellcheck shell=bash
# Sudoku, two jobs against one, and growth with the size of the work.

own_sudoku() {
    own_puzzles sudoku sudoku size=9 --difficulty hard --number 200
}

# repeated COUNT FILE
repeated() {
    for ((copy = 0; copy < $1; copy++)); do cat "$2"; done
}

sudoku_by_qqwing() {
    timed qqwing --solve --count-solutions --one-line <"$1" >reply
    awk '/^[1-9]+$/ { grid = $0 } /is unique/ { print "unique", grid }' reply >answer
}

# TDOKU is the path of tdoku's example/solve.c, built.
sudoku_by_tdoku() {
    timed "$TDOKU" 2 <"$1" >reply
    awk -F : '{ print ($2 == 1 ? "unique" : "other"), $3 }' reply >answer
}

# sudoku_contests WORK
sudoku_contests() {
    local ours='run_gridlaw solve sudoku sudoku.txt --format line --jobs 1'
    contest "$1" "$ours" qqwing 'sudoku_by_qqwing sudoku.txt'
    [ -z "$TDOKU" ] || contest "$1" "$ours" tdoku 'sudoku_by_tdoku sudoku.txt'
}

bench_sudoku() {
    contest_heading 'Sudoku, a batch each, on one core'
    repeated 10 "$(own_sudoku)" >sudoku.txt
    sudoku_contests '2000 generated, hard'
    [ -n "$CORPUS" ] || return 0
    cp "$CORPUS/hard/sudoku-top1465.txt" sudoku.txt
    sudoku_contests '`sudoku-top1465`'
}

# two_jobs WORK ARGUMENT...
two_jobs() {
    contest "$1" "run_gridlaw ${*:2} --jobs 2" 'one job' "run_gridlaw ${*:2} --jobs 1"
}

bench_jobs() {
    repeated 50 "$(own_sudoku)" >sudoku.txt
    repeated 25 "$(own_ten)" >ten.txt
    contest_heading 'Two jobs against one'
    two_jobs '5000 trees, 10×10' solve trees ten.txt k=2 --format line
    two_jobs '10000 Sudoku' solve sudoku sudoku.txt --format line
    if [ -n "$CORPUS" ]; then
        cp "$CORPUS/trees/lab-14-k3.txt" fourteen.txt
        two_jobs '`lab-14-k3`' solve trees fourteen.txt k=3 --format line
        cp "$CORPUS/trees/hard-21-k5.txt" hard.txt
        contest '`hard-21-k5`, a process each' 'trees_one_by_one hard.txt 5 2' 'one job' \
            'trees_one_by_one hard.txt 5 1'
    fi
}

# How many lines have each verdict. gridlaw has checked every solution against the rules.
verdicts() {
    run_gridlaw solve "$@" --format line
    cut -d' ' -f1 answer | uniq -c | xargs >counted
    mv counted answer
}

bench_growth() {
    solo_heading 'Growth, on all cores'
    for count in 1000 10000 100000; do
        repeated $((count / 200)) "$(own_ten)" >ten.txt
        solo "$count trees, 10×10" 'verdicts trees ten.txt k=2' "$count unique"
    done
    for size in 10 32 100; do
        solo "\`solve kings k=2 size=$size\`" "verdicts kings k=2 size=$size" '1 multiple'
    done
}
