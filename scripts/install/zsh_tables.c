/* Writes the commands and options for gridlaw.zsh.in. */
#include "tables.h"

#include <stdio.h>
#include <string.h>

/* For a description between single quotes. */
static void print_zsh_text(const char *text) {
    for (; *text; text++) {
        if (*text == '\'')
            fputs("'\\''", stdout);
        else
            printf("%s%c", strchr("[]:\\", *text) ? "\\" : "", *text);
    }
}

static void print_zsh_option(const Command *command, const Option *option) {
    const char *joined = option->argument ? "=" : "";
    if (option->letter)
        printf("        {-%c%s,--%s%s}'[", option->letter, option->argument ? "+" : "",
               option->name, joined);
    else
        printf("        '--%s%s[", option->name, joined);
    print_zsh_text(option->help);
    putchar(']');
    if (option->argument && takes_path(option)) {
        printf(":%s:_files", option->argument);
    } else if (option->argument) {
        printf(":%s:(", option->argument);
        print_choices(command, option);
        putchar(')');
    }
    puts("'");
}

int main(void) {
    puts("commands_known=(");
    for (const Command *each = command_table; each->name; each++) {
        printf("    '%s:", each->name);
        print_zsh_text(each->summary);
        puts("'");
    }
    puts(")\ncase $words[2] in");
    for (const Command *each = command_table; each->name; each++) {
        printf("%s)\n    operand=%s\n    specs=(\n", each->name, first_operand(each));
        for (const Option *option = NULL; (option = next_option(each, option));)
            print_zsh_option(each, option);
        puts("    ) ;;");
    }
    puts("esac");
    return fflush(stdout) != 0 || ferror(stdout);
}
