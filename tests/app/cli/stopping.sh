# shellcheck shell=bash
# --timeout and --memory, while groups are drawn. The outer timeout only catches a hang.

# stops SIDE RULE...: neither limit is overrun on an empty grid of that side.
stops() {
    local side=$1
    shift
    printf '%s\n' "$@" >drawn.rules
    run 3 timeout 20 gridlaw count drawn.rules "size=$side" --engine sat --timeout 0.3
    expect_in err 'out of time'
    (
        grep -qE '__(asan|tsan)_init' "$BUILD/gridlaw" || ulimit -v 300000
        run 3 timeout 60 gridlaw count drawn.rules "size=$side" --engine sat --jobs 1 --memory 3
    )
    expect_in err 'out of memory'
}

test_limits_hold_while_placements_are_listed() {
    stops 24 pieces 'each piece: rectangle'
    stops 24 pieces 'each piece: length = 6' 'each two piece by orthogonal: shape != other(shape)'
}

test_limits_hold_while_cuts_are_sought() {
    stops 20 'symbols 0..1' 'each area(1): not rectangle' 'each row: exactly 11 of 1'
    stops 20 pieces 'each two piece by orthogonal: shape != other(shape)'
    stops 12 'lines between cells' 'each cell: lines = 1 or lines = 2' 'each path: not symmetric'
}

test_an_export_that_needs_cuts_for_too_many_solutions_is_refused() {
    printf '%s\n' 'symbols 0..1' 'each area(1): not symmetric' >drawn.rules
    expect_refusal 'there are more than 10000' timeout 60 gridlaw cnf drawn.rules size=5
}
