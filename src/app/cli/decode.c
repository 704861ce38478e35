#include "app/cli/command.h"

const Subcommand decode_subcommand = {
    .name = "decode",
    .operands = "CNF [ANSWER]",
    .summary = "show an outside solver's answer as a checked grid",
    .description =
        "CNF is a file that `gridlaw cnf` wrote. ANSWER, or else standard input, is what\n"
        "a solver printed for it, or MiniSat's result file. An answer that is wrong, cut\n"
        "off or meant for another formula is refused.\n",
    .examples = "cadical -q puzzle.cnf | gridlaw decode puzzle.cnf\n"
                "gridlaw decode puzzle.cnf result.txt --format line\n",
    .options = "format output title color timeout memory jobs",
    .formats = ANSWER_FORMAT_NAMES,
    .least_inputs = 2,
    .most_inputs = 2,
    .stdin_use = STDIN_IF_TOO_FEW,
    .run = gridlaw_decode,
};
