# shellcheck shell=bash
# Players' screenshots, as they are and as mail and chat programs pass them on.

pixels() {
    case $1 in
    *.png) pngtopnm "$1" ;;
    *) jpegtopnm -quiet "$1" ;;
    esac
}

test_every_screenshot_gives_its_expected_line() {
    need_shared
    local file regions answer
    while IFS=$'\t' read -r file regions answer; do
        run 0 gridlaw solve queens "$SHARED/puzzles/screenshots/$file" --format line
        expect_out "$answer"
        [[ $file != solved* ]] || expect_in err 'marks in 100 cells'
        run 0 gridlaw show queens "$SHARED/puzzles/screenshots/$file" --format line
        expect_out "$regions"
    done < <(tail -n +2 "$SHARED/puzzles/screenshots/expected.tsv")
}

# The marks as `--format line` would have them, or nothing if there are none.
marks_in() {
    gridlaw hint queens "$1" --format json >hinted
    grep -oP '"givens":\K[^"]*' hinted | tr -d '[],' | tr 01 '\-*' || true
}

test_a_played_screenshot_gives_its_marks() {
    need_shared
    "$ROOT/scripts/packages.sh" check peers
    local file answer
    while IFS=$'\t' read -r file _ answer; do
        [[ $file == solved* ]] || answer=
        pixels "$SHARED/puzzles/screenshots/$file" | pamscale -linear 0.6 | pnmtojpeg -quality 60 >small.jpg
        expect_equal "$(marks_in "$SHARED/puzzles/screenshots/$file")" "${answer#unique }"
        expect_equal "$(marks_in small.jpg)" "${answer#unique }"
    done < <(tail -n +2 "$SHARED/puzzles/screenshots/expected.tsv")
}

test_rescaled_and_recompressed_screenshots() {
    need_shared
    "$ROOT/scripts/packages.sh" check peers
    local file regions scale
    while IFS=$'\t' read -r file regions _; do
        pixels "$SHARED/puzzles/screenshots/$file" >whole.ppm
        for scale in 0.4 0.83; do
            pamscale -linear $scale whole.ppm >scaled.ppm
            pnmtopng -quiet -compression 1 scaled.ppm >scaled.png
            pnmtojpeg -quality 40 scaled.ppm >scaled.jpg
            run 0 gridlaw show queens scaled.png scaled.jpg --format line
            expect_out "$regions" "$regions"
        done
        pamcut -width 450 whole.ppm | pnmtojpeg >cut.jpg
        run 2 gridlaw solve queens cut.jpg
    done < <(tail -n +2 "$SHARED/puzzles/screenshots/expected.tsv")
}
