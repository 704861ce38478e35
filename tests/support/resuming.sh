# shellcheck shell=bash
# For tests that stop a count which saves in the folder `saved`.

cycles_rules() {
    printf '%s\n' 'param n = 2' 'grid 2*n by 2*n' 'lines between cells' 'each cell: lines = 2' loop
}

# The files of work in hand, such that a new checkpoint changes the list.
saved_work() {
    find saved -name '*-*.checkpoint' -printf '%f %T@\n' 2>/dev/null | sort || true
}

# await_checkpoint PID: false if the process ends before it has saved again.
await_checkpoint() {
    local before
    before=$(saved_work)
    until saved_work >now && [ -s now ] && [ "$(cat now)" != "$before" ]; do
        kill -0 "$1" 2>/dev/null || return 1
        sleep 0.005
    done
}

# stop_midway SIGNAL ARGUMENT...: at a random moment after the count's next checkpoint.
stop_midway() {
    local signal=$1 process
    shift
    gridlaw count "$@" --checkpoint saved --checkpoint-every 0.0005 >stopped 2>&1 &
    process=$!
    if await_checkpoint $process; then
        sleep "0.00$((RANDOM % 10))"
        kill "-$signal" $process 2>/dev/null || true
    fi
    wait $process 2>/dev/null || true
}
