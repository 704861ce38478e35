#include "app/cli/cli.h"

#include "base/vector.h"

#include <ctype.h>
#include <string.h>
#include <sys/stat.h>

const char *option_value(const Arguments *arguments, const char *name) {
    int index = 0;
    while (strcmp(option_table[index].name, name) != 0)
        index++;
    return arguments->values[index];
}

typedef VECTOR(const char *) Choices;

/* "did you mean" and the nearest valid word, if it is near; or else `advice`. */
static const char *suggest(Scope *scope, Span typed, Choices valid, const char *dashes,
                           const char *advice) {
    const char *nearest = nearest_word(typed, valid.items, valid.count);
    return nearest && is_slip_for(typed, nearest)
               ? format_string(scope, "did you mean `%s%s`?", dashes, nearest)
               : advice;
}

/* A puzzle in place of the command is to be solved. */
static void identify_command(Scope *scope, Arguments *arguments, char *word) {
    arguments->command = command_named(word);
    if (arguments->command)
        return;
    struct stat file;
    if (strcmp(word, "-") == 0 || strpbrk(word, "/.:") || is_puzzle_itself(word) ||
        (stat(word, &file) == 0 && !S_ISDIR(file.st_mode))) {
        arguments->command = command_named("solve");
        arguments->starts_with_puzzle = true;
        arguments->words[arguments->word_count++] = word;
        return;
    }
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
    const char *given = attached ? attached : words[1];
    if (option->kind == OPTION_SET && *value && given) {
        *value = format_string(scope, "%s,%s", *value, given);
        return !attached;
    }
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
    /* The library is told the format before the command, so it would offer every format. */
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
            identify_command(scope, &arguments, word);
    }
    if (arguments.command && !arguments.help)
        check_options_apply(scope, &arguments);
    return arguments;
}

/* What the name of an output file says about its content. */
static const char formats[] = "svg png json url puzzle pdf opb wcnf";
static const char compressed[] = "gz bz2 xz lzma lz4 zst zip 7z tar tgz";
static const char foreign[] =
    "qdimacs smt smt2 aig aag lp mps mzn fzn drat csv tsv xls xlsx "
    "ods doc docx odt rtf html htm xml yaml yml toml tex ps eps jpg jpeg gif "
    "webp bmp tif tiff";

/* In lower case, without the dot; empty if there is none. */
static const char *extension_of(Scope *scope, const char *path) {
    Text extension = text_new(scope);
    for (const char *dot = strrchr(path, '.'); dot && *++dot;)
        text_add_char(&extension, (char)tolower((unsigned char)*dot));
    return strcmp(extension.bytes, "jsonl") == 0 ? "json" : extension.bytes;
}

static const char *default_content(const Arguments *arguments) {
    const char *name = arguments->command->name;
    if (strcmp(name, "cnf") == 0)
        return option_value(arguments, "cubes") ? "iCNF" : "DIMACS";
    return strcmp(name, "rules") == 0 && arguments->word_count > 0 ? "rules" : "plain text";
}

const char *format_of_path(Scope *scope, const Arguments *arguments, const char *path) {
    const char *extension = extension_of(scope, path), *format = option_value(arguments, "format");
    const bool is_chosen = format && strcmp(format, "auto") != 0;
    const char *content = is_chosen ? format : default_content(arguments);
    if (list_has("wcnf", extension) && list_has("wcnf-2022", content))
        return format;
    if (list_has(compressed, extension))
        REFUSE(scope, "%s would not be compressed; for that, send the output through a pipe", path);
    if (list_has(foreign, extension) ||
        (list_has("cnf dimacs", extension) && strcmp(content, "DIMACS") != 0) ||
        (list_has("icnf", extension) && strcmp(content, "iCNF") != 0) ||
        (list_has("rules", extension) && strcmp(content, "rules") != 0) ||
        (list_has("txt", extension) && list_has("png pdf", content)) ||
        (list_has(formats, extension) && format && strcmp(extension, format) != 0))
        REFUSE(scope, "%s would hold %s%s, which is not what .%s stands for; give it another name",
               path, is_chosen ? "the format " : "", content, extension);
    return list_has(formats, extension) ? extension : NULL;
}

static void print_examples(FILE *stream, const char *lines) {
    fputs("\nExamples:\n", stream);
    for (size_t length; *lines; lines += length + 1) {
        length = strcspn(lines, "\n");
        fprintf(stream, "  %.*s\n", (int)length, lines);
    }
}

static void print_overview(FILE *stream) {
    fputs("Usage: gridlaw COMMAND [OPERAND...] [NAME=VALUE...] [OPTION...]\n"
          "       gridlaw LINK [OPTION...]\n\n"
          "Solves, counts, explains and generates grid puzzles from a few lines of rules.\n\n"
          "Commands:\n",
          stream);
    for (const Command *each = command_table; each->name; each++)
        fprintf(stream, "  %-9s %s\n", each->name, each->summary);
    fputs("\nA VALUE is a number, a range A..B or a list A,B,C.\n"
          "Exit status: 0 done, 1 the answer is no, 2 bad usage or input, 3 stopped.\n"
          "`gridlaw COMMAND --help` says more; `gridlaw --version` gives the version.\n",
          stream);
    print_examples(stream, "gridlaw 'https://puzz.link/p?slither/3/1/323'\n"
                           "gridlaw solve trees puzzle.txt\n"
                           "gridlaw count board size=2,4,6,8\n"
                           "gridlaw greedy n=1..10\n");
}

static void print_option(FILE *stream, const Option *option) {
    char letter[8] = "    ", usage[64];
    if (option->letter)
        snprintf(letter, sizeof letter, "-%c, ", option->letter);
    snprintf(usage, sizeof usage, "%s--%s %s", letter, option->name,
             option->argument ? option->argument : "");
    fprintf(stream, "  %-25s %s\n", usage, option->help);
}

void print_help(FILE *stream, const Command *command) {
    if (!command) {
        print_overview(stream);
        return;
    }
    fprintf(stream, "Usage: gridlaw %s %s [OPTION...]\n\n%c%s.\n\n%s\nOptions:\n", command->name,
            command->operands, command->summary[0] - 'a' + 'A', command->summary + 1,
            command->description);
    for (const Option *option = option_table; option->help; option++)
        if (takes_option(command, option))
            print_option(stream, option);
    fprintf(stream, "\nFormats: %s\n", command->formats);
    print_examples(stream, command->examples);
}
