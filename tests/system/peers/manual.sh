# shellcheck shell=bash

# Each page's `console` blocks run in one empty folder. A line that starts with `$ ` is a command,
# and the lines after it are all that it prints.
test_the_manual_shows_what_its_commands_print() {
    local commands=0
    for page in "$ROOT/README.md" "$ROOT"/docs/*.md; do
        sed -n '/^```console$/,/^```$/{/^```/!p}' "$page" >shown
        rm -rf folder
        mkdir folder
        while IFS= read -r line; do
            printf '%s\n' "$line"
            (cd folder && bash -c "${line#\$ }" </dev/null 2>&1) || true
            commands=$((commands + 1))
        done < <(grep '^\$ ' shown || true) >printed
        diff shown printed || die "in $page"
    done
    [ $commands -gt 40 ]
}

test_the_manuals_links_lead_somewhere() {
    for page in "$ROOT/README.md" "$ROOT"/docs/*.md; do
        while IFS='#' read -r file section; do
            target=$(dirname "$page")/${file:-$(basename "$page")}
            [ -e "$target" ] || die "$page links to $file"
            [ -n "$section" ] || continue
            sed -n 's/^#* //p' "$target" | tr 'A-Z ' 'a-z-' | tr -cd 'a-z0-9\n-' >sections
            grep -qx -- "$section" sections || die "$page links to $file#$section"
        done < <(grep -oP '\]\(\K(?!http)[^)]+' "$page" || true)
    done
}
