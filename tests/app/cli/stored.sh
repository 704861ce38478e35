# shellcheck shell=bash
# What each release wrote into tests/samples/releases, by tests/system/release/store.sh, still opens.

test_what_every_release_stored_gives_what_it_gave_then() {
    local replayed=0 command wanted
    for folder in "$ROOT"/tests/samples/releases/*/; do
        while IFS=$'\t' read -r command wanted; do
            # shellcheck disable=SC2086 # several words
            expect_equal "$command: $(cd "$folder" && gridlaw $command | paste -sd ' ')" "$command: $wanted"
            replayed=$((replayed + 1))
        done <"$folder/expected"
    done
    [ $replayed -ge 56 ]
}

test_stored_shards_do_not_mix_with_new_ones() {
    for stored in "$ROOT"/tests/samples/releases/*/*.shards; do
        head -n 2 "$stored" >old
        gridlaw count latin size=5 --rows 12345 --engine "$(basename "$stored" .shards)" --shard 3/3 >new
        expect_refusal 'new:1: foreign shard 3/3' gridlaw merge old new
    done
}

test_rules_with_walls_take_regions_or_walls() {
    printf '%s\n' 'symbols 0..1' 'each cell: if wall(left) then value = 1 else value = 0' >walls.rules
    printf '%s\n' 001 011 >regions
    run 0 gridlaw solve walls.rules regions --format line
    expect_out 'unique 101110'
    printf '%s\n' 'height = 2' 'width = 3' 'vertical walls:' '.|' '|.' >walls
    run 0 gridlaw solve walls.rules walls --format line
    expect_out 'unique 101110'
}
