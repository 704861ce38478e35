# shellcheck shell=bash

# The first run of shard 3 is killed while it waits for its puzzle, so the test needs no timing.
write_job() {
    cat >job <<'END'
#!/usr/bin/env bash
if [ "$1" = 3 ] && mkfifo never 2>/dev/null; then
    gridlaw count board never size=12 --shard "$1/6" >"$1.shard" &
    exec 3>never
    kill -KILL $!
    wait $!
    exit
fi
exec gridlaw count board size=12 --shard "$1/6" >"$1.shard"
END
    chmod +x job
}

test_a_killed_shard_is_resumed_by_gnu_parallel() {
    export PARALLEL_HOME=$PWD
    write_job
    run 1 parallel --will-cite -j2 --joblog log ./job ::: 1 2 3 4 5 6
    expect_refusal '3.shard: there is no shard record' gridlaw merge ./*.shard
    run 0 parallel --will-cite -j2 --joblog log --resume-failed ./job ::: 1 2 3 4 5 6
    expect_equal "$(tail -n +8 log | cut -f1)" 3
    run 0 gridlaw merge ./*.shard
    expect_out 60969456965150791825211136000
}

test_records_may_be_piped_from_gnu_parallel() {
    export PARALLEL_HOME=$PWD
    seq 4 | parallel --will-cite -j2 gridlaw count kings size=12 k=1 --shard '{}/4' |
        run 0 gridlaw merge -
    expect_out 63779034
}
