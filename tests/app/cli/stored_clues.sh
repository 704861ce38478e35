# shellcheck shell=bash
# shellcheck disable=SC2016 # messages quote with backquotes
# The samples places.* are from a release, and have lines and a clue in every place.
SAMPLES=$ROOT/tests/samples

test_stored_clues_open_whole_in_every_form() {
    local stored format
    for format in puzzle json; do
        for stored in puzzle json; do
            run 0 gridlaw show "$SAMPLES/places.rules" "$SAMPLES/places.$stored" --format $format
            cmp out "$SAMPLES/places.$format"
        done
    done
}

test_an_export_states_its_clues_as_a_stored_one_does() {
    run 0 gridlaw cnf "$SAMPLES/places.rules" "$SAMPLES/places.puzzle"
    local stated='^c \(clue\|given\|drawn\|hole\|regions\) '
    expect_equal "$(grep "$stated" out)" "$(grep "$stated" "$SAMPLES/places.cnf")"
    run 0 gridlaw decode "$SAMPLES/places.cnf" "$SAMPLES/places.answer" --format json
    expect_in out "$(grep -o '"given_lines".*}' "$SAMPLES/places.json" | sed 's/}$//')"
}

test_an_export_is_checked_like_any_other_form() {
    local damage
    for damage in 's/^c clue number 1 4/c clue number 1 1/:a second `number`' \
        's/^c clue twins 2 2/c clue twins 3 3/:r3c3 comes twice' \
        's/^c clue room 3 1 = 1/& 2/:is one number' 's/^c clue room 3 1 =/& x/:damaged'; do
        sed "${damage%%:*}" "$SAMPLES/places.cnf" >changed.cnf
        expect_refusal "${damage#*:}" gridlaw decode changed.cnf "$SAMPLES/places.answer"
    done
}
