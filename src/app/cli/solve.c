#include "app/cli/command.h"

const Subcommand solve_subcommand = {
    .name = "solve",
    .operands = "RULES [PUZZLE...] [NAME=VALUE...]",
    .summary = "solve, and say whether the solution is unique",
    .description =
        "RULES is a built-in name or the path of a rule file. PUZZLE is a path, `-` for\n"
        "standard input, or a pasted URL or game ID. A file may hold many puzzles, or be\n"
        "a PNG or JPEG screenshot of a board with coloured regions.\n"
        "size=N, or height=H width=W, stands for an empty puzzle. Every solution is\n"
        "checked against the rules before it is shown.\n",
    .examples = "gridlaw solve trees puzzle.txt\n"
                "gridlaw solve sudoku thousands.txt --format line\n"
                "gridlaw solve window n=3 q=10 --first\n"
                "gridlaw solve board --all --limit 10 --format line\n"
                "gridlaw solve trees puzzle.txt k=2 --solver 'cadical -q'\n",
    .options =
        "first all limit unique rows input format output title solutions paper color solver proof "
        "amo cardinality "
        "timeout memory jobs",
    .formats = ANSWER_FORMAT_NAMES,
    .takes_rules = true,
    .takes_parameters = true,
    .most_inputs = ANY_NUMBER,
    .stdin_use = STDIN_IF_SIZE_UNKNOWN,
    .run = gridlaw_solve,
};
