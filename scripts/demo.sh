#!/bin/sh
# demo.sh PROGRAM: the three puzzles that gridlaw exists for.
set -eu
PATH=$(cd "$(dirname "$1")" && pwd):$PATH

show() {
    printf '\n%s\n$ %s\n' "$1" "$2"
    sh -c "$2" </dev/null
}

show 'Trees: one in every row, column and region, and no two touch.' \
    'echo abbbcd abebcd addddd dddddd effdff eeffff | tr " " "\n" | gridlaw solve trees'
show 'Balanced 6 by 6 boards whose rows all differ and whose columns all differ:' \
    'gridlaw count board'
show 'Its sequel, farming, from two given rows:' \
    'gridlaw count farming --rows 2100221,0221102'
show 'The greedy grid for n=2, and OEIS A292670 up to n=5:' \
    'gridlaw greedy n=2 --format grid && gridlaw greedy n=1..5'
