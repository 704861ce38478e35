# shellcheck shell=bash
# Finding a genre among the built-in rules.

test_the_page_of_genres_is_current() {
    "$ROOT/scripts/list-genres.sh" | diff - "$ROOT/docs/genres.md"
    expect_equal "$(sed -n 's/^| `\([^`]*\)` .*/\1/p' "$ROOT/docs/genres.md" | sort)" \
        "$(basename -s .rules "$ROOT"/encodings/*.rules | sort)"
}

test_genres_are_listed_by_group() {
    run 0 gridlaw rules
    awk '{ print $2 }' out | uniq >groups
    expect_equal "$(sort groups | uniq -d)" ''
    expect_in groups loops
    expect_equal "$(awk 'length > 120 || $2 == "other"' out)" ''
}

test_each_other_name_belongs_to_one_genre() {
    { basename -s .rules "$ROOT"/encodings/*.rules && sed -n 's/^# Also called: //p' "$ROOT"/encodings/*.rules; } |
        tr , '\n' | tr -d ' -' | tr '[:upper:]' '[:lower:]' | sort | uniq -d >twice
    expect_equal "$(cat twice)" ''
}

test_other_names_work_as_rules() {
    for name in 'Light Up' light-up LIGHTUP bijutsukan Akari; do
        gridlaw rules "$name" | cmp - "$ROOT/encodings/akari.rules"
        run 0 gridlaw count "$name" size=2
        expect_out 2
    done
    echo 'use lightup' >mine.rules
    expect_refusal 'did you mean `akari`?' gridlaw count mine.rules size=2
}

test_a_word_is_searched_for() {
    run 0 gridlaw rules Pearls
    expect_equal "$(cut -d' ' -f1 out)" masyu
    run 0 gridlaw rules loop
    expect_in out slitherlink
    expect_equal "$(grep -c '^sudoku' out || true)" 0
    expect_refusal 'did you mean `nurikabe`?' gridlaw rules nurikabee
}

test_well_known_names_find_their_genres() {
    for pair in Bridges:hashi Hashiwokakero:hashi Kurodoko:kuromasu 'Star Battle:starbattle'; do
        gridlaw rules "${pair%:*}" | cmp - "$ROOT/encodings/${pair#*:}.rules"
    done
}
