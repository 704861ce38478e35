# shellcheck shell=bash
# What must be true of gridlaw once it is installed. See tests/system/install/.

build() {
    env -u BUILD -u MAKEFLAGS -u MAKELEVEL make -s -j"$(nproc)" "$@"
}

clone_into() {
    [ -e "$ROOT/.git" ] || skip "not a git checkout"
    git clone -q "file://$ROOT" "$1"
}

# expect_three_puzzles PROGRAM
expect_three_puzzles() {
    printf '%s\n' abbbcd abebcd addddd dddddd effdff eeffff >golf.txt
    run 0 "$1" solve trees golf.txt
    expect_out abBbcd abebCd Addddd dddDdd effdfF eEffff
    run 0 "$1" count board
    expect_out 194400
    run 0 "$1" greedy n=1..5
    expect_out '1 1' '2 6' '3 14' '4 26' '5 40'
    run 0 "$1" 'https://puzz.link/p?slither/6/3/2bd1b7dc' --format line
    expect_in out unique
    run 0 "$1" generate trees size=6 --number 2 --solutions -o booklet.pdf
    expect_in <(pdftotext booklet.pdf -) 'No two trees touch'
}

# expect_only_public_symbols HEADER LIBDIR
expect_only_public_symbols() {
    local declared
    declared=$(cc -E -P "$1" | grep -v '^typedef' | grep -oE 'gridlaw_[a-z_]+\(' | tr -d '(' | sort)
    expect_equal "$(nm -gj --defined-only "$2/libgridlaw.a" | grep . | grep -v : | sort)" "$declared"
    expect_equal "$(nm -Dj --defined-only "$2/libgridlaw.so" | sort)" "$declared"
}

manual_block() {
    sed -n "/^\`\`\`$1\$/,/^\`\`\`\$/p" "$ROOT/docs/library.md" | grep -v '^```'
}

# Builds the manual's example with the manual's commands: the shared library, then the static one.
expect_example_works() {
    local needed=1 command
    manual_block c >example.c
    manual_block sh | grep '^cc ' >commands
    expect_equal "$(wc -l <commands)" 2
    while read -r command; do
        bash -c "$command -Wall -Wextra -pedantic -Werror"
        run 0 ./example
        expect_out "$(manual_block text)"
        expect_equal "$(readelf -d example | grep -c 'NEEDED.*libgridlaw\.so\.1]')" $needed
        needed=0
    done <commands
}
