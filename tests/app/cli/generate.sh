# shellcheck shell=bash

write_knight_rules() {
    printf 'use sudoku\naround any by knight: none of same\n' >knight.rules
}

# expect_unique COUNT RULES FILE [NAME=VALUE...]
expect_unique() {
    local count=$1
    shift
    expect_equal "$(gridlaw solve "$@" --unique --format line | grep -c '^unique ')" "$count"
}

test_every_built_in_rule_file_makes_puzzles_that_solve_reads() {
    write_knight_rules
    while read -r rules size rest; do
        for format in auto line json; do
            [ "$format $rest" != 'line h=3' ] || continue # refused, as read_back.sh shows
            # shellcheck disable=SC2086 # no parameter, or one
            gridlaw generate "$rules" $size $rest --seed 1 --number 2 --format "$format" >made
            # shellcheck disable=SC2086
            expect_unique 2 "$rules" made $rest
        done
    done <<-EOF
		trees size=7
		trees size=9 k=2
		kings size=7
		norinori size=6
		norinori height=5 width=8
		jigsaw size=6
		sudoku size=9
		sudoku size=6 h=3
		sudoku-x size=6
		latin size=5
		takuzu size=6
		unruly height=6 width=8
		nqueens size=8
		board
		farming
		window
		./knight.rules size=9
	EOF
}

test_the_default_output_carries_the_parameters() {
    run 0 gridlaw generate trees size=9 k=2 --seed 1
    expect_equal "$(head -n 3 out)" $'rules = trees\nk = 2\nregions:'
    expect_equal "$(cat err)" ''
    mv out made
    expect_unique 1 trees made
}

test_other_formats() {
    for format in letters grid url puzzle; do
        gridlaw generate trees size=6 --seed 1 --format "$format" >made
        expect_unique 1 trees made
    done
    run 0 gridlaw generate trees size=6 --seed 1 --title Monday -o made.svg
    expect_in made.svg Monday
    run 0 gridlaw generate sudoku size=4 --seed 1 --format pretty
    expect_in out '┌'
    expect_refusal 'try --format puzzle' gridlaw generate jigsaw size=5 --seed 1 --format grid
}

# People keep seeds in place of puzzles. A new encoding must not change these.
test_seeds_keep_their_puzzles() {
    while read -r sum words; do
        # shellcheck disable=SC2086 # several words
        expect_equal "$(gridlaw generate $words --seed 1 --number 3 --format line | cksum | cut -d ' ' -f 1) $words" "$sum $words"
    done <<-EOF
		841296644 trees size=9
		886675468 trees size=10 k=2
		1203433374 norinori size=8
		3897208330 jigsaw size=7
		969074589 sudoku size=9
		1349697385 takuzu size=8
	EOF
}

test_puzzles_depend_on_neither_jobs_nor_number() {
    for difficulty in any medium; do
        gridlaw generate trees size=6 --seed a --difficulty $difficulty --number 12 -j 1 -f line >one
        gridlaw generate trees size=6 --seed a --difficulty $difficulty --number 12 -j 5 -f line | cmp - one
        run 0 gridlaw generate trees size=6 --seed a --difficulty $difficulty --number 3 -f line
        expect_out "$(head -n 3 one)"
    done
    run 0 gridlaw generate trees size=6 --seed b --difficulty medium --number 12 -f line
    expect_equal "$(sort -u one out | wc -l)" 24
}

test_a_picked_seed_is_named_and_repeats_the_run() {
    run 0 gridlaw generate latin size=4..5 --format line
    seed=$(sed -n 's/.*using --seed //p' err | sort -u)
    gridlaw generate latin size=4..5 --format line --seed "$seed" | cmp - out
    expect_equal "$(cut -d ' ' -f 1 out | xargs)" '4 5'
}

# Two squares, each settled by any one of its four cells.
test_puzzles_repeat_only_when_there_are_no_more() {
    run 0 gridlaw generate latin size=2 --seed 1 --number 10 --format line
    expect_equal "$(head -n 8 out | sort -u | wc -l) $(wc -l <out)" '8 10'
    expect_in err 'found only 8 different puzzles'
}

