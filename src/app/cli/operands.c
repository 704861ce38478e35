#include "app/cli/arguments.h"

#include "app/cli/messages.h"

#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

/* NAME=VALUE, rather than a path or a URL. */
static bool is_parameter(const char *word) {
    const size_t length =
        strspn(word, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_0123456789");
    return length > 0 && word[length] == '=';
}

_Noreturn static void refuse_usage(Scope *scope, const Command *command, const char *fault,
                                   const char *word) {
    REFUSE(scope, "%s%s; usage: gridlaw %s %s", fault, word, command->name, command->operands);
}

static void add_parameter(Scope *scope, gridlaw *context, char *const *words, int index) {
    const char *word = words[index];
    const int length = (int)strcspn(word, "=");
    for (int i = 0; i < index; i++)
        if (strncmp(words[i], word, (size_t)length + 1) == 0 && strcmp(words[i], word) != 0)
            REFUSE(scope, "%s contradicts %s", word, words[i]);
    const char *name = span_string(scope, (Span){word, length});
    require_success(scope, context, gridlaw_set_parameter(context, name, word + length + 1));
}

static void add_input(Scope *scope, gridlaw *context, const Command *command, const char *word) {
    if (strcmp(word, "-") == 0 && isatty(STDIN_FILENO))
        say("paste %s, then press Enter and Ctrl-D",
            command->takes_rules ? "the puzzle (a grid, a URL or a game ID)" : "the text");
    require_success(scope, context, gridlaw_add_input(context, word));
}

static bool data_is_waiting(void) {
    int waiting = 0;
    return !isatty(STDIN_FILENO) && ioctl(STDIN_FILENO, FIONREAD, &waiting) == 0 && waiting > 0;
}

void apply_operands(Scope *scope, gridlaw *context, const Arguments *arguments) {
    const Command *command = arguments->command;
    bool lacks_rules = command->takes_rules;
    int inputs = 0;
    for (int i = 0; i < arguments->word_count; i++) {
        const char *word = arguments->words[i];
        if (is_parameter(word) && (command->takes_rules || command->takes_parameters)) {
            add_parameter(scope, context, arguments->words, i);
        } else if (lacks_rules) {
            require_success(scope, context, gridlaw_load_rules(context, word));
            lacks_rules = false;
        } else if (is_parameter(word) || ++inputs > command->most_inputs) {
            refuse_usage(scope, command, "unexpected ", word);
        } else {
            add_input(scope, context, command, word);
        }
    }
    if (lacks_rules)
        refuse_usage(scope, command, "RULES is missing, such as one from `gridlaw rules`", "");
    const bool may_lack_puzzle = command->needs_grid && inputs == 0;
    if (inputs + 1 == command->least_inputs || (may_lack_puzzle && gridlaw_needs_puzzle(context)))
        add_input(scope, context, command, "-");
    else if (inputs < command->least_inputs)
        refuse_usage(scope, command, "an operand is missing", "");
    else if (may_lack_puzzle && data_is_waiting())
        say("warning: standard input was not read; to take the puzzle from it, add `-`");
}
