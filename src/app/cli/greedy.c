#include "app/cli/command.h"

const Subcommand greedy_subcommand = {
    .name = "greedy",
    .operands = "n=VALUE [side=VALUE]",
    .summary = "the greedy grid's largest symbol",
    .description =
        "Fills a square grid in reading order, each cell with the least positive integer\n"
        "that is not yet in its row, its column, or any n by n window that holds it, and\n"
        "prints the largest integer used (OEIS A292670). The side is n*n unless given,\n"
        "and at most 65536. A range of values writes a b-file. --format grid prints\n"
        "every cell, and --format png draws them as a heat map.\n",
    .examples = "gridlaw greedy n=1..20\n"
                "gridlaw greedy n=2 side=1..100\n"
                "gridlaw greedy n=3 --format grid\n"
                "gridlaw greedy n=30 -o greedy.png\n",
    .options = "format output timeout memory jobs",
    .formats = "line grid json png",
    .takes_parameters = true,
    .run = gridlaw_greedy,
};
