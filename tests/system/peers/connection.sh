# shellcheck shell=bash

# The terms are those of OEIS A003763 and A059525.
test_clasp_counts_loops_and_connected_sets_without_cuts() {
    printf '%s\n' 'grid 6 by 6' 'lines between cells' 'each cell: lines = 2' loop >tours.rules
    printf '%s\n' 'grid 4 by 4' 'symbols 0..1' 'each grid: at least 1 of 1' 'connected 1' >sets.rules
    for pair in tours:1072 sets:11506; do
        gridlaw cnf "${pair%:*}.rules" -o formula.cnf
        clasp -q 0 formula.cnf >answer || true
        expect_equal "$(sed -n 's/^c Models *: //p' answer)" "${pair#*:}"
    done
}

# The terms are those of OEIS A007341 and A145835.
test_clasp_counts_trees_and_divisions_on_their_projection() {
    printf '%s\n' 'lines between cells' 'each cell: lines > 0' 'connected lines' 'acyclic lines' >trees.rules
    echo pieces >divisions.rules
    for pair in trees:192 divisions:1434; do
        gridlaw cnf "${pair%:*}.rules" size=3 | sed 's/^c p show /c project /' >formula.cnf
        clasp -q 0 --parse-ext --project=project formula.cnf >answer || true
        expect_equal "$(sed -n 's/^c Models *: //p' answer)" "${pair#*:}"
    done
}
