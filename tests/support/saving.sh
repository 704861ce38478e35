# shellcheck shell=bash
# Puzzles with one grid of clues, saved as people and other programs do.

# as_one_grid SEPARATOR BLANK STYLE: a puzzle file on standard input, with everything in one grid.
# Walls are `#`, pearls their initials, and clues on the sides a frame. Regions go below.
# The style is `plain`, `header`, `labels` or `title`.
as_one_grid() {
    awk -v OFS="$1" -v blank="$2" -v style="$3" '
        function entries(line, list) { return split(line, list, line ~ / / ? " " : "") }
        $2 == "=" { next }
        /^[a-z]+:$/ { section = substr($0, 1, length($0) - 1); row = 0; next }
        $2 ~ /^(top|bottom|left|right):$/ { rim = 1; for (i = 3; i <= NF; i++) side[$2, i - 2] = $i; next }
        NF {
            height = ++row
            width = entries($0, list)
            for (i = 1; i <= width; i++)
                if (section == "regions") {
                    if (!(list[i] in region)) region[list[i]] = ++regions
                    area[row, i] = region[list[i]]
                } else if (list[i] != ".") {
                    cell[row, i] = list[i] == "@" ? "#" : section ~ /^(white|black)$/ ? substr(section, 1, 1) : list[i]
                }
        }
        END {
            for (key in side) {
                split(key, part, SUBSEP)
                if (part[2] > width) height = width = part[2]
            }
            for (i = 1; rim && i <= width; i++) {
                cell[0, i] = side["top:", i]; cell[height + 1, i] = side["bottom:", i]
                cell[i, 0] = side["left:", i]; cell[i, width + 1] = side["right:", i]
            }
            if (style == "title") print "Puzzle 12"
            if (style == "header") print height, width
            labels = style == "labels" && !regions
            for (i = 1; labels && i <= width + 2 * rim; i++) printf "%s%d%s", OFS, i, i == width + 2 * rim ? "\n" : ""
            for (row = 1 - rim; row <= height + rim; row++) {
                if (labels) printf "%d%s", row + rim, OFS
                for (i = 1 - rim; i <= width + rim; i++)
                    printf "%s%s", cell[row, i] ~ /^\.?$/ ? blank : cell[row, i], i < width + rim ? OFS : "\n"
            }
            for (row = 1; regions && row <= height; row++)
                for (i = 1; i <= width; i++) printf "%d%s", area[row, i], i < width ? OFS : "\n"
        }'
}

# A blank that may be a clue of those rules.
is_ambiguous() {
    case $1:$2 in
    akari:0 | heyawake:0 | minesweeper:0 | slitherlink:0) return 0 ;;
    *) return 1 ;;
    esac
}

# survives_saving RULES FILE: with each usual blank, and a separator and style that RANDOM picks,
# the puzzle is read as it was. If the blank may be a clue, it may be refused instead.
survives_saving() {
    local rules=$1 separators=(',' $'\t' ' ') styles=(plain plain header labels title)
    local blanks=(. - 0 _ x '?' -1 '') blank separator status wanted
    [ "$rules" != slitherlink ] || blanks+=(5)
    wanted=$(gridlaw show "$rules" "$2" | as_one_grid ' ' . plain)
    for blank in "${blanks[@]}"; do
        [ "$blank" != '?' ] || [[ $wanted != *'?'* ]] || continue
        separator=${separators[RANDOM % (${#blank} ? 3 : 2)]}
        as_one_grid "$separator" "$blank" "${styles[RANDOM % 5]}" <"$2" >saved
        status=0
        gridlaw show "$rules" saved >out 2>err || status=$?
        if [ $status -eq 2 ] && [ ! -s out ] && grep -q -e '--blank\|second `\|say which' err; then
            is_ambiguous "$rules" "$blank" && continue
            grep -q 'without an edge' err && continue
        fi
        [ $status -eq 0 ] && [ "$(as_one_grid ' ' . plain <out)" = "$wanted" ] && continue
        # Zeros that leave the very same solution do no harm.
        is_ambiguous "$rules" "$blank" &&
            [ "$(gridlaw solve "$rules" saved --format line)" = "$(gridlaw solve "$rules" "$2" --format line)" ] &&
            continue
        die "$rules with the blank '$blank':"$'\n'"$(cat err saved out)"
    done
}

one_grid_genres() {
    echo akari heyawake hitori masyu minesweeper nurikabe skyscrapers slitherlink yinyang
}
