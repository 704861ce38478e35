# shellcheck shell=bash
# Puzzles that name their own rules, so that RULES can be left out.

loop='https://puzz.link/p?slither/3/1/32d'
loop_solved='unique 111111/1001'
lamps='https://puzz.link/p?akari/3/2/gcg./'
sudoku='2x2:1f2a3d4a'

test_a_link_alone_is_solved() {
    run 0 gridlaw "$loop" --format line
    expect_out "$loop_solved"
    echo "$loop" >pasted
    for words in pasted ./pasted 'solve pasted' 'solve ./pasted' - solve 'solve -'; do
        # shellcheck disable=SC2086 # several words
        run 0 gridlaw $words --format line <pasted
        expect_out "$loop_solved"
    done
    expect_refusal 'did you mean `solve`' gridlaw sovle
}

test_every_command_does_without_rules() {
    gridlaw solve slitherlink "$loop" --format line >answer
    for command in solve count cnf explain hint; do
        expect_equal "$(gridlaw $command "$loop")" "$(gridlaw $command slitherlink "$loop")"
    done
    expect_equal "$(gridlaw show "$loop" --format url)" "$loop"
    expect_equal "$(gridlaw count "$loop" --shard 1/1 | gridlaw merge -)" 1
    run 0 gridlaw check "$loop" answer
    expect_equal "$(gridlaw hint "$loop" answer)" "$(gridlaw hint slitherlink "$loop" answer)"
    gridlaw solve "$loop" --format puzzle | gridlaw check
    gridlaw generate 2x2:p | gridlaw solve --unique
    expect_refusal 'RULES is missing' gridlaw generate size=4
}

test_generate_and_show_name_the_rules() {
    for format in puzzle json; do
        gridlaw generate Parks size=5 --seed 1 --format $format >made
        expect_in made parks
        expect_equal "$(gridlaw ./made)" "$(gridlaw solve parks made)"
        expect_equal "$(gridlaw show "$lamps" --format $format | gridlaw show --format url)" "$lamps"
    done
    echo 'use latin' >mine.rules
    gridlaw generate mine.rules size=3 --seed 1 >made
    expect_refusal 'RULES is missing' gridlaw solve - <made
    printf '%s\n' 1. .. >grid.txt
    expect_refusal 'if grid.txt is the puzzle, RULES is missing' gridlaw solve grid.txt
}

test_symbols_of_the_named_rules_are_not_tidied_away() {
    printf '%s\n' 'rules = magnets' 'height = 1' regions: aa givens: '−.' >magnets.txt
    run 0 gridlaw magnets.txt --format line
    expect_out 'unique −+'
}

test_the_setting_names_only_a_built_in() {
    echo 'use latin' >mine.rules
    for name in mine.rules ./mine.rules "$PWD/mine.rules"; do
        printf '%s\n' "rules = $name" givens: 1. .. >puzzle.txt
        expect_refusal 'may not name a file' gridlaw puzzle.txt
        expect_refusal 'may not name a file' gridlaw solve latin puzzle.txt
    done
    expect_refusal 'may not name a file' gridlaw solve <<<'{"rules":"./mine.rules","givens":["1.",".."]}'
    expect_refusal 'did you mean `latin`' gridlaw solve <<<$'rules = latn\n1.\n..'
    run 0 gridlaw count <<<$'rules = Latin  # a comment\n1.\n..'
    expect_out 1
}

test_the_command_line_overrules_the_setting() {
    printf '%s\n' 'rules = takuzu' givens: .... .... .... .... >puzzle.txt
    run 0 gridlaw count unruly puzzle.txt
    expect_out 90
    expect_in err 'the puzzle says rules = takuzu; using unruly as asked'
    printf '%s\n' 'param rules = 1' 'symbols 1..rules' >mine.rules
    run 0 gridlaw count mine.rules - <<<$'rules = 2\ngivens:\n..\n..'
    expect_out 16
}

test_a_batch_may_mix_genres() {
    {
        echo "$loop"
        gridlaw generate trees size=5 --seed 1 | tee trees.txt
        echo "$sudoku"
        gridlaw generate kenken size=4 --seed 1 | tee kenken.txt
        echo "$loop"
    } >mixed.txt
    for jobs in 1 3; do
        run 0 gridlaw mixed.txt --format line --jobs $jobs
        expect_out "$loop_solved" "$(gridlaw solve trees trees.txt --format line)" \
            "$(gridlaw solve sudoku $sudoku --format line)" \
            "$(gridlaw solve kenken kenken.txt --format line)" "$loop_solved"
    done
    mv out answers
    run 0 gridlaw check mixed.txt answers
    expect_out ok ok ok ok ok
    gridlaw mixed.txt --format puzzle | run 0 gridlaw check mixed.txt -
    expect_out ok ok ok ok ok
    printf '%s\n' 3x2:a3b3a "$loop" >bad.txt
    printf '%s\n' error "$loop_solved" | run 2 gridlaw check bad.txt -
    expect_out error ok
    expect_equal "$(gridlaw count "$loop" --format json | grep -c '"rules":"slitherlink"')" 1
    expect_equal "$(gridlaw mixed.txt --format json | grep -o '"rules":"[a-z]*' | cut -c 10- | xargs)" \
        'slitherlink trees sudoku kenken slitherlink'
}

