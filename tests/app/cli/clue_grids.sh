# shellcheck shell=bash
# shellcheck disable=SC2016 # messages quote with backquotes
# Clues in a grid without a heading, and files that must not get a verdict on another puzzle.
# shellcheck source=tests/support/puzzles.sh
. "$ROOT/tests/support/puzzles.sh"
# shellcheck source=tests/support/saving.sh
. "$ROOT/tests/support/saving.sh"

# reads RULES TEXT GRID [ARGUMENT...]: the text is that puzzle. Both have `/` between their lines.
reads() {
    tr / '\n' <<<"$2" >in
    run 0 gridlaw show "$1" in "${@:4}"
    expect_equal "$(as_one_grid '' . plain <out | paste -sd /)" "$3"
}

# refuses RULES TEXT MESSAGE
refuses() {
    tr / '\n' <<<"$2" | is_refused "$3" "$1"
}

# random_grid SIDE CELLS: for the genres that `generate` cannot make.
random_grid() {
    local cell
    for ((cell = 1; cell <= $1 * $1; cell++)); do
        printf %s "${2:RANDOM % ${#2}:1}"
        ((cell % $1)) || echo
    done
}

test_generated_puzzles_survive_saving() {
    local genre size
    RANDOM=1
    for genre in $(one_grid_genres); do
        for size in 5 6; do
            case $genre in
            akari) random_grid $size '.........#0123' >grid && gridlaw show akari grid ;;
            hitori) random_grid $size 12345 >grid && gridlaw show hitori grid ;;
            *) gridlaw generate "$genre" size=$size --seed $size --format puzzle ;;
            esac >made
            survives_saving "$genre" made
        done
    done
}

test_a_row_may_start_with_a_wall() {
    reads akari '.1../####/....' '.1../####/....'
    reads akari '# by hand/# 12/#..#/#1.#' '#..#/#1.#'
    reads akari $'2\t\t\t\t/\t\t\t#\t/\t\t\t\t/\t\t\t\t' '2..../...#./...../.....'
    reads akari '-1 # -1/-1 2 -1' '.#./.2.'
    refuses akari '- -/- 1 - -/- - - -' 'row 1 has 2 cells'
    refuses akari '. . ./# . 2 . ./. . .' 'in:2: row 2 has 5 cells'
}

test_the_rules_tell_a_blank_from_a_clue() {
    reads nurikabe '2 0 0/0 0 0/0 0 1' '2../.../..1'
    reads slitherlink '353/505' '3.3/.0.'
    reads minesweeper '?1?/???' '.1./...'
    reads minesweeper '?1./...' '?1./...'
    reads nurikabe '[[2, 0, 0], [0, 0, 1]]' '2../..1'
    refuses akari '..9/.1./...' '`9` at row 1, column 3 is a clue that the rules can never meet'
    refuses akari '- -1 -/- 1 -' '`-1` at row 1, column 2 is a clue that the rules can never meet'
    refuses nurikabe '2   1/ 3 4 ' 'spaces may be blanks'
}

test_zeros_that_may_be_blanks_are_clues_only_if_that_solves() {
    reads slitherlink '410/100' '410/100'
    refuses slitherlink '330/000' "give \`--blank '0'\`"
    reads slitherlink '330/000' '33./...' --blank 0
    reads slitherlink '330/000' '330/000' --blank .
}

test_numbers_that_may_stand_on_walls_need_a_section() {
    printf '%s\n' 'symbols dark "-", star "*"' 'clue seen on cell' \
        'around seen by rook: exactly seen of star' >open.rules
    refuses ./open.rules '1../...' 'may stand on a wall or on a cell'
    { cat open.rules && echo 'each cell: not (seen and star)'; } >cells.rules
    tr / '\n' <<<'1../...' | run 0 gridlaw count ./cells.rules
    expect_out 12
}

