# shellcheck shell=bash
# The library with which f-puzzles and SudokuPad pack their links.

# lz_string FUNCTION: applies it to standard input.
lz_string() {
    node -p "require('lz-string').$1(fs.readFileSync(0, 'utf8').trim())"
}

test_the_real_lz_string_reads_our_links_and_we_read_its() {
    command -v npm >/dev/null || skip 'no npm'
    npm install --silent --no-audit --no-fund --prefix . lz-string@1.5.0
    gridlaw generate killer size=6 --seed 1 --title '数独 😀' >puzzle.txt
    gridlaw show puzzle.txt --format fpuzzles-json >object
    gridlaw show puzzle.txt --format fpuzzles | cut -d= -f2- | lz_string decompressFromBase64 | cmp - object
    sed 's/"title":"[^"]*"/"title":"数独 😀"/' object | lz_string compressToBase64 |
        gridlaw show killer - | cmp - puzzle.txt
}
