#!/usr/bin/env bash
# store.sh PROGRAM FOLDER
# Has a released program write one of each thing that users keep, and in FOLDER/expected what it
# makes of each: a command, a tab, and the output. tests/app/cli/stored.sh replays that for ever.
set -eu
program=$(realpath "$1")
mkdir "$2"
cd "$2"

record() {
    printf '%s\t%s\n' "$*" "$("$program" "$@" | paste -sd ' ')" >>expected
}

# The first release has no clues, lines or objectives.
for rules in trees:5 jigsaw:4 takuzu:4 killer:4 slitherlink:2 nonogram:3 akari:3 tents:4 heyawake:3; do
    size=${rules#*:} rules=${rules%:*}
    "$program" rules "$rules" >/dev/null 2>&1 || continue
    "$program" rules "$rules" >"own-$rules.rules"
    for format in json puzzle; do
        "$program" generate "$rules" "size=$size" --seed 1 --format $format >"$rules.$format"
        record solve "$rules" "$rules.$format" --format line
    done
    record solve "own-$rules.rules" "$rules.puzzle" --format line
    "$program" cnf "$rules" "$rules.puzzle" >"$rules.cnf"
    picosat "$rules.cnf" >"$rules.answer" || [ $? -eq 10 ]
    record decode "$rules.cnf" "$rules.answer" --format line
done

for engine in symmetry sweep rows backtrack sat; do
    for shard in 1 2 3; do
        "$program" count latin size=5 --rows 12345 --engine $engine --shard $shard/3
    done >$engine.shards
    record merge $engine.shards
done
