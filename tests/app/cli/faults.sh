# shellcheck shell=bash
# Limits, stops and failed writes. `timeout` only keeps a broken build from hanging the tests.

# refused_in_little_memory TEXT ARGUMENT...
refused_in_little_memory() {
    local text=$1
    shift
    (ulimit -v 200000 && expect_refusal "$text" timeout 20 gridlaw "$@")
}

test_input_past_a_limit_is_refused_in_little_memory() {
    need_plain_build
    printf 'use second\n' >first.rules
    printf 'use first\n' >second.rules
    for depth in $(seq 20); do echo "use deep$((depth + 1))" >"deep$depth.rules"; done
    printf 'symbols 0..1\neach grid: exactly width*width/2 of 1\n' >half.rules
    refused_in_little_memory 'cycle' solve first.rules
    refused_in_little_memory 'more than 16 files deep' solve deep1.rules
    refused_in_little_memory 'from 1 to 256' solve latin size=257
    refused_in_little_memory 'overflows' solve window n=9999999999
    refused_in_little_memory '1 to 4096' solve window q=5000
    refused_in_little_memory 'too large' solve window n=16
    refused_in_little_memory 'too large' cnf half.rules size=200
    refused_in_little_memory 'too large' cnf latin size=256 --amo pairwise
    refused_in_little_memory 'too large' solve board size=256
    refused_in_little_memory '65536' greedy n=2 side=65537
}

test_endless_and_binary_input_is_refused_in_little_memory() {
    need_plain_build
    local cnf=$ROOT/tests/samples/golf.cnf
    for source in /dev/zero /dev/urandom "$BUILD/gridlaw"; do
        refused_in_little_memory "$source" solve "$source"
        refused_in_little_memory "$source" solve trees "$source"
        refused_in_little_memory "$source" decode "$source" "$cnf"
        refused_in_little_memory "$source" decode "$cnf" "$source"
        refused_in_little_memory "$source" merge "$source"
    done
    refused_in_little_memory 'limit' solve <(yes '# a comment')
    refused_in_little_memory 'limit' solve trees <(yes a | tr -d '\n')
    refused_in_little_memory 'limit' decode "$cnf" <(yes 'c a comment')
    refused_in_little_memory 'did not write' decode <(yes 'c a comment') "$cnf"
}

test_a_grid_of_side_100_is_within_the_limits() {
    need_plain_build
    run 0 gridlaw solve kings size=100 k=1 --first --format line
    expect_equal "$(tr -cd '*' <out | wc -c)" 100
}

test_a_timeout_is_status_3_and_keeps_the_finished_lines() {
    run 3 timeout 20 gridlaw solve window n=2,5,3 --first --format line --timeout 1
    expect_equal "$(cut -d' ' -f1,2 out | xargs)" '2 solved 5 unknown'
    expect_in err 'out of time'
}

test_waiting_for_input_or_for_a_reader_times_out_too() {
    mkfifo pipe
    run 3 timeout 20 gridlaw solve trees pipe --timeout 0.2
    exec 7<>pipe
    status=0
    timeout 20 gridlaw cnf latin size=30 --timeout 0.3 >pipe || status=$?
    expect_equal $status 3
}

test_signals_are_status_3_and_leave_whole_lines() {
    for signal in INT TERM; do
        run 3 timeout --preserve-status -k 20 -s $signal 0.5 gridlaw solve farming --all --format line
        expect_in err interrupted
        expect_equal "$(grep -cvE '^solved [012]{49}$' out)" 1
        expect_equal "$(tail -n 1 out)" unknown
    done
}

test_running_out_of_memory_is_status_3() {
    run 3 gridlaw solve sudoku size=49 --memory 8 --format line
    expect_out unknown
    expect_in err 'out of memory: the limit is 8 MiB'
    need_plain_build
    (ulimit -v 60000 && run 3 gridlaw solve sudoku size=64)
    expect_in err 'out of memory'
}

# survives_failed_allocations ARGUMENT...: a failure either does no harm, or is status 3.
survives_failed_allocations() {
    gridlaw "$@" >whole 2>/dev/null || [ $? -eq 1 ]
    for ((nth = 1; ; nth++)); do
        local status=0
        rm -f failed
        FAIL_ALLOCATION=$nth LD_PRELOAD=$BUILD/failing-malloc.so gridlaw "$@" >out 2>err || status=$?
        [ -e failed ] || break
        if [ $status -le 1 ]; then cmp out whole; else expect_in err 'memory' && expect_equal $status 3; fi ||
            die "allocation $nth of: $*"
    done
    [ $nth -gt 10 ]
}

test_the_program_survives_each_allocation_failing() {
    need_plain_build
    survives_failed_allocations solve board size=4 --format line
    survives_failed_allocations count board size=4 --jobs 1
    survives_failed_allocations merge "$ROOT/tests/samples/board-8.shards"
    survives_failed_allocations greedy n=2 --format png
}

test_a_full_disk_is_an_error() {
    for command in 'solve board' 'cnf board' 'count board' 'greedy n=3' 'rules' '--help'; do
        status=0
        # shellcheck disable=SC2086 # several words
        gridlaw $command >/dev/full 2>err || status=$?
        expect_equal $status 2
        expect_in err 'No space left'
    done
    echo old >kept.cnf
    (ulimit -f 1 && run 2 gridlaw cnf board -o kept.cnf)
    expect_equal "$(cat kept.cnf*)" old
}

test_a_closed_pipe_ends_quietly() {
    { timeout 20 gridlaw solve farming --all --format line 2>err || echo $? >status; } | head -n 1 >first
    expect_equal "$(cat err)" ''
    expect_equal "$(cat status)" 141
}

test_control_characters_in_messages_never_reach_the_terminal() {
    for arguments in $'solve trees a\033[2J' $'solve \033[2J' $'\033[2J' $'solve board --x\033' $'solve board n=\033'; do
        # shellcheck disable=SC2086 # several words
        run 2 gridlaw $arguments
        expect_equal "$(tr -cd '\033' <err)" ''
    done
}

test_areas_without_a_bound_are_refused_in_little_memory() {
    need_plain_build
    for rule in 'around any by area: length mod 2 = 0' \
        'each cell: sum(value in area) != 5' 'around 0 by area: sum(row) > sum(column)' \
        'around any by area: max(row) < 9'; do
        printf '%s\n' 'symbols 0..1' "$rule" >area.rules
        refused_in_little_memory 'too large' solve area.rules size=256
    done
}
