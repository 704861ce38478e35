# shellcheck shell=bash
# Reading. The target for a phone's screenshot is 0.1 s.

from_screenshot() {
    run_gridlaw solve queens "$CORPUS/screenshots/$1" --format line --jobs 1
}

# converted GENRE FILE: how many puzzles were read.
converted() {
    run_gridlaw show "$1" "$CORPUS/clues/$2" --format json --jobs 1
    grep -c '"clues"' answer >counted
    mv counted answer
}

bench_screenshots() {
    [ -n "$CORPUS" ] || return 0
    local file answer
    solo_heading 'Screenshots, clue files and links, on one core'
    while IFS=$'\t' read -r file _ answer; do
        solo "\`solve\`, \`$file\`" "from_screenshot $file" "$answer"
    done < <(grep -E '^(phone|desktop)' "$CORPUS/screenshots/expected.tsv")
    for file in kakuro.txt kakuro.urls; do
        solo "\`show\`, the 80 puzzles of \`$file\`" "converted kakuro $file" 80
    done
}
