#include "app/cli/command.h"

const Subcommand explain_subcommand = {
    .name = "explain",
    .operands = "RULES [PUZZLE...] [NAME=VALUE...]",
    .summary = "say why a puzzle is impossible or ambiguous, or solve it in steps",
    .description =
        "With no solution: a minimal set of constraints that cannot hold together. With\n"
        "several: the cells in which they differ. With one: a path in small steps, the\n"
        "easiest first, then a difficulty and the givens that could be removed. Cells are\n"
        "named by row and column, as in r3c4.\n",
    .examples = "gridlaw explain trees puzzle.txt\n"
                "gridlaw explain sudoku many.txt --format json | jq .difficulty\n"
                "gridlaw explain kings size=3\n",
    .options = "rows input format output title color timeout memory jobs",
    .formats = "letters grid pretty json svg",
    .takes_rules = true,
    .takes_parameters = true,
    .most_inputs = ANY_NUMBER,
    .stdin_use = STDIN_IF_SIZE_UNKNOWN,
    .run = gridlaw_explain,
};
