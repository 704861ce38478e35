# shellcheck shell=bash

# Where the sites do not fix every other variable, clasp counts the projection on them.
count_by_clasp() {
    "$BUILD/random-exports" "$@" >cases
    [ "$(wc -l <cases)" -gt 0 ]
    while read -r seed solutions has_free_variables; do
        options=()
        if [ "$has_free_variables" = 1 ]; then
            options=(--parse-ext --project=project)
            sed -i 's/^c p show /c project /' "$seed.cnf"
        fi
        clasp -q 0 "${options[@]}" "$seed.cnf" >answer || true
        models=$(sed -n 's/^c Models *: //p' answer)
        [ "$models" = "$solutions" ] || die "seed $seed: $models models, $solutions solutions"
    done <cases
}

test_clasp_counts_the_solutions_of_random_rules() {
    count_by_clasp
}

test_clasp_counts_the_solutions_of_wider_rules() {
    FIRST_SEED=${FIRST_SEED:-6000} SEEDS=${SEEDS:-170} count_by_clasp wider
}

# `decode` holds the cost that clasp states to the value of its grid.
optimize_by_clasp() {
    "$BUILD/random-exports" open "$@" >cases
    [ "$(find . -name '*.wcnf' | wc -l)" -gt 0 ]
    while read -r seed solutions has_free_variables best; do
        for file in "$seed".*; do
            if [ -n "$best" ] && [ "$solutions" -gt 0 ]; then
                value=$({ clasp "$file" || true; } | gridlaw decode "$file" --format value)
                [ "$value" = "$best" ] || die "$file: the value is $value, not $best"
            fi
            [ "$has_free_variables" = 0 ] || [ "$solutions" = 0 ] || continue
            models=$({ clasp -q 0 --opt-mode=optN "$file" || true; } |
                awk '/^c +(Models|Optimal) / { n = $NF } /Optimum +: yes/ { n = 1 } END { print n }')
            [ "$models" = "$solutions" ] || die "$file: $models models, $solutions solutions"
        done
    done <cases
}

test_clasp_finds_the_best_solutions_of_random_rules_from_opb_and_wcnf() {
    SEEDS=${SEEDS:-80} optimize_by_clasp
}

test_clasp_finds_the_best_solutions_of_wider_rules_from_opb_and_wcnf() {
    FIRST_SEED=${FIRST_SEED:-6000} SEEDS=${SEEDS:-40} optimize_by_clasp wider
}