test_sparse_puzzles_give_the_scarce_symbol() {
    run 0 gridlaw generate nqueens size=8 --seed 1 --number 5 --format line
    expect_equal "$(grep -cxE '[.*]{64}' out) $(grep -cF '*' out) $(wc -l <out)" '5 5 5'
    expect_unique 5 nqueens out
}

test_impossible_requests_are_refused() {
    expect_refusal 'trees on 3 by 3 with k=1: no grid obeys' gridlaw generate trees size=3
    expect_refusal 'no grid obeys' gridlaw generate trees size=10 k=3
    expect_refusal 'no grid obeys' gridlaw generate takuzu height=2 width=6
    expect_refusal 'the columns need 31 of tree, but the rows hold at most 30' \
        gridlaw generate trees height=30 width=31
    printf 'use kings\neach region: exactly 2 of tree\n' >odd.rules
    expect_refusal 'found no connected regions' gridlaw generate ./odd.rules size=5
    expect_refusal 'in a row was hard' gridlaw generate latin size=3 --difficulty hard
    expect_refusal 'had just 1 given' gridlaw generate latin size=3 --givens 1
}

test_rules_that_cannot_be_served_are_refused() {
    expect_refusal '`dot` cannot be read off a solution' gridlaw generate galaxies size=5
    expect_refusal 'not made symmetric' gridlaw generate heyawake size=5 --symmetry mirror
    printf 'symbols 0..1\nmaximize sum\n' >most.rules
    expect_refusal 'under `maximize sum`' gridlaw generate ./most.rules size=3
}

test_clue_puzzles_read_back_and_do_not_depend_on_jobs() {
    for rules in slitherlink kenken nonogram tents; do
        for format in puzzle json; do
            gridlaw generate $rules size=5 --seed 1 --number 3 -j 1 --format $format >made
            expect_unique 3 $rules made
        done
        gridlaw generate $rules size=5 --seed 1 --number 3 -j 3 --format json | cmp - made
    done
    gridlaw generate masyu size=5 --seed 1 --format url >made
    expect_unique 1 masyu made
}

test_clue_puzzles_have_the_grade() {
    for difficulty in easy medium; do
        gridlaw generate slitherlink size=5 --seed 1 --difficulty $difficulty >made
        run 0 gridlaw explain slitherlink made
        expect_equal "$(grep -c "Difficulty: $difficulty" out)" 1
    done
}

write_heart() {
    printf '%s\n' aaaabbbb ahhabhhb hhhhhhhc dhhhhhcc ddhhhecc dddheecc dfffeggc dffffggg >heart
}

test_a_repair_moves_few_borders_and_names_each() {
    write_heart
    run 0 gridlaw generate queens heart k=1 --keep h --format grid
    expect_unique 1 queens out k=1
    expect_equal "$(tr -c 'h\n' . <out)" "$(tr -c 'h\n' . <heart)"
    moved=$({ cmp -l heart out || true; } | wc -l)
    expect_equal "$(grep -c '^gridlaw: moved r.c. from region . to region .$' err)" "$moved"
    [ "$moved" -le 6 ]
}

test_a_repair_adds_givens_where_no_border_may_move() {
    write_heart
    run 0 gridlaw generate queens heart k=1 --keep a,b,cdefg
    expect_in err 'added a given'
    expect_equal "$(sed -n 4,11p out)" "$(cat heart)"
    expect_unique 1 queens out
    run 0 gridlaw generate sudoku - --format line <<<12..34..........
    expect_equal "$(cut -c 1,2,5,6 out)" 1234
    expect_unique 1 sudoku out
}

test_a_repair_needs_an_ambiguous_puzzle() {
    write_heart
    run 0 gridlaw generate sudoku - --format line <<<1......2.3....4.
    expect_out 1......2.3....4.
    expect_in err 'unique already'
    expect_refusal 'has no solution' gridlaw generate queens heart k=2
    expect_refusal '--keep names `z`' gridlaw generate queens heart --keep hz
    expect_refusal 'not a repair' gridlaw generate queens heart --number 2
}

