#!/bin/sh
# Writes docs/genres.md, from the comments of the files in encodings/, to standard output.
set -eu
cd "$(dirname "$0")/../encodings"
export LC_ALL=C

cat <<'END'
# The built-in genres

<!-- scripts/list-genres.sh >docs/genres.md writes this page from encodings/. -->

Any name in the first two columns works as RULES, in capitals or not, and with or without its spaces and hyphens.
`gridlaw rules NAME` prints the file, whose `clue` lines name the sections of the [puzzle file](clues.md), and
`gridlaw rules WORD` searches these descriptions.
END

sed -n 's/^# Group: //p' ./*.rules | sort -u | while read -r group; do
    printf '\n## %s\n\n| Name | Also called | Rules |\n|---|---|---|\n' \
        "$(echo "$group" | awk '{ print toupper(substr($0, 1, 1)) substr($0, 2) }')"
    grep -lx "# Group: $group" -- *.rules | xargs awk '
        function row() { if (name) printf "| `%s` | %s | %s |\n", name, others, opening }
        FNR == 1 { row(); name = FILENAME; sub(/\.rules$/, "", name); opening = others = ""; opens = 1 }
        !/^#/ { opens = 0 }
        opens { line = substr($0, 3); gsub(/[|*<]/, "\\\\&", line); opening = opening (opening ? " " : "") line }
        sub(/^# Also called: /, "") { others = $0 }
        END { row() }'
done
