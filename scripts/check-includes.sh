#!/bin/sh
# Checks that each folder of src/ includes only the folders that the architecture allows it.
set -eu
cd "$(dirname "$0")/../src"

allowed() {
    case $1 in
    base | model | lang | cnf | greedy) echo base "$1" ;;
    ground) echo base ground lang model ;;
    encode) echo base encode model cnf ;;
    sat) echo base sat cnf ;;
    solve) echo base solve model ground encode cnf sat ;;
    count) echo base count model encode cnf sat ;;
    formats | render) echo base "$1" model ;;
    api) echo base api model lang ground cnf encode sat solve count greedy formats render gridlaw.h ;;
    cli) echo cli gridlaw.h ;;
    esac
}

faults=$(
    for folder in */; do
        folder=${folder%/}
        names=$(allowed "$folder" | tr ' ' '|')
        grep -rn '^#include "' "$folder" | grep -Ev "#include \"($names)[/\"]" || true
    done
    grep -rn '#include <picosat' . | grep -v '^./sat/' || true
    grep -n '#include "model/tally' model/checker.c || true
)
if [ -n "$faults" ]; then
    printf 'These includes break the layering in docs/architecture.md:\n%s\n' "$faults" >&2
    exit 1
fi
echo "includes: the layering holds"
