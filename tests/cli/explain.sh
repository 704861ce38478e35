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
    while grep -qF . marks; do
        run 0 gridlaw hint sudoku puzzle marks --format json
        grep -oP '"cells":"\K[^"]*' out >next
        if cmp -s next marks; then die "no progress from $(cat marks)"; fi
        mv next marks
    done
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
