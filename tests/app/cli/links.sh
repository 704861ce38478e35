# shellcheck shell=bash
# shellcheck disable=SC2016 # messages quote with backquotes
# Links of the genres with clues, and which rules a link or a game ID suits.
# shellcheck source=tests/support/puzzles.sh
. "$ROOT/tests/support/puzzles.sh"

site='https://puzz.link/p?'

# has_link RULES LINK LINE...: the puzzle file of these lines is that link, either way.
has_link() {
    printf '%s\n' "${@:3}" >puzzle
    run 0 gridlaw show "$1" puzzle --format url
    expect_out "$site$2"
    run 0 gridlaw show "$1" "$site$2" --format json
    expect_out "$(gridlaw show "$1" puzzle --format json)"
    [ ! -s err ]
}

# pzprjs reads each link as the puzzle beside it.
test_each_genre_has_its_link() {
    has_link akari akari/3/2/gcg./ givens: .@. ..@ number: .2. ...
    has_link heyawake heyawake/3/2/ic1h regions: abb aac number: 1.. ...
    has_link hitori hitori/3/2/12-1421@/ number: '1 2 40' '2 1 ?'
    has_link kakuro kakuro/2/2/n4637 givens: @@@ @.. @.. across: ... 3.. 7.. down: .46 ... ...
    has_link masyu masyu/3/2/32 white: .o. ... black: ... ..o
    has_link minesweeper mines/3/2/1i.g number: 1.. .?.
    has_link nonogram nonogram/3/3/11h2g211g1g 'blocks top: 1,1 0 2' 'blocks left: 1,2 1 1'
    has_link norinori norinori/3/2/q8 regions: abc aac
    has_link nurikabe nurikabe/3/2/-11j2 number: '17 . .' '. . 2'
    has_link skyscrapers skyscrapers/2/2/1k2g2i 'view top: 1 .' 'view right: 2 .' givens: 2. ..
    has_link slitherlink slither/3/2/8.ga number: 3.? .0.
    has_link tents tents/3/2/10g1g5 'number top: 1 0 .' 'number left: 1 .' tree: T.. ...
    has_link yinyang yinyang/3/2/b0 givens: w.b ...
}

test_links_as_people_paste_them() {
    local link
    for link in 'pzv.jp/p.html?lightup/3/2/gcg.' "<${site}akari_edit/3/2/gcg./>" \
        "${site}akari/3/2/gcg.)." "${site}type=player&akari%2F3%2F2%2Fgcg.&from=mail"; do
        run 0 gridlaw show akari "$link" --format url
        expect_out "${site}akari/3/2/gcg./"
    done
    expect_refusal 'cannot open' gridlaw solve akari akari/5.txt
}

# reads_like RULES LINK OTHER: the two are one puzzle.
reads_like() {
    run 0 gridlaw show "$1" "$site$2" --format url
    expect_out "$site$3"
    [ ! -s err ]
}

# pzprjs reads each pair alike.
test_links_as_the_site_reads_them() {
    reads_like akari bijutsukan/3/2/gcg. akari/3/2/gcg./
    reads_like akari 'akari/3/2/gcg.#at/home?' akari/3/2/gcg./
    reads_like masyu mashu/3/2/32.0 masyu/3/2/32
    reads_like akari akari/b/3/2/gcg. akari/3/2/gcg./
    reads_like slitherlink slither/x/2/2/j slither/2/2/j
    reads_like hitori hitori/3/2/1%2132 hitori/3/2/1@2132
    reads_like nurikabe nurikabe/2/2/%21fi nurikabe/2/2/@21fi
    reads_like nurikabe 'nurikabe/2/2/$00001i' 'nurikabe/2/2/$00001i'
    reads_like kakuro kakuro/3/3/l.l.-7..3434 kakuro/3/3/l.l....3434
    reads_like nurikabe nurikabe/2/2/%2d1i nurikabe/2/2/@2d1i
    reads_like nurikabe nurikabe/2/2/%2D11i nurikabe/2/2/-11i
}

test_a_link_without_a_body_is_a_blank_board() {
    reads_like nurikabe nurikabe/3/2 nurikabe/3/2/l
    reads_like masyu masyu/3/2/ masyu/3/2/00
    reads_like kakuro kakuro/2/2 kakuro/2/2/n----/
    reads_like heyawake heyawake/2/2 heyawake/2/2/00g
    reads_like nonogram nonogram/2/2 nonogram/2/2/j
    reads_like tents tents/2/2 tents/2/2/jl
    expect_refusal 'cut off' gridlaw solve nurikabe "${site}nurikabe/3/3/."
}

test_a_link_whose_rules_differ_is_refused() {
    expect_refusal 'marked `f`' gridlaw count masyu "${site}masyu/f/3/2/00"
    expect_refusal 'marked `v:`' gridlaw count akari "${site}akari/v:/b/3/2/gcg."
    expect_refusal 'the numbers 1..4' gridlaw count skyscrapers "${site}skyscrapers/3/4/t"
    run 0 gridlaw count skyscrapers "${site}skyscrapers/4/3/t"
    expect_out 576
    cannot_link 'the numbers 1..3' skyscrapers givens: 1. .. ..
}

test_a_link_under_other_rules_names_the_right_ones() {
    local rules
    for rules in hitori minesweeper akari slitherlink kakuro nonogram sudoku trees heyawake; do
        expect_refusal '`nurikabe`' gridlaw solve $rules "${site}nurikabe/3/3/2m1"
    done
    expect_refusal 'fit are `trees`' gridlaw solve norinori "$(park | gridlaw show trees --format url)"
    expect_refusal 'fit are `yinyang`' gridlaw solve unruly "${site}yinyang/4/4/900000"
    printf 'use hitori\neach row: at most 1 of black\n' >more.rules
    expect_refusal 'fit are `nurikabe`' gridlaw solve ./more.rules "${site}nurikabe/3/3/2m1"
    printf '%s\n' "${site}nurikabe/3/3/2m1" "${site}mines/3/3/2m1" >links
    run 2 gridlaw count nurikabe links
    expect_in err 'links:2: '
}

