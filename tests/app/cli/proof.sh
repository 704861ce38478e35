# shellcheck shell=bash

unique=1.3..4.2.1.3..2.
ambiguous=1...............
impossible=123....4........

expect_files() {
    local folder=$1
    shift
    expect_equal "$(find "$folder" -type f | sed 's|.*/||' | LC_ALL=C sort | xargs)" "$*"
}

expect_valid_proofs() {
    for formula in "$1"/formula*.cnf; do
        local numbers=${formula##*/formula}
        rup-check "$formula" "$1/proof${numbers%.cnf}.drat"
    done
}

write_hard_puzzle() {
    gridlaw generate trees size=10 k=2 --seed 1 --difficulty hard >hard.txt
}

test_the_formula_is_the_export_and_one_clause() {
    write_hard_puzzle
    for method in auto sequential; do
        run 0 gridlaw solve trees hard.txt --proof new/folder --format bits --cardinality $method
        expect_files new/folder formula.cnf proof.drat
        expect_valid_proofs new/folder
        gridlaw cnf trees hard.txt --cardinality $method | awk '$1 == "p" { $4++ } 1' >wanted
        tr -cd 01 <out | fold -w 1 | awk '{ printf "%d ", $1 ? -NR : NR } END { print 0 }' >>wanted
        cmp wanted new/folder/formula.cnf
    done
}

test_without_a_solution_the_formula_is_the_export() {
    for words in 'nqueens size=3' 'kings size=6 k=2' 'window n=2 q=4' 'kings size=1 k=2'; do
        # shellcheck disable=SC2086 # several words
        run 1 gridlaw solve $words --proof proofs
        expect_valid_proofs proofs
        # shellcheck disable=SC2086
        gridlaw cnf $words | cmp - proofs/formula.cnf
    done
}

test_a_formula_refuted_while_loading_has_the_empty_clause() {
    echo 1234341221434321 | run 0 gridlaw solve sudoku --proof proofs
    expect_equal "$(cat proofs/proof.drat)" 0
    expect_valid_proofs proofs
}

test_a_guessed_parameter_is_the_one_that_is_proved() {
    gridlaw generate trees size=10 k=2 --seed 1 --format line | run 0 gridlaw solve trees --proof proofs
    expect_in proofs/formula.cnf 'c param k 2'
    expect_valid_proofs proofs
}

test_damaged_proofs_are_rejected() {
    write_hard_puzzle
    run 0 gridlaw solve trees hard.txt --proof .
    rup-check formula.cnf proof.drat
    lines=$(wc -l <proof.drat)
    for damage in "\$d" "\$!d" "$((lines / 2)),$((lines - 1))d" 's/-//g'; do
        sed "$damage" proof.drat >damaged
        run 1 rup-check formula.cnf damaged
    done
    gridlaw cnf trees hard.txt >satisfiable.cnf
    run 1 rup-check satisfiable.cnf proof.drat
}

test_files_are_numbered_by_input_line_and_value() {
    printf '%s\n' $unique $ambiguous $impossible >batch.txt
    run 1 gridlaw solve sudoku batch.txt --proof proofs --format line --input lines
    expect_in err 'batch.txt:2: no proof was written'
    expect_files proofs formula-1.cnf formula-3.cnf proof-1.drat proof-3.drat
    expect_valid_proofs proofs
    run 1 gridlaw solve nqueens size=1..4 --proof proofs
    expect_files proofs formula-{1,2,3}.cnf proof-{1,2,3}.drat
    expect_valid_proofs proofs
    echo $unique >one.txt
    link=$(gridlaw generate trees size=6 --seed 1 --format url)
    run 0 gridlaw solve sudoku one.txt - --proof proofs <<<$unique
    expect_files proofs formula-{1,2}-1.cnf proof-{1,2}-1.drat
    run 1 gridlaw solve trees "$link" "$link" k=1,2 --proof proofs
    expect_files proofs formula-{1,2}-1-{1,2}.cnf proof-{1,2}-1-{1,2}.drat
    expect_valid_proofs proofs
}

test_no_stale_proof_is_left_and_other_files_stay() {
    mkdir proofs
    touch proofs/{formula-mine.cnf,notes.txt,proof.drat.old}
    for puzzle in "0 $ambiguous" '2 12345'; do
        echo $unique | run 0 gridlaw solve sudoku --proof proofs
        echo "${puzzle#* }" | run "${puzzle% *}" gridlaw solve sudoku --proof proofs
        expect_files proofs formula-mine.cnf notes.txt proof.drat.old
    done
}

test_a_failed_write_leaves_no_file() {
    write_hard_puzzle
    (ulimit -f 4 && expect_refusal 'cannot write proofs/formula.cnf' gridlaw solve trees hard.txt --proof proofs)
    expect_files proofs
    # The pigeonhole formula is small, and its proof is not.
    printf 'symbols 0..1\neach row: at least 1 of 1\neach column: at most 1 of 1\n' >holes.rules
    run 1 gridlaw solve ./holes.rules height=8 width=7 --proof whole
    blocks=$(($(wc -c <whole/formula.cnf) / 1024 + 1))
    [ "$(wc -c <whole/proof.drat)" -gt $((blocks * 1024)) ] || die "this proof is too short for the test"
    (ulimit -f "$blocks" && expect_refusal 'cannot write proofs/proof.drat' gridlaw solve ./holes.rules height=8 width=7 --proof proofs)
    expect_files proofs
}

test_a_folder_that_cannot_be_used_is_refused() {
    touch file
    expect_refusal 'cannot write in file' gridlaw solve nqueens size=3 --proof file
    expect_refusal 'cannot create file/below' gridlaw solve nqueens size=3 --proof file/below
    expect_refusal 'takes the name of a folder' gridlaw solve nqueens size=3 --proof ''
    mkdir -m 555 closed
    [ -w closed ] || expect_refusal 'cannot write in closed' gridlaw solve nqueens size=3 --proof closed
}

test_options_that_leave_nothing_to_prove_are_refused() {
    expect_refusal 'with --first' gridlaw solve nqueens size=3 --proof proofs --first
    expect_refusal 'with --all' gridlaw solve nqueens size=3 --proof proofs --all
    expect_refusal 'not --solver' gridlaw solve nqueens size=3 --proof proofs --solver cadical
    [ ! -e proofs ]
}

# drat-trim takes any `cnf` before a number for the header, and stops at a comment of 64 KiB.
expect_harmless_comments() {
    expect_equal "$(grep -c cnf "$1")" 1
    expect_equal "$(LC_ALL=C awk '/^c/ && length > 65000' "$1")" ''
}

test_no_name_makes_a_comment_look_like_a_header() {
    long=$(printf 'cnf%.0s' {1..30000})
    printf '%s\n' 'param cnf = 1' 'symbols cnf1 "%", '"$long"' "x"' 'each region: exactly cnf of cnf1' \
        'each grid: exactly 1 of cnf1' >names.rules
    printf '%s\n' regions: 'cnf2 %41 %41' 'cnf2 %41 %41' >puzzle
    run 1 gridlaw solve names.rules puzzle --proof .
    expect_harmless_comments formula.cnf
    rup-check formula.cnf proof.drat
    gridlaw cnf names.rules puzzle cnf=0 >names.cnf
    run 1 gridlaw decode names.cnf --format json <<<UNSAT
    expect_in out '"parameters":{"cnf":0},"symbols":["cnf1","'"$long"'"],"regions":[["cnf2","%41","%41"],'
}

test_a_large_formula_has_no_long_comment_among_its_clauses() {
    printf 'symbols 0..1\neach grid: exactly 0 of 1\n' >blank.rules
    run 0 gridlaw solve blank.rules size=120 --proof .
    expect_harmless_comments formula.cnf
    gridlaw cnf blank.rules size=120 >blank.cnf
    expect_equal "$(tail -n 1 blank.cnf)" "c p show $(seq -s ' ' 14400) 0"
}

write_spread_rules() {
    printf '%s\n' 'symbols 0..1' 'around 1 by king: none of 1' "$1" >spread.rules
}

test_an_export_holds_an_objective_to_its_best_value() {
    write_spread_rules 'maximize count(1)'
    gridlaw cnf spread.rules size=4 >best.cnf
    expect_in best.cnf 'c objective is 4'
    run 20 picosat --all -n best.cnf
    expect_in out 's SOLUTIONS 79'
    run 10 picosat best.cnf
    cp out answer
    run 0 gridlaw decode best.cnf answer --format value
    expect_out 4
    run 0 gridlaw solve spread.rules size=1..5 --format value --solver picosat
    expect_out '1 1' '2 1' '3 4' '4 4' '5 9'
    expect_equal "$(cat err)" ''
}

test_a_proof_shows_that_nothing_is_better() {
    for objective in 'maximize count(1):3:3' 'maximize count(1):4:4' 'minimize count(0):3:6'; do
        IFS=: read -r rule size beaten <<<"$objective"
        write_spread_rules "$rule"
        run 0 gridlaw solve spread.rules "size=$size" --proof proofs
        expect_in proofs/formula.cnf "c objective beats $beaten"
        expect_valid_proofs proofs
    done
}
