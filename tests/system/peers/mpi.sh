# shellcheck shell=bash
# gridlaw-mpi under the real mpirun, on this machine alone.

# shellcheck source=tests/support/resuming.sh
. "$ROOT/tests/support/resuming.sh"

MPIRUN=(mpirun --allow-run-as-root --oversubscribe --host localhost:8 --timeout 120
    --mca oob_tcp_if_include lo --mca btl 'self,vader')

need_mpi() {
    [ -x "$BUILD/gridlaw-mpi" ] || skip 'no gridlaw-mpi; run make mpi'
    cycles_rules >cycles.rules
}

# on_ranks N ARGUMENT...
on_ranks() {
    "${MPIRUN[@]}" -n "$1" gridlaw-mpi count "${@:2}"
}

test_any_number_of_ranks_give_the_published_terms() {
    need_mpi
    for ranks in 1 3 8; do
        run 0 on_ranks $ranks cycles.rules n=4..5
        expect_out '4 4638576' '5 467260456608'
    done
}

test_four_ranks_divide_the_states_of_loops_and_of_pieces() {
    need_mpi
    printf '%s\n' pieces 'each piece: length <= 3' >small.rules
    for words in 'cycles.rules n=6' 'small.rules size=8'; do
        read -ra arguments <<<"$words"
        run 0 on_ranks 4 "${arguments[@]}" --engine sweep --verbose
        expect_out "$(gridlaw count "${arguments[@]}")"
        [ "$(sed -n 's/.*no rank over \([0-9]*\)%.*/\1/p' err)" -le 35 ] || die "$(cat err)"
    done
}

test_ranks_agree_with_one_process_on_every_kind_of_count() {
    need_mpi
    printf '%s\n' 'symbols 0..1' 'around 0 by orthogonal: at least 1 of 1' 'minimize count(1)' >guards.rules
    for words in 'board --up-to symmetry' 'takuzu size=6 --engine rows' \
        'latin size=4 --engine backtrack --by sum(row*column*value)' 'kings size=8 k=1 --engine sat' 'guards.rules size=6 --engine sweep'; do
        read -ra arguments <<<"$words"
        run 0 on_ranks 3 "${arguments[@]}"
        expect_out "$(gridlaw count "${arguments[@]}")"
    done
}

# kill_a_rank N ARGUMENT...
kill_a_rank() {
    local process
    "${MPIRUN[@]}" -n "$1" gridlaw-mpi count "${@:2}" --checkpoint saved --checkpoint-every 0.01 >stopped 2>&1 &
    process=$!
    if await_checkpoint $process && await_checkpoint $process; then
        kill -KILL "$(pgrep -P $process | shuf -n 1)" || true
    fi
    wait $process || true
}

test_a_count_goes_on_with_other_ranks_after_one_is_killed() {
    need_mpi
    kill_a_rank 3 cycles.rules n=7
    run 0 on_ranks 2 cycles.rules n=7 --checkpoint saved --verbose
    expect_out 56126499620491437281263608
    expect_in err 'going on from'
    rm -r saved
    kill_a_rank 2 kings size=12 k=1 --engine backtrack
    run 0 gridlaw count kings size=12 k=1 --engine backtrack --checkpoint saved --verbose
    expect_out 63779034
    expect_in err 'going on from'
}

test_bad_input_is_told_once() {
    need_mpi
    run 2 on_ranks 3 cycles.rules m=2
    expect_equal "$(grep -c '^gridlaw:' err)" 1
}
