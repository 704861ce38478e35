# shellcheck shell=bash

# write_shards N ARGUMENT...: into the files 1.shard, 2.shard and so on.
write_shards() {
    local count=$1 index
    shift
    for ((index = 1; index <= count; index++)); do
        gridlaw count "$@" --shard "$index/$count" >"$index.shard"
    done
}

test_every_engine_shards() {
    for engine in auto sat sweep symmetry rows backtrack; do
        write_shards 3 latin size=5 --rows 12345 --engine "$engine"
        run 0 gridlaw merge 3.shard 1.shard 2.shard
        expect_out 1344
    done
}

test_the_saved_records_of_version_1_are_read() {
    grep -q 'sum=-' "$ROOT/tests/samples/board-8.shards"
    run 0 gridlaw merge "$ROOT/tests/samples/board-8.shards"
    expect_out 91437292800
}

test_records_come_from_pipes_and_survive_other_line_ends() {
    write_shards 3 board
    { sed 's/$/\r/' 1.shard && echo && cat 3.shard; } | run 0 gridlaw merge - 2.shard
    expect_out 194400
    cat ./*.shard | run 0 gridlaw merge --format json
    expect_out '{"count":"194400","exact":true,"shards":3}'
}

test_missing_shards_are_named() {
    write_shards 6 board
    expect_refusal 'missing 4 of 6 shards: 1, 3..5' gridlaw merge 2.shard 6.shard
    : >3.shard
    expect_refusal '3.shard: there is no shard record' gridlaw merge ./*.shard
}

test_a_repeated_shard_is_named() {
    write_shards 2 board
    cp 2.shard again
    expect_refusal 'again:1: repeated shard 2/2: it is also at 2.shard:1' gridlaw merge 1.shard 2.shard again
}

test_a_damaged_shard_is_named() {
    write_shards 2 board
    sed 's/sum=-\?/&1/' 2.shard >changed
    expect_refusal 'changed:1: damaged shard record: its checksum' gridlaw merge 1.shard changed
    head -c -5 2.shard >short
    expect_refusal 'short:1: damaged shard record: it is cut off' gridlaw merge 1.shard short
    sed 's/shard 1/shard 2/' 2.shard >newer
    expect_refusal 'newer:1: this shard record has version 2' gridlaw merge 1.shard newer
    echo 194400 >number
    expect_refusal 'number:1: this is not a shard record' gridlaw merge number
}

test_a_foreign_shard_is_named_even_if_it_comes_first() {
    write_shards 3 board
    gridlaw count board size=4 --shard 1/3 >other
    expect_refusal 'other:1: foreign shard 1/3' gridlaw merge other 2.shard 3.shard
    expect_in err 'counts another problem'
    gridlaw count board --rows 000111 --shard 1/3 >other
    expect_refusal 'counts another problem' gridlaw merge other 2.shard 3.shard
    gridlaw count board --shard 1/4 >other
    expect_refusal 'is one of 4 shards, not of 3' gridlaw merge other 2.shard 3.shard
    gridlaw count board --shard 1/3 --engine rows >other
    expect_refusal 'is from the rows engine, not symmetry' gridlaw merge other 2.shard 3.shard
}

# expect_shard_engine NAME COUNT ARGUMENT...
expect_shard_engine() {
    write_shards 2 "${@:3}"
    expect_in 1.shard "engine=$1 "
    run 0 gridlaw merge 1.shard 2.shard
    expect_out "$2"
}

test_a_shard_chooses_as_well_as_the_whole() {
    printf '%s\n' 'symbols 0..1' 'around any by orthogonal: 2*count(value = same) <= length' \
        'each grid: first = 0' >arrays.rules
    expect_shard_engine sweep "$(gridlaw count ./arrays.rules size=8)" ./arrays.rules size=8
    expect_shard_engine sweep 479306 kings size=10 k=1
    expect_shard_engine backtrack 14200 nqueens size=12
}
