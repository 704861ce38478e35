#include "app/cli/command.h"

const Subcommand rules_subcommand = {
    .name = "rules",
    .operands = "[NAME]",
    .summary = "list the built-in rules, or print one file",
    .description =
        "A built-in file is a good start for your own. A file can also build on one with\n"
        "`use NAME`.\n",
    .examples = "gridlaw rules\n"
                "gridlaw rules trees -o mine.rules\n",
    .options = "format output",
    .formats = "json",
    .most_inputs = 1,
    .run_on_word = gridlaw_rules,
};
