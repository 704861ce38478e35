# shellcheck shell=bash
# Real trees puzzles. What `explain` prints is confirmed from the JSON alone, by formulas that this
# file writes for the picosat program.

# One line for each step or conflict: its cells as ROW,COLUMN,HOLDS, a `|`, and its groups.
claims() {
    grep -oP '"row":\d+,"column":\d+,"symbol":"tree","holds":\w+|"group":"[^"]*"|"text"|"minimal"' |
        awk -F'[:,]' '/^"row/ { cells = cells " " $2 "," $4 "," $8 }
            /^"group/ { gsub(/"/, "", $2); sub(/ /, ":", $2); groups = groups " " $2 }
            /^"(text|minimal)/ && groups { print cells "|" groups; cells = groups = "" }'
}

# formulas LETTERS K: a file for each claim, which is unsatisfiable if the claim holds. A conflict
# also gets a satisfiable one for each group left out.
formulas() {
    awk -F'|' -v letters="$1" -v k="$2" '
        function subsets(from, wanted, sign, clause,    i) {
            if (wanted <= 0) return emit(clause)
            for (i = from; i + wanted <= size + 1; i++)
                subsets(i + 1, wanted - 1, sign, clause sign member[i] " ")
        }
        function emit(clause) { clauses[++count] = clause "0" }
        function add_group(name,    part, at, cell, r, c) {
            split(name, part, ":"); split(part[2], at, /[rc]/); size = 0
            for (cell = 1; cell <= n * n; cell++) {
                r = int((cell - 1) / n) + 1; c = (cell - 1) % n + 1
                if (substr(letters, cell, 1) == ".") continue
                if (part[1] == "around" && (r - at[2]) ^ 2 + (c - at[3]) ^ 2 <= 2 && (r != at[2] || c != at[3]))
                    emit(-cell " " (-((at[2] - 1) * n + at[3])) " ")
                if (part[2] == (part[1] == "row" ? r : part[1] == "column" ? c : substr(letters, cell, 1)))
                    member[++size] = cell
            }
            if (part[1] == "around") return
            subsets(1, k + 1, "-", "")
            subsets(1, size - k + 1, "", "")
        }
        function write(file, left_out,    i) {
            count = 0
            for (i = 1; i <= group_count; i++) if (i != left_out) add_group(groups[i])
            for (i = 1; i <= known_count; i++) emit(known[i] " ")
            if (denial) emit(denial)
            print "p cnf", n * n, count >file
            for (i = 1; i <= count; i++) print clauses[i] >file
            close(file)
        }
        BEGIN { n = sqrt(length(letters)) }
        {
            group_count = split($2, groups, " "); cell_count = split($1, cells, " "); denial = ""
            for (j = 1; j <= cell_count; j++) {
                split(cells[j], at, ",")
                literals[j] = ((at[1] - 1) * n + at[2]) * (at[3] == "true" ? 1 : -1)
                denial = denial (-literals[j]) " "
            }
            write("claim-" NR ".unsat", 0)
            for (j = 1; !cell_count && j <= group_count; j++) write("without-" j ".sat", j)
            for (j = 1; j <= cell_count; j++) known[++known_count] = literals[j]
        }'
}

