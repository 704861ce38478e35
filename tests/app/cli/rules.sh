# shellcheck shell=bash

test_two_used_files_with_different_defaults_are_refused() {
    printf '%s\n' 'param k = 1' 'symbols 0..1' 'each row: exactly k of 1' >one.rules
    echo 'param k = 2' >two.rules
    printf '%s\n' 'use one' 'use two' >both.rules
    expect_refusal "this default and \`param k = 1\` at one.rules:1 disagree; give k=VALUE" \
        gridlaw count both.rules size=4
    run 0 gridlaw count both.rules size=4 k=2
    expect_out 1296
    echo 'param k = 1' >>both.rules
    run 0 gridlaw count both.rules size=4
    expect_out 256
    expect_equal "$(cat err)" ''
}

test_defaults_that_agree_or_override_are_not_warned_of() {
    printf '%s\n' 'param k = 1' 'symbols 0..1' 'each row: exactly k of 1' >one.rules
    echo 'param k = (1)' >same.rules
    printf '%s\n' 'use one' 'param k = 2' >two.rules
    for uses in 'one same' 'one two' 'two one'; do
        for name in $uses; do echo "use $name"; done >both.rules
        run 0 gridlaw count both.rules size=4
        expect_equal "$(cat err)" ''
    done
}

test_a_file_of_plain_counts_sees_the_names_of_the_file_that_uses_it() {
    echo 'each row: exactly length of value' >part.rules
    printf '%s\n' 'use part' 'param length = 1' 'symbols row "-", value "*"' >whole.rules
    run 0 gridlaw count whole.rules size=3
    expect_out 27
}

test_an_export_keeps_the_words_that_another_file_would_hide() {
    printf '%s\n' 'use tango' 'param length = 0' >mine.rules
    gridlaw cnf mine.rules size=4 >mine.cnf
    picosat mine.cnf >answer || [ $? -eq 10 ]
    run 0 gridlaw decode mine.cnf answer
    expect_equal "$(tr -cd S <out)" SSSSSSSS
}

test_binairo_is_takuzu() {
    run 0 gridlaw count binairo size=6
    expect_out 4140
}

test_only_an_export_can_mark_a_word_as_built_in() {
    printf '%s\n' 'symbols 0..1' 'each cell: value = 0 or row = 1 # built-in words: row' >base.rules
    { echo 'param row = 2' && cat base.rules; } >own.rules
    run 0 gridlaw count own.rules size=2
    expect_out 1
    printf '%s\n' 'use base' 'param row = 2' 'each row: row = 2' >user.rules
    run 0 gridlaw count user.rules size=2
    expect_out 4
    gridlaw cnf user.rules size=2 -o user.cnf
    expect_in user.cnf 'row = 1 # built-in words: row'
}

test_a_new_default_does_not_unhide_a_built_in_word() {
    printf '%s\n' 'symbols 0..1' 'param length = 1' 'each row: sum = length' >base.rules
    printf '%s\n' 'use base' 'param length = 2' >user.rules
    run 0 gridlaw count user.rules size=3
    expect_out 27
}
