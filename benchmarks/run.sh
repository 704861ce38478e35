#!/usr/bin/env bash
# run.sh BUILD [PART...]
# Prints the tables of docs/benchmarks.md. CORPUS names a folder of real puzzles, and RUNS says
# how many runs each median is taken from. Any wrong answer ends it.
set -euo pipefail

HERE=$(cd "$(dirname "$0")" && pwd)
BUILD=$(cd "$1" && pwd)
CORPUS=${CORPUS:+$(cd "$CORPUS" && pwd)}
RUNS=${RUNS:-3}
export PATH="$BUILD:$PATH" LC_ALL=C.UTF-8
shift
[ $# -gt 0 ] || set -- trees export sudoku jobs counting greedy setting growth encodings

# shellcheck source=benchmarks/timing.sh
. "$HERE/timing.sh"
for part in trees batches counting setting encodings; do
    # shellcheck source=/dev/null
    . "$HERE/$part.sh"
done

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

echo "$(gridlaw --version) on $(nproc) cores of$(grep -m 1 'model name' /proc/cpuinfo | cut -d: -f2); medians of $RUNS runs."
for part; do
    "bench_$part" </dev/null
done
