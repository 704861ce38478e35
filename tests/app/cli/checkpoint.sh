# shellcheck shell=bash
# count --checkpoint. The counts are OEIS A003763, A002464 and A002860, and the board's.

# shellcheck source=tests/support/resuming.sh
. "$ROOT/tests/support/resuming.sh"

# survives_kills COUNT ARGUMENT...
survives_kills() {
    local wanted=$1
    shift
    rm -rf saved
    for jobs in 1 3; do
        stop_midway KILL "$@" --jobs $jobs
    done
    run 0 gridlaw count "$@" --checkpoint saved --jobs 2 --verbose
    expect_out "$wanted"
    grep -qE 'going on from|in the checkpoint' err || die "it started anew: $*"
    expect_equal "$(saved_work)" ''
}

test_every_engine_survives_being_killed() {
    cycles_rules >cycles.rules
    survives_kills 1076226888605605706 cycles.rules n=6 --engine sweep
    survives_kills 5296790 kings size=11 k=1 --engine backtrack
    survives_kills 5242 kings size=8 k=1 --engine sat
    survives_kills "$(gridlaw count takuzu height=8 width=6)" takuzu height=8 width=6 --engine rows
    survives_kills 60969456965150791825211136000 board size=12 --engine symmetry
    survives_kills 61479419904000 latin size=7 --engine symmetry
}

test_tables_classes_optima_and_shards_survive_too() {
    printf '%s\n' 'symbols 0..1' 'around 0 by orthogonal: at least 1 of 1' 'minimize count(1)' >guards.rules
    for words in 'latin size=4 --by sum(row*column*value) --engine sat' \
        'kings size=10 k=1 --up-to rotation' 'guards.rules size=10 --engine sweep' \
        'kings size=9 k=1 --engine sat --shard 2/3' 'kings size=14 k=1 --engine sweep --shard 2/3'; do
        read -ra arguments <<<"$words"
        survives_kills "$(gridlaw count "${arguments[@]}")" "${arguments[@]}"
    done
}

test_a_stop_saves_at_once_and_a_range_keeps_its_terms() {
    cycles_rules >cycles.rules
    # A term that is still being prepared has nothing to save, so a slow machine gets longer.
    for delay in 0.1 0.5 2 5; do
        rm -f first
        gridlaw count cycles.rules n=6..9 --engine sweep --checkpoint saved >first 2>/dev/null &
        until [ -s first ] || ! kill -0 $!; do sleep 0.01; done
        sleep $delay
        kill $!
        wait $! || expect_equal $? 3
        [ -z "$(saved_work)" ] || break
    done
    [ -n "$(saved_work)" ] || die 'nothing was saved'
    run 0 gridlaw count cycles.rules n=5..7 --engine sweep --checkpoint saved
    expect_out '5 467260456608' '6 1076226888605605706' '7 56126499620491437281263608'
    run 0 gridlaw count cycles.rules n=7..7 --checkpoint saved --verbose
    expect_in err 'its count was in the checkpoint'
}

# refused_untouched TEXT ARGUMENT...
refused_untouched() {
    local text=$1 before
    shift
    before=$(cksum saved/*)
    expect_refusal "$text" gridlaw count "$@" --checkpoint saved
    expect_equal "$(cksum saved/*)" "$before"
}

test_a_damaged_or_foreign_checkpoint_is_refused_by_name() {
    cycles_rules >cycles.rules
    stop_midway KILL cycles.rules n=8 --engine sweep
    file=saved/$(saved_work | cut -d ' ' -f 1)
    refused_untouched 'saved/command.checkpoint belongs to a count with other' cycles.rules n=7
    refused_untouched 'belongs to a count with other' cycles.rules n=8 --up-to rotation
    cp "$file" whole
    size=$(stat -c %s whole)
    for length in 0 30 $((size / 2)) $((size - 8)) $((size + 1)); do
        cp whole "$file" && truncate -s $length "$file"
        refused_untouched "$file is damaged" cycles.rules n=8
    done
    for place in 70 $((size / 2)) $((size - 1)); do
        cp whole "$file" && printf 'bad' | dd of="$file" bs=1 seek=$place conv=notrunc status=none
        refused_untouched "$file is damaged" cycles.rules n=8
    done
    LC_ALL=C sed '1s/version=/version=0/' whole >"$file"
    refused_untouched "$file was written by another version" cycles.rules n=8
}

test_a_full_disk_loses_no_checkpoint() {
    cycles_rules >cycles.rules
    stop_midway KILL cycles.rules n=6 --engine sweep
    rm -f saved/*.draft
    before=$(cksum saved/*)
    (ulimit -f 0 && exec gridlaw count cycles.rules n=6 --engine sweep --checkpoint saved \
        --checkpoint-every 0.000001 2>&1) | cat >told
    expect_in told 'any earlier checkpoint stands'
    expect_in told 1076226888605605706
    expect_equal "$(cksum saved/*)" "$before"
}

test_a_checkpoint_refuses_what_it_cannot_serve() {
    expect_refusal 'takes no --limit' gridlaw count board --checkpoint saved --limit 5
    expect_refusal 'needs --checkpoint' gridlaw count board --checkpoint-every 5
    expect_refusal 'cannot make the folder no/such' gridlaw count board --checkpoint no/such
    mkdir saved
    expect_refusal 'another count is using saved' flock saved gridlaw count board --checkpoint saved
}

test_a_sweep_that_cannot_fit_says_how_much_it_needs() {
    run 3 gridlaw count nqueens size=15 --engine sweep --memory 16
    grep -qE 'the sweep needs about [0-9]+ [MG]iB or more' err || die "$(cat err)"
}