test_no_puzzle_takes_the_rules_of_the_one_before() {
    printf '%s\n' "$sudoku" '' 1... ...2 .3.. ..4. '' "$loop" 'height = 2' 'width = 2' number: 33 .. >mixed.txt
    run 2 gridlaw mixed.txt --format line
    expect_equal "$(cut -d ' ' -f 1 out | xargs)" 'unique error unique error'
    expect_equal "$(grep -c 'RULES is missing' err)" 2
    expect_refusal 'RULES is missing' gridlaw solve <<<$'1.\n..'
}

test_a_link_may_stand_in_a_line_of_chat() {
    for line in "New one: $loop have fun" "<$loop>" "Try $loop." "(see $loop)" "$loop, by me" \
        "[Easy]($loop)" "[$loop]($loop)" "||$loop||" "新作です${loop}どうぞ" "try ${loop#https://}!" \
        "[10:32] <me> $loop ; fun" "1,$loop,easy" "**$loop**" "<a href=\"$loop\">$loop</a>" "<$loop|$loop>" \
        "On https://example.com/?a=1 is $loop"; do
        expect_equal "$(gridlaw "$line" --format line)" "$loop_solved"
        expect_equal "$(gridlaw solve slitherlink --format line <<<"$line")" "$loop_solved"
    done
    run 0 gridlaw show "one $loop and two $lamps, three $loop" --format url
    expect_out "$loop" "$lamps" "$loop"
}

test_words_between_links_are_titles() {
    printf '%s\n' 'Hi all, two for today' Easy: "$loop" '' 2. "$loop" むずかしい "$loop" \
        "<b>Hard</b> & \"last\": $loop" 'have fun' >post.txt
    for rules in '' slitherlink; do
        run 0 gridlaw show $rules post.txt
        expect_equal "$(sed -n 's/^title = //p' out | paste -sd '|')" 'Easy|2.|むずかしい|<b>Hard</b> & "last'
    done
    gridlaw "<b>&: $loop" -o post.svg
    expect_in post.svg '&#60;b&#62;&#38;'
    run 0 gridlaw count <<<"title = From $lamps"$'\nrules = latin\ngivens:\n1.\n..'
    expect_out 1
}

test_a_pipe_may_be_the_rules_or_the_puzzle() {
    expect_equal "$(gridlaw solve <(echo "$loop") --format line)" "$loop_solved"
    expect_equal "$(echo "$loop" | gridlaw count /dev/stdin)" 1
    expect_equal "$(gridlaw count <(echo 'use latin') <(echo ....))" 2
    expect_refusal 'is the puzzle, RULES is missing' gridlaw solve <(echo 1...)
}

test_a_game_id_may_stand_in_a_line_of_chat() {
    for line in "Game ID: $sudoku" "$sudoku # easy" "Try \`$sudoku\`." "9x9:difficult ($sudoku)" \
        "6x6:Hard-1 $sudoku" 'Small letters: 4x4:mcrl'; do
        expect_equal "$(gridlaw count - <<<"$line")" 1
    done
    expect_equal "$(gridlaw count - <<<"$loop $sudoku and 2:0R,0,0,0, at 12:30:45" | xargs)" '1 1 1'
}

test_a_link_may_be_a_field_of_a_record() {
    printf '%s\n' name,puzzle_url "Easy,$loop" >table.csv
    printf '{"width":3,"page":"https://example.com/1","url":"%s"}\n' "$loop" "$loop" >records.jsonl
    run 0 gridlaw table.csv records.jsonl --format line
    expect_out "$loop_solved" "$loop_solved" "$loop_solved"
}

test_a_link_to_another_editor_is_not_passed_over() {
    printf '%s\n' "$loop" 'and try https://example.com/penpa-edit/#m=solve&p=7VVd too' >post.txt
    run 2 gridlaw post.txt --format line
    expect_out "$loop_solved" error
    expect_in err 'Penpa+'
}

test_a_title_stays_text_in_every_output() {
    local title='x</text><b a="1">\ (p) %s #1 $(id) &amp; cnf 1 1' format
    gridlaw show - <<<"$title $sudoku" >puzzle.txt
    expect_equal "$(head -n 1 puzzle.txt)" "title = $title"
    for format in puzzle json fpuzzles fpuzzles-json sudokupad; do
        expect_equal "$(gridlaw show puzzle.txt --format $format | gridlaw show - | head -n 1)" "title = $title"
    done
    printf 'x\033[2J\302\233y %s\n' "$sudoku" >post.txt
    for format in line grid cells pretty json svg url pzprv3 puzzle fpuzzles-json; do
        gridlaw solve post.txt puzzle.txt --format $format 2>&1 || true
    done >all
    for words in explain hint candidates count cnf 'cnf -f opb' 'cnf -f wcnf' 'show -f svg'; do
        # shellcheck disable=SC2086 # several words
        gridlaw $words post.txt
    done >>all 2>&1
    if grep -q $'\e\\|\302\233' all; then die 'a control character got out'; fi
    if gridlaw show puzzle.txt --format svg | grep -q '<b'; then die 'markup got out'; fi
}

test_a_puzzle_may_follow_a_saved_board() {
    gridlaw show "$loop" --format pzprv3 >board
    printf '%s\n' 'info:{' ' "metadata": {' "  \"source\": \"$lamps\"" ' }' '}' >>board
    for next in "$loop" "$sudoku" "try $loop" "$(gridlaw show $sudoku)" "$(gridlaw show $sudoku --format json)" \
        $'width 1\nheight 1\nrows\n1\ncolumns\n1'; do
        expect_equal "$(gridlaw count - <<<"$(cat board)"$'\n'"$next" | xargs)" '1 1'
    done
    expect_equal "$(gridlaw count - <<<"$(gridlaw show "$loop")"$'\n'"$sudoku" | xargs)" '1 1'
}
