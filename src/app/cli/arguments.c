#include "app/cli/arguments.h"

#include "app/cli/messages.h"
#include "base/position.h"

#include <string.h>

const char *option_value(const Arguments *arguments, const char *name) {
    int index = 0;
    while (strcmp(option_table[index].name, name) != 0)
        index++;
    return arguments->values[index];
}

/* The words that would be valid where one was not. */
typedef struct {
    const char *words[MOST_OPTIONS];
    int count;
} Choices;

static const char *meant_word(Span typed, const Choices *choices) {
    const char *nearest = nearest_word(typed, choices->words, choices->count);
    return nearest && is_slip_for(typed, nearest) ? nearest : NULL;
}

static bool choose_command(Arguments *arguments, const char *word) {
    arguments->command = command_named(word);
    if (arguments->command)
        return true;
    Choices names = {0};
    for (const Command *command = command_table; command->name; command++)
        names.words[names.count++] = command->name;
    const char *meant = meant_word(span_of(word), &names);
    if (meant)
        say("unknown command `%s`; did you mean `%s`?", word, meant);
    else
        say("unknown command `%s`; `gridlaw --help` lists them", word);
    return false;
}

/* Sets `attached` to a value that is part of the word, or null. The command may not be known yet.
 */
static const Option *identify_option(const Command *command, const char *word,
                                     const char **attached) {
    const int length = (int)strcspn(word + 2, "=");
    const bool is_long = word[1] == '-';
    const Span name = {word + 1 + is_long, length + !is_long};
    *attached = !is_long           ? (word[2] ? word + 2 : NULL)
                : word[2 + length] ? word + 3 + length
                                   : NULL;
    Choices names = {0};
    for (const Option *option = option_table; option->help; option++) {
        if (is_long ? span_is(name, option->name) : option->letter == word[1])
            return option;
        if (command && takes_option(command, option))
            names.words[names.count++] = option->name;
    }
    const char *meant = meant_word(name, &names);
    if (meant)
        say("unknown option `%s`; did you mean `--%s`?", word, meant);
    else
        say("unknown option `%s`; `gridlaw %s --help` lists them", word,
            command ? command->name : "COMMAND");
    return NULL;
}

/* Returns how many words it took, or 0. `words` ends with null. */
static int take_option(Arguments *arguments, char **words) {
    const char *attached;
    const Option *option = identify_option(arguments->command, words[0], &attached);
    if (!option)
        return 0;
    const char **value = &arguments->values[option - option_table];
    if (!option->argument && attached) {
        say("--%s takes no value", option->name);
        return 0;
    }
    if (!option->argument || attached) {
        *value = attached ? attached : "yes";
        return 1;
    }
    /* As with ls and grep, a bare --color means always. */
    if (strcmp(option->name, "color") == 0 &&
        !(words[1] && list_has("auto always never", words[1]))) {
        *value = "always";
        return 1;
    }
    *value = words[1];
    if (!words[1])
        say("--%s needs a value: %s", option->name, option->argument);
    return words[1] ? 2 : 0;
}

static bool check_options_apply(const Arguments *arguments) {
    const Command *command = arguments->command;
    for (const Option *option = option_table; option->help; option++)
        if (arguments->values[option - option_table] && !takes_option(command, option) &&
            !list_has("color timeout memory jobs", option->name)) {
            say("%s does not take --%s; see `gridlaw %s --help`", command->name, option->name,
                command->name);
            return false;
        }
    return true;
}

/* The library is told the format before the command, so it would offer those of every command. */
static bool check_format(const Arguments *arguments) {
    const Command *command = arguments->command;
    const char *format = option_value(arguments, "format");
    if (!format || strcmp(format, "auto") == 0 || list_has(command->formats, format))
        return true;
    Choices names = {0};
    for (Format other = FORMAT_DEFAULT; other < FORMAT_COUNT; other++)
        if (list_has(command->formats, format_name(other)))
            names.words[names.count++] = format_name(other);
    const char *meant = meant_word(span_of(format), &names);
    if (meant)
        say("%s has no format `%s`; did you mean `%s`?", command->name, format, meant);
    else
        say("%s has no format `%s`; it has %s", command->name, format, command->formats);
    return false;
}

bool parse_arguments(int argc, char **argv, Arguments *arguments) {
    *arguments = (Arguments){.words = argv};
    bool options_ended = false;
    for (int i = 1, taken; i < argc; i += taken) {
        char *word = argv[i];
        const bool is_option = !options_ended && word[0] == '-' && word[1];
        taken = 1;
        if (is_option && strcmp(word, "--") == 0)
            options_ended = true;
        else if (is_option ? list_has("--help -h", word)
                           : !arguments->command && !strcmp(word, "help"))
            arguments->help = true;
        else if (is_option && strcmp(word, "--version") == 0)
            arguments->version = true;
        else if (is_option)
            taken = take_option(arguments, argv + i);
        else if (arguments->command)
            arguments->words[arguments->word_count++] = word;
        else
            taken = choose_command(arguments, word);
        if (taken == 0)
            return false;
    }
    return !arguments->command || arguments->help ||
           (check_options_apply(arguments) && check_format(arguments));
}
