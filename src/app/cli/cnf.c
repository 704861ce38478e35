#include "app/cli/command.h"

const Subcommand cnf_subcommand = {
    .name = "cnf",
    .operands = "RULES [PUZZLE] [NAME=VALUE...]",
    .summary = "write the puzzle as DIMACS, for any SAT solver or model counter",
    .description =
        "The formula has exactly one model for each solution, unless a comment says that\n"
        "it has free variables. Its comments name the variables of every cell and line,\n"
        "and hold all that `gridlaw decode` needs. An objective has its best value.\n",
    .examples = "gridlaw cnf trees puzzle.txt k=2 -o puzzle.cnf\n"
                "gridlaw cnf board --cardinality sequential | clasp -q 0\n",
    .options = "rows input format output amo cardinality timeout memory jobs",
    .formats = "json",
    .takes_rules = true,
    .takes_parameters = true,
    .most_inputs = 1,
    .stdin_use = STDIN_IF_SIZE_UNKNOWN,
    .run = gridlaw_cnf,
};
