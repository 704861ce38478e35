# shellcheck shell=bash

test_version_and_help() {
    run 0 gridlaw --version
    grep -qE '^gridlaw [0-9]+\.[0-9]+\.[0-9]+$' out
    run 2 gridlaw
    expect_in err 'Usage:'
    run 0 gridlaw --help
    cp out overview
    for command in solve count cnf decode check greedy rules explain hint generate merge; do
        expect_in overview "  $command "
        run 0 gridlaw $command --help
        sed -n '/^Examples:/,$p' out >examples
        expect_in examples "gridlaw $command"
    done
}

# A promise: scripts rely on every one of these. Add to the lists, but never remove.
test_commands_keep_their_options() {
    while read -r command options; do
        gridlaw "$command" --help >listed
        for option in $options; do
            expect_in listed "--$option "
        done
    done <<'END'
solve first all unique rows input format output title color solver proof amo cardinality timeout memory jobs
count rows input format output engine limit shard verbose amo cardinality timeout memory jobs
cnf rows input format output amo cardinality timeout memory jobs
decode format output title color
check input format output
greedy order format output timeout memory jobs
rules format output
explain input format output timeout
hint input format output timeout
candidates counts input format output timeout
generate seed number difficulty format output timeout memory jobs
merge format output
END
}

test_slips_get_the_nearest_word() {
    expect_refusal 'did you mean `solve`' gridlaw slove board
    expect_refusal 'did you mean `--format`' gridlaw solve board --fromat line
    expect_refusal 'did you mean `line`' gridlaw solve board --format=lines
    expect_refusal 'needs a value' gridlaw solve board --format
    expect_refusal 'does not take --limit' gridlaw solve board --limit 3
    expect_refusal 'has no format `svg`' gridlaw cnf board --format svg
    expect_refusal 'seconds above 0' gridlaw solve board --timeout soon
    expect_refusal 'RULES is missing' gridlaw solve
    expect_refusal 'one value' gridlaw cnf board size=2,4
}

test_rules_lists_and_prints_the_files_of_encodings() {
    run 0 gridlaw rules
    expect_equal "$(cut -d' ' -f1 out | sort)" "$(basename -s .rules "$ROOT"/encodings/*.rules | sort)"
    gridlaw rules takuzu | cmp - "$ROOT/encodings/takuzu.rules"
}

test_an_output_file_takes_its_format_from_its_extension() {
    run 0 gridlaw solve board size=2 --rows 01 -o board.json
    expect_out ''
    expect_in board.json '"verdict":"unique"'
    expect_refusal 'has no format `png`' gridlaw count board -o board.png
    expect_equal "$(ls)" $'board.json\nerr\nout'
}

test_an_output_file_is_replaced_only_by_a_whole_one() {
    echo old >kept.txt
    run 2 gridlaw solve board size=3 -o kept.txt
    run 3 gridlaw solve farming --all --timeout 0.3 -o kept.txt
    expect_equal "$(cat kept.txt)" old
    ln -s kept.txt link.txt
    run 0 gridlaw count board -o link.txt
    expect_equal "$(cat kept.txt)" 194400
}

# on_terminal COMMAND: runs it on a pseudo-terminal, and leaves all that it showed in `screen`.
on_terminal() {
    command -v script >/dev/null || skip 'no script(1)'
    TERM=xterm script -qec "$1" /dev/null >screen || true
}

test_a_terminal_gets_a_picture_in_colour_unless_told_otherwise() {
    tail -n 1 "$ROOT/tests/samples/golf.txt" >puzzle
    on_terminal 'gridlaw solve trees puzzle'
    expect_in screen $'\033['
    grep -qP '[\x{2500}-\x{257f}]' screen
    on_terminal 'NO_COLOR=1 LC_ALL=C gridlaw solve trees puzzle'
    expect_equal "$(LC_ALL=C tr -d ' -~\r\n' <screen)" ''
    on_terminal 'NO_COLOR=1 gridlaw solve trees puzzle --color always'
    expect_in screen $'\033['
}

test_a_terminal_is_told_what_to_paste_and_how_far_the_work_is() {
    on_terminal 'gridlaw solve trees --timeout 1'
    expect_in screen 'Ctrl-D'
    on_terminal 'gridlaw count farming --engine sat --timeout 2 </dev/null'
    grep -qE 'left|working for' screen
}

test_a_dumb_terminal_gets_no_escape_sequence() {
    on_terminal 'export TERM=dumb; gridlaw solve sudoku size=4; gridlaw count farming --engine sat --timeout 1 </dev/null'
    expect_in screen 'out of time'
    expect_equal "$(tr -dc '\033' <screen)" ''
}

test_a_suggestion_is_valid_for_the_command() {
    expect_refusal 'did you mean `svg`' gridlaw solve board --format svh
    expect_refusal 'it has line json' gridlaw count board --format svh
    expect_refusal 'did you mean `--number`' gridlaw generate latin --nubmer 1
    expect_refusal '--help` lists them' gridlaw count board --nubmer 1
    expect_refusal 'did you mean `sweep`' gridlaw count board --engine swep
}

test_an_error_is_said_once() {
    for arguments in 'board size=3' 'board size=2..3' 'board --first --all' 'board --frist' 'latin missing'; do
        # shellcheck disable=SC2086 # several words
        run 2 gridlaw solve $arguments --format line
        expect_equal "$(grep -c '^gridlaw: ' err)" 1
    done
}
