#include "app/cli/arguments.h"

#include "app/cli/messages.h"
#include "base/vector.h"

#include <string.h>

const char *option_value(const Arguments *arguments, const char *name) {
    int index = 0;
    while (strcmp(option_table[index].name, name) != 0)
        index++;
    return arguments->values[index];
}

typedef VECTOR(const char *) Choices;

/* "did you mean" and the nearest of the words that would be valid, if it is near; or else `advice`.
 */
static const char *suggest(Scope *scope, Span typed, Choices valid, const char *dashes,
                           const char *advice) {
    const char *nearest = nearest_word(typed, valid.items, valid.count);
    return nearest && is_slip_for(typed, nearest)
               ? format_string(scope, "did you mean `%s%s`?", dashes, nearest)
               : advice;
}

static const Command *identify_command(Scope *scope, const char *word) {
    if (command_named(word))
        return command_named(word);
    Choices names = {0};
    for (const Command *command = command_table; command->name; command++)
        PUSH(scope, names, command->name);
    REFUSE(scope, "unknown command `%s`; %s", word,
           suggest(scope, span_of(word), names, "", "`gridlaw --help` lists them"));
}

/* Sets `attached` to a value that is part of the word, or null. The command may be null. */
static const Option *identify_option(Scope *scope, const Command *command, const char *word,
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
            PUSH(scope, names, option->name);
    }
    REFUSE(scope, "unknown option `%s`; %s", word,
           suggest(scope, name, names, "--", "`gridlaw COMMAND --help` lists them"));
}

/* Returns how many of the following words it took. `words` ends with null. */
static int take_option(Scope *scope, Arguments *arguments, char **words) {
    const char *attached;
    const Option *option = identify_option(scope, arguments->command, words[0], &attached);
    const char **value = &arguments->values[option - option_table];
    if (!option->argument && attached)
        REFUSE(scope, "--%s takes no value", option->name);
    if (!option->argument || attached) {
        *value = attached ? attached : "yes";
        return 0;
    }
    /* As with ls and grep, a bare --color means always. */
    if (strcmp(option->name, "color") == 0 &&
        !(words[1] && list_has("auto always never", words[1]))) {
        *value = "always";
        return 0;
    }
    if (!words[1])
        REFUSE(scope, "--%s needs a value: %s", option->name, option->argument);
    *value = words[1];
    return 1;
}

static void check_options_apply(Scope *scope, const Arguments *arguments) {
    const Command *command = arguments->command;
    for (const Option *option = option_table; option->help; option++)
        if (arguments->values[option - option_table] && !takes_option(command, option) &&
            !list_has("color timeout memory jobs", option->name))
            REFUSE(scope, "%s does not take --%s; see `gridlaw %s --help`", command->name,
                   option->name, command->name);
    /* The library is told the format before the command, so it would offer those of every command.
     */
    const char *format = option_value(arguments, "format");
    if (!format || strcmp(format, "auto") == 0 || list_has(command->formats, format))
        return;
    Choices names = {0};
    for (Span rest = span_of(command->formats); rest.length > 0;)
        PUSH(scope, names, span_string(scope, span_cut_word(&rest)));
    REFUSE(scope, "%s has no format `%s`; %s", command->name, format,
           suggest(scope, span_of(format), names, "",
                   format_string(scope, "it has %s", command->formats)));
}

Arguments parse_arguments(Scope *scope, int argc, char **argv) {
    Arguments arguments = {.words = argv};
    bool options_ended = false;
    for (int i = 1; i < argc; i++) {
        char *word = argv[i];
        const bool is_option = !options_ended && word[0] == '-' && word[1];
        if (is_option && strcmp(word, "--") == 0)
            options_ended = true;
        else if (is_option ? list_has("--help -h", word)
                           : !arguments.command && !strcmp(word, "help"))
            arguments.help = true;
        else if (is_option && strcmp(word, "--version") == 0)
            arguments.version = true;
        else if (is_option)
            i += take_option(scope, &arguments, argv + i);
        else if (arguments.command)
            arguments.words[arguments.word_count++] = word;
        else
            arguments.command = identify_command(scope, word);
    }
    if (arguments.command && !arguments.help)
        check_options_apply(scope, &arguments);
    return arguments;
}
