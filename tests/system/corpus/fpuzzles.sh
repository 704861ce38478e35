# shellcheck shell=bash
# Variant Sudoku as its setters published it.

test_setters_links_are_solved_with_no_rules_named() {
    need_shared
    local name
    for name in links jigsaw made; do
        run 0 gridlaw "$SHARED/puzzles/variants/$name.urls" --format line
        cmp out "$SHARED/puzzles/variants/$name.expected"
    done
}

test_setters_puzzles_survive_a_link() {
    need_shared
    cat "$SHARED"/puzzles/variants/{links,jigsaw,made}.urls | gridlaw show - --ignore-prose >wanted
    gridlaw show wanted --format sudokupad | gridlaw show - | cmp - wanted
}

test_links_with_rules_in_drawings_are_refused_with_the_cause() {
    need_shared
    local line=0 cause
    run 2 gridlaw "$SHARED/puzzles/variants/refused.urls" --format line
    expect_equal "$(uniq -c out | xargs)" '8 error'
    for cause in '`line`' '`text`' '`circle`' '`line`' '`circle`' 'not in the grid' '`lockout`' 'short link'; do
        line=$((line + 1))
        grep -q "refused.urls:$line: .*$cause" err
    done
}
