#include "app/cli/command.h"

const Subcommand hint_subcommand = {
    .name = "hint",
    .operands = "RULES [PUZZLE [MARKS]] [NAME=VALUE...]",
    .summary = "lead to the next placement, or name a wrong mark",
    .description =
        "PUZZLE may be part-solved. MARKS has the symbols or lines entered so far, with\n"
        "`.` where nothing is. Give it when the puzzle has givens: within one grid, a\n"
        "wrong mark cannot always be told from a clue.\n",
    .examples = "gridlaw hint trees puzzle.txt\n"
                "gridlaw hint sudoku puzzle.txt progress.txt\n",
    .options = "rows input format output title color timeout memory jobs",
    .formats = "letters grid pretty json svg",
    .takes_rules = true,
    .takes_parameters = true,
    .most_inputs = 2,
    .stdin_use = STDIN_IF_SIZE_UNKNOWN,
    .run = gridlaw_hint,
};
