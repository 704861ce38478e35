#!/bin/sh
# check-calls.sh OBJECT...
# Checks that no files call each other in a circle. tsort names those that do.
set -eu

nm -A -P "$@" | awk '
    { sub(/.*objects\//, "", $1); sub(/\.o:$/, ".c", $1) }
    $3 == "T" { home[$2] = $1 }
    $3 == "U" { calls[$1 " " $2] }
    END { for (call in calls) if (split(call, part) && part[2] in home) print part[1], home[part[2]] }
' | sort -u | tsort >/dev/null
echo "calls: there is no circle"
