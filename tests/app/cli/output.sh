# shellcheck shell=bash
# The formats of answers. What these tests pin is a promise to scripts.
# shellcheck source=tests/support/puzzles.sh
. "$ROOT/tests/support/puzzles.sh"

# shows FORMAT [ARGUMENT...]: solves the trees on standard input.
shows() {
    run 0 gridlaw solve trees k=1 --format "$@"
}

test_text_formats() {
    golf | shows letters
    expect_out "$(golf_solved)"
    golf | shows grid
    expect_out '--*---' '----*-' '*-----' '---*--' '-----*' '-*----'
    golf | shows bits
    expect_out 001000 000010 100000 000100 000001 010000
    golf | shows cells
    expect_out r1c3 r2c5 r3c1 r4c4 r5c6 r6c2
    golf | shows puzzle
    expect_out 'k = 1' regions: "$(golf)" givens: '--*---' '----*-' '*-----' '---*--' '-----*' '-*----'
    run 0 gridlaw solve latin --rows 123,2.. --format cells
    expect_out r1c1=1 r1c2=2 r1c3=3 r2c1=2 r2c2=3 r2c3=1 r3c1=3 r3c2=1 r3c3=2
}

test_json_format() {
    run 0 gridlaw solve latin --rows 1. --format json
    expect_out '{"verdict":"unique","height":2,"width":2,"parameters":{},"givens":[[1,null],[null,null]],"cells":"1221","grid":[[1,2],[2,1]]}'
    golf | gridlaw solve trees --format json >out 2>err
    expect_in out '"symbols":["empty","tree"],"regions":[["a","b","b","b","c","d"],'
    expect_in out '"guessed":"k=1"'
}

test_letters_keep_or_replace_labels() {
    golf | tr a-f U-Z | shows letters
    expect_out "$(golf_solved | tr a-fA-F u-zU-Z)"
    golf | tr a-f 654321 | shows letters
    expect_out "$(golf_solved)"
    golf | tr a-f xXyYzZ | shows letters
    expect_out "$(golf_solved)"
}

test_a_format_refuses_what_it_cannot_show() {
    golf | is_refused 'region e is in 2 pieces' trees --format url
    park | sed '1s/a/./' | is_refused 'cannot show holes' trees --format url
    sudoku | is_refused 'has no `link` statement' latin --format url
    sudoku | is_refused 'needs two symbols' sudoku --format bits
    sudoku | is_refused 'needs two symbols' sudoku --format letters
}

test_terminal_view_names_each_piece_of_a_region() {
    golf | shows pretty
    expect_out \
        '┌─a─┬─b─────────┬─c─┬─d─┐' \
        '│ · │ ·   ★   · │ · │ · │' \
        '│   │   ┌─e─┐   │   │   │' \
        '│ · │ · │ · │ · │ ★ │ · │' \
        '│   ├───┴───┴───┴───┘   │' \
        '│ ★ │ ·   ·   ·   ·   · │' \
        '├───┘                   │' \
        '│ ·   ·   ·   ★   ·   · │' \
        '├─e─┬─f─────┐   ┌───────┤' \
        '│ · │ ·   · │ · │ ·   ★ │' \
        '│   └───┐   └───┘       │' \
        '│ ·   ★ │ ·   ·   ·   · │' \
        '└───────┴───────────────┘'
    cp out plain
    golf | shows pretty --color always
    expect_in out $'\033[48;5;'
    expect_equal "$(sed 's/\x1b\[[0-9;]*m//g' out)" "$(cat plain)"
    golf | sed 's/a/🟥/g' | LC_ALL=C shows pretty --title 'Étoiles'
    if LC_ALL=C grep -q '[^ -~]' out; then die "not ASCII: $(cat out)"; fi
}

test_terminal_view_sets_apart_givens_and_differences() {
    run 0 gridlaw solve sudoku --rows 1234,3412 --format pretty
    expect_in out '│(1)(2)│(3)(4)│    │(1)(2)│(3)(4)│'
    expect_in out '['
    expect_in out 'two solutions, marked where they differ'
}

test_svg_keeps_a_title_as_text() {
    golf | shows svg --title '<script>&"'
    expect_in out '&#60;script&#62;&#38;&#34;</text>'
    expect_equal "$(grep -c '<path fill="#1d4fa3"' out)" 6
    expect_equal "$(grep -c '>e</text>' out)" 2
}