test_bad_usage_is_refused() {
    expect_refusal 'generate needs size=N' gridlaw generate trees
    expect_refusal 'a side must be' gridlaw generate trees size=0
    expect_refusal 'not divisible' gridlaw generate takuzu size=5
    expect_refusal 'puzzle.txt' gridlaw generate trees size=5 puzzle.txt
    expect_refusal '--number takes' gridlaw generate trees size=5 --number 0
    expect_refusal '--seed takes' gridlaw generate trees size=5 --seed ''
    expect_refusal 'did you mean' gridlaw generate trees size=5 --difficulty esy
    expect_refusal '--givens takes' gridlaw generate latin size=4 --givens -1
    expect_refusal 'room for only 16 givens' gridlaw generate latin size=4 --givens 17
    expect_refusal 'these rules have none' gridlaw generate latin size=4 --givens all
    expect_refusal '--keep needs a puzzle' gridlaw generate trees size=5 --keep a
}

test_a_refused_value_leaves_the_others() {
    run 2 gridlaw generate trees size=3..5 --seed 1 --format line
    expect_equal "$(cut -d ' ' -f 1 out | xargs)" '4 5'
}

test_a_timeout_stops_it() {
    run 3 gridlaw generate sudoku size=36 --seed 1 --timeout 0.1
    expect_out ''
}

test_a_puzzle_keeps_lines_whose_steps_a_parameter_gives() {
    printf '%s\n' 'param k = 1' 'lines between cells by step(k, 1), step(0, 1)' loop >steps.rules
    gridlaw generate steps.rules size=4 k=2 --seed 1 >puzzle.txt
    expect_unique 1 steps.rules puzzle.txt
    sed 's/^step(2,1) lines/falling lines/' puzzle.txt >other.txt
    gridlaw solve steps.rules other.txt >answer 2>errors || true
    grep -q 'there are no `falling lines`' errors
}

test_a_made_minesweeper_has_a_link() {
    run 0 gridlaw generate minesweeper size=5 --seed 1 --number 8 --format url
    [ "$(grep -c 'mines/5/5/' out)" = 8 ]
}

# The entries of the puzzle's last grid, one a line.
entries_of() {
    awk '/:/ { grid = ""; next } { grid = grid $0 "\n" } END { printf "%s", grid }' "$1" |
        sed '/ /!s/./& /g' | tr -s ' ' '\n' | grep -v '^[.]\?$'
}

test_tags_fill_the_grid_or_follow_paths() {
    for rules in hitori numberlink zip lits; do
        gridlaw generate $rules size=6 --seed 1 >$rules.txt
        expect_unique 1 $rules $rules.txt
        expect_equal "$rules $(grep -c : $rules.txt)" "$rules 1" # so nothing is given
    done
    expect_equal "$(entries_of hitori.txt | grep -c '^[1-6]$')" 36
    expect_equal "$(entries_of numberlink.txt | sort | uniq -c | awk '{ print $1 }' | sort -u)" 2
    expect_equal "$(entries_of zip.txt | sort -n)" "$(seq "$(entries_of zip.txt | wc -l)")"
    [ "$(entries_of zip.txt | wc -l)" -le 14 ]
}

test_regions_are_tiles_where_no_others_will_do() {
    for rules in bricks tatami paintarea; do
        gridlaw generate $rules size=4 --seed 1 >made
        expect_unique 1 $rules made
    done
}

test_a_puzzle_for_a_link_is_one_that_the_site_can_hold() {
    for genre in nonogram kakurasu futoshiki shakashaka magnets; do
        run 0 gridlaw generate $genre size=4 --seed 2 --number 3 --format url
        expect_equal "$(gridlaw solve $genre out --format line | grep -c ^unique)" 3
    done
    expect_refusal 'in a row would do: a link cannot show givens' \
        gridlaw generate simple-loop size=4 --seed 1 --format url
}

test_a_list_may_count_what_depends_on_its_clue() {
    printf '%s\n' 'symbols white "-", black "#"' 'clue ring on cell' \
        'around ring by king: sizes(value = same) = ring' >like.rules
    gridlaw generate ./like.rules size=4 --seed 1 --givens all >puzzle.txt
    expect_equal "$(gridlaw show ./like.rules puzzle.txt --format json | grep -o '"value"' | wc -l)" 16
    run 0 gridlaw solve ./like.rules puzzle.txt --unique
}

test_a_repair_passes_over_regions_that_the_rules_refuse() {
    printf '%s\n' aaabbb cccddd eeefff >tatami.txt
    gridlaw generate tatami tatami.txt 2>/dev/null | run 0 gridlaw solve --unique
}
