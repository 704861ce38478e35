#!/usr/bin/env bash
# run.sh BUILD SECONDS TARGET...
# Seeds each fuzzer and runs it; `puzzles` runs once more for each reader. What it finds stays in
# BUILD/fuzz/TARGET, and the next run goes on from there; an input that crashes is saved beside
# that folder.
set -euo pipefail
root=$(cd "$(dirname "$0")/../../.." && pwd)
build=$(cd "$1" && pwd)
seconds=$2
samples=$root/tests/samples
shift 2

seed_decode() {
    for name in golf latin; do
        { cat "$samples/$name.cnf" && echo -n '~' && cat "$samples/$name.answer"; } >"$name"
    done
    printf 'number:\n33\n..\n' | "$build/gridlaw" cnf slitherlink >loop
    printf 'size = 2\nplus:\nr1c1 r1c2 = 3\n' | "$build/gridlaw" cnf kenken >cages
    printf 'blocks top: 1 0\nblocks left: 1 0\n' | "$build/gridlaw" cnf nonogram >sides
    for name in loop cages sides; do
        answer=$(picosat $name) || echo "~$answer" >>$name
    done
    printf 'grid 1 by 2\nsymbols 0..1\nmaximize count(1)\n' >most.rules
    { "$build/gridlaw" cnf most.rules -f opb && printf '~o -2\nv x1 x2\ns OPTIMUM FOUND\n'; } >pseudo
    "$build/gridlaw" cnf most.rules -f wcnf | tee z3 toulbar2 >weighted
    printf '~o 0\ns OPTIMUM FOUND\nv 11\n' >>weighted
    printf '~sat\n(define-fun k!1 () Bool\n true)\n' >>z3
    printf '~New solution: 0\n 1 1\nOptimum: 0\n' >>toulbar2
}

seed_merge() {
    cp "$samples"/*.shards .
    for shard in 1 2; do "$build/gridlaw" count latin size=4 --shard $shard/2; done >records
}

# Each line of the file is the fuzzer's two leading bytes and a puzzle, with printf's escapes.
seed_puzzles() {
    local count=0
    while IFS= read -r line; do
        count=$((count + 1))
        printf '%b' "$line" >"seed-$count"
    done <"$root/tests/system/fuzz/puzzle-seeds.txt"
}

# A fuzzer with no function above may have a script of its own, seed_TARGET.sh.
seed() {
    if declare -F "seed_$1" >/dev/null; then
        "seed_$1"
    elif [ -e "$root/tests/system/fuzz/seed_$1.sh" ]; then
        ROOT=$root PATH=$build:$PATH bash -eu "$root/tests/system/fuzz/seed_$1.sh"
    fi
}

# fuzz TARGET [FORM]
fuzz() {
    local name=$1${2:+-$2}
    local folder=$build/fuzz/$name
    mkdir -p "$folder"
    (cd "$folder" && seed "$1") || return
    if ! env ${2:+FUZZ_FORM=$2} "$build/fuzz/fuzz-$1" "$folder" -seed=1 -max_total_time="$seconds" \
        -max_len=8192 -timeout=20 -dict="$root/tests/system/fuzz/edges.dict" \
        -artifact_prefix="$folder-" 2>"$folder.log"; then
        tail -n 60 "$folder.log"
        return 1
    fi
    echo "fuzz $name: $(tail -n 1 "$folder.log")"
}

runs=()
for target; do
    runs+=("$target")
    [ "$target" = puzzles ] || continue
    for form in grid lines array facts url pzprv3 sbn layout id saved puzzle verdict json cells \
        chat+killer+fpuzzles non+lists+xml; do
        runs+=("puzzles $form")
    done
done

# The runs are dealt out to the processors in turn.
lanes=$(nproc) workers=() status=0
for ((lane = 0; lane < lanes; lane++)); do
    {
        for ((next = lane; next < ${#runs[@]}; next += lanes)); do
            read -r target form <<<"${runs[next]}"
            fuzz "$target" "$form" || status=1
        done
        [ "$status" -eq 0 ]
    } &
    workers+=($!)
done
for worker in "${workers[@]}"; do
    wait "$worker" || status=1
done
[ "$status" -eq 0 ]
