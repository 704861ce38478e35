# shellcheck shell=bash
# A clue puzzle, a loop puzzle and a booklet: the usual size, and ten or a hundred times that.

# Walls at random, bulbs wherever a cell is still dark, and a number on every wall.
random_akari() {
    awk -v n="$1" 'BEGIN {
        srand(1)
        for (r = 1; r <= n; r++) for (c = 1; c <= n; c++) wall[r, c] = rand() < 0.25
        print "givens:"
        for (r = 1; r <= n; r++) for (c = 1; c <= n; c++) {
            if (wall[r, c] || c == 1) row_lit = 0
            if (wall[r, c]) column_lit[c] = 0
            else if (!row_lit && !column_lit[c]) bulb[r, c] = row_lit = column_lit[c] = 1
            printf "%s%s", wall[r, c] ? "@" : ".", c < n ? "" : "\n"
        }
        print "number:"
        for (r = 1; r <= n; r++) for (c = 1; c <= n; c++)
            printf "%s%s", wall[r, c] ? bulb[r - 1, c] + bulb[r + 1, c] + bulb[r, c - 1] + bulb[r, c + 1] : ".",
                c < n ? "" : "\n"
    }'
}

# The loop is the outline of a random tree, and a third of the numbers are left out.
random_slitherlink() {
    awk -v n="$1" 'BEGIN {
        srand(1)
        for (r = 1; r <= n; r += 2) for (c = 1; c <= n; c += 2) {
            inside[r, c] = 1
            if (r > 1 && (c == 1 || rand() < 0.5)) inside[r - 1, c] = 1
            else if (c > 1) inside[r, c - 1] = 1
        }
        print "number:"
        for (r = 1; r <= n; r++) for (c = 1; c <= n; c++) {
            near = inside[r - 1, c] + inside[r + 1, c] + inside[r, c - 1] + inside[r, c + 1]
            printf "%s%s", rand() < 1 / 3 ? "." : inside[r, c] ? 4 - near : near, c < n ? "" : "\n"
        }
    }'
}

# The puzzle was made from a solution, and gridlaw has checked the one that it found.
has_solution() {
    run_gridlaw solve "$1" large.txt --format line --jobs 1
    sed -i 's/^\(unique\|multiple\) .*/yes/' answer
}

booklet_is_whole() {
    rm -f booklet.pdf
    run_gridlaw solve trees ten.txt k=2 --solutions -o booklet.pdf
    echo "$(grep -c 'is unique' notes) $(tail -n 1 booklet.pdf)" >answer
}

bench_large() {
    solo_heading 'Ten times the usual size, and more'
    for genre in akari slitherlink; do
        for side in 10 32 100; do
            "random_$genre" $side >large.txt
            solo "$genre, $side×$side" "has_solution $genre" yes
        done
    done
    for count in 20 200; do
        head -n $count "$(own_ten)" >ten.txt
        solo "a PDF of $count trees, 10×10, with solutions" booklet_is_whole "$count %%EOF"
    done
}
