# shellcheck shell=bash
# shellcheck source=tests/support/puzzles.sh
. "$ROOT/tests/support/puzzles.sh"

crowded() {
    printf '%s\n' aaabbb aaabbb aaabbb ccddee ccddee ffffff
}

test_a_unique_puzzle_gets_steps_a_grid_and_a_grade() {
    golf >puzzle
    run 0 gridlaw explain trees puzzle
    expect_in out 'r2c5 must be a tree: region c needs a tree, and has no other place for it.'
    expect_in out 'they are next to the tree at r2c5.'
    expect_equal "$(grep -c 'must be a tree' out)" 6
    expect_equal "$(tail -n 7 out)" "$(golf_solved; echo 'The solution is unique. Difficulty: easy.')"
    expect_in err 'taking k=1'
}

test_a_step_in_json_names_its_cells_and_reasons() {
    golf >puzzle
    run 0 gridlaw explain trees puzzle --format json
    expect_in out '{"verdict":"unique",'
    expect_in out '{"cells":[{"row":2,"column":5,"symbol":"tree","holds":true}],"because":[{"group":"region c","rule":"each row, column, region: exactly k of tree","line":4}],"text":"r2c5 must'
    expect_in out '{"group":"around r2c5","rule":"around tree by king: none of tree","line":5}'
    expect_in out '"difficulty":"easy"'
}

