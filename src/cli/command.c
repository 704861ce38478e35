#include "cli/command.h"

const Subcommand *const subcommands[] = {
    &solve_subcommand, &count_subcommand,    &cnf_subcommand,   &decode_subcommand,
    &check_subcommand, &greedy_subcommand,   &rules_subcommand, &explain_subcommand,
    &hint_subcommand,  &generate_subcommand, &merge_subcommand, NULL,
};
