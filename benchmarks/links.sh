# shellcheck shell=bash
# Links as they are pasted, with no genre named. LINKS is the full path of a file of them.

# time_links: for each its genre, our seconds and KiB, and the peer's; 0 where that is not unique.
time_links() {
    local link expected ours theirs genre
    while read -r link; do
        expected=$(gridlaw "$link" --format line --timeout "$MOST_SECONDS" 2>notes </dev/null) || true
        [[ $expected == unique* ]] || die "not unique within $MOST_SECONDS s: $link"
        ours=$(median_within "$expected" gridlaw "$link" --format line --jobs 1)
        theirs=${CSPUZ:+$(time_cspuz "$link")}
        genre=$(gridlaw show "$link" | sed -n 's/^rules = //p')
        echo "$genre $ours ${theirs:-0 0}"
    done <"$LINKS"
}

bench_links() {
    [ -n "${LINKS:-}" ] || return 0
    RELEASE='' heading 'Links, a process for each, on one core' \
        '| Genre | Unique | gridlaw | Slowest | Compared | cspuz_core | Ratio |'
    time_links | sort >link-times
    sed 's/^[^ ]*/all/' link-times | cat link-times - | awk "$UNITS"'
        !count[$1]++ { names[++genres] = $1 }
        { ours[$1] += $2; if ($2 > slowest[$1]) slowest[$1] = $2 }
        $4 { both[$1]++; compared[$1] += $2; theirs[$1] += $4 }
        END { for (i = 1; i <= genres; i++) {
                  name = names[i]
                  printf "| %s | %d | %s | %s | %d | ", name, count[name], time(ours[name]), time(slowest[name]), both[name]
                  if (both[name]) printf "%s | %s× |\n", time(theirs[name]), ratio(theirs[name] / compared[name])
                  else print "- | - |" } }'
}
