#include "app/cli/command.h"

const Subcommand show_subcommand = {
    .name = "show",
    .operands = "RULES [PUZZLE...] [NAME=VALUE...]",
    .summary = "draw or convert puzzles, without solving them",
    .description =
        "Reads puzzles in any form, and writes them as pictures or in another format;\n"
        "when piped, as a puzzle file. -o book.pdf makes a booklet. A puzzle is solved\n"
        "only for --solutions, or to find a star count that a link or booklet must state.\n",
    .examples = "gridlaw show trees screenshot.png\n"
                "gridlaw show trees puzzle.txt k=2 --format url\n"
                "gridlaw show sudoku week.txt --title Sudoku --solutions -o week.pdf\n",
    .options = "input format output title solutions paper color timeout memory jobs",
    .formats = "line letters grid pretty json svg url bits cells puzzle pdf",
    .takes_rules = true,
    .takes_parameters = true,
    .most_inputs = ANY_NUMBER,
    .stdin_use = STDIN_IF_SIZE_UNKNOWN,
    .run = gridlaw_show,
};
