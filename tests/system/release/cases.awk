# Writes N.rules and N.txt for N from `first` to `last`: random rules in the language of the first
# release, and three puzzles for them. A number gives the same case in every awk.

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

BEGIN {
    for (number = first; number <= last; number++) {
        state = (number * 7919 + 1) * 104729 % 2147483647
        rules = number ".rules"
        puzzles = number ".txt"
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
        close(rules)
        close(puzzles)
    }
}
