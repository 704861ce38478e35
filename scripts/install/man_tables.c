/* Writes the commands and options for gridlaw.man.in. */
#include "tables.h"

#include <stdio.h>
#include <string.h>

/* Whole lines. Outside examples, `quoted` words are set in bold. */
static void print_roff(const char *text, bool is_example) {
    bool bold = false;
    for (const char *at = text; *at; at++) {
        if ((at == text || at[-1] == '\n') && *at == '.')
            fputs("\\&", stdout);
        if (*at == '`' && !is_example)
            fputs((bold = !bold) ? "\\fB" : "\\fR", stdout);
        else if (*at == '\'')
            fputs("\\(aq", stdout);
        else if (*at == '\\')
            fputs("\\e", stdout);
        else
            printf("%s%c", *at == '-' ? "\\" : "", *at);
    }
    if (!*text || text[strlen(text) - 1] != '\n')
        putchar('\n');
}

static void print_man_command(const Command *command) {
    printf(".SS gridlaw %s ", command->name);
    print_roff(command->operands, false);
    printf("%c%s.\n", command->summary[0] - 'a' + 'A', command->summary + 1);
    print_roff(command->description, false);
    if (next_option(command, NULL))
        puts(".PP\nOptions:");
    for (const Option *option = NULL; (option = next_option(command, option));)
        printf(".B \\%%\\-\\-%s\n", option->name);
    printf(".PP\nFormats:\n.B %s\n", command->formats);
    puts(".PP\n.RS 4\n.EX");
    print_roff(command->examples, true);
    puts(".EE\n.RE");
}

int main(void) {
    puts(".SH COMMANDS");
    for (const Command *each = command_table; each->name; each++)
        print_man_command(each);
    puts(".SH OPTIONS");
    for (const Option *option = option_table; option->help; option++) {
        puts(".TP");
        if (option->letter)
            printf("\\fB\\-%c\\fR, ", option->letter);
        printf("\\fB\\-\\-%s\\fR \\fI%s\\fR\n", option->name,
               option->argument ? option->argument : "");
        print_roff(option->help, false);
    }
    return fflush(stdout) != 0 || ferror(stdout);
}
