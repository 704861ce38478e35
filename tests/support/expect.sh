# shellcheck shell=bash
# What the command-line tests assert with. See tests/run.sh.

die() {
    echo "$*" >&2
    exit 1
}

skip() {
    echo "$*"
    exit 77
}

# run STATUS COMMAND...: leaves the command's output in the files `out` and `err`.
run() {
    local wanted=$1 status=0
    shift
    "$@" >out 2>err || status=$?
    [ "$status" -eq "$wanted" ] || die "status $status, not $wanted, from: $*" $'\n' "$(head -c 2000 err)"
}

expect_equal() {
    [ "$1" = "$2" ] || die "got:"$'\n'"${1:0:2000}"$'\n'"wanted:"$'\n'"${2:0:2000}"
}

# expect_out LINE...: the whole of standard output, from the last `run`.
expect_out() {
    expect_equal "$(cat out)" "$(printf '%s\n' "$@")"
}

# expect_in FILE TEXT
expect_in() {
    grep -qF -- "$2" "$1" || die "no '$2' in $1:"$'\n'"$(head -c 2000 "$1")"
}

# expect_refusal TEXT COMMAND...: status 2, no results, and a message with that text.
expect_refusal() {
    local text=$1
    shift
    run 2 "$@"
    expect_out ''
    expect_in err "$text"
}

need_shared() {
    [ -d "$SHARED/puzzles" ] || skip "no corpus at $SHARED"
}

# The sanitizers reserve terabytes of address space, so `ulimit -v` cannot apply to them.
need_plain_build() {
    if grep -qE '__(asan|tsan)_init' "$BUILD/gridlaw"; then
        skip "not under a sanitizer"
    fi
}
