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