test_a_frame_holds_the_clues_on_the_sides() {
    local frame='.3.../2..../..1../....1/..2..'
    reads skyscrapers "$frame" "$frame"
    reads skyscrapers "3 3/${frame//./0}" "$frame"
    reads skyscrapers '  3 2 1/3 . . . 1/2 . . . 2/1 . . . 2/  1 2 2' '.321./3...1/2...2/1...2/.122.'
    reads skyscrapers '{"board": [".2..", "....", "...2", "...."]}' '.2../..../...2/....'
    reads skyscrapers '1../.../...' '1../.../...' --input grid
    refuses skyscrapers '0 2 0 0 0 0 0 1 0 0 0 0 0 0 0 0' 'these may be clues or givens'
    refuses skyscrapers '.l.../...../...../...../.....' '`l` at row 1, column 2 can be no `view`'
    refuses nonogram '1/0/1' 'expected a list for each row'
}

test_clues_and_regions_as_two_grids() {
    reads heyawake '2 3/0 - -/- - 1/1 1 2/1 3 2' '0../..1/112/132'
    reads heyawake 'aab/acb//0../..1' '0../..1/112/132'
    reads heyawake '2-2/---/---//aab/acb/aab' '2.2/.../.../112/132/112'
    reads heyawake '-,-,-/-,-,-/1,1,2/1,3,2' '.../.../112/132'
    refuses heyawake '0--/--1' 'this looks like clues'
}

test_a_total_is_not_dropped() {
    refuses mosaic '3 3 2/1 - -/- - -/- - 1' "no use for the header's \`2\`"
    printf '%s\n' '3 3 1' '1 - -' '- - -' '- - 1' >total
    run 0 gridlaw solve minesweeper total --format line
    expect_out 'unique ----*----'
    refuses minesweeper '1../.../..1//2' '`2` is part of no grid'
    refuses minesweeper 'With 2 mines/1../.../..1' 'may be a total'
    refuses minesweeper '1../.../..1/mines = 2' 'settings must come before the grid'
    reads minesweeper 'Minesweeper 2/1../.../..1' '1../.../..1'
}

test_the_parts_of_one_puzzle_get_no_verdict() {
    refuses futoshiki '000/000/000//0</00/00//v00/000' 'may be parts of one puzzle'
    refuses futoshiki '000/000/000//100/000' 'this block may be more clues'
    refuses tents 'T../...//number top: 0 1 0/number left: 1 0' 'follow a grid that has no heading'
    refuses latin '1./../size = 2' 'follow a grid that has no heading'
}

test_two_usable_readings_are_a_question() {
    refuses akari '.1../....//..#./....' '`height=4 width=4` or `height=2 width=4`'
    reads akari '.1../....//..#./....' '.1../..../..#./....' height=4 width=4
    refuses nurikabe '1 2 3/1 . ./. . ./. . 2' 'without an edge'
    reads nurikabe '1 2 3/1 . ./. . ./. . 2' '1../.../..2' height=3 width=3
    reads latin ',1,2,3/1,,3,/2,,,/3,,,2' '.3./.../..2'
}

test_a_spreadsheets_padding_is_no_part_of_the_clues() {
    reads nurikabe 'My report,,/,,/2,.,./.,.,./.,.,./.,.,1/,,' '2../.../.../..1'
    reads akari '2.0,,/,,#/,0.0,' '2../..#/.0.'
    refuses akari '2,,/,,#/,0,/,,/,,' '`height=5 width=3` or `height=3 width=3`'
}

test_a_wide_spreadsheet_of_clues_is_one_grid() {
    local row=1,,,,,,,,,,,,,,,2 packed=1..............2
    reads minesweeper "$row/$row/$row" "$packed/$packed/$packed"
    reads minesweeper '2x4/1.../...1' '1.../...1'
    reads minesweeper "3x16/$row/$row/$row" "$packed/$packed/$packed"
    refuses minesweeper "$row/$row,/$row" 'row 2 has 17 cells'
    refuses minesweeper "$packed/$packed/$packed" '`--input lines` or `--input grid`'
}