confirm_formulas() {
    local file
    for file in *sat; do
        case $file in
        *.unsat) run 20 picosat -n "$file" ;;
        *) run 10 picosat -n "$file" ;;
        esac
    done
    rm ./*sat
}

# confirm_paths NAME K STRIDE
confirm_paths() {
    local letters
    while read -r letters; do
        run 0 gridlaw explain trees "k=$2" --format json <<<"$letters"
        claims <out >steps
        expect_equal "$(grep -o true steps | wc -l)" $(($2 * $(grep -oP '"height":\K\d+' out)))
        formulas "$letters" "$2" <steps
        confirm_formulas
    done < <(sed -n "1~$3p" "$SHARED/puzzles/trees/$1.txt")
}

test_each_step_of_real_puzzles_follows_from_what_it_names() {
    need_shared
    confirm_paths linkedin-k1 1 20
    confirm_paths krazydad-10-k2 2 96
    confirm_paths void-k2 2 5
}

# Moving a cell from one region to the next often leaves no solution.
test_conflicts_of_spoilt_puzzles_are_impossible_and_minimal() {
    need_shared
    local letters confirmed=0
    while read -r letters; do
        gridlaw explain trees k=2 --format json <<<"$letters" >explained && continue
        claims <explained >all
        head -n 1 all | formulas "$letters" 2
        confirm_formulas
        confirmed=$((confirmed + 1))
    done < <(head -n 40 "$SHARED/puzzles/trees/krazydad-10-k2.txt" |
        sed -E 's/^(.{44})(.)../\1\2\2\2/')
    [ "$confirmed" -ge 5 ] || die "only $confirmed conflicts"
}

test_the_median_step_names_at_most_two_groups_and_every_grade_occurs() {
    need_shared
    for name in linkedin-k1 krazydad-10-k2; do
        head -n 200 "$SHARED/puzzles/trees/$name.txt" >sample
        run 0 gridlaw explain trees sample "k=${name##*-k}" --format json
        claims <out | awk '{ print gsub(/ (row|column|region):/, "") }' | sort -n >sizes
        [ "$(sed -n "$(($(wc -l <sizes) / 2 + 1))p" sizes)" -le 2 ] || die "large steps in $name"
        for grade in easy medium hard; do
            [ "$(grep -c "\"difficulty\":\"$grade\"" out)" -ge 10 ] || die "few $grade in $name"
        done
    done
}

test_real_digit_puzzles_are_explained_to_the_end() {
    need_shared
    for pair in sudoku:sudoku-9 jigsaw:jigsaw-9 sudoku-x:sudoku-x-9 takuzu:takuzu-10 unruly:unruly-14; do
        run 0 gridlaw explain "${pair%:*}" "$SHARED/puzzles/digits/${pair#*:}.ids" --format json
        grep -oP '"cells":"\K[^"]*' out | sed 's/^/unique /' |
            cmp - "$SHARED/puzzles/digits/${pair#*:}.expected"
    done
}

# Each step is checked against the solution as it is taken.
test_real_clue_puzzles_are_explained_to_the_end() {
    need_shared
    for file in "$SHARED"/puzzles/clues/*.txt; do
        awk -v RS= -v ORS='\n\n' 'NR == 5 || NR == 45' "$file" >sample
        run 0 gridlaw explain "$(basename "$file" .txt)" sample --format json
        grep -oP '"cells":"\K[^"]*' out | sed 's/^/unique /' | cmp - <(sed -n '5p; 45p' "${file%.txt}.expected")
        expect_equal "$(grep -c '"steps":\[{' out)" 2
    done
}

test_a_hint_for_a_stuck_player_places_the_next_queen() {
    need_shared
    run 0 gridlaw hint queens "$SHARED/puzzles/setting/stuck.txt"
    expect_in out 'Then r3c2 must be a queen'
}

test_drafts_have_their_candidates() {
    need_shared
    for draft in "$SHARED"/puzzles/variants/draft-?.txt; do
        gridlaw candidates variant-sudoku "$draft" | cmp - "${draft%.txt}.candidates"
    done
}

# Large and slow puzzles are left out.
test_no_step_of_a_built_in_quotes_rule_syntax() {
    need_shared
    local file
    for file in "$SHARED"/puzzles/{clues,genres}/*.txt; do
        awk -v RS= 'NR == 1' "$file" >sample
        [[ $(wc -c <sample) -lt 200 && ! $file =~ choco|hidato|bosanowa|snake.txt ]] || continue
        run 0 gridlaw explain "$(basename "$file" .txt)" sample
        ! grep -E '^ *[0-9]+\. .*`' out || die "syntax in $file"
    done
}

test_real_puzzles_of_pieces_and_bridges_need_no_trial_and_error() {
    need_shared
    for genre in shikaku fillomino hashi; do
        awk -v RS= -v ORS='\n\n' 'NR <= 2' "$SHARED/puzzles/genres/$genre.txt" >sample
        run 0 gridlaw explain $genre sample
        expect_equal "$(grep -c 'trial and error' out)/$(grep -c Difficulty out)" 0/2
    done
}
