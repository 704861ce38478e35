#include "app/cli/arguments.h"

#include "app/cli/messages.h"

#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

typedef struct {
    gridlaw *context;
    const Command *command;
    bool has_rules;
    int input_count;
} Operands;

/* NAME=VALUE, rather than a path or a URL. */
static bool is_parameter(const char *word) {
    const size_t length =
        strspn(word, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_0123456789");
    return length > 0 && word[length] == '=';
}

static gridlaw_status refuse(const Command *command, const char *fault, const char *word) {
    say("%s%s; usage: gridlaw %s %s", fault, word, command->name, command->operands);
    return GRIDLAW_BAD_INPUT;
}

static gridlaw_status add_parameter(const Operands *operands, char *const *words, int index) {
    char *word = words[index], *equals = strchr(word, '=');
    if (!operands->command->takes_rules && !operands->command->takes_parameters)
        return refuse(operands->command, "unexpected ", word);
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
    if (++operands->input_count > operands->command->most_inputs)
        return refuse(operands->command, "unexpected ", word);
    if (is_stdin && isatty(STDIN_FILENO))
        say("paste %s, then press Enter and Ctrl-D", operands->command->takes_rules
                                                         ? "the puzzle (a grid, a URL or a game ID)"
                                                         : "the text");
    return show_failure(operands->context, gridlaw_add_input(operands->context, word));
}

static bool data_is_waiting(void) {
    int waiting = 0;
    return !isatty(STDIN_FILENO) && ioctl(STDIN_FILENO, FIONREAD, &waiting) == 0 && waiting > 0;
}

static gridlaw_status add_missing_input(Operands *operands) {
    const Command *command = operands->command;
    if (command->needs_grid && operands->input_count == 0) {
        if (gridlaw_needs_puzzle(operands->context))
            return add_input(operands, "-");
        if (data_is_waiting())
            say("warning: standard input was not read; to take the puzzle from it, add `-`");
    }
    if (operands->input_count + 1 == command->least_inputs)
        return add_input(operands, "-");
    if (operands->input_count < command->least_inputs)
        return refuse(command, "an operand is missing", "");
    return GRIDLAW_OK;
}

gridlaw_status apply_operands(gridlaw *context, const Arguments *arguments) {
    Operands operands = {.context = context, .command = arguments->command};
    gridlaw_status status = GRIDLAW_OK;
    for (int i = 0; i < arguments->word_count && status == GRIDLAW_OK; i++) {
        const char *word = arguments->words[i];
        if (is_parameter(word)) {
            status = add_parameter(&operands, arguments->words, i);
        } else if (operands.command->takes_rules && !operands.has_rules) {
            status = show_failure(context, gridlaw_load_rules(context, word));
            operands.has_rules = true;
        } else {
            status = add_input(&operands, word);
        }
    }
    if (status != GRIDLAW_OK)
        return status;
    if (operands.command->takes_rules && !operands.has_rules)
        return refuse(operands.command, "RULES is missing, such as one from `gridlaw rules`", "");
    return add_missing_input(&operands);
}
