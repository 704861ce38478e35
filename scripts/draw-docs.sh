#!/bin/sh
# draw-docs.sh PROGRAM
# Remakes docs/genres.svg from the puzzles in docs/genres/, which are this project's own.
set -eu
gridlaw=$(realpath "$1")
cd "$(dirname "$0")/../docs"

# Each picture keeps its own viewBox, and is fitted into a place of 220 by 240.
{
    echo '<svg xmlns="http://www.w3.org/2000/svg" width="880" height="480" viewBox="0 0 880 480">'
    echo '<rect width="880" height="480" fill="#fff"/>'
    place=0
    for name in Queens Killer Kakuro Nonogram Akari Tents Masyu Slitherlink; do
        genre=$(echo "$name" | tr '[:upper:]' '[:lower:]')
        row=$((place / 4))
        x=$((place % 4 * 220)) y=$((row * 240))
        echo "<text x=\"$((x + 110))\" y=\"$((y + 17))\" text-anchor=\"middle\" font-size=\"14\"" \
            "font-family=\"Helvetica, Arial, sans-serif\" font-weight=\"bold\">$name</text>"
        "$gridlaw" solve "$genre" "genres/$genre.txt" --format svg |
            sed "1s/ width=\"[0-9]*\" height=\"[0-9]*\"/ x=\"$x\" y=\"$((y + 20))\" width=\"220\" height=\"220\"/"
        place=$((place + 1))
    done
    echo '</svg>'
} >genres.svg
