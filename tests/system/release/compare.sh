# shellcheck shell=bash
# The two promises: this program does what the last release did, and opens what that one wrote.
# RELEASE is the release's program. CASES and FIRST_CASE choose the random cases.
# Wherever a difference is let through, the comment names the change in CHANGELOG.md.
# shellcheck source=tests/support/puzzles.sh
. "$ROOT/tests/support/puzzles.sh"

released() {
    "$RELEASE" "$@"
}

need_release() {
    [ -x "${RELEASE:-}" ] || die 'RELEASE must be the program of the last release'
}

# each_case FUNCTION: calls it with a rule file and a file of three puzzles.
each_case() {
    local first=${FIRST_CASE:-1} number
    local last=$((first + ${CASES:-80} - 1))
    need_release
    awk -v first="$first" -v last=$last -f "$ROOT/tests/system/release/cases.awk"
    for ((number = first; number <= last; number++)); do
        context=$'\n'"in case $number:"$'\n'"$(<$number.rules)"
        "$1" $number.rules $number.txt
    done
}

# agree_through FILTER ARGUMENT...: the same status, and the same output once it is filtered.
# The status is left in `status`, and the release's own output in the file `old`.
agree_through() {
    local filter=$1 new_status=0
    shift
    status=0
    released "$@" --jobs 1 >old 2>old-notes || status=$?
    gridlaw "$@" --jobs 1 >new 2>new-notes || new_status=$?
    if [ $status -ne $new_status ] ||
        { [ "$(<old)" != "$(<new)" ] && [ "$($filter <old)" != "$($filter <new)" ]; }; then
        die "gridlaw $*: the status was $status and is $new_status ${context:-}" \
            $'\n'"$(diff old new | head -n 12; head -n 4 old-notes new-notes)"
    fi
}

agree() {
    agree_through cat "$@"
}

# Which of several solutions comes first is not promised.
without_chosen_grids() {
    sed -E 's/^(multiple|solved) .*/\1/'
}

json_verdicts() {
    grep -o '^{"verdict":"[a-z]*"'
}

compare_verdicts_and_counts() {
    agree_through without_chosen_grids solve "$1" "$2" --format line
    agree_through without_chosen_grids solve "$1" "$2" --format line --unique
    agree count "$1" "$2" --format json
    agree count "$1" "$2" --limit 300
    grep -q + old || agree_through sort solve "$1" "$2" --format line --all
    agree_through without_chosen_grids solve "$1" "$2" --format line --first --solver picosat
    agree check "$1" "$2" --format json
    if grep -qE '^m..imize' "$1"; then # changed: `hint` then takes no given for a mark
        agree solve "$1" "$2" --format value
    else
        agree_through json_verdicts hint "$1" "$2" --format json
    fi
    agree count "$1" "$2" --by 'count(value = 1)'
    [ "$status" -ne 0 ] || answered=$((${answered:-0} + 1))
}

test_random_rules_give_the_same_verdicts_and_counts() {
    each_case compare_verdicts_and_counts
    [ "$answered" -gt $((${CASES:-80} * 2 / 3)) ] || die "only $answered cases were taken"
}

# A solution, as the release stores it, is a puzzle with no other; often it can spare a cell too.
compare_formats() {
    released solve "$1" "$2" --first --format puzzle >solved.txt 2>/dev/null || true
    [ -s solved.txt ] || return 0
    sed '/^givens:/{n;s/^././}' solved.txt >open.txt
    if released solve "$1" open.txt --unique >/dev/null 2>&1; then mv open.txt solved.txt; fi
    for format in auto line letters grid bits cells puzzle json; do
        agree solve "$1" solved.txt --format $format
    done
    mv old solved.json
    agree solve "$1" solved.json --format line
    for format in pretty svg; do # changed: pictures have one style for all rules
        agree_through true solve "$1" solved.txt --format $format
    done
    for format in puzzle json; do
        agree show "$1" "$2" --format $format
    done
    agree_through json_verdicts explain "$1" solved.txt --format json
    agree check "$1" solved.txt --format line
    solved=$((${solved:-0} + 1))
}

test_random_rules_give_the_same_output_in_every_format() {
    each_case compare_formats
    [ "$solved" -gt $((${CASES:-80} / 3)) ]
}

compare_stored_files() {
    awk '/^[a-z]* = / && NR > 1 { exit } 1' "$2" >one.txt
    released cnf "$1" one.txt >old.cnf 2>/dev/null || return 0
    picosat old.cnf >answer || [ $? -ge 10 ]
    agree decode old.cnf answer --format json
    for shard in 1 2; do released count "$1" one.txt --shard $shard/2; done >shards 2>/dev/null
    agree merge shards
    expect_equal "$(<new)" "$(gridlaw count "$1" one.txt 2>/dev/null)"
    opened=$((${opened:-0} + 1))
}

test_the_releases_formulas_and_shard_records_still_open() {
    each_case compare_stored_files
    [ "$opened" -gt $((${CASES:-80} / 2)) ]
}

