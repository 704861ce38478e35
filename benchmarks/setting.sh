# shellcheck shell=bash
# Explaining and generating. Each row is the total for 20 puzzles.

# explained COMMAND: how many of the puzzles got steps.
explained() {
    while read -r puzzle; do
        timed gridlaw "$1" trees k=2 --format json --jobs 1 <<<"$puzzle"
    done <twenty.txt | grep -c '"steps":\[{' >answer
}

# generated RULES PARAMETER...: the verdicts on what was made.
generated() {
    run_gridlaw generate "$@" --seed 2 --number 20 --format line --jobs 1
    gridlaw solve "$1" answer "${@:2}" --format line | grep -c '^unique' >counted
    mv counted answer
}

bench_setting() {
    local work='20 trees, 10×10'
    if [ -n "$CORPUS" ]; then
        awk 'NR % 50 == 0' "$CORPUS/trees/krazydad-10-k2.txt" >twenty.txt
        work='20 of `krazydad-10-k2`'
    else
        head -n 20 "$(own_ten)" >twenty.txt
    fi
    solo_heading 'Explaining and generating 20 puzzles, on one core'
    solo "\`hint\`, $work" 'explained hint' 20
    solo "\`explain\`, $work" 'explained explain' 20
    for request in 'trees size=9 k=1' 'trees size=10 k=2' 'sudoku size=9'; do
        solo "\`generate $request\`" "generated $request" 20
    done
}

# on_average RULES COUNT PARAMETER...: the verdicts on what was made.
on_average() {
    run_gridlaw generate "$1" "${@:3}" --seed 1 --number "$2" --jobs 1
    gridlaw solve "$1" answer --format line | grep -c '^unique' >counted
    mv counted answer
}

# The targets, for each puzzle, are 2 s, 2 s, 3 s and 1 s.
bench_generating() {
    printf 'symbols 0..6\neach row, column: all different\neach region: exactly 1 of 0\n' >zero.rules
    solo_heading 'Generating 10 puzzles, on one core'
    solo '`generate slitherlink size=10`' 'on_average slitherlink 10 size=10' 10
    solo '`generate killer size=9`' 'on_average killer 10 size=9' 10
    solo '`generate trees size=20 k=1`' 'on_average trees 10 size=20 k=1' 10
    solo 'Latin squares, 7×7, with one 0 to a region' 'on_average ./zero.rules 10 size=7' 10
    for genre in hitori shikaku hashi fillomino lits tapa yajilin numberlink zip; do
        solo "\`generate $genre size=10\`" "on_average $genre 10 size=10" 10
    done
}

# revised RULES ARGUMENT...: the verdicts on what was made.
revised() {
    run_gridlaw generate "$@" --seed 1 --number 10 --jobs 1
    gridlaw solve "$1" answer --format line | grep -c '^unique' >counted
    mv counted answer
}

# The target is 10 s for each puzzle.
bench_revising() {
    gridlaw generate slitherlink size=10 --seed 1 --givens all >full.txt
    gridlaw generate slitherlink full.txt --thin 2>notes | sed '/:/,$s/[0-3]/?/g' >draft.txt
    gridlaw solve slitherlink full.txt --format puzzle 2>notes | sed '/^number:/,+10d' >loop.txt
    solo_heading "10 puzzles from a setter's 10×10 Slitherlink, on one core"
    solo '`--thin`, from a clue in every cell' 'revised slitherlink full.txt --thin' 10
    solo '`--fill`, of a thinned pattern with every value hidden' 'revised slitherlink draft.txt --fill' 10
    solo '`--answer`, from the loop' 'revised slitherlink --answer loop.txt' 10
}
