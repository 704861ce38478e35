# shellcheck shell=bash
# Files as programs and people save them, each with its command and its output.

# holds_table FOLDER: each row of its expected.tsv.
holds_table() {
    local folder=$SHARED/puzzles/$1 file command need output words status wrong=
    while IFS=$'\t' read -r file command need output; do
        read -ra words <<<"$command"
        status=0
        gridlaw "${words[@]:0:2}" "$folder/$file" "${words[@]:2}" >out 2>err || status=$?
        if [ "$status" -le 1 ] && [ "$(paste -sd '|' out)" = "$output" ]; then
            continue
        fi
        if [ "$need" = read ] || [ "$status" -ne 2 ] || grep -qvx error out || [ ! -s err ]; then
            wrong+=$'\n'"$file: $(head -c 300 out) $(head -c 300 err)"
        fi
    done < <(tail -n +2 "$folder/expected.tsv")
    expect_equal "$wrong" ''
}

test_every_untidy_file_is_read_or_may_be_refused() {
    need_shared
    holds_table untidy
}

test_no_file_gets_a_verdict_on_another_puzzle() {
    need_shared
    holds_table misread
}

test_every_pasted_file_is_read() {
    need_shared
    holds_table pasted
}
