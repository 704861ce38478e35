# shellcheck shell=bash
# Layers, pieces, walls, ways and shapes, in files and pictures.

rules() {
    printf '%s\n' "$@" >own.rules
}

test_an_answer_may_be_any_labels_of_its_pieces() {
    rules pieces
    printf '%s\n' 'height = 2' 'width = 3' 'vertical borders:' '|x' '..' >puzzle
    printf '%s\n' '1 2 2' '1 3 3' >numbered
    printf '%s\n' abb acc >lettered
    echo 'unique 1,2,2,1,3,3' >line
    for answer in numbered lettered line; do
        run 0 gridlaw check own.rules puzzle $answer
    done
    echo 'unique 1,1,2,1,3,3' >wrong
    run 1 gridlaw check own.rules puzzle wrong
    printf '%s\n' pieces: abb baa >apart
    run 0 gridlaw check own.rules puzzle apart
    expect_in err 'were taken as different pieces'
}

test_borders_must_agree_with_pieces_and_holes() {
    rules pieces
    printf '%s\n' pieces: aa 'vertical borders:' '|' >clash
    expect_refusal 'r1c1|r1c2 is given both' gridlaw solve own.rules clash
    printf '%s\n' 'height = 1' givens: '.@' 'vertical borders:' x >joined
    expect_refusal 'the holes leave no room for a piece' gridlaw solve own.rules joined
}

test_a_slash_is_no_symbol_of_an_answer_in_parts() {
    rules pieces 'symbols rising "/", flat "-"'
    expect_refusal 'stands between the parts of an answer' gridlaw solve own.rules size=2
    rules 'lines between cells' 'symbols rising "/", flat "-"' 'each cell: rising, lines = 0'
    run 0 gridlaw solve own.rules size=2 --format line
    expect_out 'unique /////00/00'
}

test_entries_that_may_mean_two_things_are_refused() {
    rules 'symbols 0..1' 'clue number on cell pointing' 'clue plain on cell' 'clue bank on grid' \
        'each number: value = number' 'each plain: value = plain' 'each bank: shapes(1) = bank'
    printf '%s\n' number: .1^ 0v. >packed
    expect_refusal 'may be one clue or two' gridlaw show own.rules packed
    printf '%s\n' plain: '. 1^' '. .' >pointed
    expect_refusal 'which is not declared `pointing`' gridlaw show own.rules pointed
    printf '%s\n' 'size = 3' bank: '##' '##' >drawn
    expect_refusal 'may be shapes or their rows' gridlaw show own.rules drawn
    printf '%s\n' 'size = 3' 'vertical walls:' '|.' .. .. >walled
    expect_refusal 'has no section `vertical walls`' gridlaw show own.rules walled
}

test_a_bare_grid_may_hold_arrows_or_lists() {
    rules 'symbols white "-", black "#"' 'clue number on cell pointing' \
        'each number: white, count(black in way(number)) = number'
    printf '%s\n' '2> . .' '. . .' '. 0↑ 1^' >arrows
    gridlaw show own.rules arrows | tail -n 3 | diff - <(printf '%s\n' '2> . .' '. . .' '. 0^ 1^')
    rules 'symbols white "-", black "#"' 'clue number on cell' \
        'each number: white, runs(black) = number'
    printf '%s\n' '. . . .' '. 1,2 . .' '. . . ?,' '1,1 . . .' >lists
    gridlaw show own.rules lists | tail -n 4 | diff - lists
}

test_an_export_states_a_new_version_only_if_it_needs_one() {
    gridlaw cnf slitherlink size=2 >old.cnf
    expect_in old.cnf 'c gridlaw export 2'
    rules pieces 'layer shade 0..2' 'lines between cells up to 2'
    printf '%s\n' shade: 21 'horizontal lines:' = 'vertical borders:' '|' >puzzle
    gridlaw cnf own.rules puzzle >new.cnf
    expect_in new.cnf 'c gridlaw export 3'
    { echo 's SATISFIABLE' && echo "v $(sed -n 's/^\(-\{0,1\}[0-9]*\) 0$/\1/p' new.cnf | sort -u | paste -sd ' ') 0"; } >reply
    run 0 gridlaw decode new.cnf reply --format line
    expect_out 'solved 21/2//1,2'
}