test_an_impossible_puzzle_gets_a_conflict_on_the_grid() {
    crowded >puzzle
    run 1 gridlaw explain trees puzzle k=1
    expect_in out 'Regions c, d and e need 3 trees, but lie within rows 4 and 5, which hold 2.'
    expect_equal "$(grep -cF '[c][c][d][d][e][e]' out)" 2
    run 1 gridlaw explain trees puzzle k=1 --format json
    expect_equal "$(sed 's/"minimal".*//' out | grep -oP '"group":"\K[^"]*' | paste -sd,)" \
        'row 4,row 5,region c,region d,region e'
}

test_a_conflict_names_givens_and_equal_lines() {
    run 1 gridlaw explain latin size=3 --rows 1.1 --format json
    expect_in out '{"group":"given r1c1","rule":"r1c1 is 1","line":0}'
    expect_in out 'Row 1 has more than one 1.'
    run 1 gridlaw explain board size=4 --rows 0011,0011
    expect_in out 'rows 1 and 2 must differ'
}

test_an_ambiguous_puzzle_shows_what_is_settled() {
    run 0 gridlaw explain kings size=4 k=1
    expect_in out 'differ at r1c2, r1c3, r2c1, r2c4, r3c1, r3c4, r4c2 and r4c3.'
    expect_in out ' - [.][.] -'
    run 0 gridlaw explain kings size=4 k=1 --format json
    expect_in out '"undecided":[{"row":1,"column":2},'
}

test_givens_that_could_be_removed() {
    run 0 gridlaw explain latin size=2 --rows 12
    expect_in out 'Any one of the givens at r1c1 and r1c2 could be removed.'
    run 0 gridlaw explain latin size=2 --rows 1.
    expect_in out 'No given could be removed.'
}

test_a_batch_is_explained_in_order_whatever_the_jobs() {
    { golf | one_line && crowded | one_line && echo abc && park | one_line; } >several
    run 2 gridlaw explain trees several k=1 --format json --jobs 1
    expect_equal "$(cut -d'"' -f4 out | xargs)" 'unique none error unique'
    mv out first
    run 2 gridlaw explain trees several k=1 --format json --jobs 3
    cmp first out
    run 2 gridlaw explain trees several k=1
    expect_in out 'several:4:'
}

test_explain_draws_and_refuses_formats_without_marks() {
    crowded >puzzle
    run 1 gridlaw explain trees puzzle k=1 --format svg
    expect_equal "$(tail -n 1 out)" '</svg>'
    expect_refusal line gridlaw explain trees puzzle --format line
}

test_a_hint_leads_to_the_next_placement() {
    golf | sed '3s/a/A/' >puzzle
    run 0 gridlaw hint trees puzzle
    expect_in out 'Then r6c2 must be a tree: region e needs a tree, and the tree at r3c1 and the other crosses'
    expect_equal "$(grep -c 'next to the tree\|already has' out)" 0
    expect_equal "$(grep -c 'must be a tree' out)" 1
    run 0 gridlaw hint trees puzzle --format json
    expect_in out '{"group":"given r3c1"'
    expect_equal "$(grep -o '"because"' out | wc -l)" 1
}

test_a_hint_names_each_wrong_tree() {
    golf | sed '1s/a/A/; 2s/c/C/; 6s/f$/F/' >puzzle
    run 1 gridlaw hint trees puzzle
    expect_in out 'The marks at r1c1 and r6c6 are wrong.'
    run 1 gridlaw hint trees puzzle --format json
    expect_in out '"wrong":[{"row":1,"column":1},{"row":6,"column":6}],"blame":"each"'
}

test_a_hint_finds_k_without_the_marks() {
    run 0 gridlaw solve trees "$ROOT/tests/samples/two-stars.txt" --format grid
    sed '1y/*-/-*/; 2,$s/././g' out >marks
    run 1 gridlaw hint trees "$ROOT/tests/samples/two-stars.txt" marks
    expect_in err 'taking k=2'
    expect_in out 'r1c9 and r1c10 are wrong.'
}

test_givens_settle_k_where_the_regions_do_not() {
    for label in a b c d e f g h; do printf "$label%.0s" 1 2 3 4 5 6 7 8 && echo; done >stripes
    run 0 gridlaw solve trees stripes k=2
    sed '8y/H/h/' out >puzzle
    run 0 gridlaw hint trees puzzle
    expect_in err 'taking k=2'
}

test_marks_apart_from_the_givens() {
    sudoku >puzzle
    sudoku | sed 's/[1-9]/./g; 1s/././; 3s/./1/' >marks
    run 1 gridlaw hint sudoku puzzle marks
    expect_in out 'The mark at r3c1 is wrong.'
    sudoku | sed 's/[1-9]/./g; 1s/./1/' >marks
    run 0 gridlaw hint sudoku puzzle marks
    expect_equal "$(grep -c '^r1c1' out)" 0
    expect_in out 'must be'
}

test_a_wrong_mark_among_the_givens() {
    sudoku | sed '1s/./2/' >puzzle
    run 1 gridlaw hint sudoku puzzle
    expect_in out 'If only one is, it is the one at r1c1.'
    sudoku | sed '1s/./2/; 9s/.$/9/' >puzzle
    run 1 gridlaw hint sudoku puzzle
    expect_in out 'More than one mark is wrong. At least one is among r1c1 and r1c2.'
}

test_following_hints_solves_a_puzzle() {
    gridlaw generate sudoku size=9 --seed 3 --difficulty hard --format line >puzzle
    cp puzzle marks
    local hints=0
    while grep -qF . marks; do
        hints=$((hints + 1))
        run 0 gridlaw hint sudoku puzzle marks --format json
        grep -oP '"cells":"\K[^"]*' out >next
        if cmp -s next marks; then die "no progress from $(cat marks)"; fi
        mv next marks
    done
    [ $hints -gt 20 ] || die "only $hints hints"
    expect_equal "unique $(cat marks)" "$(gridlaw solve sudoku puzzle --format line)"
    run 0 gridlaw hint sudoku puzzle marks
    expect_in out 'The puzzle is solved.'
    run 0 gridlaw check sudoku puzzle marks
}

test_hints_for_finished_ambiguous_and_impossible_puzzles() {
    golf_solved >puzzle
    run 0 gridlaw hint trees puzzle
    expect_in out 'The puzzle is solved.'
    run 0 gridlaw hint kings size=4 k=1
    expect_in out 'cannot be'
    expect_in err 'this step holds in all of them'
    run 0 gridlaw hint latin size=3
    expect_in out 'No open cell is the same in all of them.'
    crowded | sed '1s/a/A/' >puzzle
    run 1 gridlaw hint trees puzzle k=1
    expect_in out 'There is no solution. Regions c, d and e'
}

test_marks_that_do_not_fit_are_refused() {
    golf >puzzle
    park >other
    expect_refusal 'another puzzle' gridlaw hint trees puzzle other
    printf '%s\n' '*..' ... ... >small
    expect_refusal small gridlaw hint trees puzzle small
    expect_refusal missing gridlaw hint trees puzzle missing
    expect_refusal 'only once' gridlaw hint trees - -
}

test_crosses_of_a_large_group_are_the_rest_of_it() {
    golf | sed '4s/dddd/dddD/' >puzzle
    run 0 gridlaw explain trees puzzle
    expect_in out 'The rest of region d cannot be trees: region d already has a tree'
}

test_words_come_from_call_and_are_never_guessed() {
    printf '%s\n' 'symbols land "-", water "~"' 'each row: all of water' 'each column: none of land' >sea.rules
    run 0 gridlaw explain sea.rules size=2
    expect_in out 'r1c1 and r1c2 must be water:'
    echo 'call water "ox", "oxen"' >>sea.rules
    run 0 gridlaw explain sea.rules size=2
    expect_in out 'r1c1 and r1c2 must be oxen:'
}

test_coloured_regions_go_by_colour_in_prose_and_by_label_in_json() {
    golf | sed 's/a/🟥/g; s/b/🟧/g; s/c/🟨/g; s/d/🟩/g; s/e/🟦/g; s/f/🟪/g' >puzzle
    run 0 gridlaw explain trees puzzle --format json
    expect_in out 'r2c5 must be a tree: the yellow region needs a tree'
    expect_equal "$(grep -c '"group":"the' out)" 0
}

test_standard_techniques_are_named() {
    run 0 gridlaw generate sudoku size=9 --seed 1 --number 12 --difficulty medium --format line
    mv out puzzles
    run 0 gridlaw explain sudoku puzzles
    for name in 'hidden single' 'naked single' pointing pair; do
        expect_in out "$name)."
    done
}

cages() {
    printf '%s\n' 'height = 4' 'width = 4' cage: "r1c1 r1c2 = $1" 'r1c3 r2c3 = 7' 'r2c1 r3c1 = 4' \
        'r3c2 r4c2 = 3' 'r4c3 r4c4 = 4' 'r3c4 = 4'
}

test_a_step_names_its_clue_and_quotes_the_rule_or_its_comment() {
    cages 6 >puzzle
    run 0 gridlaw explain killer puzzle
    expect_in out 'r3c4 must be 4: nothing else meets the cage of 4 at r3c4 ("a cage adds up to its clue, with no number twice").'
    printf '%s\n' 'use sudoku' 'clue cage on cells as cage' 'each cage: sum = cage # cages add up' >own.rules
    run 0 gridlaw explain own.rules puzzle
    expect_in out 'the cage of 7 at r1c3 ("cages add up").'
    sed -i 's/ #.*//' own.rules
    run 0 gridlaw explain own.rules puzzle
    expect_in out 'the cage of 7 at r1c3 (`each cage: sum = cage`).'
}

test_a_clue_that_cannot_be_met_is_named() {
    cages 40 >puzzle
    run 1 gridlaw explain killer puzzle --format json
    expect_in out '"conflict":[{"group":"the cage of 40 at r1c1","rule":"each cage: sum = cage, all different"'
    expect_in out 'There is no solution. The cage of 40 at r1c1 cannot be met'
}

test_connection_and_areas_are_explained_by_pieces() {
    printf '%s\n' number: 1.. ... .5. >puzzle
    run 0 gridlaw explain nurikabe puzzle
    expect_in out 'the area of the number 1 at r1c1 may have no more than 1 cell'
    printf '%s\n' 'symbols white "-", black "#"' 'connected white' >own.rules
    run 0 gridlaw hint own.rules size=3 --rows='-#-,...,###'
    expect_in out 'r2c1 must be white: otherwise the white cells at r1c1 and r1c3 would be cut off from each other.'
}

test_a_bound_on_an_area_is_used_however_it_is_put() {
    printf '%s\n' 'symbols 0..1' 'around 1 by area: length = 2 or length = 3' >own.rules
    run 0 gridlaw hint own.rules size=4 --rows=111.,0000,1.00,0000
    expect_in out 'r1c4 must be 0: the area of the 1 at r1c1 may have no more than 3 cells'
    # With a lone clue, its count is a condition.
    printf '%s\n' number: .... .4.. .... .... >puzzle
    run 0 gridlaw explain nurikabe puzzle
    expect_in out 'the area of the land cell at r4c4 would have no way to get 1 number clue'
}

test_hints_go_on_from_the_lines_that_are_drawn() {
    printf '%s\n' 'height = 3' 'width = 3' 'horizontal lines:' -.. -.. ... ..- 'vertical lines:' '|...' .... .... >drawn
    run 0 gridlaw hint slitherlink drawn --format json
    expect_in out '"lines":[[[3,3],[3,4]]],"no_lines":[]'
    expect_in out 'the loop has no other way to go on from the bottom right corner of r3c3'
    printf '%s\n' 'height = 1' 'width = 3' 'horizontal lines:' -.- -.. 'vertical lines:' '|...' >puzzle
    run 0 gridlaw explain slitherlink puzzle
    expect_in out 'The left of r1c2 cannot be a line: this line would close a loop too early'
}

test_a_wrong_line_is_named() {
    printf '%s\n' number: 33 'horizontal lines:' .. .. 'vertical lines:' '.|.' >puzzle
    run 1 gridlaw hint slitherlink puzzle --format json
    expect_in out '"wrong_lines":[[[1,1],[1,2]]]'
    expect_in out 'The mark at the left of r1c2 is wrong.'
}

test_an_objective_is_a_rule_once_its_value_is_known() {
    printf '%s\n' 'symbols empty "-", king "K"' 'around king by king: none of king' 'maximize count(king)' >most.rules
    run 0 gridlaw explain most.rules size=3
    expect_in out 'no other way to fit 4 king cells in the grid'
    expect_in out 'The solution is unique, given that the best value is 4.'
    sed 's/count(king)/sum(position where king)/' most.rules >weighted.rules
    run 0 gridlaw explain weighted.rules size=3
    expect_in out 'nothing else meets the objective'
    run 1 gridlaw hint most.rules size=3 --rows KK.
    expect_in out 'A mark is wrong.'
}

test_a_piece_is_told_by_its_cells() {
    printf '%s\n' number: 4.2 ... .3. | run 0 gridlaw explain shikaku --format pretty
    expect_in out '1. The piece of the number 4 at r1c1 must be the block from r1c1 to r2c2: it fits in no other way'
    expect_in out 'Difficulty: easy'
    expect_equal "$(grep '^[0-9]\.' out | grep -o '(".*' | sort | uniq -d)" ''
}

test_a_bridge_is_told_by_its_ends() {
    printf '%s\n' number: 2..3 .... ...1 | run 0 gridlaw hint hashi
    expect_in out 'r1c1-r1c4 must be a double line'
}

test_a_hint_draws_its_supposition_with_numbered_consequences() {
    printf '%s\n' number: 1234 2344 3112 4123 >puzzle
    LC_ALL=C run 0 gridlaw hint hitori puzzle
    expect_in out '[1] r1c2, r1c4 and r2c3 would be white'
    expect_in out '[2] r2c4 would be white'
    expect_in out '1 |  1   2^1 #3^0# 4^1 |'
    expect_in out '2 |  2    3   4^1 [4^2]|'
    run 0 gridlaw hint hitori puzzle --format json
    expect_in out '"suppositions":[{"links":[{"number":0,"at":"r1c3","has":"black"}'
    expect_in out '"fails_at":["r2c4"]'
}

test_a_line_that_skips_a_number_needs_no_trial() {
    printf '%s\n' number: ..14 .3.. ...2 .... | run 0 gridlaw explain zip
    expect_in out 'the path would join the numbers at r1c3 and r1c4, and skip those between'
    expect_equal "$(grep -c 'trial and error' out)" 0
}
