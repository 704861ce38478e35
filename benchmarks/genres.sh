# shellcheck shell=bash
# Published puzzles by genre: solve and prove uniqueness, on one core, with a process
# for each puzzle on both sides. GENRES picks some, and CSPUZ is the path of cspuz_core's run_solver.

MOST_CELLS=300  # of a puzzle that the targets speak of
MOST_SECONDS=10 # that a puzzle counts for; the peer may be cut short at PEER_SECONDS

split_puzzles() {
    rm -f puzzle-*
    awk -v RS= '{ file = sprintf("puzzle-%03d", NR); print >file; close(file) }' "$1"
}

# genre_links FILE GENRE: the corpus's own links, or else ours for puzz.link; a line for each puzzle.
genre_links() {
    if [[ -z $CSPUZ || $2 == variant-* ]]; then
        return
    elif [ -e "${1%.txt}.urls" ]; then
        cat "${1%.txt}.urls"
    else
        for puzzle in puzzle-*; do
            gridlaw show "$2" "$puzzle" --format url 2>notes | grep puzz.link || echo
        done
    fi
}

# median_within LINE COMMAND...: the seconds and KiB of the median run; nothing if one prints another
# line. One that is cut short counts for MOST_SECONDS.
median_within() {
    local wanted=$1 status
    shift
    : >puzzle.runs
    for ((run = 0; run < RUNS; run++)); do
        status=0
        MEASURE_SECONDS=$MOST_SECONDS measure puzzle.runs "$@" >answer 2>notes </dev/null || status=$?
        if [ "$status" = 124 ]; then
            echo "$MOST_SECONDS $(tail -n 1 puzzle.runs | cut -d' ' -f2)"
            return
        fi
        [ "$(<answer)" = "$wanted" ] || return 0
    done
    median puzzle
}

time_cspuz() {
    MOST_SECONDS=${PEER_SECONDS:-$MOST_SECONDS} median_within 'Answer Status: Unique' "$CSPUZ" "$1"
}

# time_genre FILE GENRE: for each puzzle its cells, our seconds and KiB, and the peer's. A puzzle
# that the peer does not find unique has 0 for those.
time_genre() {
    local expected link ours theirs
    split_puzzles "$1"
    genre_links "$1" "$2" >links
    for puzzle in puzzle-*; do
        read -r expected <&3
        read -r link <&4 || true
        ours=$(median_within "$expected" gridlaw solve "$2" "$puzzle" --format line --jobs 1)
        [ -n "$ours" ] || die "$2, $puzzle: a wrong answer: $(cat answer notes | head -c 200)"
        theirs=${link:+$(time_cspuz "$link")}
        awk -v times="$ours ${link:+${theirs:-0 0}}" '/^(height|width) =/ { side[$1] = $3 }
            END { print side["height"] * side["width"], times }' "$puzzle"
    done 3<"${1%.txt}.expected" 4<links
}

# genre_times FILE GENRE NAME
genre_times() {
    time_genre "$1" "$2" >genre-times
    sed "s|^|$3 |" genre-times >>all-times
    awk -v name="$3" -v cells=$MOST_CELLS -v most="$MOST_SECONDS" "$UNITS"'
        { ours += $2; over += $2 >= most }
        $4 { compared += $2; theirs += $4 }
        $1 <= cells { small++; quick += $2 <= 1; if ($2 > slowest) slowest = $2; if ($3 > peak) peak = $3 }
        END { printf "| %s | %s | %d | ", name, time(ours), over
              printf small ? "%d of %d | %s | %s | " : "- | - | - | ", quick, small, time(slowest), size(peak)
              if (theirs) printf "%s | %s× |\n", time(theirs), ratio(theirs / compared)
              else print "- | - |" }' genre-times
}

summarize_genres() {
    awk -v cells=$MOST_CELLS "$UNITS"'
        $2 <= cells { small++; quick += $3 <= 1; if ($4 > peak) peak = $4
                      if ($3 > slowest) { slowest = $3; hardest = $1 } }
        NF > 4 && !$5 { misses++; if (!missed[$1]++) where = where " " $1 }
        $5 { ours[$1] += $3; theirs[$1] += $5 }
        END { if (small) printf "\nOf %d puzzles of up to %d cells, %.1f%% take at most 1 s. The slowest takes %s (%s), and none over %s.\n",
                  small, cells, 100 * quick / small, time(slowest), hardest, size(peak)
              for (genre in ours) {
                  gain = theirs[genre] / ours[genre]; logs += log(gain); shared++; behind += gain < 1
                  if (!worst || gain < least) { least = gain; worst = genre } }
              if (shared) printf "Over the %d genres that cspuz_core has, the geometric mean is %s×. It is faster in %d, and the least ratio is %s× (%s).\n",
                  shared, ratio(exp(logs / shared)), behind, ratio(least), worst
              if (misses) printf "The ratios leave out %d puzzles that it does not find unique, of:%s.\n", misses, where }' all-times
}

genres_heading() {
    RELEASE='' heading "$1, a process for each puzzle, on one core; three columns are of those up to $MOST_CELLS cells" \
        "| Genre | gridlaw | Over $MOST_SECONDS s | Within 1 s | Slowest | Memory | cspuz_core | Ratio |"
    : >all-times
}

bench_clues() {
    [ -n "$CORPUS" ] || return 0
    genres_heading 'Clue puzzles'
    for genre in ${GENRES:-$(basename -s .expected "$CORPUS"/clues/*.expected)}; do
        genre_times "$CORPUS/clues/$genre.txt" "$genre" "$genre"
    done
    summarize_genres
}

bench_genres() {
    [ -n "$CORPUS" ] || return 0
    genres_heading Genres
    for genre in ${GENRES:-$(basename -s .expected "$CORPUS"/genres/*.expected) links made jigsaw}; do
        case $genre in
        links | made) genre_times "$CORPUS/variants/$genre.txt" variant-sudoku "variants/$genre" ;;
        jigsaw) genre_times "$CORPUS/variants/jigsaw.txt" variant-jigsaw variants/jigsaw ;;
        *) genre_times "$CORPUS/genres/$genre.txt" "$genre" "$genre" ;;
        esac
    done
    summarize_genres
}

# sudoku_apart RULES: a process for each line of set.txt.
sudoku_apart() {
    while read -r puzzle; do
        echo "$puzzle" >puzzle
        timed gridlaw solve "$1" puzzle --format line --jobs 1
    done <set.txt >answer
}

# What the rules that a puzzle does not use cost it.
bench_unused() {
    RELEASE='' contest_heading "Plain Sudoku under \`variant-sudoku\`, on one core"
    cp "$(own_sudoku)" set.txt
    RELEASE='' contest '200 hard, a process each' 'sudoku_apart variant-sudoku' "\`sudoku\`" 'sudoku_apart sudoku'
    RELEASE='' contest '200 hard, as a batch' 'run_gridlaw solve variant-sudoku set.txt --format line --jobs 1' \
        "\`sudoku\`" 'run_gridlaw solve sudoku set.txt --format line --jobs 1'
}
