# shellcheck shell=bash
# Pictures of clues and lines, `show`, and documents of several pictures.
# shellcheck source=tests/support/puzzles.sh
. "$ROOT/tests/support/puzzles.sh"

# draws RULES LINE...: solves the puzzle file of those lines.
draws() {
    printf '%s\n' "${@:2}" >puzzle
    run 0 gridlaw solve "$1" puzzle --format pretty
}

test_lines_run_along_sides_and_through_cells() {
    draws slitherlink number: 3.3 .2.
    expect_out \
        '┏━━━┓   ┏━━━┓' \
        '┃ 3 ┃   ┃ 3 ┃' \
        '┃   ┗━━━┛   ┃' \
        '┃     2     ┃' \
        '┗━━━━━━━━━━━┛'
    LC_ALL=C draws masyu black: o.. ... ..o
    expect_out \
        '+-----------+' \
        '| *-------+ |' \
        '| |       | |' \
        '| |   .   | |' \
        '| |       | |' \
        '| +-------* |' \
        '+-----------+'
}

test_clues_stand_where_players_expect_them() {
    draws nonogram 'blocks top: 2 0 1' 'blocks left: 1,1 1'
    expect_out \
        '      2  0  1' \
        '    ┌─────────┐' \
        '1 1 │███ · ███│' \
        '  1 │███ ·  · │' \
        '    └─────────┘'
    draws kakuro givens: @@@ @.. @.. across: '. . .' '3 . .' '7 . .' down: '. 4 6' '. . .' '. . .'
    expect_in out '│░░░░░│ 4\░░│ 6\░░│'
    expect_in out '│░░\3 │  1  │  2  │'
    draws futoshiki 'size = 2' less: 'r1c1 r1c2' 'r2c2 r1c2'
    expect_out '┌───────┐' '│ 1 < 2 │' '│     ∨ │' '│ 2   1 │' '└───────┘'
    draws kenken 'size = 2' plus: 'r1c1 = 2' times: 'r1c2 r2c2 r2c1 = 2'
    expect_out '┌─2─┬─2×┐' '│ 2 │ 1 │' '├───┘   │' '│ 1   2 │' '└───────┘'
}

test_every_format_carries_lines_and_check_reads_them() {
    printf '%s\n' 'symbols off "-", on "*"' 'lines between cells' 'wrap rows' \
        'each region: exactly 1 of on' 'each cell: if on then lines = 2' loop >tour.rules
    printf '%s\n' aabb aabb cc.b >tour
    cp "$ROOT/docs/genres/slitherlink.txt" loop
    for format in auto line grid bits cells json puzzle letters; do
        gridlaw solve ./tour.rules tour tour --first --format $format >answers 2>err
        run 0 gridlaw check ./tour.rules tour answers
        expect_out ok ok
        [ $format != letters ] || continue
        gridlaw solve slitherlink loop --format $format >answers 2>err
        run 0 gridlaw check slitherlink loop answers
    done
    echo r1c1-r3c3 >answers
    expect_refusal 'is no line of the 7×7 grid' gridlaw check slitherlink loop answers
}

test_show_converts_without_solving() {
    golf | run 0 gridlaw show trees
    expect_out 'rules = trees' regions: "$(golf)"
    golf | run 0 gridlaw show trees k=2 --format puzzle
    expect_out 'rules = trees' 'k = 2' regions: "$(golf)"
    expect_equal "$(cat err)" ''
    { sudoku && echo && sudoku; } | run 0 gridlaw show sudoku --format line
    expect_out "$(copies 2 sudoku | paste -sd '' | fold -w 81)"
    golf | expect_refusal 'try --format puzzle' gridlaw show trees --format bits
    expect_refusal 'is for PDF, SVG and PNG' gridlaw show latin size=3 --solutions
}

test_show_finds_the_star_count_that_it_must_state() {
    gridlaw generate trees size=9 k=2 --seed 1 --format line >puzzle
    run 0 gridlaw show trees puzzle --format url
    expect_in out starbattle/9/9/2/
    run 0 gridlaw show starbattle puzzle -o one.svg
    expect_in one.svg '>2 stars · '
}

