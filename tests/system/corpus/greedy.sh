# shellcheck shell=bash

test_greedy_matches_a292670() {
    need_shared
    gridlaw greedy n=1..50 | diff - "$SHARED/counts/b292670.txt"
    grep -v '^#' "$ROOT/benchmarks/b292670.txt" | sed -n 1,50p | diff - "$SHARED/counts/b292670.txt"
}

test_greedy_matches_a292671() {
    need_shared
    local side
    for side in {1..100}; do
        gridlaw greedy n=1.."$side" side="$side"
    done | awk '{ print NR, $2 }' | diff - "$SHARED/counts/b292671.txt"
}

test_greedy_matches_a292672() {
    need_shared
    gridlaw greedy n=2 side=1..1000 | diff - "$SHARED/counts/b292672.txt"
}

test_greedy_by_rules_matches_a269526() {
    need_shared
    run 0 gridlaw greedy "$SHARED/counts/wider/A269526.rules" n=12 --order antidiagonals --format value
    head -n 78 out | cmp - "$SHARED/counts/wider/A269526.txt"
}
