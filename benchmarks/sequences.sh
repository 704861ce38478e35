# shellcheck shell=bash
# Counts and optima in the wider language, against published terms. The rule files and the terms
# lie in counts/, beside the CORPUS.

# term NAME N
term() {
    sed -n "s/^$2 //p" "$CORPUS/../counts/sequences/$1.txt"
}

# sequence_row NAME N WHAT
sequence_row() {
    local rules=$CORPUS/../counts/sequences/$1.rules command=count
    ! grep -q '^m..imize' "$rules" || command='solve --format value'
    solo "$1, $3, n=$2" "run_gridlaw $command $rules n=$2" "$(term "$1" "$2")"
}

cycles_plainly() {
    timed hamilton-plain "$1" >answer
}

no_solution() {
    run_gridlaw solve "$@" --format line
}

bench_sequences() {
    [ -n "$CORPUS" ] || return 0
    local counts=$CORPUS/../counts
    solo_heading 'Sequences, on all cores'
    sequence_row A003763 6 'Hamiltonian cycles'
    sequence_row A007764 12 'rook paths'
    sequence_row A059525 10 'connected sets'
    sequence_row A004003 9 'dominoes'
    sequence_row A005130 14 'alternating signs'
    sequence_row A110058 8 'line sums'
    sequence_row A027683 11 'hard squares on a torus'
    sequence_row A002465 12 'bishops'
    sequence_row A008404 9 'Costas arrays'
    sequence_row A104519 12 'grid domination'
    sequence_row A075458 8 'queen domination'
    sequence_row A250000 7 'peaceable queens'
    solo '17 distinct rows of 4 bits: `solve`' \
        "no_solution $counts/slow/distinct-rows.rules height=17 width=4" none
    contest_heading 'Against a program for one sequence, on one core'
    contest 'A003763, n=7' "run_gridlaw count $counts/sequences/A003763.rules n=7 --jobs 1" \
        '`hamilton_plain.c`' 'cycles_plainly 7'
}
