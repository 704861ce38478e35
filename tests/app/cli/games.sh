# shellcheck shell=bash
# Simon Tatham's games, and Killer's strings. tests/system/peers/games.sh has fresh IDs.

site=https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js

# is_puzzle PAGE ID RULES LINE...: as a link, as a bare ID under the rules, and as a puzzle file.
is_puzzle() {
    local wanted
    wanted=$(printf '%s\n' "${@:4}" | gridlaw show "$3")
    expect_equal "$(gridlaw show "$site/$1.html#$2")" "$wanted"
    expect_equal "$(gridlaw show "$3" "$2")" "$wanted"
}

test_each_game_puts_its_clues_where_they_belong() {
    is_puzzle bridges 3x2m2:1a2a3a hashi number: 1.2 .3.
    is_puzzle dominosa '1:00[1]101' dominosa number: 001 101
    is_puzzle filling 3x2:a12b3 filling number: .12 ..3
    is_puzzle galaxies 3x2:fC galaxies 'height = 2' 'width = 3' dot: 'r1c1 r2c1' 'r1c2 r1c3 r2c2 r2c3'
    is_puzzle keen 2:a_3,a3s1m2 kenken 'size = 2' plus: 'r1c1 r1c2 = 3' minus: 'r2c1 = 1' times: 'r2c2 = 2'
    is_puzzle lightup 3x2:aB0b1 akari givens: .@@ ..@ number: ..0 ..1
    is_puzzle loopy 3x2t0:a30b2 slitherlink number: .30 ..2
    is_puzzle magnets 3x2:1..,.1,..0,1.,TLRBLR magnets regions: abb acc 'positive top: 1 . .' \
        'positive left: . 1' 'negative top: . . 0' 'negative left: 1 .'
    is_puzzle mosaic 3x2:0b4a2 mosaic number: 0.. 4.2
    is_puzzle pattern 3x2:2//1/1.1/1,bBc nonogram givens: .-. '#..' 'blocks top: 2 0 1' 'blocks left: 1,1 1'
    is_puzzle pearl 3x2:BcWa masyu black: o.. ... white: ... .o.
    is_puzzle range 3x2:a3_4c kuromasu number: .34 ...
    is_puzzle rect 4x3:a12j shikaku number: '. 12 . .' '. . . .' '. . . .'
    is_puzzle singles 3x2:123321 hitori number: 123 321
    is_puzzle slant 2x1:a2c1 slant number: .2. ..1
    is_puzzle tents 3x2:ac_,1,0,1,2,0 tents tree: .o. ..o 'number top: 1 0 1' 'number left: 2 0'
    is_puzzle towers 2:1///2/2///1,c2 skyscrapers givens: .. .2 'view top: 1 .' 'view bottom: . 2' \
        'view left: 2 .' 'view right: . 1'
    is_puzzle unequal 2:0R,1,0U,0, futoshiki givens: .1 .. less: 'r1c2 r1c1' 'r1c1 r2c1'
}

test_a_bare_id_that_fits_several_games_is_refused_with_the_choices() {
    expect_refusal 'Range or Rectangles; say which by putting `kuromasu` or `shikaku`' gridlaw 3x2:a3_4c
    expect_refusal 'Filling, Light Up, Mosaic or Singles' gridlaw 3x2:123321
    expect_equal "$(gridlaw show 3x2:BcWa | head -n 1)" 'rules = masyu'
    expect_refusal 'fit are `masyu`' gridlaw solve akari 3x2:BcWa
    expect_refusal 'fit are `kuromasu`' gridlaw solve shikaku "$site/range.html#3x2:a3_4c"
}

# The four islands have a ring of single bridges, or a path with one that is not single.
test_rules_that_differ_from_ours_are_his() {
    expect_equal "$(gridlaw count 3x3m2:2a2c2a2 3x3m1:2a2c2a2 3x3m2L:2a2c2a2 | xargs)" '1 1 0'
    expect_equal "$(gridlaw count 3x1m2:3a3 3x1m3:3a3 3x1m2L:2a2 | xargs)" '0 1 1'
    expect_refusal 'up to 3 side by side' gridlaw solve hashi 3x1m3:3a3
    local adjacent=3a:1RD,0LR,0L,0U,0D,0D,0R,0LU,0U,
    expect_equal "$(gridlaw show $adjacent | grep -c -e '^rules = variant-latin' -e '^nonconsecutive = 1')" 2
    expect_refusal 'Adjacent' gridlaw solve futoshiki $adjacent
    expect_refusal 'square grid' gridlaw solve slitherlink 3x2t1:a30b2
    expect_refusal 'the game is `net`' gridlaw "$site/net.html#2x2:1234"
}

test_a_damaged_id_is_refused() {
    local id
    for id in keen:2:a_3,a3s1 keen:2:a_999999999,a3 tents:3x2:ac_,1,0,1,2 towers:2:1///2/2// \
        pattern:3x2:2//1/1.1 magnets:3x2:1..,.1,..0,1.,TLRBRL unequal:2:0L,1,0U,0 galaxies:3x3:a \
        galaxies:3x2:aFd lightup:3x2:aB5b1 pearl:3x2:BcWaa 'dominosa:1:00[1' solo:2x2k:p,_ rect:300x2:a; do
        expect_refusal 'ID' gridlaw "$site/${id%%:*}.html#${id#*:}"
    done
}

test_a_saved_game_names_its_rules() {
    printf '%s\n' 'SAVEFILE:4:Game' 'GAME    :10:Rectangles' 'CPARAMS :7:3x2e0.5' 'DESC    :5:a3b3a' >saved
    run 0 gridlaw saved --format line
    expect_out 'unique 1,1,1,2,2,2'
    sed -i 's/:5:a3/:6:a3/' saved
    expect_refusal 'cut off' gridlaw saved
}

test_killers_strings() {
    local arrows codes
    arrows="a<<<<<<<5^\`0$(printf '0%.0s' {1..66})>>7"
    codes=$(printf '9216:%.0s' {1..8})1281:9216:9216:$(printf '7:%.0s' {1..67})1794:1794:1794:
    printf '%s\n' 'size = 9' cage: "$(echo r1c{1..8}) r2c1 r2c2 = 36" 'r1c9 = 5' 'r9c7 r9c8 r9c9 = 7' >killer.txt
    for string in "$arrows" "3x3::k:$codes"; do
        expect_equal "$(gridlaw show "$string")" "$(gridlaw show killer killer.txt)"
    done
    expect_equal "$(gridlaw show "3x3:d:k:$codes" | grep -c '^diagonal_.* = 1')" 2
    expect_refusal 'with diagonals' gridlaw solve killer "3x3:d:k:$codes"
    expect_refusal 'fit are `killer`' gridlaw solve sudoku "$arrows"
    expect_refusal 'lead to no sum' gridlaw "${arrows/a/>}"
    expect_refusal 'number 81 of 81' gridlaw "3x3::k:${codes%1794:}"
    expect_refusal 'two sums' gridlaw "3x3::k:${codes/1281/1280}"
}

# A row of 11 that starts with 1 may go on with a piece of 10, but not in Filling.
test_filling_has_no_piece_over_nine() {
    local link=$site/filling.html#11x1:1j
    expect_equal $(($(gridlaw count fillomino "$link" 2>err) - $(gridlaw count "$link"))) 1
    expect_in err 'the ID is for `filling`'
    gridlaw count filling "$link" 2>err
    expect_equal "$(cat err)" ''
}
