# shellcheck shell=bash
# Printing. The targets are 5 s and a minute.

# booklet: how many grades the pages show.
booklet() {
    rm -f book.pdf
    run_gridlaw generate queens size=8 --seed 1 --number 24 --solutions --jobs 1 -o book.pdf
    pdftotext book.pdf - | grep -cE ' · (easy|medium|hard)$' >answer
}

# mixed_booklet: how many sections have an example.
mixed_booklet() {
    rm -f book.pdf
    for genre in sudoku queens akari kakuro kenken masyu nonogram slitherlink tents futoshiki; do
        run_gridlaw generate $genre size=8 --seed 1 --number 10 --jobs 1
        cat answer && echo
    done >book.txt
    run_gridlaw show book.txt --solutions --jobs 1 -o book.pdf
    pdftotext book.pdf - | grep -c 'Its solution' >answer
}

bench_booklet() {
    solo_heading 'A booklet, on one core'
    solo '24 graded Queens, 8×8, generated and printed with their solutions' booklet 24
    solo '100 puzzles in ten genres, 8×8, the same' mixed_booklet 10
}
