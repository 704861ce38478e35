# shellcheck shell=bash
# Files as programs and people save them, each with its command and its output.

test_every_untidy_file_is_read_or_may_be_refused() {
    need_shared
    local file command need output words status wrong=
    while IFS=$'\t' read -r file command need output; do
        read -ra words <<<"$command"
        status=0
        gridlaw "${words[@]:0:2}" "$SHARED/puzzles/untidy/$file" "${words[@]:2}" >out 2>err ||
            status=$?
        if [ "$status" -le 1 ] && [ "$(paste -sd '|' out)" = "$output" ]; then
            continue
        fi
        if [ "$need" = read ] || [ "$status" -ne 2 ] || grep -qvx error out || [ ! -s err ]; then
            wrong+=$'\n'"$file: $(head -c 300 out) $(head -c 300 err)"
        fi
    done < <(tail -n +2 "$SHARED/puzzles/untidy/expected.tsv")
    expect_equal "$wrong" ''
}
