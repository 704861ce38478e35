# shellcheck shell=bash
# OPB, WCNF, bounds, cubes, lists of models and --stats. tests/system/peers/ has the real solvers.

# One row of three cells, where no two neighbours are 1. The best grid is 101.
write_sparse_rules() {
    printf '%s\n' 'grid 1 by 3' 'symbols 0..1' 'around 1 by orthogonal: none of 1' \
        'maximize count(1)' >sparse.rules
}

test_opb_keeps_counts_sums_and_the_objective() {
    printf '%s\n' 'grid 1 by 6' 'symbols 0..1' 'each row: exactly 3 of 1' \
        'each row: sum(value * column) <= 9' 'minimize count(value = 1 and column < 3)' >row.rules
    run 0 gridlaw cnf row.rules -o row.opb
    expect_equal "$(head -n 1 row.opb)" '* #variable= 6 #constraint= 2'
    expect_equal "$(grep -v '^\*' row.opb)" 'min: +1 x1 +1 x2 ;
+1 x1 +1 x2 +1 x3 +1 x4 +1 x5 +1 x6 = 3 ;
-1 x1 -2 x2 -3 x3 -4 x4 -5 x5 -6 x6 >= -9 ;'
}

test_wcnf_has_both_forms() {
    write_sparse_rules
    run 0 gridlaw cnf sparse.rules -o old.wcnf
    run 0 gridlaw cnf sparse.rules -o new.wcnf --format wcnf-2022
    expect_equal "$(grep -v '^c' old.wcnf | xargs)" 'p wcnf 3 5 4 4 -1 -2 0 4 -2 -3 0 1 1 0 1 2 0 1 3 0'
    expect_equal "$(grep -v '^c' new.wcnf | xargs)" 'h -1 -2 0 h -2 -3 0 1 1 0 1 2 0 1 3 0'
    expect_in new.wcnf 'c cost 3 - value'
}

test_an_export_for_an_optimiser_or_with_a_bound_searches_nothing() {
    write_sparse_rules
    for option in --format=opb --format=wcnf --format=wcnf-2022 --bound=1; do
        run 0 gridlaw cnf sparse.rules $option --stats
        expect_in err 'decisions 0, propagations 0'
    done
    expect_in out 'c objective is 1'
    mv out one.cnf
    run 20 picosat --all one.cnf
    expect_equal "$(gridlaw decode one.cnf out --format line | sort | xargs)" \
        'solved 001 solved 010 solved 100'
    expect_refusal 'needs rules with `minimize`' gridlaw cnf board --bound 3
    expect_refusal 'takes a whole number' gridlaw cnf sparse.rules --bound 1.5
    expect_refusal 'writes iCNF' gridlaw cnf sparse.rules --cubes 2 --format opb
}

test_decode_reads_each_style_of_optimum() {
    write_sparse_rules
    gridlaw cnf sparse.rules --format wcnf-2022 >sparse.wcnf
    for answer in 'o 1\ns OPTIMUM FOUND\nv 101' 'o 2\nv 010\no 1\nv 1 -2 3\ns OPTIMUM FOUND' \
        'o 1\r\ns SATISFIABLE\r\nv x1 -x2\r\nv x3\r' 'New solution: 1 (0)\n 1 0 1\nOptimum: 1 in 0' \
        'sat\n(define-fun k!3 () Bool\n  true)\n(define-fun k!1 () Bool\n  true)\n   1'; do
        run 0 gridlaw decode sparse.wcnf --format line < <(printf '%b\n' "$answer")
        expect_out 'solved 101'
    done
}

test_decode_doubts_an_optimiser() {
    write_sparse_rules
    gridlaw cnf sparse.rules -o sparse.wcnf
    expect_refusal 'does not cost 0' gridlaw decode sparse.wcnf <<<$'o 0\ns OPTIMUM FOUND\nv 101'
    expect_refusal 'there is better' gridlaw decode sparse.wcnf <<<$'o 2\ns OPTIMUM FOUND\nv 010'
    expect_refusal 'wrong answer' gridlaw decode sparse.wcnf <<<$'o 0\ns OPTIMUM FOUND\nv 111'
    expect_refusal 'another formula' gridlaw decode sparse.wcnf <<<$'s OPTIMUM FOUND\nv 1010'
    expect_refusal 'has a solution' gridlaw decode sparse.wcnf <<<'s UNSATISFIABLE'
    expect_refusal 'with -model' gridlaw decode sparse.wcnf <<<'sat'
    run 3 gridlaw decode sparse.wcnf --format value <<<$'o 2\ns SATISFIABLE\nv 010'
    expect_in err 'stopped at the value 1, which is not the best'
}

test_a_list_of_models_is_whole_and_right_or_refused() {
    gridlaw cnf nqueens size=5 >five.cnf
    run 20 picosat --all five.cnf
    mv out all
    expect_equal "$(gridlaw decode five.cnf all --format line | sort -u | wc -l)" 10
    { printf '\xff\xfe' && iconv -t UTF-16LE all; } >wide
    expect_equal "$(gridlaw decode five.cnf wide --format line | wc -l)" 10
    grep -v SOLUTIONS all >models
    expect_equal "$(cat models models | gridlaw decode five.cnf --format line | wc -l)" 10
    expect_refusal 'has 20 models, not' gridlaw decode five.cnf < <(cat models all)
    expect_refusal 'wrong answer' gridlaw decode five.cnf < <(cat models && echo 'v 1 2 0')
    expect_refusal 'cut off' gridlaw decode five.cnf < <(head -n 2 models)
    expect_refusal 'cut off' gridlaw decode five.cnf < <(cat models && echo 's SATISFIABLE')
    expect_refusal 'too large' gridlaw decode five.cnf < <(yes "c $(seq -s ' ' 500)" || true)
}

test_stats_count_the_effort_of_each_puzzle() {
    run 0 gridlaw solve slitherlink size=5 --stats
    grep -Eq '^gridlaw: seconds: read [0-9.]+, ground .* search [0-9.]+, check' err
    grep -Eq 'variables [1-9][0-9]*, clauses [1-9][0-9]*, cuts [0-9]+, decisions [1-9]' err
    printf '%s\n' ................ ................ >twice.txt
    run 0 gridlaw solve sudoku twice.txt --stats --format json
    expect_equal "$(grep -o '"variables":[1-9].*"propagations":[1-9][0-9]*' out | uniq -c | cut -c 7)" 2
    expect_in out '"stats":{"seconds":{"read":'
    gridlaw check sudoku twice.txt out
    run 0 gridlaw cnf latin size=4 --stats
    expect_in err "$(awk '/^p cnf/ { print "variables " $3 ", clauses " $4 }' out)"
    run 0 gridlaw count nqueens size=6 --engine sat --stats --format json
    grep -q '"decisions":[1-9]' out
}

test_stats_count_cuts() {
    printf '%s\n' 'symbols 0..1' 'connected 1' 'connected 0' 'each row: exactly 3 of 1' >apart.rules
    run 0 gridlaw solve apart.rules size=12 --stats
    grep -q 'cuts [1-9]' err
}
