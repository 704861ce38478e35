# shellcheck shell=bash
# The two promises: this program does what the first release did, and opens what that one wrote.
# RELEASE is the release's program. CASES and FIRST_CASE choose the random cases.
# shellcheck source=tests/support/puzzles.sh
. "$ROOT/tests/support/puzzles.sh"

released() {
    "$RELEASE" "$@"
}

need_release() {
    [ -x "${RELEASE:-}" ] || skip 'the history does not reach the first release'
}

# each_case FUNCTION: calls it with a rule file and a file of three puzzles.
each_case() {
    local first=${FIRST_CASE:-1} number
    local last=$((first + ${CASES:-60} - 1))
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
    agree_through json_verdicts hint "$1" "$2" --format json
    agree check "$1" "$2" --format json
}

test_random_rules_give_the_same_verdicts_and_counts() {
    each_case compare_verdicts_and_counts
}

# A solution, as the release stores it, is a puzzle with no other; often it can spare a cell too.
compare_formats() {
    released solve "$1" "$2" --first --format puzzle >solved.txt 2>/dev/null || true
    [ -s solved.txt ] || return 0
    sed '/^givens:/{n;s/^././}' solved.txt >open.txt
    if released solve "$1" open.txt --unique >/dev/null 2>&1; then mv open.txt solved.txt; fi
    for format in auto line letters grid bits cells puzzle pretty json; do
        agree solve "$1" solved.txt --format $format
    done
    mv old solved.json
    agree solve "$1" solved.json --format line
    agree_through true solve "$1" solved.txt --format svg
    agree_through json_verdicts explain "$1" solved.txt --format json
    agree check "$1" solved.txt --format line
    solved=$((${solved:-0} + 1))
}

test_random_rules_give_the_same_output_in_every_format() {
    each_case compare_formats
    [ "$solved" -gt $((${CASES:-60} / 3)) ]
}

compare_stored_files() {
    awk '/=/ && NR > 1 { exit } 1' "$2" >one.txt
    released cnf "$1" one.txt >old.cnf 2>/dev/null || return 0
    picosat old.cnf >answer || [ $? -ge 10 ]
    agree decode old.cnf answer --format json
    for shard in 1 2; do released count "$1" one.txt --shard $shard/2; done >shards 2>/dev/null
    agree merge shards
    expect_equal "$(<new)" "$(gridlaw count "$1" one.txt 2>/dev/null)"
    gridlaw count "$1" one.txt --shard 2/2 2>/dev/null >newer
    expect_equal "$(<newer)" "$(sed -n 2p shards)"
    opened=$((${opened:-0} + 1))
}

test_the_releases_formulas_and_shard_records_still_open() {
    each_case compare_stored_files
    [ "$opened" -gt $((${CASES:-60} / 2)) ]
}

test_shards_of_every_engine_mix_with_the_releases() {
    need_release
    for work in 'board size=8' 'takuzu size=6' 'kings size=10' 'latin size=5 --engine sweep' \
        'nqueens size=9 --engine sat' 'takuzu size=6 --engine sat'; do
        for shard in 2/3 7/40; do
            # shellcheck disable=SC2086 # several words
            agree count $work --shard $shard
        done
    done
}

test_the_releases_puzzles_give_the_same_answers() {
    need_release
    while read -r rules parameters; do
        for form in 'line --number 1' 'puzzle --number 2' 'json --number 2'; do
            # shellcheck disable=SC2086 # several words
            released generate "$rules" $parameters --seed 1 --format $form >made.txt
            agree solve "$rules" made.txt --format line
            expect_equal $status 0
        done
        for format in auto letters grid bits cells puzzle json; do
            agree solve "$rules" made.txt --format $format
        done
    done <<'END'
trees size=7
queens size=6
sudoku size=6 h=2
sudoku-x size=4
jigsaw size=5
latin size=4
takuzu size=6
unruly size=6
norinori size=6
END
    park >park.txt
    agree solve starbattle park.txt --format url
    agree solve parks "$(<old)" --format pretty
}

test_the_releases_built_in_rules_count_the_same() {
    need_release
    for rules in board kings latin nqueens sudoku sudoku-x takuzu unruly; do
        agree count $rules size=1..4
    done
    agree count farming --rows 2100221,0221102,1022210
    agree count window n=2 q=3..5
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
        released "$command" --help | sed -n 's/^ *\(-., \)\?\(--[a-z]*\) .*/\1\2/p; s/^Formats: //p' |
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
