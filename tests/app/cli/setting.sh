# shellcheck shell=bash
# Thinning, filling and repairing a setter's puzzle, and making one from an answer.

solution_of() {
    gridlaw solve "$@" --unique --format line
}

write_full_slitherlink() {
    gridlaw generate slitherlink size=5 --seed 1 --givens all >full
}

test_thinning_keeps_the_solution_and_leaves_no_needless_clue() {
    write_full_slitherlink
    run 0 gridlaw explain slitherlink full
    expect_in out 'All these could be removed together: the `number` clues at r'
    run 0 gridlaw generate slitherlink full --thin
    mv out thin
    expect_in err "removed $(tr -cd . <thin | wc -c) of the 25"
    expect_equal "$(solution_of slitherlink thin)" "$(solution_of slitherlink full)"
    run 0 gridlaw explain slitherlink thin
    expect_equal "$(tail -n 1 out)" 'No clue could be removed.'
    run 0 gridlaw explain slitherlink thin --format json
    expect_in out '"removable_clues":{"number":[]},"removable_clues_together":{"number":[]},"all_clues_judged":true'
}

test_thinning_keeps_a_symmetry_a_grade_or_a_number() {
    write_full_slitherlink
    pattern=$(gridlaw generate slitherlink full --thin --symmetry rotation | tail -n 5 | tr -d '\n' | tr 0-3 x)
    expect_equal "$(rev <<<"$pattern")" "$pattern"
    [[ $pattern = *.* ]]
    gridlaw generate slitherlink full --thin --difficulty easy >graded
    run 0 gridlaw explain slitherlink graded
    expect_in out 'Difficulty: easy'
    run 0 gridlaw generate sudoku - --thin --givens 7 --format line <<<1234341221434321
    expect_equal "$(tr -cd 1-4 <out | wc -c) $(solution_of sudoku out)" '7 unique 1234341221434321'
    expect_refusal 'nothing is given opposite r1c1' gridlaw generate sudoku - --thin --symmetry mirror <<<1......2.3....4.
    expect_refusal 'no hole opposite r1c1' gridlaw generate akari --answer - --symmetry mirror <<<$'givens:\n@O\n--'
    expect_refusal 'several solutions' gridlaw generate sudoku - --thin <<<1...............
}

test_thinning_closes_the_gaps_among_rising_numbers() {
    run 0 gridlaw generate zip - --thin <<<$'number:\n123\n654'
    expect_equal "$(tail -n 2 out | tr -cd 0-9 | fold -w 1 | sort | xargs)" '1 2'
}

test_filling_changes_only_the_hidden_clues() {
    printf '%s\n' number: '?.??' '.?3.' '??.?' '?.?.' >draft
    run 0 gridlaw generate slitherlink draft --fill
    solution_of slitherlink out >/dev/null
    tail -n 4 out | paste -sd / | grep -qx "$(tail -n 4 draft | paste -sd / | sed 's/[.]/[.]/g; s/?/[0-3]/g')"
    expect_equal "$(grep -c : out)" 1
    run 0 gridlaw generate nonogram - --fill <<<$'blocks top: 1,? ? 1\nblocks left: 3 ? 1'
    expect_in out 'blocks top: 1,1 '
    expect_equal "$(grep -c '?' out || true)" 0
    expect_refusal 'found no way' gridlaw generate minesweeper - --fill <<<$'number:\n?..\n...\n...'
    expect_refusal 'none of its clues is a `?`' gridlaw generate slitherlink - --fill <<<$'number:\n3.\n..'
}

test_a_repair_adds_clues_where_the_rules_have_them() {
    run 0 gridlaw generate slitherlink - <<<$'number:\n3...\n....\n..0.\n....'
    solution_of slitherlink out >/dev/null
    expect_equal "$(grep -c : out) $(tail -n 4 out | tr -d '\n' | cut -c 1,11)" '1 30'
    expect_equal "$(grep -c '^gridlaw: added the number . at r.c.$' err)" $(($(tail -n 4 out | tr -cd 0-3 | wc -c) - 2))
}