# changed: a count is split in other ways, so all its shards must come from one version.
test_shards_of_every_engine_add_up_but_never_mix() {
    need_release
    for work in 'board size=8' 'takuzu size=6 --engine rows' 'kings size=10 k=1' \
        'latin size=5 --engine sweep' 'nqueens size=9 --engine sat' 'takuzu size=6 --engine sat'; do
        for shard in 1 2 3; do
            # shellcheck disable=SC2086 # several words
            released count $work --shard $shard/3 >$shard.old
            # shellcheck disable=SC2086
            gridlaw count $work --shard $shard/3 >$shard.new
        done
        agree merge ./*.old
        expect_equal "$(gridlaw merge ./*.new)" "$(<old)"
        expect_refusal 'foreign shard 3/3' gridlaw merge 1.old 2.old 3.new
    done
}

test_the_releases_puzzles_give_the_same_answers() {
    need_release
    for rules in $(released rules | cut -d ' ' -f 1); do
        case $rules in
        board | farming | window) size=() ;;
        hitori) continue ;; # it cannot be generated, and has a puzzle below
        nurikabe | kakuro | kenken | skyscrapers) size=(size=5) ;;
        *) size=(size=6) ;;
        esac
        for format in json puzzle; do
            released generate "$rules" "${size[@]}" --seed 1 --number 2 --format $format >made.txt
            agree solve "$rules" made.txt --format line
            expect_equal $status 0
        done
        for format in auto letters grid bits cells; do
            agree solve "$rules" made.txt --format $format
        done
        # Changed: two built-ins gained clues and parameters, which these formats list.
        local listed=$rules
        if [[ $rules = minesweeper || $rules = variant-sudoku ]]; then
            listed=stored.rules
            released rules "$rules" >$listed
        fi
        agree solve "$listed" made.txt --format puzzle
        agree solve "$listed" made.txt --format json
        agree count "$rules" made.txt
        agree_through json_verdicts explain "$rules" made.txt --format json
        agree_through json_verdicts hint "$rules" made.txt --format json
        released solve "$rules" made.txt --format line >solutions
        agree check "$rules" made.txt solutions
        if released show "$rules" made.txt --format url >links 2>/dev/null; then
            agree solve "$rules" made.txt --format url # changed: more genres have links
            agree solve "$rules" links --format line
        fi
        gridlaw generate "$listed" "${size[@]}" --seed 1 | sed '/^rules = /d' >new.txt # changed: it names them
        run 0 released solve "$rules" new.txt --unique
    done
    printf '%s\n' number: 1123 2314 3441 4232 >hitori.txt
    agree count hitori hitori.txt
    expect_equal $status 0
    park >park.txt
    agree solve starbattle park.txt --format url
    agree solve parks "$(<old)" --format line
}

test_the_releases_built_in_rules_count_the_same() {
    need_release
    for rules in board kings latin nqueens sudoku sudoku-x takuzu unruly; do
        agree count $rules size=1..4
    done
    agree count farming --rows 2100221,0221102,1022210
    agree count window n=2 q=3..5
    for group in rotation symmetry; do
        agree count nqueens size=4..7 --up-to $group
        agree count slitherlink size=2..3 --up-to $group
    done
    for format in line grid json; do
        agree greedy n=1..4 --format $format
    done
}

test_new_words_are_still_names() {
    need_release
    for word in $(sed -n '/^    statement = /,/^$/p' "$ROOT/docs/rules.md" | grep -oP '"\K[a-z]+(?=")' |
        sort -u) value position length first last size minimise center; do
        printf '%s\n' "symbols $word \"a\", other \"b\"" "each row: at most 2 of $word" \
            "around $word by king: at least 1 of $word" >symbol.rules
        printf '%s\n' "param $word = 2" "grid $word by $word + 1" "symbols 0..$word" \
            "each run($word): at most ($word - 1) of each" "each row: at least $word - 1 of 0" >parameter.rules
        agree count symbol.rules size=3
        agree count parameter.rules
    done
}

test_the_releases_commands_options_and_functions_remain() {
    need_release
    for command in $(released --help | sed -n '/^Commands:/,/^$/s/^  \([a-z]*\) .*/\1/p'); do
        gridlaw "$command" --help | tr -s ' \n' '\n' | sort -u >words
        released "$command" --help | sed -n 's/^ *\(-., \)\?\(--[a-z-]*\) .*/\1\2/p; s/^Formats: //p' |
            tr ' ' '\n' | sort -u | comm -23 - words >lost
        expect_equal "$(<lost)" ''
    done
    released rules | cut -d ' ' -f 1 | xargs -n 1 gridlaw rules >/dev/null
    declarations "$ROOT" >declared
    expect_equal "$(declarations "$(dirname "$RELEASE")/.." | comm -23 - declared)" ''
}

declarations() {
    cc -E -P "$(find "$1/src" -name gridlaw.h)" | tr -s ' \n' ' ' | tr ';' '\n' | grep gridlaw | sort
}