test_a_variant_of_the_rules_reads_the_link() {
    printf 'use masyu\neach cell: lines > 0\n' >full.rules
    run 0 gridlaw count ./full.rules "${site}masyu/f/4/4"
    expect_out 6 # the Hamiltonian cycles of a 4 by 4 grid
    [ ! -s err ]
    printf 'use slitherlink\neach cell: lines > 0\n' >other.rules
    run 0 gridlaw count ./other.rules "${site}slither/v:/2/2/j"
    [ ! -s err ]
    expect_refusal 'passes every corner' gridlaw count ./other.rules "${site}slither/f/2/2/j"
    expect_refusal 'marked `f`' gridlaw count slitherlink "${site}slither/f/2/2/j"
    printf 'lines around cells\nclue n on cell\neach n: lines = n\n' >loose.rules
    run 0 gridlaw count ./loose.rules "${site}slither/1/1/c"
    expect_out 6
    expect_in err 'for the rules `slitherlink`'
}

test_bad_links() {
    expect_refusal 'cut off' gridlaw solve nurikabe "${site}nurikabe/3/3/2m"
    expect_refusal 'too long' gridlaw solve nurikabe "${site}nurikabe/3/3/2z"
    expect_refusal 'too long' gridlaw solve nurikabe "${site}nurikabe/3/3/2m11"
    expect_refusal 'too long' gridlaw solve nurikabe "${site}nurikabe/3/3/2m1.1"
    expect_refusal 'go on with `!1`' gridlaw solve nurikabe "${site}nurikabe/3/3/2m!1"
    expect_refusal 'has `?` beside r1c1' gridlaw solve nonogram "${site}nonogram/1/1/.1"
    expect_refusal 'wall within a room' gridlaw solve "${site}nanro/2/2/g0j"
    expect_refusal 'the symbols are 1..2' gridlaw solve skyscrapers "${site}skyscrapers/2/2/n3i"
}

# cannot_link TEXT RULES LINE...
cannot_link() {
    printf '%s\n' "${@:3}" >puzzle
    expect_refusal "$1" gridlaw solve "$2" puzzle --format url
}

test_a_link_never_shows_another_puzzle() {
    cannot_link 'the `number` at r1c2' slitherlink number: .5 ..
    cannot_link 'the `number` at r1c1' akari number: 1. ..
    cannot_link 'the `number` at r2c1' tents 'number top: 0 0' 'number left: 0 0' 'number bottom: 0 .'
    cannot_link 'the `black` at r1c1' masyu white: o. .. black: o. ..
    cannot_link 'a clue for every line' nonogram 'blocks top: 1 .' 'blocks left: 1 0'
    cannot_link 'no `across` at r2c1' kakuro givens: @@@ @.. down: .12 ...
    cannot_link 'cannot show givens' nurikabe givens: .# .. number: 1. ..
    cannot_link 'cannot show givens' sukoro givens: -. ..
    cannot_link 'cannot show holes' nurikabe givens: .@ .. number: 1. ..
    cannot_link 'cannot show givens' slitherlink 'size = 1' 'horizontal lines:' x .
    cannot_link 'has no `link` statement' latin 'size = 4'
}

test_only_a_star_battle_gets_its_link() {
    printf 'symbols no "-", star "*"\neach row, column, region: exactly 1 of star\n' >loose.rules
    park | is_refused 'has no `link` statement' ./loose.rules --format url
    { cat loose.rules && echo 'each window(2, 2): at least 3 of no'; } >same.rules
    park | run 0 gridlaw solve ./same.rules --format url
    expect_out "$(park | gridlaw show trees k=1 --format url)"
    echo 'around star by knight: none of star' >>same.rules
    park | is_refused 'has no `link` statement' ./same.rules --format url
}

test_game_ids_go_by_meaning() {
    printf 'symbols 0..1\neach row, column: count(0) = length/2\n' >lines.rules
    { cat lines.rules && echo 'each window(1, 3), window(3, 1): at least 1 of each'; } >same.rules
    run 0 gridlaw solve ./same.rules 6x6:zAk
    { cat lines.rules && echo 'each run(4): at most 3 of each'; } >other.rules
    expect_refusal 'fit are `unruly`' gridlaw solve ./other.rules 6x6:zAk
    printf 'use latin\neach box(2, 2): at least 1 of each\n' >boxes.rules
    run 0 gridlaw count ./boxes.rules 2x2:1o
    expect_out 72
    expect_refusal 'boxes 1 high and 4 wide' gridlaw count ./boxes.rules 1x4:1o
}

test_a_stated_number_of_stars_is_used_or_refused() {
    local link
    link=$(park | gridlaw show trees k=1 --format url)
    run 1 gridlaw solve trees "$link" k=2
    expect_in err 'says k=1; using k=2'
    printf 'symbols no "-", star "*"\neach row, column, region: exactly 1 of star\n' >one.rules
    echo 'around star by king: none of star' >>one.rules
    run 0 gridlaw solve ./one.rules "$link" --format line
    [ ! -s err ]
    run 2 gridlaw solve ./one.rules "${link/6\/1\//6/2/}" --format line
    expect_in err 'says k=2, but the rules want 1 in each row'
}