picture_of() {
    printf '%s\n' "$@" | LC_ALL=C.UTF-8 gridlaw show own.rules --format pretty
}

test_a_terminal_shows_borders_bridges_and_diagonals() {
    rules pieces
    picture_of pieces: ab aa | diff - <(printf '%s\n' '┏━━━┳━━━┓' '┃ · ┃ · ┃' '┃   ┗━━━┫' '┃ ·   · ┃' '┗━━━━━━━┛')
    rules 'lines between cells up to 2'
    picture_of 'horizontal lines:' '=-' | grep -q '══.*━━'
    rules 'lines across cells'
    picture_of 'falling lines:' "\\x\\" 'rising lines:' 'x//' | grep -qF '╲   ╱   ╳'
    rules 'lines between cells by knight'
    picture_of 'step(1,2) lines:' "\\" >knight
    expect_in knight 'lines: r1c1 - r2c3'
}

test_numbers_may_be_shown_as_letters_and_blanks() {
    rules 'symbols 0..3 as "-AB"' 'clue view on side as symbol' 'each view: first = view'
    picture_of 'height = 1' givens: 0123 'view left: 2' | grep -qF 'B │ ·  A  B  3 │'
    run 0 gridlaw solve own.rules --rows 0123 height=1 width=4 --format line
    expect_out 'unique 0123'
    printf '%s\n' 'k = 2' givens: ..A ... ... 'view left: B . .' 'view top: . B .' 'view right: A B .' >letters
    tr AB 12 <letters | gridlaw show easy-as-abc >numbers
    gridlaw show easy-as-abc letters | diff - numbers
}

test_print_has_the_colours_rays_and_banks_of_clues() {
    rules 'symbols 0..1' 'clue whisper on cells as line gold' 'clue killer on cells as ray' \
        'clue bank on grid' 'each killer: sum = killer' 'each bank: runs(1) = bank'
    printf '%s\n' 'size = 3' whisper: 'r1c1 r1c2' killer: 'r1c2 r2c3 = 17' 'bank: 2,1' >puzzle
    gridlaw show own.rules puzzle --format svg >picture.svg
    expect_in picture.svg 'stroke="#ffd700"'
    expect_equal "$(sed -n 's/.*>\([^<]*\)<\/text>.*/\1/p' picture.svg)" 17
    picture_of "$(cat puzzle)" | grep -A1 -x bank: | diff - <(printf '%s\n' bank: '████  ██')
}

test_a_bare_grid_may_hold_the_clues_of_corners() {
    printf '%s\n' 1.. ... ..0 >bare
    { echo number: && cat bare; } | gridlaw show slant | diff - <(gridlaw show slant bare)
    run 0 gridlaw show slant bare
    expect_in out 'height = 2'
}

test_a_clue_that_only_the_rim_can_meet_is_no_stranger() {
    printf '%s\n' 4.... ..... ..... ..... ..... | gridlaw show kurochute >out
    expect_in out 4....
}

test_a_bare_grid_is_the_regions_of_rules_that_only_see_walls() {
    rules 'symbols 0..1' 'each cell: (value = 1) = wall(right)'
    printf '%s\n' 011 001 >regions
    run 0 gridlaw solve own.rules regions --format line
    expect_out 'unique 101011'
}

test_a_hint_takes_given_edges_for_clues_if_the_puzzle_needs_them() {
    rules 'lines between cells' 'each cell: lines = 1'
    printf '%s\n' 'horizontal lines:' - . >puzzle
    run 0 gridlaw hint own.rules puzzle
    expect_in out r2c1-r2c2
}

test_hints_and_explanations_in_json_name_each_layer() {
    rules 'lines between cells up to 2' 'layer shade 0..2' 'each cell: lines = 2, shade = 1'
    run 0 gridlaw explain own.rules height=1 width=2 --format json
    expect_in out '"layers":{"shade":[[1,1]]},"lines":{"horizontal":[[2]],"vertical":[]}'
    printf '%s\n' shade: .2 >marks
    printf '%s\n' 'height = 1' 'width = 2' >puzzle
    run 1 gridlaw hint own.rules puzzle marks --format json
    expect_in out '"wrong_layers":[[[1,2],"shade"]]'
}