test_a_repair_brings_in_no_new_variant() {
    run 0 gridlaw generate variant-sudoku - <<<12..34..........
    expect_equal "$(grep : out)" givens:
}

test_hidden_clues_are_read_off_a_given_answer() {
    printf '%s\n' 'blocks top: ? ?' 'blocks left: ? 1' >draft
    run 0 gridlaw generate nonogram draft --fill --answer - <<<$'##\n.#'
    expect_equal "$(tail -n 2 out)" $'blocks top: 1 2\nblocks left: 2 1'
    expect_refusal 'found no way' gridlaw generate nonogram draft --fill --answer - <<<$'#.\n.#'
}

test_an_answer_gets_its_puzzle() {
    while read -r rules clues; do
        gridlaw generate "$rules" size=6 --seed 2 >first
        gridlaw solve "$rules" first --format puzzle 2>/dev/null |
            awk -v clues="^($clues)" '/:/ { is_clue = $0 ~ clues } !is_clue' >answer
        run 0 gridlaw generate "$rules" --answer answer
        expect_equal "$rules $(solution_of "$rules" out)" "$rules $(solution_of "$rules" first)"
    done <<-EOF
		sudoku none
		trees regions
		masyu white|black
		shikaku number
		hashi number
		hitori number
		numberlink number
		tents tree|number
	EOF
    expect_refusal 'the answer breaks the rules' gridlaw generate latin --answer - <<<$'12\n12'
    expect_refusal 'leaves r2c2 undecided' gridlaw generate latin --answer - <<<$'123\n2.1\n312'
}

test_a_nonogram_is_made_from_a_drawing() {
    local drawing
    for drawing in '.#.\n###\n##.\n' ' X\r\nXXX\r\nXX\r\n\r\n' '0,1,0\n1,1,1\n1,1,0' '\tx\t\nx\tx\tx\nx\tx\t\n' \
        '⬜⬛⬜\n⬛⬛⬛\n⬛⬛⬜\n' 'givens:\n.#.\n###\n##.\n'; do
        printf '%b' "$drawing" >drawing
        run 0 gridlaw generate nonogram --answer drawing
        expect_equal "$(tail -n 2 out)" $'blocks top: 2 3 1\nblocks left: 1 3 2'
    done
    mv out expected
    run 0 gridlaw generate nonogram --answer "$ROOT/tests/samples/drawing.png"
    cmp out expected
    run 0 gridlaw generate nonogram size=6 --answer "$ROOT/tests/samples/drawing.png"
    expect_in out 'blocks left: 2 2 6 6 4 4'
    expect_refusal ':2: this row of the drawing has 2 cells' gridlaw generate nonogram --answer - <<<$'.#.\n##\n...'
    expect_refusal ':4: a blank line parts' gridlaw generate nonogram --answer - <<<$'.#\n##\n\n#.\n##'
    expect_refusal 'neither black nor white' gridlaw generate nonogram --answer "$ROOT/tests/samples/park.png"
}

test_an_ambiguous_drawing_has_its_cells_named() {
    run 0 gridlaw generate nonogram --answer - <<<$'#..\n.#.\n...'
    expect_in err 'its clues leave r1c1, r1c2, r2c1 and r2c2 open'
    expect_equal "$(solution_of nonogram out)" 'unique #---#----'
}

# Each of the two sums is in a rule only beside the other.
test_clues_that_are_compared_in_pairs_are_needed_in_pairs() {
    printf '%s\n' 'symbols 0..1' 'clue twin on side' 'each two twin: sum = other(sum)' >twins.rules
    run 0 gridlaw explain twins.rules - <<<$'height = 1\nwidth = 2\ngivens:\n1.\ntwin top: o o'
    expect_equal "$(tail -n 1 out)" 'No clue could be removed.'
}
