# shellcheck shell=bash

SAMPLES=$ROOT/tests/samples

test_an_export_has_exact_counts_and_names_its_cells() {
    run 0 gridlaw cnf board size=4
    read -r _ _ variables clauses < <(grep '^p cnf' out)
    expect_equal "$(grep -c '^[-0-9].* 0$' out)" "$clauses"
    expect_equal "$(grep -v '^[cp]' out | tr -d - | tr ' ' '\n' | sort -nu | wc -l)" $((variables + 1))
    expect_equal "$(grep '^c p show' out)" "c p show $(seq -s ' ' 16) 0"
    expect_in out 'c cell 7 2 3 black'
}

test_each_method_gives_another_formula() {
    for method in pairwise sequential commander; do
        gridlaw cnf latin size=7 --amo $method | grep '^p'
    done >headers
    for method in sequential totalizer; do
        gridlaw cnf board size=8 --cardinality $method | grep '^p'
    done >>headers
    expect_equal "$(sort -u headers | wc -l)" 5
}

test_a_stored_export_still_decodes() {
    run 0 gridlaw decode "$SAMPLES/golf.cnf" "$SAMPLES/golf.answer"
    expect_out abBbcd abebCd Addddd dddDdd effdfF eEffff
    run 0 gridlaw decode "$SAMPLES/latin.cnf" --format line <"$SAMPLES/latin.answer"
    expect_out 'solved 231123312'
}

test_decode_refuses_wrong_cut_off_and_foreign_answers() {
    sed 's/^v -1 /v 1 /' "$SAMPLES/golf.answer" >wrong
    head -c 60 "$SAMPLES/golf.answer" >cut-off
    echo 's UNSATISFIABLE' >denial
    expect_refusal 'wrong answer' gridlaw decode "$SAMPLES/golf.cnf" wrong
    expect_refusal 'cut off' gridlaw decode "$SAMPLES/golf.cnf" cut-off
    expect_refusal 'another formula' gridlaw decode "$SAMPLES/latin.cnf" "$SAMPLES/golf.answer"
    expect_refusal 'has a solution' gridlaw decode "$SAMPLES/golf.cnf" denial
}

test_decode_checks_the_rules_and_not_only_the_clauses() {
    { sed '/^p cnf/,$d' "$SAMPLES/golf.cnf" && echo 'p cnf 36 0'; } >no-clauses.cnf
    printf 's SATISFIABLE\nv 1 2 0\n' >answer
    expect_refusal 'row 1 has 2 of tree' gridlaw decode no-clauses.cnf answer
}

test_decode_refuses_a_damaged_export() {
    head -n -1 "$SAMPLES/golf.cnf" >short.cnf
    grep -v '^c' "$SAMPLES/golf.cnf" >bare.cnf
    sed '/^c cell 9 /d' "$SAMPLES/golf.cnf" >gap.cnf
    sed 's/^c gridlaw cnf 1/c gridlaw export 4/' "$SAMPLES/golf.cnf" >newer.cnf
    expect_refusal 'cut off' gridlaw decode short.cnf "$SAMPLES/golf.answer"
    expect_refusal 'did not write' gridlaw decode bare.cnf "$SAMPLES/golf.answer"
    expect_refusal 'damaged' gridlaw decode gap.cnf "$SAMPLES/golf.answer"
    expect_refusal 'newer gridlaw' gridlaw decode newer.cnf "$SAMPLES/golf.answer"
}

test_an_unsatisfiable_answer_is_none() {
    gridlaw cnf nqueens size=3 >three.cnf
    run 1 gridlaw decode three.cnf --format line <<<UNSAT
    expect_out none
}

fake_solver() {
    printf '#!/bin/sh\n%s\n' "$1" >solver
    chmod +x solver
}

