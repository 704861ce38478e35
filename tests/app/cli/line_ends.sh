# shellcheck shell=bash
# Every kind of file, as other systems save it.

# resave FILE HOW
resave() {
    case $2 in
    crlf) sed 's/$/\r/' "$1" ;;
    cr) tr '\n' '\r' <"$1" ;;
    *) sed 's/$/\r/; 1s/^/\xef\xbb\xbf/' "$1" | iconv -f UTF-8 -t "$2" ;;
    esac
}

test_any_line_end_and_utf16_give_the_same_result() {
    local samples=$ROOT/tests/samples how
    gridlaw decode "$samples/golf.cnf" "$samples/golf.answer" >decoded
    gridlaw merge "$samples/board-8.shards" >merged
    for how in crlf cr UTF-16LE UTF-16BE; do
        resave "$samples/golf.cnf" "$how" >cnf
        resave "$samples/golf.answer" "$how" >answer
        run 0 gridlaw decode cnf answer
        cmp out decoded
        resave "$samples/board-8.shards" "$how" | run 0 gridlaw merge -
        cmp out merged
        resave "$ROOT/encodings/latin.rules" "$how" >latin.rules
        run 0 gridlaw count ./latin.rules size=3
        expect_out 12
    done
}

test_half_a_surrogate_pair_is_no_text() {
    printf '\xff\xfe1\x00\x00\xd82\x00' >in
    expect_refusal 'binary data' gridlaw solve latin in
    expect_refusal 'binary data' gridlaw merge in
}
