#include "app/cli/command.h"

#include "base/text.h"

const Subcommand *const subcommands[MOST_SUBCOMMANDS] = {
    &solve_subcommand,
    &count_subcommand,
    &cnf_subcommand,
    &decode_subcommand,
    &check_subcommand,
    &greedy_subcommand,
    &rules_subcommand,
    &explain_subcommand,
    &hint_subcommand,
    &generate_subcommand,
    &merge_subcommand,
    &show_subcommand,
    NULL,
};

bool takes_option(const Subcommand *subcommand, const Option *option) {
    const bool is_for_reading = list_has("alphabet blank", option->name);
    return list_has(subcommand->options, is_for_reading ? "input" : option->name);
}

bool list_has(const char *list, const char *word) {
    for (Span rest = span_of(list); rest.length > 0;)
        if (span_is(span_cut_word(&rest), word))
            return true;
    return false;
}
