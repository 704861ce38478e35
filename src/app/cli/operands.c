#include "app/cli/operands.h"

#include "app/cli/messages.h"

#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

typedef struct {
    gridlaw *context;
    const Subcommand *subcommand;
    bool has_rules, reads_stdin;
    int input_count;
} Operands;

static gridlaw_status refuse(const Subcommand *subcommand, const char *fault, const char *word) {
    say("%s%s; usage: gridlaw %s %s", fault, word, subcommand->name, subcommand->operands);
    return GRIDLAW_BAD_INPUT;
}

static gridlaw_status add_parameter(const Operands *operands, char *const *words, int index) {
    char *word = words[index], *equals = strchr(word, '=');
    if (!operands->subcommand->takes_parameters)
        return refuse(operands->subcommand, "unexpected ", word);
    for (int i = 0; i < index; i++)
        if (strncmp(words[i], word, (size_t)(equals - word) + 1) == 0 &&
            strcmp(words[i], word) != 0) {
            say("%s contradicts %s", word, words[i]);
            return GRIDLAW_BAD_INPUT;
        }
    *equals = '\0';
    const gridlaw_status status = gridlaw_set_parameter(operands->context, word, equals + 1);
    *equals = '=';
    return show_failure(operands->context, status);
}

static gridlaw_status add_input(Operands *operands, const char *word) {
    const bool is_stdin = strcmp(word, "-") == 0;
    if (++operands->input_count > operands->subcommand->most_inputs)
        return refuse(operands->subcommand, "unexpected ", word);
    if (is_stdin && operands->reads_stdin)
        return refuse(operands->subcommand, "standard input can be read only once", "");
    operands->reads_stdin |= is_stdin;
    if (is_stdin && isatty(STDIN_FILENO))
        say("paste %s, then press Enter and Ctrl-D", operands->subcommand->takes_rules
                                                         ? "the puzzle (a grid, a URL or a game ID)"
                                                         : "the text");
    return show_failure(operands->context, gridlaw_add_input(operands->context, word));
}

static bool data_is_waiting(void) {
    int waiting = 0;
    return !isatty(STDIN_FILENO) && ioctl(STDIN_FILENO, FIONREAD, &waiting) == 0 && waiting > 0;
}

static gridlaw_status add_missing_input(Operands *operands) {
    const Subcommand *subcommand = operands->subcommand;
    if (subcommand->stdin_use == STDIN_IF_SIZE_UNKNOWN && operands->input_count == 0) {
        if (gridlaw_needs_puzzle(operands->context))
            return add_input(operands, "-");
        if (data_is_waiting())
            say("warning: standard input was not read; to take the puzzle from it, add `-`");
    }
    if (subcommand->stdin_use == STDIN_IF_TOO_FEW &&
        operands->input_count + 1 == subcommand->least_inputs)
        return add_input(operands, "-");
    if (operands->input_count < subcommand->least_inputs)
        return refuse(subcommand, "an operand is missing", "");
    return GRIDLAW_OK;
}

gridlaw_status apply_operands(gridlaw *context, const Arguments *arguments) {
    Operands operands = {.context = context, .subcommand = arguments->subcommand};
    gridlaw_status status = GRIDLAW_OK;
    for (int i = 0; i < arguments->word_count && status == GRIDLAW_OK; i++) {
        const char *word = arguments->words[i];
        if (is_parameter(word)) {
            status = add_parameter(&operands, arguments->words, i);
        } else if (operands.subcommand->takes_rules && !operands.has_rules) {
            status = show_failure(context, gridlaw_load_rules(context, word));
            operands.has_rules = true;
        } else {
            status = add_input(&operands, word);
        }
    }
    if (status != GRIDLAW_OK)
        return status;
    if (operands.subcommand->takes_rules && !operands.has_rules)
        return refuse(operands.subcommand, "RULES is missing, such as one from `gridlaw rules`",
                      "");
    return add_missing_input(&operands);
}
