# shellcheck shell=bash
# Output files, standard streams and signals.

test_the_name_of_an_open_descriptor_writes_to_it() {
    echo before >log
    gridlaw count board size=4 -o /dev/stdout >>log
    gridlaw count board size=2 -o /dev/fd/3 3>>log
    expect_equal "$(xargs <log)" 'before 72 2'
    { echo before && gridlaw count board size=4 -o /dev/stdout && echo after; } >log
    expect_equal "$(xargs <log)" 'before 72 after'
}

test_no_file_takes_the_place_of_a_closed_stream() {
    gridlaw solve latin --rows 1. --format grid -o result 2>&-
    expect_equal "$(xargs <result)" '12 21'
    gridlaw count board size=4 -o result <&- >&- 2>&-
    expect_equal "$(cat result)" 72
    run 2 sh -c 'gridlaw count board size=4 >&-'
    expect_in err 'cannot write standard output'
}

test_a_named_pipe_waits_for_its_reader_until_the_timeout() {
    mkfifo pipe
    run 3 timeout -s KILL 20 gridlaw count board size=4 -o pipe --timeout 0.1
    expect_in err 'stopped while waiting to write pipe'
    gridlaw count board size=4 -o pipe &
    sleep 0.1
    expect_equal "$(timeout 20 cat pipe)" 72
    wait $!
}

test_the_output_never_replaces_the_rules() {
    gridlaw rules board | tee mine.rules >copy
    ln -s mine.rules link
    expect_refusal 'not what .rules stands for' gridlaw count mine.rules -o mine.rules
    expect_refusal 'holds the rules' gridlaw count ./copy -o copy
    expect_refusal 'holds the rules' gridlaw count ./mine.rules -o link
    echo 'use mine' >user.rules
    expect_refusal 'holds the rules' gridlaw count user.rules -o link
    cmp mine.rules copy
    expect_equal "$(echo mine*)" mine.rules
}

test_a_dangling_link_is_followed() {
    mkdir folder
    ln -s result folder/link
    ln -s loop loop
    gridlaw count board size=4 -o folder/link
    [ -L folder/link ]
    expect_equal "$(cat folder/result)" 72
    expect_refusal 'cannot write loop' gridlaw count board size=4 -o loop
}

test_a_misleading_extension_is_refused() {
    echo kept >board.opb
    expect_refusal 'would not be compressed' gridlaw cnf board size=2 -o board.cnf.GZ
    expect_refusal 'would hold DIMACS, which is not what .icnf stands for' gridlaw cnf board size=2 -o board.icnf
    expect_refusal 'would hold iCNF' gridlaw cnf board size=2 --cubes 2 -o board.cnf
    expect_refusal 'would hold the format wcnf' gridlaw cnf board size=2 --format wcnf -o board.opb
    expect_refusal 'would hold the format line' gridlaw solve board size=2 -o board.svg --format line
    expect_refusal 'would hold plain text' gridlaw solve board size=2 -o board.json --format auto
    expect_refusal 'would hold the format pdf' gridlaw solve board size=2 -o board.txt --format pdf
    expect_refusal 'would hold the format json' gridlaw cnf board size=2 -o board.cnf --format json
    expect_refusal 'would hold plain text' gridlaw count board size=2 -o board.csv
    expect_equal "$(echo board*) $(cat board.opb)" 'board.opb kept'
    gridlaw rules board -o board.rules
    for name in board.cnf board.txt board.3 board.json board; do
        run 0 gridlaw cnf board size=2 -o $name
        expect_equal "$(cat err)" ''
    done
}

# The solver signals its parent, so the signal comes while gridlaw waits for it.
solver_that_sends() {
    printf '#!/bin/sh\necho $$ >pid\nkill -%s $PPID\n%s\n' "$1" "$2" >solver
    chmod +x solver
}

test_each_stopping_signal_ends_the_solver() {
    for signal in INT QUIT TERM HUP; do
        solver_that_sends $signal 'exec sleep 60'
        run 3 env --default-signal gridlaw solve board --solver ./solver
        [ ! -e "/proc/$(cat pid)" ] || die "SIG$signal left the solver running"
    done
}

test_ignored_signals_change_nothing() {
    for signal in INT QUIT HUP CHLD; do
        solver_that_sends $signal 'sleep 0.05; echo s UNSATISFIABLE; exit 20'
        run 1 env --ignore-signal=$signal gridlaw solve nqueens size=3 --solver ./solver -f line
        expect_out none
    done
}
