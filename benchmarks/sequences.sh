# shellcheck shell=bash
# Counts and optima in the wider language, against published terms. The rule files and the terms
# lie in counts/, beside the CORPUS.

# term NAME N
term() {
    sed -n "s/^$2 //p" "$CORPUS/../counts/sequences/$1.txt"
}

# sequence_command NAME: the arguments that give its terms.
sequence_command() {
    local rules=$CORPUS/../counts/sequences/$1.rules
    if grep -q '^m..imize' "$rules"; then echo "solve $rules --format value"; else echo "count $rules"; fi
}

# sequence_row NAME N WHAT
sequence_row() {
    solo "$1, $3, n=$2" "run_gridlaw $(sequence_command "$1") n=$2" "$(term "$1" "$2")"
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

# reach_row NAME N: the last term from N on that comes within a minute and 4 GiB.
reach_row() {
    local n=$2 known
    # shellcheck disable=SC2046 # several words
    while gridlaw $(sequence_command "$1") n="$n" --timeout 60 --memory 4000 >answer 2>notes; do
        known=$(term "$1" "$n")
        [ "${known:-$(<answer)}" = "$(<answer)" ] || die "$1: term $n is wrong"
        n=$((n + 1))
    done
    if [ "$n" -gt "$2" ]; then echo "| $1 | $((n - 1)) |"; else echo "| $1 | below $n |"; fi
}

bench_reach() { # only when it is named, as it takes twenty minutes
    local start
    RELEASE='' heading 'How far a minute goes' '| Sequence | n |'
    for start in A003763:8 A007764:15 A059525:13 A004003:12 A005130:21 A110058:10 A027683:15 \
        A002465:20 A008404:9 A104519:14 A075458:9 A250000:7; do
        reach_row "${start%:*}" "${start#*:}"
    done
}
