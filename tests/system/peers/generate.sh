# shellcheck shell=bash
# clingo counts the solutions of generated puzzles, from programs that owe nothing to the rule files.

# Our layered file of packed grids, as in(Row,Column,Region) and given(Row,Column,"Symbol").
facts() {
    awk '/^(regions|givens):/ { layer = $1; row = 0; next }
        layer && NF { row++
            for (column = 1; column <= length($0); column++) {
                cell = substr($0, column, 1)
                printf "cell(%d,%d). ", row, column
                if (layer == "regions:") printf "in(%d,%d,\"%s\").\n", row, column, cell
                else if (cell != ".") printf "given(%d,%d,\"%s\").\n", row, column, cell
            } }' "$1"
}

# Up to 2.
count_models() {
    { clingo --warn=none -V0 "$@" 2 || true; } | grep -c '^solved' || true
}

# expect_confirmed PROGRAM SEEDS ARGUMENT...: one solution, and a second without any one given.
expect_confirmed() {
    local seeds=$2 seed line
    command -v clingo >/dev/null || skip "no clingo"
    printf '%s\n%s\n' "$1" 'solved. #show solved/0. :- given(R,C,S), not at(R,C,S).' >program.lp
    shift 2
    for ((seed = 1; seed <= seeds; seed++)); do
        gridlaw generate "$@" --seed "$seed" >puzzle
        facts puzzle >facts.lp
        expect_equal "$* $seed: $(count_models program.lp facts.lp)" "$* $seed: 1"
    done
    while IFS=: read -r line _; do
        sed "${line}s/given.*//" facts.lp >fewer.lp
        expect_equal "$* without $line: $(count_models program.lp fewer.lp)" "$* without $line: 2"
    done < <(grep -n given facts.lp)
}

stars='1 { at(R,C,"*"); at(R,C,"-") } 1 :- cell(R,C).
    star(R,C) :- at(R,C,"*").'
trees="$stars"'
    :- cell(R,_), not k { star(R,C) } k.
    :- cell(_,C), not k { star(R,C) } k.
    :- in(_,_,Z), not k { star(R,C) : in(R,C,Z) } k.
    :- star(R,C), star(R+1,C-1..C+1).
    :- star(R,C), star(R,C+1).'
latin='digit("1";"2";"3";"4";"5";"6";"7";"8";"9").
    1 { at(R,C,D) : digit(D) } 1 :- cell(R,C).
    :- cell(R,_), digit(D), not 1 { at(R,C,D) } 1.
    :- cell(_,C), digit(D), not 1 { at(R,C,D) } 1.
    :- in(_,_,Z), digit(D), not 1 { at(R,C,D) : in(R,C,Z) } 1.'
sudoku="$latin"' in(R,C,((R-1)/3,(C-1)/3)) :- cell(R,C).'

test_clingo_confirms_trees() {
    expect_confirmed "#const k=1. $trees" 15 trees size=9
    expect_confirmed "#const k=1. $trees" 5 trees size=8 --difficulty easy
    expect_confirmed "#const k=2. $trees" 15 trees size=10 k=2
    expect_confirmed "#const k=3. $trees" 2 trees size=14 k=3
}

test_clingo_confirms_norinori() {
    expect_confirmed "$stars"'
        :- in(_,_,Z), not 2 { star(R,C) : in(R,C,Z) } 2.
        :- star(R,C), not 1 { star(R-1,C); star(R+1,C); star(R,C-1); star(R,C+1) } 1.' \
        10 norinori height=8 width=11
}

test_clingo_confirms_sudoku_and_its_kin() {
    expect_confirmed "$sudoku" 5 sudoku size=9
    expect_confirmed "$latin" 3 jigsaw size=9
    printf 'use sudoku\naround any by knight: none of same\n' >knight.rules
    expect_confirmed "$sudoku"'
        :- at(R,C,D), at(R+1,(C-2;C+2),D).
        :- at(R,C,D), at(R+2,(C-1;C+1),D).' 3 ./knight.rules size=9
}

test_clingo_confirms_takuzu() {
    expect_confirmed '1 { at(R,C,"0"); at(R,C,"1") } 1 :- cell(R,C).
        :- cell(R,_), not 4 { at(R,C,"1") } 4.
        :- cell(_,C), not 4 { at(R,C,"1") } 4.
        :- at(R,C,S), at(R,C+1,S), at(R,C+2,S).
        :- at(R,C,S), at(R+1,C,S), at(R+2,C,S).
        rows_differ(A,B) :- at(A,C,"0"), at(B,C,"1").
        columns_differ(A,B) :- at(R,A,"0"), at(R,B,"1").
        :- cell(A,B), A < B, not rows_differ(A,B).
        :- cell(A,B), A < B, not columns_differ(A,B).' 5 takuzu size=8
}

verdict_of_cadical() {
    gridlaw solve "$@" --solver 'cadical -q' --format line | cut -d ' ' -f 1 | sort -u
}

test_cadical_finds_clue_puzzles_unique_and_every_clue_needed() {
    command -v cadical >/dev/null || skip "no cadical"
    for rules in slitherlink skyscrapers nonogram minesweeper killer kenken tango; do
        gridlaw generate $rules size=6 --seed 1 --number 3 --format json >made
        expect_equal "$rules $(verdict_of_cadical $rules made)" "$rules unique"
        for ((clue = 1; clue <= $(head -n 1 made | grep -o '"cells"' | wc -l); clue++)); do
            sed -n -e 's/{"cells"[^}]*}//'$clue -e 's/,,/,/; s/\[,/[/; s/,]/]/; 1p' made
        done >fewer
        expect_equal "$rules $(verdict_of_cadical $rules fewer)" "$rules multiple"
    done
}
