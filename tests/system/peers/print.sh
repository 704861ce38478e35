# shellcheck shell=bash
# Other programs read our PDF and SVG: poppler, libxml2 and librsvg.

need_readers() {
    for program in pdftotext xmllint rsvg-convert; do
        command -v $program >/dev/null || skip "no $program"
    done
}

# read_pdf FILE: leaves its text in `text`. Poppler must have no complaint.
read_pdf() {
    pdftotext -layout "$1" text 2>complaints
    pdftoppm -r 20 "$1" page 2>>complaints
    expect_equal "$(cat complaints)" ''
}

# Of the pixels on the pages, how many are not grey.
coloured_pixels() {
    for page in page-*.ppm; do tail -n +4 "$page" | od -An -v -tu1 -w3; done |
        awk '$1 != $2 || $2 != $3 { n++ } END { print n + 0 }'
}

test_a_booklet_has_numbers_rules_stars_grades_and_solutions() {
    need_readers
    run 0 gridlaw generate starbattle size=6 --seed 1 --number 7 --difficulty easy --solutions \
        --title 'Week 1' -o book.pdf
    read_pdf book.pdf
    pdfinfo book.pdf >facts
    expect_in facts A4
    expect_equal "$(awk '/^Pages/ { print $2 }' facts)" 3
    expect_equal "$(tr -s ' \n' ' ' <text | grep -o '1 star in every row, column and outlined region. No two stars touch' | wc -l)" 2
    expect_equal "$(grep -oE '[0-9]+ +1 star · easy' text | cut -d ' ' -f 1 | xargs)" '1 2 3 4 5 6 7'
    expect_in text 'Week 1: solutions'
    [ "$(coloured_pixels)" -gt 1000 ]
}

test_a_booklet_on_letter_paper_in_black_and_white() {
    need_readers
    gridlaw generate trees size=6 --seed 1 --number 2 >puzzles
    for command in show solve; do
        run 0 gridlaw $command trees puzzles --paper letter --color never --solutions -o book.pdf
        read_pdf book.pdf
        expect_in <(pdfinfo book.pdf) letter
        expect_equal "$(coloured_pixels)" 0
    done
}

test_a_pdf_keeps_text_or_says_what_it_lacks() {
    need_readers
    for title in '(Étoiles) \ 5 € – “ok”' 'Звёзды, Ωμέγα, Łódź ★' '今週の数独パズル'; do
        run 0 gridlaw show latin size=3 --title "$title" -o book.pdf
        read_pdf book.pdf
        expect_in text "$title"
        expect_equal "$(cat err)" ''
    done
    cp book.pdf before.pdf
    unassigned=$(printf '\315\270') # U+0378
    expect_refusal "no installed font has \`$unassigned\`" gridlaw show latin size=3 --title "a $unassigned" -o book.pdf
    printf 'symbols 1..3\neach row: all different # %s\n' "$unassigned" >own.rules
    expect_refusal 'no installed font' gridlaw show own.rules size=3 -o book.pdf
    run 0 cmp book.pdf before.pdf
}

test_japanese_rules_wrap_without_spaces() {
    need_readers
    { echo "# $(printf '各行に同じ数字は入らない。%.0s' {1..12})" && echo 'use latin'; } >own.rules
    run 0 gridlaw show own.rules size=3 -o book.pdf
    read_pdf book.pdf
    [ "$(grep -c 数字 text)" -ge 3 ]
    expect_equal "$(tr -d ' \n' <text | grep -o 各行に同じ数字は入らない。 | wc -l)" 12
}

# The share of pixels, in thousandths, that are dark in one picture and light in the other.
clashing_pixels() {
    paste <(pngtopam "$1" | ppmtopgm | pamscale -xysize 200 200 | tail -n +4 | od -An -v -tu1 -w1) \
        <(pngtopam "$2" | ppmtopgm | pamscale -xysize 200 200 | tail -n +4 | od -An -v -tu1 -w1) |
        awk '($1 - $2) ^ 2 > 100 ^ 2 { n++ } END { print int(1000 * n / NR) }'
}

test_a_png_is_the_svg_as_librsvg_draws_it() {
    need_readers
    command -v pamscale >/dev/null || skip 'no netpbm'
    for genre in kakuro masyu; do
        gridlaw solve $genre "$ROOT/docs/genres/$genre.txt" -o own.png
        gridlaw solve $genre "$ROOT/docs/genres/$genre.txt" --format svg | rsvg-convert -z 2 -o $genre.png
        expect_equal "$(clashing_pixels own.png $genre.png)" 0
    done
    [ "$(clashing_pixels own.png kakuro.png)" -gt 50 ]
}

test_every_genre_is_well_formed_in_print() {
    need_readers
    for puzzle in "$ROOT"/docs/genres/*.txt; do
        genre=$(basename "$puzzle" .txt)
        for format in svg pdf; do
            run 0 gridlaw solve "$genre" "$puzzle" "$puzzle" --solutions --title '<&>' -o "book.$format"
        done
        read_pdf book.pdf
        expect_equal "$(xmllint --xpath 'string(//*[local-name()="text"])' book.svg)" '<&>'
        rsvg-convert book.svg -o book.png
    done
    xmllint --noout "$ROOT"/docs/*.svg
}

test_each_section_opens_with_its_rules_and_an_example() {
    need_readers
    for genre in akari slitherlink sudoku; do
        gridlaw generate $genre size=6 --seed 1 --number 7 && echo
    done >book.txt
    run 0 gridlaw show book.txt --solutions --title 休日 -o book.pdf
    expect_equal "$(cat err)" ''
    read_pdf book.pdf
    expect_equal "$(grep -o '休日: [A-Za-z]*' text | uniq -c | xargs)" \
        '2 休日: Akari 2 休日: Slitherlink 2 休日: Sudoku 2 休日: solutions'
    expect_equal "$(grep -c 'Its solution' text)" 3
    pdftotext -f 3 -l 3 book.pdf opening
    expect_in opening 'draw one closed loop'
    expect_in opening Example
}
