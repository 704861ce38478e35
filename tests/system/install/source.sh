# shellcheck shell=bash
# shellcheck source=tests/support/installed.sh
. "$ROOT/tests/support/installed.sh"

test_install_from_a_clone() {
    local prefix=$PWD/prefix stage="$PWD/staging area"
    clone_into source
    build -C source install CFLAGS='-O0 -flto' PREFIX="$prefix" LDCONFIG=true >/dev/null
    build -C source install DESTDIR="$stage" prefix="$prefix" >/dev/null
    diff -r "$prefix" "$stage$prefix"
    rm -rf source

    mkdir elsewhere && cd elsewhere || return
    expect_three_puzzles "$prefix/bin/gridlaw"
    run 0 "$prefix/bin/gridlaw" count "$prefix/share/gridlaw/examples/board.rules" size=4
    expect_out "$(gridlaw count board size=4)"
    expect_only_public_symbols "$prefix/include/gridlaw.h" "$prefix/lib"
    export PKG_CONFIG_PATH=$prefix/lib/pkgconfig LD_LIBRARY_PATH=$prefix/lib
    expect_equal "gridlaw $(pkg-config --modversion gridlaw)" "$("$prefix/bin/gridlaw" --version)"
    expect_example_works

    clone_into unbuilt
    build -C unbuilt uninstall PREFIX="$prefix" LDCONFIG=true >/dev/null
    build -C unbuilt uninstall DESTDIR="$stage" PREFIX="$prefix" >/dev/null
    expect_equal "$(find "$prefix" "$stage" -mindepth 1 \( ! -type d -o -name '*gridlaw*' \))" ''
}

test_tarball_is_the_same_from_outside_a_checkout() {
    local first second
    clone_into source
    echo private >source/src/untracked.txt
    first=source/$(build -C source dist)
    mkdir unpacked
    tar -xf "$first" -C unpacked --strip-components 1
    rm source/src/untracked.txt
    diff -r -x .git -x build source unpacked
    second=unpacked/$(build -C unpacked dist)
    cmp "$first" "$second"
}
