# shellcheck shell=bash
# shellcheck disable=SC2016 # messages quote with backquotes
# puzz.link's saved files, and the statements that describe them and its links.

site='https://puzz.link/p?'
links=$ROOT/tests/samples/links.txt

test_every_built_in_with_a_link_has_a_sample() {
    gridlaw show "$links" | sed -n 's/^rules = //p' | sort >sampled
    grep -l '^link ' "$ROOT"/encodings/*.rules | xargs basename -s .rules | sort | diff - sampled
}

test_every_genre_survives_a_link_and_a_file() {
    run 0 gridlaw show "$links" --format url
    cmp out "$links"
    gridlaw show "$links" --format pzprv3 | gridlaw show - --format url | cmp - "$links"
    gridlaw solve "$links" --first --format pzprv3 >solved
    run 0 gridlaw check solved
    expect_out "$(sed 's/.*/ok/' "$links")"
    run 0 gridlaw solve solved --format line
    expect_out "$(gridlaw solve "$links" --first --format line | sed 's/^[a-z]*/unique/')"
}

test_a_solved_board_is_spelt_as_on_the_site() {
    run 0 gridlaw solve "${site}slither/3/1/323" --format pzprv3
    expect_out pzprv3 slither 1 3 '3 2 3 ' '1 0 0 1 ' '1 1 1 ' '1 1 1 '
    run 0 gridlaw solve "${site}kakuro/2/2/n4637" --format pzprv3
    expect_out pzprv3 kakuro 2 2 '-1 4 6 ' '3 . . ' '7 . . ' '1 2 ' '3 4 '
}

test_marks_are_where_hint_and_check_start() {
    printf '%s\n' pzprv3.1 slither 1 3 '3 2 3' '0 1 0' '1 -1 0 0' '1 1 0' '1 0 0' 'history:{}' >game
    run 0 gridlaw show game
    expect_out 'rules = slitherlink' 'height = 1' 'width = 3' number: 323 \
        'horizontal lines:' --. -.. 'vertical lines:' '|x..'
    run 0 gridlaw hint game
    run 1 gridlaw check game
    expect_in out '5 lines are undecided'
    if grep -q number out; then die 'a line that is not drawn yet is no fault'; fi
    sed -i 's/^1 -1 0 0/1 1 0 0/' game
    run 1 gridlaw check game
    expect_in out 'number 3 at r1c1'
    run 1 gridlaw solve game
}

test_a_finished_board_needs_no_more_marks_than_on_the_site() {
    local board
    for board in 'nurikabe/2/2/1 #/# #' 'chainedb/2/3/1 . ./. 2 #' \
        'fillomino/1/3/1 . ./. 2 2/0 0' 'pentominous/1/5/. . . . ./. . . . ./0 0 0 0' \
        'nurimaze/1/2/1/0 0/s g/. .' 'heyawake/1/2/2/0 1/. ./# .'; do
        run 0 gridlaw check "pzprv3/$board"
    done
    run 1 gridlaw check 'pzprv3/fillomino/1/3/1 . ./. 2 3/0 0'
    run 1 gridlaw check 'pzprv3/sudoku/4/1 2 3 4/3 4 1 2/2 1 4 3/4 3 2 ./. . . ./. . . ./. . . ./. . . .'
}

test_notes_are_no_marks() {
    run 0 gridlaw show 'pzprv3/skyscrapers/2/2/. 1 . ./. .[1,2,,] . ./. . q2 ./. . . .' --format url
    expect_out "${site}skyscrapers/2/2/1mi2"
    run 0 gridlaw show 'pzprv3/nonogram/1/2/. c1 ./1 . .' --format url
    expect_out "${site}nonogram/2/1/1g1"
    run 0 gridlaw show 'pzprv3/castle/1/2/0,-1,0 3,0,6/0' --format url
    expect_out "${site}castle/2/1/a230"
}

test_bad_files() {
    expect_refusal 'genre `kurotto`' gridlaw 'pzprv3/kurotto/1/2/1 .'
    expect_refusal 'has `!` at r1c2' gridlaw 'pzprv3/nurikabe/1/2/1 !'
    expect_refusal 'row 1 of the cells has 3 cells; it needs 2' gridlaw 'pzprv3/nurikabe/1/2/1 . .'
    expect_refusal 'cut off before row 1 of the upright lines' gridlaw 'pzprv3/mashu/1/2/1 .'
    expect_refusal 'is a double line' gridlaw 'pzprv3/mashu/1/2/1 ./2'
    expect_refusal 'marked `country_empty`' gridlaw 'pzprv3.2/country/1/2/country_empty/1/. ./0'
    expect_refusal 'the end of its bank' gridlaw 'pzprv3/statuepark/1/2/99999999999/11g/. .'
    expect_refusal 'a side must be' gridlaw 'pzprv3/nurikabe/257/2/. .'
}

