#!/bin/sh
# Checks that each folder of src/ includes only those before it in the pipeline.
set -eu
cd "$(dirname "$0")/../src"

# A folder may use itself, the folders named here, and all that those may use.
uses() {
    case $1 in
    base) ;;
    model) echo base ;;
    formula) echo model ;;
    language) echo formula ;;
    solve) echo language ;;
    count | reason) echo solve ;;
    formats) echo reason ;;
    app) echo count formats gridlaw.h ;;
    esac
}

allowed() {
    echo "$1"
    for used in $(uses "$1"); do
        allowed "$used"
    done
}

# includes_beyond FOLDER PATTERN
includes_beyond() {
    grep -rn '^#include "' "$1" | grep -Ev "#include \"($2)[/\"]" || true
}

faults=$(
    for folder in */; do
        includes_beyond "${folder%/}" "$(allowed "${folder%/}" | sort -u | paste -sd '|')"
    done
    includes_beyond app/cli 'app/cli|base|gridlaw.h|app/run/command.h'
    grep -rn '#include <picosat' . | grep -v '^./solve/sat/' || true
)
if [ -n "$faults" ]; then
    printf 'These includes break the layering in docs/architecture.md:\n%s\n' "$faults" >&2
    exit 1
fi
echo "includes: the layering holds"
