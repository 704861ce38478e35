# shellcheck shell=bash
# Printing. The target for the booklet is 5 s.

# booklet: how many grades the pages show.
booklet() {
    rm -f book.pdf
    run_gridlaw generate queens size=8 --seed 1 --number 24 --solutions --jobs 1 -o book.pdf
    pdftotext book.pdf - | grep -cE ' · (easy|medium|hard)$' >answer
}

bench_booklet() {
    solo_heading 'A booklet, on one core'
    solo '24 graded Queens, 8×8, generated and printed with their solutions' booklet 24
}
