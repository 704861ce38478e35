# shellcheck shell=bash
# Timing, and the rows of the tables. A contestant is a function and its arguments, as one string.
# It runs its programs through `timed`, and leaves its answer in the file `answer`.

die() {
    echo "benchmark: $*" >&2
    exit 1
}

# Solvers exit with 10, 20 or 30, and a wrong answer is caught by comparing it.
timed() {
    measure timings "$@" || [ $? -le 30 ] || die "failed: $*"
}

# turn NAME CONTESTANT: appends total seconds, peak KiB and the longest process to NAME.runs.
turn() {
    : >timings
    $2
    mv answer "$1.answer"
    awk '{ sum += $1; if ($2 > peak) peak = $2; if ($1 > longest) longest = $1 }
         END { print sum, peak, longest }' timings >>"$1.runs"
}

# The run with the median time.
median() {
    sort -g "$1.runs" | sed -n "$(((RUNS + 1) / 2))p"
}

# release_turn CONTESTANT: our turn again, with the release as `gridlaw`. Once it has refused the
# work, or taken RELEASE_SECONDS (120) over a process, it sits out the row.
release_turn() {
    [ -n "$RELEASE" ] && [ ! -e release-absent.runs ] || return 0
    if ! (PATH=$PWD/release:$PATH MEASURE_SECONDS=${RELEASE_SECONDS:-120} turn release "$1") 2>/dev/null ||
        ! cmp -s ours.answer release.answer; then
        touch release-absent.runs
    fi
}

# Ends a row: with the release's time, and how many times as fast we are.
end_row() {
    if [ -z "$RELEASE" ]; then
        echo
    elif [ -e release-absent.runs ]; then
        echo ' - | - |'
    else
        echo "$(median ours) $(median release)" |
            awk "$UNITS"'{ printf " %s | %s× |\n", time($4), ratio($4 / $1) }'
    fi
}

heading() {
    local columns=$2${RELEASE:+ The release | Gain |}
    printf '\n### %s\n\n%s\n' "$1" "$columns"
    echo "$columns" | tr -c '|\n' - | tr -s -
}

# Functions for awk.
UNITS='function time(s) { return s < 0.9995 ? sprintf("%.3g ms", s * 1000) : sprintf("%.3g s", s) }
       function size(kib) { return sprintf("%.0f MiB", kib / 1024) }
       function ratio(r) { return sprintf(r < 3 ? "%.2f" : r < 100 ? "%.1f" : "%.0f", r) }'

contest_heading() {
    heading "$1" '| Work | gridlaw | Longest process | Memory | Peer | Its time | Its memory | Ratio |'
}

# contest WORK OURS PEER THEIRS: they take turns, and must agree with each other every time.
contest() {
    rm -f ./*.runs
    for ((run = 0; run < RUNS; run++)); do
        turn ours "$2"
        release_turn "$2"
        turn theirs "$4"
        [ -s ours.answer ] || die "$1: no answer"
        cmp -s ours.answer theirs.answer || die "$1: gridlaw and $3 disagree"
    done
    echo "$(median ours) $(median theirs)" | awk -v work="$1" -v peer="$3" "$UNITS"'{
        printf "| %s | %s | %s | %s | %s | %s | %s | %s× |",
            work, time($1), time($3), size($2), peer, time($4), size($5), ratio($4 / $1) }'
    end_row
}

solo_heading() {
    heading "$1" '| Work | Time | Memory |'
}

# solo WORK OURS ANSWER: for work that no peer can finish.
solo() {
    rm -f ./*.runs
    for ((run = 0; run < RUNS; run++)); do
        turn ours "$2"
        [ "$(cat ours.answer)" = "$3" ] || die "$1: a wrong answer"
        release_turn "$2"
    done
    median ours | awk -v work="$1" "$UNITS"'{ printf "| %s | %s | %s |", work, time($1), size($2) }'
    end_row
}

# run_gridlaw ARGUMENT...
run_gridlaw() {
    timed gridlaw "$@" >answer 2>notes
}

# own_puzzles NAME ARGUMENT...: the path of puzzles that gridlaw generates, once for each build.
own_puzzles() {
    local file=$BUILD/bench/$1.txt
    shift
    mkdir -p "$BUILD/bench"
    [ "$file" -nt "$BUILD/gridlaw" ] || gridlaw generate "$@" --seed 1 --format line -o "$file"
    echo "$file"
}
