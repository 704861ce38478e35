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

bool is_parameter(const char *word) {
    const size_t length =
        strspn(word, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_0123456789");
    return length > 0 && word[length] == '=';
}

static bool choose_subcommand(Arguments *arguments, const char *word) {
    const char *names[MOST_SUBCOMMANDS];
    int count = 0;
    for (; subcommands[count]; count++) {
        names[count] = subcommands[count]->name;
        if (strcmp(names[count], word) == 0) {
            arguments->subcommand = subcommands[count];
            return true;
        }
    }
    const char *nearest = nearest_word(span_of(word), names, count);
    if (is_slip_for(span_of(word), nearest))
        say("unknown command `%s`; did you mean `%s`?", word, nearest);
    else
        say("unknown command `%s`; `gridlaw --help` lists them", word);
    return false;
}

/* Sets `attached` to a value that is part of the word, or null. */
static const Option *identify_option(const char *word, const char **attached) {
    const int length = (int)strcspn(word + 2, "=");
    const bool is_long = word[1] == '-';
    const Span name = {word + 1 + is_long, length + !is_long};
    *attached = !is_long           ? (word[2] ? word + 2 : NULL)
                : word[2 + length] ? word + 3 + length
                                   : NULL;
    const char *names[MOST_OPTIONS];
    int count = 0;
    for (const Option *option = option_table; option->help; option++) {
        if (is_long ? span_is(name, option->name) : option->letter == word[1])
            return option;
        names[count++] = option->name;
    }
    const char *nearest = nearest_word(name, names, count);
    if (is_slip_for(name, nearest))
        say("unknown option `%s`; did you mean `--%s`?", word, nearest);
    else
        say("unknown option `%s`; `gridlaw COMMAND --help` lists them", word);
    return NULL;
}

/* Returns how many words it took, or 0. `words` ends with null. */
static int take_option(Arguments *arguments, char **words) {
    const char *attached;
    const Option *option = identify_option(words[0], &attached);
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
    const Subcommand *subcommand = arguments->subcommand;
    for (const Option *option = option_table; option->help; option++)
        if (arguments->values[option - option_table] && !takes_option(subcommand, option) &&
            !list_has("color timeout memory jobs", option->name)) {
            say("%s does not take --%s; see `gridlaw %s --help`", subcommand->name, option->name,
                subcommand->name);
            return false;
        }
    return true;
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
                           : !arguments->subcommand && !strcmp(word, "help"))
            arguments->help = true;
        else if (is_option && strcmp(word, "--version") == 0)
            arguments->version = true;
        else if (is_option)
            taken = take_option(arguments, argv + i);
        else if (arguments->subcommand)
            arguments->words[arguments->word_count++] = word;
        else
            taken = choose_subcommand(arguments, word);
        if (taken == 0)
            return false;
    }
    return !arguments->subcommand || arguments->help || check_options_apply(arguments);
}
