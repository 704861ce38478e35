#include "app/cli/command.h"

const Subcommand check_subcommand = {
    .name = "check",
    .operands = "RULES PUZZLE [SOLUTION] [NAME=VALUE...]",
    .summary = "name every rule that a filled grid breaks",
    .description =
        "PUZZLE alone is a filled grid, or many; for trees, letters with capitals. With\n"
        "SOLUTION, its grids pair up with the puzzles, or all belong to one puzzle. They\n"
        "may be in any text format that `solve` writes. A grid with undecided cells\n"
        "fails. In a batch each grid gets one line: `ok`, `failed: WHY` or `error`.\n"
        "With an objective, a right grid gets `ok: value N`.\n",
    .examples = "gridlaw check trees answer.txt\n"
                "gridlaw check sudoku puzzle.txt attempt.txt\n"
                "gridlaw solve sudoku many.txt | gridlaw check sudoku many.txt -\n"
                "gridlaw greedy n=3 --format grid | gridlaw check window n=3 q=14\n",
    .options = "input format output title color timeout memory jobs",
    .formats = "line pretty json svg",
    .takes_rules = true,
    .takes_parameters = true,
    .least_inputs = 1,
    .most_inputs = 2,
    .stdin_use = STDIN_IF_TOO_FEW,
    .run = gridlaw_check,
};
