# shellcheck shell=bash
# Other programs' files of nonograms. Most hold one picture, with an empty row and an empty column.

picture='unique ##-#----#--#'

non() {
    printf '%s\n' 'title "A & B"' 'by "Nobody"' 'width 4' 'height 3' '' columns 1,1 1 0 1,1 '' rows 2,1 '' 1,1 '' \
        'goal "110100001001"'
}

xml_lines() {
    printf '<line>%s</line>' "$@" | sed 's|[0-9]|<count>&</count>|g'
}

xml_puzzle() {
    echo "<puzzle><title>A &amp; B</title><copyright>&copy;</copyright><!-- </puzzle> -->"
    echo "<clues type='columns'>$(xml_lines 11 1 '' 11)</clues>"
    echo "<clues type=\"rows\">$(xml_lines 21 '' 11)</clues></puzzle>"
}

is_picture() {
    run 0 gridlaw solve "$@" --format line
    expect_out "$picture"
}

test_a_non_file() {
    non >a.non
    is_picture a.non
    is_picture nonogram a.non
    expect_in err 'only the nonogram'
    expect_equal "$(gridlaw show a.non | head -n 1)" 'title = A & B'
    { echo '# a pack' && non && echo ==== && non && non; } | run 0 gridlaw solve --format line
    expect_out "$picture" "$picture" "$picture"
    printf '%s\n' Rows: '2 1' 0 '1 1' Columns: '1 1' 1 0 '1 1' | is_picture nonogram
    non | sed 's/height 3/height 5/' | expect_refusal 'the height is 5, but there are lists for 2' gridlaw solve
    non | sed '/^height/d' | expect_refusal 'may be an empty one' gridlaw solve
    non | sed '/^rows/,$d' | expect_refusal 'lacks the line `rows`' gridlaw solve
    printf '%s\n' rows 1 columns 1 | expect_refusal 'fit are `nonogram`' gridlaw solve akari
}

test_files_of_numbers_alone() {
    printf '%s\n' 3 4 '2 1' '' '1 1' '' '1 1' 1 0 '1 1' >a.cwd
    printf '%s\n' '3 4' '2 1' 0 '1 1' '#' '1 1' 1 '' '1 1' >a.mk
    for file in a.cwd a.mk; do
        is_picture $file
        is_picture nonogram <$file
    done
    printf '%s\n' 'My picture' 2,1 0 1,1 '' 1,1 1 0 1,1 | is_picture nonogram
    expect_in err 'the first lists were taken as the rows'
    printf '%s\n' 2,1 0 1,1 '' 1,1 2 0 1,1 | expect_refusal 'different totals' gridlaw solve nonogram
    printf '%s\n' 2,1 '' 1,1 '' 1,1 1 0 1,1 | expect_refusal '`0` for an empty one' gridlaw solve nonogram
    expect_refusal 'too large' gridlaw solve nonogram <<<"$(seq 3000)"
}

# As a .cwd file it would be one row of two cells, but its lists balance only as they stand.
test_clues_that_look_like_a_size() {
    printf '%s\n' 1 2 2 '' 3 2 | run 0 gridlaw solve nonogram --format line
    expect_out 'unique #-####'
}

test_json_lists() {
    is_picture <<<'{"rows":[[2,1],[],[1,1]],"columns":[[1,1],[1],[0],[1,1]]}'
    is_picture nonogram <<<'{"ver":["2 1",0,"1,1"],"hor":[[1,1],1,[],[1,1]],"width":4}'
    expect_refusal 'another size' gridlaw solve <<<'{"rows":[[1]],"cols":[[1]],"width":2}'
}

test_webpbn_xml() {
    xml_puzzle | is_picture
    { echo '<?xml version="1.0"?><!DOCTYPE pbn SYSTEM "pbn.dtd"><puzzleset>' &&
        xml_puzzle && xml_puzzle && echo '</puzzleset>'; } >set.xml
    tr -d '\n' <set.xml >line.xml
    run 0 gridlaw set.xml line.xml --format line --jobs 2
    expect_out "$picture" "$picture" "$picture" "$picture"
    expect_equal "$(gridlaw show set.xml | head -n 1)" 'title = A & B'
    head -n 3 set.xml | expect_refusal 'cut off' gridlaw solve
    xml_puzzle | sed 's/<puzzle>/<puzzle type="triddler">/' | expect_refusal triddler gridlaw solve
}

test_xml_may_declare_no_entity() {
    local entity
    for entity in 'SYSTEM "other.txt"' '"text"'; do
        { echo "<!DOCTYPE pbn [<!ENTITY e $entity>]>" && xml_puzzle | sed 's/&amp;/\&e;/'; } >a.xml
        expect_refusal 'declares entities' gridlaw show a.xml
    done
}

test_colours_are_refused_by_name() {
    non | sed 's/^2,1/2a,1b/' | expect_refusal coloured gridlaw solve
    { echo 'color a #ff0000' && non; } | expect_refusal coloured gridlaw solve
    xml_puzzle | sed 's/<count>2/<count color="red">2/' | expect_refusal coloured gridlaw solve
    expect_refusal coloured gridlaw solve <<<'{"rows":[[{"count":1,"color":2}]],"columns":[[1]]}'
}
