#include "app/cli/command.h"

const Subcommand generate_subcommand = {
    .name = "generate",
    .operands = "RULES [PUZZLE] [size=N] [NAME=VALUE...]",
    .summary = "make a new puzzle with exactly one solution, or repair one",
    .description =
        "Draws regions and cages, reads clues off a solution, and adds givens where those\n"
        "are not enough. No given or clue is needless, unless an option asks for it;\n"
        "--givens all keeps every clue. height=H width=W makes a rectangle. The seed is\n"
        "any number or word; without one, one is picked and named on standard error.\n"
        "An ambiguous PUZZLE is made unique with few moved borders or added givens.\n",
    .examples = "gridlaw generate trees size=10 k=2\n"
                "gridlaw generate sudoku size=9 --givens 30 --symmetry rotation --number 100\n"
                "gridlaw generate slitherlink size=7 --difficulty easy -o today.svg\n"
                "gridlaw generate queens heart.txt --keep h\n",
    .options = "seed number difficulty symmetry givens keep input format output title solutions "
               "paper color timeout memory jobs",
    .formats = ANSWER_FORMAT_NAMES,
    .takes_rules = true,
    .takes_parameters = true,
    .most_inputs = 1,
    .run = gridlaw_generate,
};
