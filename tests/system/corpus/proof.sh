# shellcheck shell=bash

test_real_puzzles_have_valid_proofs() {
    need_shared
    while read -r count rules file k; do
        head -n "$count" "$SHARED/puzzles/$file" >puzzles
        gridlaw solve "$rules" puzzles ${k:+"$k"} --proof proofs --format line >answers
        for ((line = 1; line <= count; line++)); do
            rup-check "proofs/formula-$line.cnf" "proofs/proof-$line.drat"
        done
    done <<-EOF
		40 trees trees/linkedin-k1.txt k=1
		30 trees trees/krazydad-10-k2.txt k=2
		4 trees trees/void-k2.txt k=2
		3 trees trees/lab-14-k3.txt k=3
		10 sudoku digits/sudoku-9.ids
		10 jigsaw digits/jigsaw-9.ids
		10 takuzu digits/takuzu-10.ids
	EOF
}
