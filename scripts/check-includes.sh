#!/bin/sh
# Checks that each folder of src/ includes only the folders that the architecture allows it.
set -eu
cd "$(dirname "$0")/../src"

# A folder may use base, the folders named here, and all that those may use.
uses() {
    case $1 in
    model) echo puzzle ;;
    operators) echo formula ;;
    lang) echo operators ;;
    ground) echo lang ;;
    formula) echo model ;;
    encode) echo formula sat ;;
    solve) echo ground encode ;;
    export | deduce | count) echo solve ;;
    explain | generate) echo deduce ;;
    genre) echo ground ;;
    links) echo genre ;;
    read) echo links ;;
    write) echo explain links ;;
    run) echo read write gridlaw.h ;;
    commands) echo run export generate count greedy ;;
    api) echo commands ;;
    esac
}

allowed() {
    echo "$1"
    for used in $(uses "$1"); do
        allowed "$used"
    done
}

faults=$(
    for folder in */; do
        folder=${folder%/}
        names="base|$(allowed "$folder" | sort -u | paste -sd '|')"
        [ "$folder" != cli ] || names='cli|base|gridlaw.h|run/options.h'
        grep -rn '^#include "' "$folder" | grep -Ev "#include \"($names)[/\"]" || true
    done
    grep -rn '#include <picosat' . | grep -v '^./sat/' || true
)
if [ -n "$faults" ]; then
    printf 'These includes break the layering in docs/architecture.md:\n%s\n' "$faults" >&2
    exit 1
fi
echo "includes: the layering holds"
