# shellcheck shell=bash
# Checking, explaining and generating where the solver draws the groups, or a clue lists parts.

test_a_wrong_piece_is_named_once() {
    printf '%s\n' number: 3.. .3. >puzzle
    printf '%s\n' aab abb >answer
    run 1 gridlaw check shikaku puzzle answer
    expect_out 'the piece of r1c1 is no rectangle [each piece: rectangle, exactly 1 of number]
the piece of r1c3 is no rectangle [each piece: rectangle, exactly 1 of number]'
}

test_two_pieces_are_named_and_marked_together() {
    printf '%s\n' number: 2.1 ... >puzzle
    printf '%s\n' abc abd >answer
    run 1 gridlaw check fillomino puzzle answer
    expect_out 'the pieces of r1c1 and r1c2 break the rule [each two piece by orthogonal: length != other(length)]
the pieces of r1c3 and r2c3 break the rule [each two piece by orthogonal: length != other(length)]'
    run 1 gridlaw check fillomino puzzle answer --format json
    expect_in out '"cells":[[1,3],[2,3]]'
}

test_a_wrong_list_is_told_what_it_comes_to() {
    printf '%s\n' number: '. . .' '. 4 .' '. . .' >puzzle
    printf '%s\n' '##-' '---' '--#' >answer
    run 1 gridlaw check tapa puzzle answer
    expect_in out 'the number 4 at r2c2 comes to 2,1 '
}

test_open_borders_are_not_called_lines() {
    printf '%s\n' number: 2. >puzzle
    echo 'unique 1,.' >answer
    run 1 gridlaw check shikaku puzzle answer
    expect_in out '1 border is undecided'
}

test_an_answer_in_parts_may_start_like_a_comment() {
    printf '%s\n' 'symbols white "-", black "#"' 'lines between cells' >own.rules
    printf '%s\n' 'height = 2' 'width = 2' >puzzle
    printf '%s\n' '# either/or' '#---/01/01' >answer
    run 0 gridlaw check own.rules puzzle answer
    expect_out ok
}

test_each_piece_is_explained_as_a_whole() {
    printf '%s\n' number: '. . . . .' '. . . . 10' '. . . . .' '. 6 . . .' '. . 6 . 3' >puzzle
    run 0 gridlaw explain shikaku puzzle
    expect_in out 'must be the block from r3c3 to r5c4'
    expect_in out 'it fits in no other way ("a piece is a rectangle with one number"'
}

test_puzzles_with_pieces_and_lists_are_generated() {
    for genre in shikaku fillomino tapa battleships coral statue-park; do
        gridlaw generate $genre size=4 --seed 1 >puzzle
        run 0 gridlaw solve $genre puzzle --format line
        expect_in out 'unique '
    done
}

test_regions_that_the_rules_refuse_are_passed_over() {
    expect_refusal 'found no connected regions' gridlaw generate tatami height=5 width=6 --seed 1
}
