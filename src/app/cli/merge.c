#include "app/cli/command.h"

const Subcommand merge_subcommand = {
    .name = "merge",
    .operands = "SHARD...",
    .summary = "the total of a count that was split",
    .description =
        "Each SHARD is a file, or `-` for standard input, with one or more records from\n"
        "`gridlaw count --shard I/N`, in any order. A missing, repeated, damaged or\n"
        "foreign record is refused by name.\n",
    .examples = "gridlaw merge *.shard\n"
                "parallel gridlaw count board size=12 --shard {}/8 ::: {1..8} | gridlaw merge -\n",
    .options = "format output timeout memory jobs",
    .formats = "line json",
    .least_inputs = 1,
    .most_inputs = ANY_NUMBER,
    .stdin_use = STDIN_IF_TOO_FEW,
    .run = gridlaw_merge,
};