test_a_flag_chooses_its_rules_or_is_refused() {
    run 0 gridlaw count "${site}mashu/f/4/4"
    expect_out 6 # the Hamiltonian cycles of a 4 by 4 grid
    run 0 gridlaw count "${site}slither/f/3/3"
    expect_out 6
    run 0 gridlaw count "${site}aquarium/3/2/68/k" # a tank like an upturned U, and one within it
    expect_out 10
    run 0 gridlaw count "${site}aquarium/r/3/2/68/k"
    expect_out 6
    run 0 gridlaw show 'pzprv3/mashu/1/2/f/1 ./0' --format url
    expect_out "${site}masyu/f/2/1/9"
    expect_refusal 'fit are `masyu-full`' gridlaw count masyu "${site}mashu/f/4/4"
    expect_refusal 'marked `o`' gridlaw count "${site}yajilin/ob/2/2/d"
    run 0 gridlaw count "${site}yajilin/b/2/2/d"
    printf '%s\n' 'use koburin' 'each grid: none of black' 'link with "m"' >mine.rules
    run 0 gridlaw show ./mine.rules "${site}koburin/m/2/2/j" --format url
    expect_out "${site}koburin/m/2/2/j"
}

test_a_genre_that_we_lack_is_refused_by_name() {
    expect_refusal 'genre `kurotto`' gridlaw "${site}kurotto/3/1/1h"
    expect_refusal 'genre `kurotto`' gridlaw solve nurikabe 'pzv.jp/p.html?kurotto/3/1/1h'
    expect_refusal 'straight ships' gridlaw "${site}battleship/2/2/jj/1/22u"
    expect_refusal 'only on squares' gridlaw "${site}sudoku/8/8"
}

test_a_wall_within_a_room_counts_as_on_the_site() {
    run 0 gridlaw show "${site}heyawake/2/2/g0g"
    expect_in out 'vertical walls:'
    cp out puzzle
    run 0 gridlaw show 'pzprv3.1/heyawake/2/2/1/0/0 0/. ./. ./. ./. .' --format url
    expect_out "${site}heyawake/2/2/g0g"
    expect_refusal 'cannot show the walls of r1c1' gridlaw show puzzle --format pzprv3
    run 0 gridlaw solve puzzle --format pzprv3
    expect_in out 'walls within its rooms'
    run 0 gridlaw count "${site}lits/3/2/00"
    expect_out 8 # four Ls, two Ts and two Ss
    run 0 gridlaw count "${site}lits/3/2/g0"
    expect_out 4 # those that do not hold both r1c1 and r1c2
}

test_a_file_of_your_own_can_have_a_link() {
    printf '%s\n' 'symbols white "-", black "#"' 'clue sum on cell' 'each sum: white' \
        'around sum by area(black): length = sum' 'link "kurotto": hex(sum)' \
        'save "kurotto": cells(sum), cells("#" black, "+" white)' >kurotto.rules
    run 0 gridlaw solve ./kurotto.rules "${site}kurotto/3/1/1h" --format pzprv3
    expect_out pzprv3 kurotto 1 3 '1 . . ' '+ # + '
    printf '%s\n' 'use kurotto' 'each grid: at least 2 of black' >more.rules
    run 1 gridlaw solve ./more.rules "${site}kurotto/3/1/1h"
    expect_refusal 'adds rules to one' gridlaw show ./more.rules "${site}kurotto/3/1/1h" --format url
}

test_a_link_follows_a_clue_that_a_file_hides() {
    printf '%s\n' 'use nurikabe' 'clue number on side' >hiding.rules
    run 0 gridlaw solve ./hiding.rules "${site}nurikabe/3/1/2h" --format line
    expect_out 'unique --#'
}

test_a_parameter_that_a_link_cannot_state() {
    printf '%s\n' 'use sudoku' 'param h = 3' >tall.rules
    expect_refusal 'adds rules' gridlaw show ./tall.rules size=6 --format url
    expect_refusal 'cannot state h=3' gridlaw show sudoku size=6 h=3 --format url
}

test_stored_rule_files_keep_their_links() {
    local file genre link
    for file in "$ROOT"/tests/samples/releases/b8c6bbc/own-{akari,heyawake,slitherlink,tents,trees}.rules; do
        genre=$(basename "${file#*own-}" .rules)
        link=$(gridlaw show "$genre" "${file%/*}/$genre.puzzle" --format url)
        run 0 gridlaw show "$file" "$link" --format url
        expect_out "$link"
        [ ! -s err ]
    done
}

# slips_with TEXT STATEMENT
slips_with() {
    printf '%s\n' 'use latin' 'clue number on cell' "$2" >slip.rules
    expect_refusal "$1" gridlaw count ./slip.rules size=2
}

test_slips_in_a_link_statement() {
    slips_with 'did you mean `trits`' 'link "x": trit(number)'
    slips_with '`numbr` is no clue' 'link "x": hex(numbr)'
    slips_with 'must follow a `link`' 'save "x": cells(number)'
    slips_with 'needs a used file' 'link with "f"'
    slips_with 'one digit or small letter' 'link "x": letters "+" (number)'
}

test_an_export_keeps_its_link() {
    gridlaw cnf "${site}masyu/f/3/2/00" >formula
    picosat formula >answer || true
    run 0 gridlaw decode formula answer --format url
    expect_out "${site}masyu/f/3/2/00"
}
