#!/usr/bin/env bash
# run.sh BUILD [PART...]
# Prints the tables of docs/benchmarks.md. CORPUS names a folder of real puzzles, and RUNS says
# how many runs each median is taken from. RELEASE names an older gridlaw, which then takes its
# turn in every row that it can do. Any wrong answer ends it.
set -euo pipefail

HERE=$(cd "$(dirname "$0")" && pwd)
BUILD=$(cd "$1" && pwd)
CORPUS=${CORPUS:+$(cd "$CORPUS" && pwd)}
RELEASE=${RELEASE:+$(realpath "$RELEASE")}
CSPUZ=${CSPUZ:+$(realpath "$CSPUZ")}
TDOKU=${TDOKU:+$(realpath "$TDOKU")}
PBNSOLVE=${PBNSOLVE:+$(realpath "$PBNSOLVE")}
RUNS=${RUNS:-3}
export PATH="$BUILD:$PATH" LC_ALL=C.UTF-8
shift

# shellcheck source=benchmarks/timing.sh
. "$HERE/timing.sh"
# A part is a function bench_NAME in any of the other files.
for file in "$HERE"/*.sh; do
    # shellcheck source=/dev/null
    [[ $file == */run.sh ]] || . "$file"
done
# shellcheck disable=SC2046 # a word for each part
[ $# -gt 0 ] || set -- $(sed -n 's/^bench_\([a-z_]*\)() {$/\1/p' "$HERE"/*.sh)

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
[ -z "$RELEASE" ] || { mkdir release && ln -s "$RELEASE" release/gridlaw; }

echo "$(gridlaw --version) on $(nproc) cores of$(grep -m 1 'model name' /proc/cpuinfo | cut -d: -f2); medians of $RUNS runs."
for part; do
    "bench_$part" </dev/null
done
