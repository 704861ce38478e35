# shellcheck shell=bash
# Our encodings against each other. The size is that of the first puzzle's export.

# compare_methods WORK RULES FILE PARAMETER OPTION METHOD...
compare_methods() {
    cp "$3" set.txt
    gridlaw solve "$2" set.txt "$4" --format line >expected
    for method in "${@:6}"; do
        read -r _ _ variables clauses < <(head -n 1 set.txt | gridlaw cnf "$2" "$4" "$5" "$method" | grep '^p')
        solo "$1 | \`$5 $method\` | $variables | $clauses" \
            "run_gridlaw solve $2 set.txt $4 $5 $method --format line --jobs 1" "$(cat expected)"
    done
}

bench_encodings() {
    heading 'Encodings, on one core' '| Work | Encoding | Variables | Clauses | Time | Memory |'
    compare_methods '200 hard Sudoku' sudoku "$(own_sudoku)" h=3 --amo auto pairwise sequential commander
    compare_methods '200 trees, 10×10' trees "$(own_ten)" k=2 --cardinality auto sequential totalizer
    if [ -n "$CORPUS" ]; then
        compare_methods '`lab-17-k4`' trees "$CORPUS/trees/lab-17-k4.txt" k=4 --cardinality auto sequential totalizer
    fi
}
