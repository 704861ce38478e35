# shellcheck shell=bash
# pzprjs, the program behind puzz.link. Its release on npm knows over half of our genres, and PZPR
# may name a newer build.

# with_pzpr: for each link or file on a line of its input, its verdict and its link.
with_pzpr() {
    "$ROOT/tests/support/pzpr.sh" "${PZPR:-$PWD/node_modules/pzpr}"
}

test_the_site_reads_our_links_and_accepts_our_boards() {
    command -v npm >/dev/null || skip 'no npm'
    cp "$ROOT/tests/samples/links.txt" all
    if [ -z "${PZPR:-}" ]; then
        npm install --silent --no-audit --no-fund --prefix . pzpr@0.10.1
        sed -i '\,/f/\|?cave\|?factors,d' all # it is older than that flag, and those two files
    fi
    with_pzpr <all >opened
    paste opened all | grep -v ^unknown >known
    [ "$(wc -l <known)" -ge 40 ]
    cut -f3 known >links
    cut -f2 known | gridlaw show - --format url | diff - links
    gridlaw solve links --first --format pzprv3 2>notes | awk -v RS= '{ gsub("\n", "/") } 1' | with_pzpr >judged
    paste <(sed 's/.*/complete/' links) <(cut -f2 known) | diff - judged
}