test_pictures_share_a_file_but_not_a_stream() {
    run 0 gridlaw solve latin size=2..4 --first -o all.svg
    expect_equal "$(grep -c '<svg' all.svg)" 1
    expect_equal "$(grep -c 'font-weight="bold" text-anchor="start">[123]<' all.svg)" 3
    run 0 gridlaw solve latin size=2..4 --first --format svg
    expect_equal "$(grep -c '<svg' out)" 3
    { golf_solved && echo && golf_solved; } >grids
    for command in check explain; do
        run 0 gridlaw $command trees grids k=1 -o all.svg
        expect_equal "$(grep -c '<svg' all.svg)" 1
    done
}

test_a_booklet_is_the_same_for_any_number_of_threads() {
    for jobs in 1 3; do
        gridlaw generate queens size=6 --seed 1 --number 8 --solutions --jobs $jobs -o $jobs.pdf
    done
    expect_equal "$(head -c 5 1.pdf)" %PDF-
    cmp 1.pdf 3.pdf
}

test_a_booklet_says_which_puzzle_has_no_solution() {
    golf >puzzle
    run 1 gridlaw show trees puzzle k=2 --solutions -o book.svg
    expect_in err 'there is no solution'
    expect_in book.svg '>no solution<'
}

test_print_follows_the_structure_of_the_rules() {
    local diagonal='stroke="#d2b8ee"' shade='fill="#6482b8"'
    printf '%s\n' 'symbols 1..4' 'each main_diagonal: exactly 1 of each' >own.rules
    for rules in sudoku-x ./own.rules; do
        expect_in <(gridlaw show $rules size=4 --format svg) "$diagonal"
    done
    for rules in sudoku nqueens; do
        expect_equal "$(gridlaw show $rules size=4 --format svg | grep -c "$diagonal")" 0
    done
    printf '%s\n' aabb aabb | run 0 gridlaw solve norinori --first --format svg
    expect_in out "$shade"
}

test_regions_keep_their_colours() {
    printf '%s\n' 🟥🟥🟦🟦 🟥🟥🟦🟦 🟩🟩🟨🟨 🟩🟩🟨🟨 >puzzle
    run 0 gridlaw show queens puzzle --format svg
    local first
    first=$(sed -n '3s/<path fill="#\(......\).*/\1/p' out)
    [ $((0x${first:0:2})) -gt $((2 * 0x${first:2:2})) ] || die "#$first is not red"
    run 0 gridlaw show queens puzzle --format svg --color never
    expect_equal "$(grep -oE '"#[0-9a-f]{6}"' out | grep -cvE '#(..)\1\1')" 0
}

test_the_spelling_of_a_count_does_not_change_a_picture() {
    local format test
    printf '%s\n' aabb aabb >puzzle
    for format in pretty svg; do
        for test in 'exactly 1 of on' 'sum = 1' 'count(on) = 1' 'count(off) = length - 1'; do
            printf '%s\n' 'symbols off "-", on "*"' 'each region: exactly 2 of on' \
                "around on by orthogonal: $test" >own.rules
            echo 'givens: *--* *--*' | tr ' ' '\n' | cat <(echo regions:) puzzle - |
                run 0 gridlaw show ./own.rules --format $format
            [ -e "first.$format" ] || cp out "first.$format"
            cmp out "first.$format"
        done
    done
    expect_in first.pretty █
}

test_prose_and_picture_give_a_region_one_name() {
    local command
    golf | tr abcdef 132456 | sed 's/./& /g' >puzzle
    for command in hint explain; do
        run 0 gridlaw $command trees puzzle k=1
        expect_in out 'region 2'
        expect_in out '┌─1─┬─3─────────┬─2─┬─4─┐'
        run 0 gridlaw $command trees puzzle k=1 --format letters
        expect_in out '# a = 1, b = 3, c = 2, d = 4, e = 5, f = 6'
    done
    printf '%s\n' 🟥🟥🟥🟦 🟩🟥🟦🟦 🟩🟩🟨🟦 🟩🟩🟨🟨 >colours
    run 0 gridlaw hint queens colours
    expect_in out ─red─
    run 0 gridlaw hint queens colours --format svg
    expect_in out '>yellow<'
    golf | sed 's/./&-is-long /g' >long
    run 0 gridlaw hint trees long k=1
    expect_in out 'a = a-is-long, b = b-is-long'
}

