# shellcheck shell=bash
# Published puzzles with clues, as links and as puzzle files.

# Solving is most of the time, and a puzzle is the same from either file.
test_links_are_their_puzzles() {
    need_shared
    local file rules
    for file in "$SHARED"/puzzles/clues/*.urls; do
        rules=$(basename "$file" .urls)
        gridlaw show "$rules" "${file%.urls}.txt" --format json | sed 's/"title":"[^"]*",//' >wanted
        run 0 gridlaw show "$rules" "$file" --format json
        cmp out wanted
        [ ! -s err ]
        gridlaw show "$rules" "${file%.urls}.txt" --format url >ours
        gridlaw show "$rules" ours --format json | cmp - wanted
        run 0 gridlaw check "$rules" "$file" "${file%.urls}.expected"
        head -n 20 "$file" | run 0 gridlaw solve "$rules" --format line
        expect_out "$(head -n 20 "${file%.urls}.expected")"
    done
}

test_clue_files_survive_json() {
    need_shared
    local file rules
    for file in "$SHARED"/puzzles/clues/*.txt; do
        rules=$(basename "$file" .txt)
        gridlaw show "$rules" "$file" --format json >objects
        gridlaw show "$rules" objects --format puzzle | run 0 gridlaw show "$rules" --format json
        cmp out objects
        [ ! -s err ]
    done
}

test_links_name_their_genres() {
    need_shared
    local file
    for file in "$SHARED"/puzzles/genres/*.urls; do
        run 0 gridlaw solve "$file" --format line
        expect_out "$(<"${file%.urls}.expected")"
    done
}
