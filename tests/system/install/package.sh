# shellcheck shell=bash
# shellcheck source=tests/support/installed.sh
. "$ROOT/tests/support/installed.sh"

purge_package() {
    dpkg --log /dev/null --purge gridlaw >/dev/null
}

# This really installs the package, and purges it however the test ends.
test_install_the_package_built_from_the_tarball() {
    [ "$(id -u)" = 0 ] || skip "installing a package needs root"
    ! dpkg -s gridlaw >/dev/null 2>&1 || skip "the package is already installed"
    local package file
    mkdir source
    tar -xf "$(build -C "$ROOT" dist BUILD="$PWD")" -C source --strip-components 1
    build -C source test CFLAGS=-O0 ONLY=greedy
    package=source/$(build -C source deb | tail -n 1)
    dpkg-deb --field "$package" Depends Recommends >depends
    for file in libc6 picosat libgmp10 libjansson4 libutf8proc libpng16 libcsv libjpeg libexif libpangocairo; do
        expect_in depends "$file"
    done
    lintian --allow-root --fail-on error "$package"
    dpkg-deb --contents "$package" >contents
    for file in man1/gridlaw.1.gz completions/gridlaw vendor-completions/_gridlaw copyright; do
        expect_in contents "$file"
    done

    trap purge_package EXIT
    dpkg --log /dev/null --install "$package"
    rm -rf source
    mkdir elsewhere && cd elsewhere || return
    expect_three_puzzles /usr/bin/gridlaw
    expect_only_public_symbols /usr/include/gridlaw.h "$(pkg-config --variable libdir gridlaw)"
    expect_example_works

    purge_package
    trap - EXIT
    while read -r file; do
        ! stat "$file" >/dev/null 2>&1 || die "$file is still there"
    done < <(grep -o ' \./.*gridlaw[^ ]*' ../contents | cut -d ' ' -f 2 | cut -c 2-)
}
