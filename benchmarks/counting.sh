# shellcheck shell=bash
# Counts and greedy terms. The right values are published, or listed in docs/counting.md.

models_by() {
    timed "$@" >reply
    sed -n 's/^\(c \)\?Models *: //p; s/^s SOLUTIONS //p' reply >answer
}

# count_solo VALUE ARGUMENT...
count_solo() {
    solo "\`count ${*:2}\`" "run_gridlaw count ${*:2}" "$1"
}

different_boards() {
    run_gridlaw solve board --all --format line
    sort -u answer | wc -l >counted
    mv counted answer
}

# The least of each listed board's eight images stands for its class.
board_classes() {
    run_gridlaw solve board --all --format line
    timed awk '{
        least = board = $NF ""
        for (image = 1; image < 8; image++) {
            moved = ""
            for (cell = 0; cell < 36; cell++)
                moved = moved substr(board, image % 2 ? cell % 6 * 6 + int(cell / 6) + 1 : cell + 6 - cell % 6 * 2, 1)
            board = moved
            if (board < least) least = board
        }
        classes += !seen[least]++
    } END { print classes }' answer >counted
    mv counted answer
}

bench_counting() {
    gridlaw cnf board >board.cnf
    gridlaw cnf takuzu size=6 >takuzu.cnf
    cp "$HERE/baselines/board.lp" .
    contest_heading 'Counting, against listing'
    contest '`count board`' 'run_gridlaw count board' clingo 'models_by clingo board.lp -c n=6 -q 0'
    contest '`count board`' 'run_gridlaw count board' clasp 'models_by clasp -q 0 board.cnf'
    contest '`count board --engine sat`' 'run_gridlaw count board --engine sat' clasp 'models_by clasp -q 0 board.cnf'
    contest '`count takuzu size=6 --engine sat`' 'run_gridlaw count takuzu size=6 --engine sat' \
        '`picosat --all`' 'models_by picosat --all -n takuzu.cnf'
    contest '`count board --up-to symmetry`' 'run_gridlaw count board --up-to symmetry' \
        'listing and sorting' board_classes
    solo_heading 'Counting, on all cores'
    count_solo 60969456965150791825211136000 board size=12
    count_solo 106730264505655476544659520974109599744000 board size=14
    count_solo 34582756614909962252326017781909326066238183105167360000 board size=16
    count_solo 4909920 farming --rows 2100221,0221102
    count_solo 4909920 farming --rows 2100221,0221102 --engine sat
    count_solo 85329417600 farming
    count_solo 860568917787402 kings size=18
    count_solo 6798881226 kings size=12 k=2
    count_solo 4111116 takuzu size=8
    count_solo 61479419904000 latin size=7
    count_solo 73712 nqueens size=13
    count_solo 11430154800 board size=8 --up-to symmetry
    count_solo 1787 nqueens size=12 --up-to symmetry
    solo '`solve board --all`' different_boards 194400
}

# Once, as it takes minutes.
bench_takuzu() {
    solo_heading 'The longest count, on all cores'
    RUNS=1 RELEASE_SECONDS=1 count_solo 48183195384 takuzu size=10
}

greedy_plainly() {
    timed greedy-plain "$1" >answer
}

bench_greedy() {
    contest_heading 'The greedy grid'
    contest '`greedy n=50`' 'run_gridlaw greedy n=50' '`greedy_plain.c`' 'greedy_plainly 50'
    contest '`greedy n=50 --jobs 1`' 'run_gridlaw greedy n=50 --jobs 1' '`greedy_plain.c`' 'greedy_plainly 50'
    solo_heading 'The greedy grid, on all cores'
    for n in 10 32 100; do
        solo "\`greedy n=$n\`" "run_gridlaw greedy n=$n" "$(sed -n "s/^$n //p" "$HERE/b292670.txt")"
    done
}
