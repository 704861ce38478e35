# shellcheck shell=bash
# Fresh IDs from Simon Tatham's own programs. SEEDS says how many of each kind, four by default,
# and FIRST_SEED which.

# Each line: the program, and five kinds of puzzle.
kinds='bridges 7x7m2d0 9x6m2d2 7x7m1d0 7x7m4d1 8x8m3Ld2
dominosa 3dt 4db 4dh 5db 6dt
filling 5x5 7x5 5x6 6x6 9x4
galaxies 5x5dn 7x7dn 5x6du 9x5dn 4x8dn
keen 4de 5dn 5dh 6dx 5dnm
lightup 7x7b20s4d0 7x7b20s4d1 8x8b20s2d2 6x9b20s2d0 12x5b30s1d1
loopy 5x5t0de 6x6t0dn 5x5t0dh 9x4t0dt 4x7t0de
magnets 6x5de 5x5dt 6x5dtS 8x7de 4x6dt
mosaic 3x3 5x5 10x10 12x7 4x9h0
pattern 5x5 10x10 15x10 7x20 12x4
pearl 6x6de 6x6dt 8x6de 7x7dt 5x9de
range 9x6 5x5 7x7 4x10 8x5
rect 7x7 9x9 11x6e0.5 5x12 8x4
singles 5x5de 6x6dk 8x8dk 11x5de 4x7dk
slant 5x5de 5x5dh 8x8dh 9x6de 4x7dh
solo 2x2k 2x3k 3x2k 5jk 2x3xk
solo 3x3 2x3x 6j 5jx 5jxk
tents 8x8de 8x6dt 10x10dt 5x12de 6x6de
towers 4de 5de 5dh 6de 5dx
unequal 4de 5dk 5dx 4ade 5adk
unruly 6x6dt 8x8de 10x6dn 8x8udt 6x8dt'

test_fresh_ids_are_unique() {
    local game all kind count=${SEEDS:-4}
    while read -r game all; do
        for kind in $all; do
            PATH=$PATH:/usr/games "sgt-$game" --generate "$count" "$kind#${FIRST_SEED:-1}" </dev/null
        done | sed "s|^|https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/$game.html#|" >links
        run 0 gridlaw links --format line
        expect_equal "$(paste out links | grep -v '^unique' || true)" ''
        expect_equal "$(wc -l <out)" $((5 * count))
    done <<<"$kinds"
}
