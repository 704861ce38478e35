#include "cli/command.h"

const Subcommand generate_subcommand = {
    .name = "generate",
    .operands = "RULES size=N [NAME=VALUE...]",
    .summary = "make a new puzzle with exactly one solution",
    .description = "Rules with regions get connected ones, and givens only where regions are not\n"
                   "enough. No given is needless. height=H width=W makes a rectangle. The seed is\n"
                   "any number or word; without one, one is picked and named on standard error.\n",
    .examples = "gridlaw generate trees size=10 k=2\n"
                "gridlaw generate sudoku size=9 --seed 7 --number 100 --format line\n"
                "gridlaw generate queens size=8 --difficulty easy -o today.svg\n",
    .options = "seed number difficulty symmetry givens keep "
               "format output title solutions paper color timeout memory jobs",
    .formats = ANSWER_FORMAT_NAMES,
    .takes_rules = true,
    .takes_parameters = true,
    .run = gridlaw_generate,
};
