#!/usr/bin/env bash
# run.sh PROGRAM FILE...
# Runs each function named test_* in the files, in an empty folder, with PROGRAM as `gridlaw`.
# A test fails at its first failing command. It can read ROOT (the repository), BUILD (the
# program's folder) and SHARED (the folder of real puzzles and published counts).
set -u

ROOT=$(cd "$(dirname "$0")/.." && pwd)
BUILD=$(cd "$(dirname "$1")" && pwd)
SHARED=${SHARED:-$ROOT/../shared}
export ROOT BUILD SHARED PATH="$BUILD:$PATH" LC_ALL=C.UTF-8
# Fontconfig keeps offsets where the leak checker looks for pointers.
export LSAN_OPTIONS=suppressions=$ROOT/tests/support/foreign-leaks.txt:print_suppressions=0
unset NO_COLOR
shift

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
passed=0 failed=0 skipped=0

for file; do
    file=$(realpath "$file")
    if ! grep -q '^test_[a-z0-9_]*() {$' "$file"; then
        failed=$((failed + 1)) && echo "FAILED ${file#"$ROOT"/} has no test" && continue
    fi
    while read -r name; do
        mkdir "$scratch/work"
        (
            set -e -o pipefail
            cd "$scratch/work"
            # shellcheck source=tests/support/expect.sh
            . "$ROOT/tests/support/expect.sh"
            # shellcheck source=/dev/null
            . "$file"
            "$name"
        ) </dev/null >"$scratch/log" 2>&1
        status=$?
        case $status in
        0) passed=$((passed + 1)) ;;
        77) skipped=$((skipped + 1)) && echo "skipped $name: $(tail -n 1 "$scratch/log")" ;;
        *) failed=$((failed + 1)) && echo "FAILED ${file#"$ROOT"/} $name" && tail -n 40 "$scratch/log" ;;
        esac
        rm -rf "$scratch/work"
    done < <(sed -n 's/^\(test_[a-z0-9_]*\)() {$/\1/p' "$file")
done
echo "$passed passed, $failed failed, $skipped skipped"
# A skipped test shows nothing, so a run of only those would let CI pass on a missing tool or corpus.
[ $((passed + failed)) -gt 0 ] || echo 'no test ran'
[ "$failed" -eq 0 ] && [ "$passed" -gt 0 ]
