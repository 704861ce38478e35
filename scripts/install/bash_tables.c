/* Writes the commands and options for gridlaw.bash.in. */
#include "tables.h"

#include <stdio.h>

static void print_bash_command(const Command *command) {
    printf("    '%s operand') echo %s ;;\n", command->name, first_operand(command));
    printf("    '%s options') echo --help", command->name);
    for (const Option *option = NULL; (option = next_option(command, option));)
        printf(" --%s", option->name);
    puts(" ;;");
    for (const Option *option = NULL; (option = next_option(command, option));) {
        if (!option->argument)
            continue;
        printf("    '%s --%s'", command->name, option->name);
        if (option->letter)
            printf(" | '%s -%c'", command->name, option->letter);
        printf(") echo %s", takes_path(option) ? "FILE" : "");
        print_choices(command, option);
        puts(" ;;");
    }
}

int main(void) {
    fputs("_gridlaw_table() {\n    case \"$*\" in\n    commands) echo", stdout);
    for (const Command *each = command_table; each->name; each++)
        printf(" %s", each->name);
    puts(" ;;");
    for (const Command *each = command_table; each->name; each++)
        print_bash_command(each);
    puts("    *) return 1 ;;\n    esac\n}");
    return fflush(stdout) != 0 || ferror(stdout);
}
