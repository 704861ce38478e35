# Writes N.rules and N.txt for N from `first` to `last`: random rules, and three puzzles for them.
# An odd N only counts symbols, under names that are built-in words too; an even N draws on the
# whole language of the release. A number gives the same case in every awk.

function below(bound) {
    state = state * 48271 % 2147483647
    return int(state / 7) % bound
}

function pick(words,    list) {
    return list[1 + below(split(words, list, "|"))]
}

# A word that later became part of the language, and that this case does not yet use.
function new_name(    name) {
    do name = pick("none|row|sum|loop|line|lines|value|if|not|count|area|min|length|first|" \
                   "position|up|wall|for|let|clue|all|in|or|tree|star|a|b")
    while (name in taken)
    taken[name]
    return name
}

function write_symbols(    i, line, lowest) {
    symbols = 2 + below(2) * below(3)
    lowest = below(3)
    if (below(2)) {
        for (i = 0; i < symbols; i++)
            name[i] = mark[i] = lowest + i
        print "symbols " lowest ".." lowest + symbols - 1 >rules
        return
    }
    for (i = 0; i < symbols; i++) {
        name[i] = new_name()
        mark[i] = substr("-*ow", i + 1, 1)
        line = line (i ? ", " : "") name[i] " \"" mark[i] "\""
    }
    print "symbols " line >rules
}

function amount() {
    if (below(8) == 0)
        return "none"
    return pick("exactly|at most|at most|at most|at least") " " \
           pick("1|1|2|2|3|" parameter "|" parameter "+1|width-2|isqrt(width*height)-1")
}

function test(targets) {
    if (symbols > 3 && below(4) == 0)
        return "all different"
    return amount() " of " pick(name[below(symbols)] "|" name[symbols - 1] "|" name[1] targets)
}

function group(    chosen) {
    chosen = pick("row|column|row, column|row, column|region|diagonal|run(3)|window(2, 2)|grid|" \
                  "box(1, width)" (height == width ? "|main_diagonal" : ""))
    has_regions = has_regions || chosen == "region"
    return chosen
}

function statement() {
    if (below(8) == 0)
        return "distinct " pick("rows|columns|rows, columns")
    if (below(3) == 0)
        return "around " pick("any|" name[1] "|" name[1]) " by " pick("orthogonal|king|knight") \
               ": " test("|same")
    return "each " group() ": " test("|each") (below(5) ? "" : ", " test(""))
}

function write_puzzle(    row, column, line, hole, holes, density) {
    holes = below(4) == 0
    density = 2 + below(6)
    for (row = 0; row < height * width; row++)
        hole[row] = holes && row > 0 && below(8) == 0
    print parameter " = " 1 + below(2) >puzzles
    for (row = 0; has_regions && row < height; row++) {
        line = row ? "" : "regions:\n"
        for (column = 0; column < width; column++)
            line = line (hole[row * width + column] ? "." : \
                         substr("abcde", 1 + (column && below(3) == 0 ? below(height) : row), 1))
        print line >puzzles
    }
    for (row = 0; row < height; row++) {
        line = row ? "" : "givens:\n"
        for (column = 0; column < width; column++)
            line = line (hole[row * width + column] ? "@" : \
                         below(density) ? "." : mark[below(2) * below(symbols)])
        print line >puzzles
    }
}

# Each capital in the pattern becomes a random piece of that kind: a Number or a Condition of a
# group, a Value or a Test of a cell, a Relation, a Move, a Group or a Digit.
function expand(pattern, depth,    i, letter, text) {
    for (i = 1; i <= length(pattern); i++) {
        letter = substr(pattern, i, 1)
        if (letter in leaves)
            letter = expand(pick(leaves[letter] (depth > 0 && letter in branches ? \
                                                 "|" branches[letter] : "")), depth - 1)
        text = text letter
    }
    return text
}

