# shellcheck shell=bash
# Pictures as puzzles. tests/formats/read/screenshot draws random ones.
# shellcheck source=tests/support/puzzles.sh
. "$ROOT/tests/support/puzzles.sh"

test_a_screenshot_is_a_puzzle() {
    reads_as "$(park_line)" queens k=1 <"$ROOT/tests/samples/park.png"
    [ ! -s err ]
    gridlaw solve queens k=1 --format line < <(cat "$ROOT/tests/samples/park.jpg") >out 2>err
    expect_out "$(park_line)"
    expect_in err 'the marks in 1 cell of the screenshot were ignored'
}

test_a_bad_picture_does_not_end_the_batch() {
    head -c 200 "$ROOT/tests/samples/park.png" >cut.png
    run 2 gridlaw solve queens k=1 cut.png "$ROOT/tests/samples/park.png" --format line
    expect_out error "$(park_line)"
    expect_in err 'cut.png: the PNG file is damaged'
}

test_a_hint_goes_on_from_the_marks_in_a_screenshot() {
    park >puzzle
    run 0 gridlaw hint queens "$ROOT/tests/samples/park.jpg" --format json
    expect_in out '"givens":[[null,1,null,'
    expect_in out 'r4c5 must be a queen'
    run 0 gridlaw hint queens puzzle "$ROOT/tests/samples/park.jpg"
    expect_in out 'r4c5 must be a queen'
    run 1 gridlaw check queens puzzle "$ROOT/tests/samples/park.jpg"
}

test_regions_keep_their_colours() {
    run 0 gridlaw solve queens k=1 "$ROOT/tests/samples/park.png" --format svg
    expect_in out '#ff7b60'
    park | sed 's/a/🟥/g; s/b/🟦/g; s/c/🟩/g; s/d/🟨/g; s/e/🟪/g; s/f/🟧/g' >emoji
    run 0 gridlaw explain queens k=1 "$ROOT/tests/samples/park.png"
    mv out from_picture
    run 0 gridlaw explain queens k=1 emoji
    expect_in out 'yellow region'
    expect_equal "$(grep -o '[a-z]* region' out)" "$(grep -o '[a-z]* region' from_picture)"
}
