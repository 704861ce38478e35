#include "cli/arguments.h"

#include "cli/messages.h"

#include <string.h>

const char *option_value(const Arguments *arguments, const char *name) {
    return arguments->values[find_option(name, strlen(name)) - options];
}

bool is_parameter(const char *word) {
    const size_t length =
        strspn(word, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_0123456789");
    return length > 0 && word[length] == '=';
}

/* The letters that two words share, in order: enough to tell a slip from another word. */
static size_t likeness(const char *typed, size_t length, const char *word) {
    size_t shared[32] = {0};
    const size_t word_length = strlen(word);
    for (size_t i = 0; i < length; i++)
        for (size_t j = 0, diagonal = 0; j < word_length && j + 1 < 32; j++) {
            const size_t above = shared[j + 1];
            shared[j + 1] = typed[i] == word[j] ? diagonal + 1
                            : above > shared[j] ? above
                                                : shared[j];
            diagonal = above;
        }
    return 200 * shared[word_length] / (length + word_length);
}

typedef struct {
    const char *word;
    size_t likeness;
} Suggestion;

static void consider(Suggestion *best, const char *typed, size_t length, const char *word) {
    const size_t percent = likeness(typed, length, word);
    if (percent >= 60 && percent > best->likeness)
        *best = (Suggestion){word, percent};
}

static bool choose_subcommand(Arguments *arguments, const char *word) {
    Suggestion best = {0};
    for (const Subcommand *const *each = subcommands; *each; each++) {
        if (strcmp((*each)->name, word) == 0) {
            arguments->subcommand = *each;
            return true;
        }
        consider(&best, word, strlen(word), (*each)->name);
    }
    if (best.word)
        say("unknown command `%s`; did you mean `%s`?", word, best.word);
    else
        say("unknown command `%s`; `gridlaw --help` lists them", word);
    return false;
}

/* Sets `attached` to a value that is part of the word, or null. */
static const Option *identify_option(const char *word, const char **attached) {
    const size_t length = strcspn(word + 2, "=");
    const bool is_long = word[1] == '-';
    *attached = !is_long           ? (word[2] ? word + 2 : NULL)
                : word[2 + length] ? word + 3 + length
                                   : NULL;
    const Option *found = is_long ? find_option(word + 2, length) : NULL;
    Suggestion best = {0};
    for (const Option *option = options; !found && option->name; option++) {
        if (!is_long && option->letter == word[1])
            found = option;
        consider(&best, word + 1 + is_long, length + !is_long, option->name);
    }
    if (!found && best.word)
        say("unknown option `%s`; did you mean `--%s`?", word, best.word);
    else if (!found)
        say("unknown option `%s`; `gridlaw COMMAND --help` lists them", word);
    return found;
}

/* Returns how many words it took, or 0. `words` ends with null. */
static int take_option(Arguments *arguments, char **words) {
    const char *attached;
    const Option *option = identify_option(words[0], &attached);
    if (!option)
        return 0;
    const char **value = &arguments->values[option - options];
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
    for (const Option *option = options; option->name; option++)
        if (arguments->values[option - options] && !list_has(subcommand->options, option->name) &&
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
