# shellcheck shell=bash
# Checkpoints and ranks. The targets: checkpoints cost under 5%, and two ranks are 1.5 times as fast.

# long_count RANKS ARGUMENT...: with no ranks, by the plain program on one thread.
long_count() {
    local ranks=$1
    shift
    rm -rf saved
    if [ "$ranks" = 0 ]; then
        run_gridlaw count "$@" --jobs 1
    else
        timed mpirun --allow-run-as-root --oversubscribe --host localhost:8 --mca oob_tcp_if_include lo \
            --mca btl self,vader -n "$ranks" gridlaw-mpi count "$@" --verbose >answer 2>notes
    fi
}

bench_long() {
    printf '%s\n' 'param n = 2' 'grid 2*n by 2*n' 'lines between cells' 'each cell: lines = 2' loop >cycles.rules
    contest_heading 'Checkpoints and ranks'
    local words ranks
    for words in 'cycles.rules n=9' 'board size=16'; do
        RELEASE='' contest "$words, with checkpoints" "long_count 0 $words --checkpoint saved" without "long_count 0 $words"
        RELEASE='' contest "$words, on two ranks" "long_count 2 $words" 'one rank' "long_count 1 $words"
    done
    printf '\n| Ranks | cycles.rules n=8 |\n|-|-|\n'
    for ranks in 2 3 4 8; do
        long_count $ranks cycles.rules n=8
        [ "$(cat answer)" = 65882516522625836326159786165530572 ] || die "$ranks ranks: a wrong answer"
        echo "| $ranks | $(sed -n 's/^gridlaw: the sweep had //p' notes) |"
    done
}
