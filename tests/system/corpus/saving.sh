# shellcheck shell=bash
# shellcheck source=tests/support/saving.sh
. "$ROOT/tests/support/saving.sh"

# Every fourth of each genre, from small to large. SEED picks others.
test_real_puzzles_survive_saving() {
    need_shared
    local genre number
    RANDOM=${SEED:-1}
    for genre in $(one_grid_genres); do
        for ((number = 1 + ${SEED:-1} % 4; number <= 80; number += 4)); do
            awk -v RS= "NR == $number" "$SHARED/puzzles/clues/$genre.txt" >puzzle
            survives_saving "$genre" puzzle
        done
    done
}
