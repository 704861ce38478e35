# shellcheck shell=bash
# Puzzles for the tests of reading, showing and checking.

# A golf puzzle, in which region e is split.
golf() {
    printf '%s\n' abbbcd abebcd addddd dddddd effdff eeffff
}

golf_solved() {
    printf '%s\n' abBbcd abebCd Addddd dddDdd effdfF eEffff
}

golf_line() {
    echo 'unique --*-------*-*--------*-------*-*----'
}

# Another, whose regions are all connected.
park() {
    printf '%s\n' aabbbb aabbbb aaccbb acccdb ecccdb eeefff
}

park_line() {
    echo 'unique -*---------*--*-------*-*--------*--'
}

# A pattern of shifted rows, with the third row and a few cells left open.
sudoku() {
    printf '%s\n' .23456789 4567891.3 ......... 234.67891 5678912.4 891234567 3.5678912 \
        678912345 91234567.
}

sudoku_line() {
    echo 'unique 123456789456789123789123456234567891567891234891234567345678912678912345912345678'
}

one_line() {
    tr -d '\n'
    echo
}

# separated MARK: puts it between the characters of each line.
separated() {
    sed "s/./&$1/g; s/$1\$//"
}

# copies COUNT COMMAND...
copies() {
    local count=$1 text i
    shift
    text=$("$@")
    for ((i = 0; i < count; i++)); do
        printf '%s\n' "$text"
    done
}

# reads_as LINES RULES [ARGUMENT...]: what standard input solves to.
reads_as() {
    local wanted=$1
    shift
    cat >in
    run 0 gridlaw solve "$@" in --format line
    [ "$(cat out)" = "$wanted" ] || die "got $(cat out err) from:"$'\n'"$(head -c 2000 in)"
}

# is_refused TEXT RULES [ARGUMENT...]: standard input is bad, and the message says this.
is_refused() {
    local text=$1
    shift
    cat >in
    expect_refusal "$text" gridlaw solve "$@" in
}
