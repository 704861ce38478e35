# shellcheck shell=bash
# The choice of engine, against each engine that is forced. All that finish must agree.

# Settings, a bar, and rules with `;` between their lines.
ENGINE_MODELS='size=12|use board
size=8|use takuzu
size=8|use unruly
|use farming
size=6|use latin
size=6 h=2|use sudoku
size=14|use kings
size=10 k=2|use kings
size=11|use nqueens
size=5|use latin; each main_diagonal: all different
size=4|use board; each diagonal: at most 3 of black
size=6|use board; each main_diagonal: exactly 3 of black
size=50|symbols 0..1; each grid: exactly width*height/2 of 1
size=2|symbols 1..100; each row, column: all different
height=3 width=8|symbols 1..8; each row, column: all different
height=17 width=4|symbols 0..1; distinct rows
size=40|symbols 0..1; each row, column: exactly 2 of 1
size=7|symbols 0..7; each row, column: sum = 7
size=3|symbols 1..9; each grid: all different; each row, column, main_diagonal: sum = 15
size=9|symbols 0..2; around any by orthogonal: none of same
size=16|symbols 0..1; around 1 by king: none of 1
size=8|symbols 0..1; around 1 by knight: none of 1
size=10|symbols 0..1; wrap rows, columns; around 1 by orthogonal: none of 1
size=12|symbols 0..1; each diagonal: at most 1 of 1; each grid: exactly 12 of 1
size=14|symbols 0..1; around any by orthogonal, step(0, 0): count(1) mod 2 = 1
size=7|symbols 0..1; around 0 by king: count(1) != 3; around 1 by king: count(1) = 2 or count(1) = 3
size=5|symbols 1..6; each row, column: increasing
size=10|symbols 0..2; each row, column: sum = length + 1, all of (value + sum(value - 1 in before) >= 1)
size=16|lines between cells; each cell: lines = 1
size=12|lines between cells; each cell: lines = 2; loop
size=9|lines around cells; loop
size=7|lines around cells; each cell: lines != 2; loop
size=10|symbols 0..1; connected 1
size=7|symbols 0..1; connected 0; connected 1; each window(2, 2): at most 3 of each
size=7|symbols 0..1; each row, column: exactly 1 of 1; for r = 1..6, c = -6..6: each grid: at most 1 of (value = 1 and exactly 1 of 1 in step(r, c))
size=4|symbols 0..1; around any by area: length <= 3
size=10|symbols 0..1; around 0 by orthogonal: at least 1 of 1; minimize count(1)
size=8|symbols 0..1; around 1 by queen: none of 1; maximize count(1)'

# forced_turn ENGINE SECONDS ARGUMENT...: one that refuses, or takes that long, sits out the row.
forced_turn() {
    [ ! -e "$1-absent.runs" ] || return 0
    turn "$1" "run_gridlaw count ${*:3} --engine $1 --timeout $2"
    [ -s "$1.answer" ] || touch "$1-absent.runs"
    [ ! -s "$1.answer" ] || cmp -s auto.answer "$1.answer" || die "$1 disagrees on ${*:3}"
}

# Settings, and a file in counts/ beside the CORPUS.
ENGINE_FILES='n=16 sequences/A002465
n=6 sequences/A003763
n=9 sequences/A004003
n=16 sequences/A005130
n=11 sequences/A007764
n=10 sequences/A008404
n=12 sequences/A027683
n=10 sequences/A059525
n=9 sequences/A075458
n=12 sequences/A104519
n=7 sequences/A110058
n=7 sequences/A250000
n=3 wider/A001230
n=4 wider/A006052
n=9 wider/A007341
n=11 wider/A045846
n=15 wider/A051223
n=9 wider/A068416
n=7 wider/A140518
n=7 wider/A145835
n=6 wider/A172477
n=20 wider/A174249
n=8 wider/A198709
n=7 wider/A227133
n=100 wider/A279524
size=50 slow/half
size=2 slow/many-symbols
n=11 slow/shard
n=11 slow/small-areas'

# engines_row SETTINGS NAME, for the rules in model.rules
engines_row() {
    local engine patience
    rm -f ./*.runs
    for ((run = 0; run < RUNS; run++)); do
        turn auto "run_gridlaw count model.rules $1"
        [ -s auto.answer ] || die "$2: no answer"
        patience=$(tail -1 auto.runs | awk -v factor="${PATIENCE:-2}" '{ print factor * ($1 + 0.1) }')
        for engine in symmetry sweep rows backtrack sat; do
            forced_turn "$engine" "$patience" model.rules "$1"
        done
    done
    for engine in symmetry sweep rows backtrack sat; do
        [ -e "$engine-absent.runs" ] || echo "$(median "$engine") $engine $(median auto)"
    done | sort -g | awk -v work="\`$2\` $1" "$UNITS"'NR == 1 {
        printf "| %s | %s | %s | %s | %s× | %s |\n", work, time($5), $4, time($1), ratio($5 / $1),
            $5 <= 1.5 * $1 + 0.05 ? "yes" : "NO" }'
}

bench_engines() {
    local settings rules
    RELEASE='' heading 'The choice of engine' \
        '| Model | Chosen | Best forced | Its time | Ratio | Within 1.5× and 50 ms |'
    while IFS='|' read -r settings rules; do
        tr ';' '\n' <<<"$rules" >model.rules
        engines_row "$settings" "$rules" </dev/null
    done <<<"$ENGINE_MODELS"
    [ -n "$CORPUS" ] || return 0
    while read -r settings rules; do
        cp "$CORPUS/../counts/$rules.rules" model.rules
        engines_row "$settings" "$rules" </dev/null
    done <<<"$ENGINE_FILES"
}
