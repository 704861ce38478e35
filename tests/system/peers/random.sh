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
