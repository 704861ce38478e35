# shellcheck shell=bash

test_the_setters_drafts_are_finished() {
    need_shared
    local drafts=$SHARED/puzzles/setting
    gridlaw generate slitherlink "$drafts/all-clues-slither.txt" --thin >thin
    run 0 gridlaw solve slitherlink thin --unique --format line
    expect_out "$(gridlaw solve slitherlink "$drafts/all-clues-slither.txt" --format line)"
    gridlaw generate slitherlink "$drafts/heart-slither.txt" --fill >filled
    run 0 gridlaw solve slitherlink filled --unique
    tail -n 10 filled | paste -sd / |
        grep -qx "$(tail -n 10 "$drafts/heart-slither.txt" | paste -sd / | sed 's/[.]/[.]/g; s/?/[0-4]/g')"
    gridlaw generate nonogram --answer "$drafts/heart-nonogram.txt" >heart
    run 0 gridlaw solve nonogram heart --unique --format grid
    expect_out "$(tail -n 5 "$drafts/heart-nonogram.txt")"
}