test_a_generators_report_is_no_puzzle() {
    local report=$'It has one solution.\nNumber of Givens: 25\nDifficulty: Easy'
    { sudoku | one_line && echo "$report" && sudoku | one_line && echo "$report"; } |
        reads_as "$(copies 2 sudoku_line)" sudoku
    expect_in err 'the text after a puzzle was ignored'
    copies 2 printf '%s\n' "$(sudoku)" "$report" | reads_as "$(copies 2 sudoku_line)" sudoku
}

test_what_contradicts_the_rules_is_refused() {
    { echo '6 6 2' && golf; } | is_refused 'the rules want 1 in each row' <(
        printf 'symbols no "-", yes "*"\neach row, column, region: exactly 1 of yes\n'
    )
    printf 'param a = 2\nsymbols 1..width\neach row, column, box(a, 3): all different\n' >flat.rules
    refuses ./flat.rules '..|..|../..|..|../..|..|../--+--+--/..|..|../..|..|../..|..|..' 'drawn 3 high'
    refuses jigsaw '1.....2......4..,aabbaabbccddccdd' 'two fields may be regions and givens'
}

test_regions_need_a_rule_about_them() {
    refuses latin 'regions:/aab/aab/ccb/givens:/1../.../...' 'latin has no rule about them'
    refuses sudoku '{"regions": ["aaaa", "bbbb", "cccc", "dddd"]}' 'sudoku has no rule about them'
}

test_a_number_that_we_may_have_written_is_no_blank() {
    local file='height = 2/width = 2/number:/10/00'
    refuses nurikabe "$file" '`0` may be a `number` or the blank'
    reads nurikabe "$file" '10/00' --blank .
    reads nurikabe "$file" '1./..' --blank 0
    reads nurikabe 'number:/10/00' '1./..'
}

test_a_kakuro_with_split_cells() {
    local grid
    for grid in '\ 4\ 6\|\3 _ _|\7 _ _' 'X 4\0 6\0|0\3 0 0|0\7 0 0' '#,4\-,6\-|-\3,,|-\7,,4' 'XX 4\ 6\|\3 . .|\7 . .'; do
        tr '|' '\n' <<<"$grid" | run 0 gridlaw solve kakuro --format line
        expect_out 'unique ....12.34'
    done
    printf '%s\n' '\ \4 \6' '3\ _ _' '7\ _ _' | expect_refusal 'DOWN\ACROSS' gridlaw solve kakuro
    printf '%s\n' '| \ | 4\ | 6\ |' '| \3 | . | . |' '| \7 | . | . |' | run 0 gridlaw solve kakuro --format line
    expect_out 'unique ....12.34'
    printf '%s\n' '\3 _ _' '\7 _ _' | expect_refusal 'no room for its sum' gridlaw solve kakuro
    printf '%s\n' '\ 4\0 6\0' '\a _ _' '\7 _ _' | expect_refusal 'no pair of sums' gridlaw solve kakuro
}

test_tents_in_a_frame() {
    local grid wanted
    wanted=$(printf '%s\n' tree: .o.. .... ...o 'number top: 1 0 1 0' 'number left: 1 0 1' | gridlaw show tents)
    for grid in '  1 0 1 0|1 . T . .|0 . . . .|1 . . . T' '. 1 0 1 0|1 . T . .|0 . . . .|1 . . . T' \
        ',1,0,1,0|1,,T,,|0,,,,|1,,,,T' ' 1010|1.T..|0....|1...T' '3 4|1 0 1 0|1 . T . .|0 . . . .|1 . . . T'; do
        expect_equal "$(tr '|' '\n' <<<"$grid" | gridlaw show tents)" "$wanted"
    done
    printf '%s\n' '. T . . 1' '. . . . 0' '. . . T 1' '1 0 1 0' >framed.txt
    expect_equal "$(gridlaw show tents framed.txt)" "$(sed 's/top/bottom/; s/left/right/' <<<"$wanted")"
    { cat framed.txt && echo && cat framed.txt; } | run 0 gridlaw count tents
    expect_out 1 1
    printf '%s\n' '  1 0 1' '1 . T .' '0 . . .' '1 . T .' | run 0 gridlaw count tents
    expect_out 2
}
