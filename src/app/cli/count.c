#include "app/cli/command.h"

const Subcommand count_subcommand = {
    .name = "count",
    .operands = "RULES [PUZZLE...] [NAME=VALUE...]",
    .summary = "the exact number of solutions",
    .description =
        "Prints one number for each puzzle. With a range A..B or a list A,B,C, each line\n"
        "starts with the value, as in an OEIS b-file. The engine is chosen from the\n"
        "structure of the rules, and most count without listing; --verbose says which\n"
        "and why. --shard splits a long count among machines.\n"
        "\n"
        "With `minimize` or `maximize`, only the best grids count. --by prints a line\n"
        "VALUE COUNT for each value that occurs. --up-to counts as one the grids that\n"
        "turns, or turns and mirrors, make alike.\n",
    .examples = "gridlaw count board\n"
                "gridlaw count farming --rows 2100221,0221102\n"
                "gridlaw count kings size=1..14\n"
                "gridlaw count nqueens size=8 --up-to symmetry\n"
                "gridlaw count kings size=6 --by 'count(tree and row = column)'\n"
                "gridlaw count trees puzzle.txt --limit 1000\n"
                "gridlaw count board size=14 --shard 3/8 >3.shard\n",
    .options = "by up-to engine limit shard rows input format output verbose amo cardinality "
               "timeout memory "
               "jobs",
    .formats = "line json",
    .takes_rules = true,
    .takes_parameters = true,
    .most_inputs = ANY_NUMBER,
    .stdin_use = STDIN_IF_SIZE_UNKNOWN,
    .run = gridlaw_count,
};
