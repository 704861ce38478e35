# shellcheck shell=bash
# The man page and the completions, made from the objects of the program under test.
# shellcheck source=tests/support/installed.sh
. "$ROOT/tests/support/installed.sh"

describe() {
    build -C "$ROOT" BUILD="${BUILD#"$ROOT"/}" "${BUILD#"$ROOT"/}/gridlaw.$1"
}

test_man_page_has_every_command_and_option() {
    local command option
    describe man
    run 0 groff -man -ww -Tascii -P-cbou "$BUILD/gridlaw.man"
    expect_equal "$(cat err)" ''
    expect_in out "$(gridlaw --version)"
    for command in $(gridlaw --help | sed -n '/^Commands:/,/^$/s/^  \([a-z]*\) .*/\1/p'); do
        expect_in out "   gridlaw $command "
        for option in $(gridlaw "$command" --help | grep -oE -- '--[a-z]{2,}'); do
            expect_in out "$option"
        done
    done
    expect_equal "${command:+some} ${option:+some}" 'some some'
}

# expect_bash_offers WORDS TYPED...
expect_bash_offers() {
    COMP_WORDS=(gridlaw "${@:2}") COMP_CWORD=$(($# - 1))
    _gridlaw gridlaw
    expect_equal "${COMPREPLY[*]}" "$1"
}

test_bash_completes_commands_rules_options_and_values() {
    describe bash
    shellcheck -s bash "$BUILD/gridlaw.bash"
    set +e +u
    # shellcheck source=/dev/null
    . "$BUILD/gridlaw.bash"
    expect_bash_offers greedy gre
    expect_bash_offers candidates can
    expect_bash_offers shikaku solve shik
    expect_bash_offers 'sudoku sudoku-x' solve sud
    expect_bash_offers trees solve --format line k = 2 --first tre
    expect_bash_offers '' solve trees tre
    expect_bash_offers --unique solve trees --un
    expect_bash_offers '' greedy --un
    expect_bash_offers 'line grid pretty json svg png value' greedy -f ''
    expect_bash_offers 'auto always never' solve --color =
    expect_bash_offers commander solve --amo = co
    expect_bash_offers '' greedy n = ''
}

# Types each argument and a tab into an interactive zsh, and prints the lines that result.
complete_in_zsh() {
    mkdir functions
    cp "$BUILD/gridlaw.zsh" functions/_gridlaw
    cat >.zshrc <<'END'
fpath=($PWD/functions $fpath)
autoload -U compinit && compinit -u -D
keep-line() { print -r -- $BUFFER >>lines; BUFFER= }
zle -N keep-line && bindkey '^K' keep-line
PS1=ready
END
    ZDOTDIR=$PWD TERM=vt100 timeout 60 zsh -f -s -- "$@" <<'END'
zmodload zsh/zpty
zpty shell zsh -d -i
zpty -r shell seen '*ready*'
for typed; do zpty -w -n shell "$typed"$'\t\C-k'; done
zpty -w shell exit
zpty -r shell >/dev/null
END
    cat lines
}

test_zsh_completes_commands_rules_options_and_values() {
    describe zsh
    touch puzzle.txt own.rules
    run 0 complete_in_zsh 'gridlaw gre' 'gridlaw solve tre' 'gridlaw solve ow' \
        'gridlaw solve trees pu' 'gridlaw solve trees --un' 'gridlaw greedy n=2 --format pn'
    expect_out 'gridlaw greedy ' 'gridlaw solve trees ' 'gridlaw solve own.rules ' \
        'gridlaw solve trees puzzle.txt ' 'gridlaw solve trees --unique ' \
        'gridlaw greedy n=2 --format png '
}
