#include "app/cli/cli.h"

#include <string.h>

static void print_examples(FILE *stream, const char *lines) {
    fputs("\nExamples:\n", stream);
    for (size_t length; *lines; lines += length + 1) {
        length = strcspn(lines, "\n");
        fprintf(stream, "  %.*s\n", (int)length, lines);
    }
}

static void print_overview(FILE *stream) {
    fputs("Usage: gridlaw COMMAND [OPERAND...] [NAME=VALUE...] [OPTION...]\n\n"
          "Solves, counts, explains and generates grid puzzles from a few lines of rules.\n\n"
          "Commands:\n",
          stream);
    for (const Command *each = command_table; each->name; each++)
        fprintf(stream, "  %-9s %s\n", each->name, each->summary);
    fputs("\nA VALUE is a number, a range A..B or a list A,B,C.\n"
          "Exit status: 0 done, 1 the answer is no, 2 bad usage or input, 3 stopped.\n"
          "`gridlaw COMMAND --help` says more; `gridlaw --version` gives the version.\n",
          stream);
    print_examples(stream, "gridlaw solve trees puzzle.txt\n"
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