function define_language() {
    leaves["D"] = "0|1|1|2|3"
    leaves["R"] = "=|!=|!=|<|<=|<=|>|>=|>="
    leaves["G"] = "row|column|row, column|grid|region|diagonal|run(2)|window(2, 2)|box(1, width)"
    leaves["M"] = "orthogonal|king|knight|step(1, 0)|step(0, width + 1 - 2*column)|rook|bishop|" \
                  "queen|up|left|ray(1, 1)|right until (value = 1)|area"
    leaves["N"] = "sum|product|min|max|first|last|length|p|D"
    branches["N"] = "count(T)|sum(V)|sum(V where T)|max(V)|(N + N)|(N - N)|(N * D)|abs(N - D)|" \
                    "(N mod 2)|(N div 2)|isqrt(N)|(if C then N else N)"
    leaves["C"] = "N R N|N R D|all different|increasing|at most 2 of each"
    branches["C"] = "at most D of T|at least 1 of T|exactly 1 of T|all of T|not (C)|(C or C)|" \
                    "(C and C)|(if C then C)|N R N"
    leaves["V"] = "value|value|row|column|position"
    branches["V"] = "(V + V)|(V * V)|count(T in M)|sum(value in before)"
    leaves["T"] = "(value R D)|(V R V)|odd|wall(left)|n"
    branches["T"] = "(not T)|(T or T)|(T and T)|(at least 1 of (value R same) in M)"
}

function wide_statement() {
    if (has_lines && below(2))
        return pick("loop|connected lines|each cell: lines R 2|each cell: line(left) or not line(up)|" \
                    "each row: count(line(down)) R D|each n: lines R n")
    return pick("each G: C|each G: C|each G: C|each cell: T or T|around T by M: C|" \
                "around any by M: at most 2 of same|around n by M: sum R n|each c: N R c|" \
                "each s: N R s|each k: sum R k|each r: count(T) R r|each b: runs(odd) = b|connected T|" \
                "match (value = 1) with n by king|for a = 1..2: each row: at most a of (value = a)|" \
                "distinct rows")
}

function write_grid(name, rows, columns, entries,    row, column, line) {
    print name ":" >puzzles
    for (row = 0; row < rows; row++) {
        line = ""
        for (column = 0; column < columns; column++)
            line = line (row + column ? pick(entries) : ".")
        print line >puzzles
    }
}

function write_wide_case(    left, row, lowest) {
    has_lines = below(4) == 0
    height = has_lines ? 2 : 3
    width = 3
    lowest = below(2)
    print "symbols " lowest ".." lowest + 1 + (has_lines ? 0 : below(2)) "\nparam p = 1\n" \
          "let odd = value mod 2 = 1\nclue n on cell\nclue c on cells as cage\nclue s, b on side\n" \
          "clue k on corner\nclue r on region\neach region: length >= 1\n" \
          "each b: p > 0 or runs(odd) = b  # so that it takes a list" >rules
    if (has_lines)
        print "lines " pick("between|between|around") " cells" >rules
    else if (below(6) == 0)
        print "wrap " pick("rows|columns|rows, columns") >rules
    if (below(5) == 0)
        print expand(pick("minimize|maximize") " " pick("sum|count(T)|sum(V)"), 1) >rules
    for (left = 1 + below(3); left > 0; left--)
        print expand(wide_statement(), 3) >rules
    for (left = 3; left > 0; left--) {
        print "p = " 1 + below(2) "\nregions:" >puzzles
        for (row = 0; row < height; row++)
            print substr("aab" "cbb" "ccd", 1 + 3 * row, 3) >puzzles
        write_grid("givens", height, width, ".|.|.|.|1|" lowest)
        write_grid("n", height, width, ".|.|.|.|1|2")
        write_grid("k", height + 1, width + 1, ".|.|.|.|.|.|.|.|1|2")
        print "r:\n." pick(".|1|2") ".\n..." (height > 2 ? "\n..." : "") >puzzles
        print "s top: . " pick(".|1|2|3") " .\nb left: " pick("1|2|1,1") " ." (height > 2 ? " ." : "") >puzzles
        print "c:\nr1c1 r1c2 r2c2 = " 1 + below(4) >puzzles
    }
}

function write_counting_case(    left) {
    split("", taken)
    has_regions = 0
    write_symbols()
    height = 2 + below(symbols > 2 ? 2 : 4)
    width = below(2) ? height : 3 + below(2)
    parameter = new_name()
    print "param " parameter " = 1" >rules
    for (left = 1 + below(3); left > 0; left--)
        print statement() >rules
    for (left = 3; left > 0; left--)
        write_puzzle()
}

BEGIN {
    define_language()
    for (number = first; number <= last; number++) {
        state = (number * 7919 + 1) * 104729 % 2147483647
        rules = number ".rules"
        puzzles = number ".txt"
        if (number % 2)
            write_counting_case()
        else
            write_wide_case()
        close(rules)
        close(puzzles)
    }
}