test_an_outside_solver_that_misbehaves_is_reported_as_that() {
    mkdir scratch
    export TMPDIR=$PWD/scratch
    fake_solver 'kill -SEGV $$'
    expect_refusal 'crashed with signal 11' gridlaw solve board --solver ./solver
    fake_solver 'echo "no licence" >&2; exit 1'
    expect_refusal 'failed with status 1: no licence' gridlaw solve board --solver ./solver
    fake_solver 'echo s UNSATISFIABLE; exit 20'
    expect_refusal 'wrong answer' gridlaw solve board --solver ./solver
    fake_solver 'echo s SATISFIABLE; echo v 1 2 3 4 5 6 0; exit 10'
    expect_refusal 'wrong answer' gridlaw solve board --solver ./solver
    fake_solver 'exit 0'
    expect_refusal 'not a whole answer' gridlaw solve board --solver ./solver
    expect_refusal 'cannot run the solver `./absent`' gridlaw solve board --solver ./absent
    fake_solver 'echo s UNKNOWN'
    run 3 gridlaw solve board --solver ./solver --format line
    expect_out unknown
    expect_equal "$(ls scratch)" ''
}

test_an_outside_solver_gets_its_words_without_a_shell() {
    fake_solver 'printf "%s|" "$1" "$2" "$3" >words'
    run 2 gridlaw solve board --solver "./solver 'a b' ; \$HOME"
    expect_equal "$(cat words)" 'a b|;|$HOME|'
}

test_a_hanging_solver_and_its_children_are_ended() {
    fake_solver 'sleep 600 & echo $! >child; wait'
    run 3 gridlaw solve board --solver ./solver --timeout 0.5
    expect_in err 'out of time while waiting for the solver'
    for _ in $(seq 50); do
        grep -qs '^State:.[RS]' "/proc/$(cat child)/status" || return 0
        sleep 0.1
    done
    die 'the child still runs'
}

test_a_solver_that_gives_up_is_a_stop() {
    for script in 'echo s INDETERMINATE; exit 15' 'echo s UNKNOWN; exit 1' 'echo c UNKNOWN'; do
        fake_solver "$script"
        run 3 gridlaw solve board --solver ./solver --format line
        expect_out unknown
    done
    fake_solver 'echo s UNKNOWN; echo parse error >&2; exit 65'
    expect_refusal 'failed with status 65' gridlaw solve board --solver ./solver
    run 3 gridlaw decode "$SAMPLES/golf.cnf" <<<'s INDETERMINATE'
}

test_stored_files_may_have_any_line_ends() {
    for end in '\r' '\r\n'; do
        for name in latin.cnf latin.answer board-8.shards; do
            awk -v ORS="$end" 1 "$SAMPLES/$name" >$name
        done
        run 0 gridlaw decode latin.cnf latin.answer --format line
        expect_out 'solved 231123312'
        run 0 gridlaw merge board-8.shards
        expect_out "$(gridlaw merge "$SAMPLES/board-8.shards")"
    done
}

test_clues_and_lines_go_through_an_outside_solver() {
    printf '%s\n' number: 33 .. >loop.txt
    run 0 gridlaw cnf slitherlink loop.txt
    expect_in out 'c clue number 1 2 = 3'
    expect_in out 'c line 7 vertical 1 1'
    cp out loop.cnf
    run 10 picosat loop.cnf
    cp out answer
    run 0 gridlaw decode loop.cnf answer --format line
    expect_out 'solved 111100/101000'
    run 0 gridlaw solve slitherlink loop.txt --solver picosat --format line
    expect_out 'unique 111100/101000'
    sed -i 's/^c clue number 1 2/c clue number 1 3/' loop.cnf
    expect_refusal 'damaged' gridlaw decode loop.cnf answer
}

test_an_export_says_when_it_has_free_variables() {
    printf '%s\n' 'symbols 0..1' 'match 0 with 1 by orthogonal' >pairs.rules
    run 0 gridlaw cnf pairs.rules size=2
    expect_in out 'c free variables'
    run 0 gridlaw cnf slitherlink size=3
    if grep '^c free' out; then die 'a small loop has an exact encoding'; fi
}

test_a_projection_is_announced_as_the_counting_competition_asks() {
    run 0 gridlaw cnf board size=2
    expect_equal "$(grep -A 2 '^p cnf' out | tail -n 2)" $'c t pmc\nc p show 1 2 3 4 0'
}