test_the_spelling_of_a_clue_s_rule_does_not_change_a_picture() {
    printf '%s\n' 'symbols 1..9' 'clue across, down on cell' \
        'each across: sum(value in right) = across' 'each down: sum(value in down) = down' >sums.rules
    printf '%s\n' givens: @@@ @.. @.. across: '. . .' '3 . .' '7 . .' down: '. 4 6' '. . .' '. . .' >sums
    run 0 gridlaw show ./sums.rules sums --format pretty
    expect_out "$(gridlaw show kakuro sums --format pretty)"
    printf '%s\n' 'symbols white "-", black "#"' 'clue total on side' 'let weight = position' \
        'each total: sum(weight where black) = total' >weights.rules
    printf '%s\n' 'total top: 3 4 5' 'total left: 3 4 5' >weights
    run 0 gridlaw show ./weights.rules weights --format pretty
    expect_out "$(gridlaw show kakurasu weights --format pretty)"
    expect_in out '1  2  3'
}

test_a_cage_in_pieces_is_spelt_out() {
    printf '%s\n' 'size = 4' cage: 'r1c1 r3c3 = 5' 'r2c1 r2c2 = 3' >puzzle
    run 0 gridlaw show killer puzzle --format pretty
    expect_equal "$(grep cage: out)" 'cage: r1c1 r3c3 = 5'
}

test_a_repair_says_which_letter_each_region_became() {
    printf '%s\n' 113333 113333 222244 222244 555666 555666 >puzzle
    run 0 gridlaw generate queens puzzle
    expect_in err 'written as a = 1, b = 3, c = 2'
}

test_every_picture_can_be_a_png() {
    golf_solved >grid
    for command in show solve check explain hint; do
        run 0 gridlaw $command trees grid k=1 -o $command.png
        expect_equal "$(head -c 4 $command.png | tail -c 3)" PNG
    done
}

test_svg_needs_neither_cairo_nor_pango() {
    mkdir broken && echo nothing >broken/libpangocairo-1.0.so.0
    LD_LIBRARY_PATH=broken run 0 gridlaw show latin size=3 --solutions -o book.svg
    LD_LIBRARY_PATH=broken expect_refusal 'need Cairo and Pango' gridlaw show latin size=3 -o book.pdf
}

test_a_clue_keeps_its_own_colour() {
    printf '%s\n' 'use latin' 'clue n on cell' 'clue view on side' 'clue pair on cells as line' \
        'each n: value = n' 'each view: sum > view' 'each pair: all different' >own.rules
    printf '%s\n' 'height = 2' 'width = 2' n: '1(red) .' '. 1' 'view top: . 2(blue)' pair: 'r2c1 r2c2 (lime)' >puzzle
    gridlaw show own.rules puzzle --format json | run 0 gridlaw show own.rules
    expect_out "$(cat puzzle)"
    run 0 gridlaw show own.rules puzzle --format svg
    expect_equal "$(grep -c '#ff0000.*>1<\|#0000ff.*>2<\|stroke="#..ff.."' out)" 3
    sed s/lime/lim/ puzzle | expect_refusal '`lim` is no colour' gridlaw show own.rules
    sed 's/1(red)/.(red)/' puzzle | expect_refusal 'is a blank' gridlaw show own.rules
}

test_a_section_without_an_example_is_named() {
    { gridlaw show latin size=2 && echo && gridlaw show sudoku size=11 h=11; } >book.txt
    run 0 gridlaw show book.txt -o book.svg
    expect_equal "$(grep -c '>Example<' book.svg)" 1
    expect_in err 'Sudoku opens without an example'
}
