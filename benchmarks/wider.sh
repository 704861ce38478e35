# shellcheck shell=bash
# Tilings, tours, strips and classes, from counts/wider/ beside the CORPUS.

# wider_row FILE VALUES WHAT: FILE has no extension, and VALUES is N or 1..N. All the published
# terms up to N are compared first.
wider_row() {
    local file=$CORPUS/../counts/$1 last=${2#*..} command expected
    command=$(sed -n 's/^# Run with: //p' "$file.rules")
    command="${command:-count} $file.rules"
    awk -v last="$last" '$1 <= last' "$file.txt" >published
    # shellcheck disable=SC2086 # several words
    gridlaw $command n="$(sed -n '1s/ .*//p' published)..$last" >terms
    ! grep -qvxFf terms published || die "$1: a wrong term"
    expected=$(<terms)
    [ "$2" != "$last" ] || expected=$(sed -n "s/^$last //p" terms)
    solo "${1#*/}, $3, n=$2" "run_gridlaw $command n=$2" "$expected"
}

bench_wider() {
    [ -n "$CORPUS" ] || return 0
    solo_heading 'Tilings, tours and classes, on all cores'
    wider_row wider/A145835 7 'divisions'
    wider_row wider/A172477 6 'equal pieces'
    wider_row wider/A174249 1..100 'pentomino strips'
    wider_row wider/A045846 12 'squares'
    wider_row wider/A068416 11 'two pieces'
    wider_row wider/A007341 12 'spanning trees'
    wider_row wider/A001230 3 "knight's tours"
    wider_row wider/A140518 8 "king's paths"
    wider_row wider/A279524 1..1000 'a strip, up to symbols'
    wider_row wider/A198709 9 'colourings'
    wider_row wider/A179043 5 'tori'
    wider_row wider/A002724 6 'binary matrices'
    wider_row wider/A006052 4 'magic squares'
    wider_row wider/A051223 14 'superqueens'
    wider_row wider/A227133 8 'no square'
    wider_row sequences/A008404 11 'Costas arrays'
    solo 'Areas of at most two cells, n=12' \
        "run_gridlaw count $CORPUS/../counts/slow/small-areas.rules n=12" 234647514833189124245764389957097
    solo '15 queens' 'run_gridlaw count nqueens size=15' \
        "$(sed -n 's/^15 //p' "$CORPUS/../counts/b000170.txt")"
}
